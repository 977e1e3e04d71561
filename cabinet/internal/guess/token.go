package guess

import (
	"strings"
	"unicode"

	"basic-cabinet/machines"
)

type tokenKind uint8

const (
	markToken tokenKind = iota // punctuation and operators
	wordToken                  // a keyword or function
	nameToken
	numberToken
	textToken
	remarkToken
)

type token struct {
	kind tokenKind
	text string
}

// is reports whether the token is this keyword or mark.
func (t token) is(text string) bool { return t.kind <= wordToken && t.text == text }

// keywords is enough to part the words of a listing without spaces, as in THENPRINT.
// A word comes before any that it starts with. Read-only.
var keywords = strings.Fields(`ABS AND ASC ATTR ATN AT CHR$ CLS CODE DATA DEF ELSE END FN FOR GET# GET GOSUB GOTO GO
	IF INKEY$ INPUT$ INPUT# INPUT INP INSTR INT INK INVERSE IN KEY LEFT$ LEN LET LINE MID$ MOD NEXT NOT ON OR PEEK POKE
	PRINT READ RETURN RIGHT$ RND RUN SGN STEP STOP STR$ SUB THEN TO VAL WAIT XOR`)

// tokenise relies on the computer's own idea of what is a keyword, a name or a string.
func tokenise(cells []machines.Cell, d *dialect) (tokens []token) {
	for len(cells) > 0 {
		kind, length := kindOf(cells[0]), 1
		for length < len(cells) && kind != markToken && continues(kind, cells[:length], cells[length]) {
			length++
		}
		text := machines.Line{Cells: cells[:length]}.String()
		switch {
		case kind == textToken:
			tokens = append(tokens, token{kind, d.unquote(cells[:length])})
		case kind == wordToken:
			tokens = appendWords(tokens, text)
		case kind == markToken && len(tokens) > 0 && strings.Contains("<=>", text) && isRelation(tokens[len(tokens)-1]):
			tokens[len(tokens)-1].text += text
		case strings.TrimSpace(text) != "":
			tokens = append(tokens, token{kind, strings.ToUpper(text)})
		}
		cells = cells[length:]
	}
	return tokens
}

func isRelation(t token) bool { return t.kind == markToken && strings.Trim(t.text, "<=>") == "" }

func kindOf(cell machines.Cell) tokenKind {
	switch {
	case cell.Syntax == machines.Quoted:
		return textToken
	case cell.Syntax == machines.Remark:
		return remarkToken
	case cell.Rune == ' ':
		return markToken
	case cell.Syntax == machines.Name:
		return nameToken
	case cell.Syntax == machines.Numeral:
		return numberToken
	case unicode.IsLetter(cell.Rune):
		return wordToken
	}
	return markToken
}

func continues(kind tokenKind, sofar []machines.Cell, next machines.Cell) bool {
	switch last := sofar[len(sofar)-1]; {
	case kind == textToken && len(sofar) > 1 && last.Rune == '"':
		return false
	case kind == wordToken && (next.Rune == '$' && next.Syntax != machines.Quoted || next.Rune == '#' && next.Syntax == last.Syntax):
		return true
	case kind == nameToken && next.Syntax != machines.Quoted && strings.ContainsRune("$%!#", next.Rune):
		return true
	}
	return kindOf(next) == kind
}

func appendWords(tokens []token, run string) []token {
	for run != "" {
		word := run
		for _, keyword := range keywords {
			if strings.HasPrefix(run, keyword) {
				word = keyword
				break
			}
		}
		run = run[len(word):]
		if last := len(tokens) - 1; last >= 0 && tokens[last].is("GO") {
			tokens[last].text += word
		} else {
			tokens = append(tokens, token{wordToken, word})
		}
	}
	return tokens
}
