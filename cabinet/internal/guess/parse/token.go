package parse

import (
	"strings"
	"unicode"

	"basic-cabinet/machines"
)

// Kind is the class of a token.
type Kind uint8

// The kinds of token.
const (
	Mark Kind = iota // punctuation and operators
	Word             // a keyword or function
	Name
	Number
	Text
	Remark
)

// A Token is one word, mark, name or literal of a listing.
type Token struct {
	Kind Kind
	Text string
	// Runes has what the listing shows for each character code of a Text.
	Runes string
	// statement is the computer's own number for the statement that holds it.
	statement int
}

// Is reports whether the token is one of these keywords or marks.
func (t Token) Is(texts ...string) bool {
	if t.Kind > Word {
		return false
	}
	for _, text := range texts {
		if t.Text == text {
			return true
		}
	}
	return false
}

// IsRelation reports whether the token compares, as = and <> do.
func (t Token) IsRelation() bool { return t.Kind == Mark && strings.Trim(t.Text, "<=>") == "" }

// keywords is enough to part the words of a listing without spaces, as in THENPRINT.
// A word comes before any that it starts with. Read-only.
var keywords = strings.Fields(`ABS AND ASC ATTR ATN AT CHR$ CLS CODE DATA DEF ELSE END FN FOR GET# GET GOSUB GOTO GO
	IF INKEY$ INPUT$ INPUT# INPUT INP INSTR INT INK INVERSE IN KEY LEFT$ LEN LET LINE MID$ MOD NEXT NOT ON OR PEEK POKE
	PRINT READ RETURN RIGHT$ RND RUN SGN STEP STOP STR$ SUB THEN TO VAL WAIT XOR`)

// tokenise relies on the computer's own idea of what is a keyword, a name or a string.
func tokenise(cells []machines.Cell, language machines.Language) (tokens []Token) {
	for len(cells) > 0 {
		kind, length := kindOf(cells[0]), 1
		for length < len(cells) && kind != Mark && continues(kind, cells[:length], cells[length]) {
			length++
		}
		token := Token{Kind: kind, Text: machines.Line{Cells: cells[:length]}.String(), statement: cells[0].Statement}
		switch {
		case kind == Text:
			token.Text, token.Runes = unquote(cells[:length], language)
			tokens = append(tokens, token)
		case kind == Word:
			tokens = appendWords(tokens, token)
		case token.IsRelation() && len(tokens) > 0 && tokens[len(tokens)-1].IsRelation():
			tokens[len(tokens)-1].Text += token.Text
		case kind == Remark:
			tokens = append(tokens, token)
		case strings.TrimSpace(token.Text) != "":
			token.Text = strings.ToUpper(token.Text)
			tokens = append(tokens, token)
		}
		cells = cells[length:]
	}
	return tokens
}

func kindOf(cell machines.Cell) Kind {
	switch {
	case cell.Syntax == machines.Quoted:
		return Text
	case cell.Syntax == machines.Remark:
		return Remark
	case cell.Rune == ' ':
		return Mark
	case cell.Syntax == machines.Name:
		return Name
	case cell.Syntax == machines.Numeral:
		return Number
	case unicode.IsLetter(cell.Rune):
		return Word
	}
	return Mark
}

// continues reports whether a cell belongs to the token so far.
func continues(kind Kind, sofar []machines.Cell, next machines.Cell) bool {
	last, unquoted := sofar[len(sofar)-1], next.Syntax != machines.Quoted
	switch {
	case kind == Text && len(sofar) > 1 && last.Rune == '"':
		return false
	case kind == Name && strings.ContainsRune("$%!#", last.Rune):
		return false // as in PRINT A$B
	case kind == Word && next.Rune == '$' && unquoted:
		return true
	case kind == Word && next.Rune == '#' && next.Syntax == last.Syntax:
		return true
	case kind == Name && unquoted && strings.ContainsRune("$%!#", next.Rune):
		return true
	}
	return kindOf(next) == kind
}

// appendWords parts a run of keywords, and joins GO to its TO or SUB.
func appendWords(tokens []Token, run Token) []Token {
	for rest := run.Text; rest != ""; {
		word := firstWord(rest)
		rest = rest[len(word):]
		if last := len(tokens) - 1; last >= 0 && tokens[last].Is("GO") {
			tokens[last].Text += word
		} else {
			tokens = append(tokens, Token{Kind: Word, Text: word, statement: run.statement})
		}
	}
	return tokens
}

// firstWord returns the keyword that a run starts with. One that is not known reaches to any THEN or ELSE.
func firstWord(run string) string {
	for _, keyword := range keywords {
		if strings.HasPrefix(run, keyword) {
			return keyword
		}
	}
	word, _, _ := strings.Cut(run, "THEN")
	word, _, _ = strings.Cut(word, "ELSE")
	return word
}

// unquote returns the character codes of a string in a listing, and what is shown for them.
func unquote(cells []machines.Cell, language machines.Language) (text, shown string) {
	const notASCII = 0xFF
	var codes []byte
	var runes []rune
	for _, cell := range cells {
		code := byte(notASCII)
		switch {
		case language.Code != nil:
			code = language.Code(cell)
		case cell.Rune <= unicode.MaxASCII:
			code = byte(cell.Rune)
		}
		if code != '"' {
			codes, runes = append(codes, code), append(runes, cell.Rune)
		}
	}
	return string(codes), string(runes)
}

// Significant returns the part of a variable's name that tells it from others.
func Significant(name string, language machines.Language) string {
	letters := strings.TrimRight(name, "$%!#")
	suffix := strings.Trim(name[len(letters):], "!#")
	if language.NameLength > 0 {
		letters = letters[:min(len(letters), language.NameLength)]
	}
	return strings.ToUpper(letters + suffix)
}

// Printable puts a space for each character that is not printable ASCII.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return ' '
		}
		return r
	}, text)
}

// OtherCase makes a capital small, and a small letter a capital.
func OtherCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}
