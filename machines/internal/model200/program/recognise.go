package program

import (
	"bytes"
	"regexp"
	"strings"

	"basic-cabinet/machines"
)

// lastStatementToken closes the run of tokens that can start a statement.
const lastStatementToken = 0xBF

// Patterns over a statement's outline, in which keywords stand in angle brackets,
// strings are empty and spaces are gone. Read-only.
var (
	assignment = regexp.MustCompile(`^([A-Z][A-Z0-9]*[$%!#]?([(\[].*[)\]])?|<MID\$>\(.*\))<=>`)
	jump       = regexp.MustCompile(`^[0-9]+$`)
	// otherBASIC is what tokenises here but means something only elsewhere.
	otherBASIC = regexp.MustCompile(`&|[{}]|<RND>([^(]|$)|\bSPC\(|\bTIMER\b|^<WIDTH>|^<DEF>(FN|SEG|USR)|^<SCREEN>[1-9]|^<(BEEP|CLS)>.|` +
		`^<PRINT>AT[0-9A-Z]+,|^<OPEN>[0-9]|^<(POKE)>(5[3-6]|2[23])[0-9]{3},|^<LET>.*<TO>|<(LEN|VAL|INT|CHR\$|PEEK|ABS)>[^(]`)
	// ownBASIC is what only this family of computers has.
	ownBASIC = regexp.MustCompile(`^<PRINT>@|^<MENU>|<MAX>(<FILES>|RAM)|<HIMEM>|<DAY\$>|^<POWER>|^<CALL>[0-9]{2}|^<POKE><->|<PEEK>\(<->|` +
		`^(<PRINT>.*|[A-Z0-9]+\$?<=>)<CHR\$>\(27\)|^<ON><KEY><GOSUB>|^<ON><TIME\$>|^<SOUND>(<ON>|<OFF>)`)
)

// Recognise judges whether a file is meant for the Model 200.
func Recognise(data []byte) machines.Confidence {
	p, err := Load(machines.Program{Data: data})
	if err != nil {
		return machines.Foreign
	}
	var statements, refused, own int
	for _, line := range p.Lines {
		for _, statement := range line.outline() {
			statements++
			if !isStatement(statement) || otherBASIC.MatchString(strings.TrimPrefix(statement, "<DEF><INT>")) {
				refused++
			} else if ownBASIC.MatchString(statement) {
				own++
			}
		}
	}
	const mostCounted, mostPadding = 20, 256
	switch {
	case p.Tokenised && (len(data) > 2*p.size()+mostPadding || 2*refused > statements):
		return machines.Foreign // some other binary file, whose start happens to pass for lines
	case p.Tokenised && 10*refused <= statements:
		return machines.Certain
	case own > refused: // a real program may have a mistake in a line that seldom runs
		return machines.Likely + machines.Confidence(min(own-refused, mostCounted))
	case refused > 0:
		return machines.Doubtful - machines.Confidence(mostCounted*refused/statements)
	}
	return machines.Plausible
}

func (l Line) isPlausible() bool {
	statements := l.outline()
	if len(statements) == 0 {
		return bytes.IndexByte(l.Text, tokenRem) >= 0 || bytes.IndexByte(l.Text, ':') >= 0
	}
	return isStatement(statements[0]) && !strings.ContainsFunc(statements[0], func(r rune) bool { return r < ' ' })
}

func isStatement(outline string) bool {
	for _, keyword := range Keywords[:lastStatementToken-FirstToken+1] {
		if strings.HasPrefix(outline, "<"+keyword+">") {
			return true
		}
	}
	return assignment.MatchString(outline) || jump.MatchString(outline)
}

// outline cuts a line at colons, THEN and ELSE, and leaves out remarks and DATA items.
func (l Line) outline() (statements []string) {
	var statement []byte
	flush := func() {
		if len(statement) > 0 {
			statements = append(statements, string(statement))
		}
		statement = statement[:0]
	}
	for text, inData := l.Text, false; len(text) > 0 && text[0] != tokenRem; {
		length := 1
		switch code := text[0]; {
		case code == '"':
			length = quotedLength(text)
			statement = append(statement, `""`...)
		case code == ':' || code == tokenElse || code >= FirstToken && Keywords[code-FirstToken] == "THEN":
			flush()
			inData = false
		case inData || bytes.IndexByte([]byte(" \t\n"), code) >= 0:
		case code >= FirstToken:
			statement = append(statement, "<"+Keywords[code-FirstToken]+">"...)
			inData = code == tokenData
		default:
			statement = append(statement, code)
		}
		text = text[length:]
	}
	flush()
	return statements
}
