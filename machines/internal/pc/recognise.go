package pc

import (
	"regexp"
	"strings"

	"basic-cabinet/machines"
	"basic-cabinet/machines/internal/listing"
	"basic-cabinet/machines/internal/pc/program"
)

// These are matched against one statement in capitals, with its strings emptied.
var (
	// ours is what only this BASIC, of the four, would have.
	ours = regexp.MustCompile(`^(LOCATE|COLOR|WHILE|WEND|WIDTH|PLAY|SWAP|PAINT|CHAIN|COMMON|SYSTEM|OPTION|VIEW|WINDOW|ERASE|FIELD|[LR]SET|WRITE|BLOAD|BSAVE)\b` +
		`|^(DEF +SEG|KEY +(ON|OFF)|SCREEN +[12]|CIRCLE *\(|DRAW *("|\w+\$)|(GET|PUT) *\()|\b(TIMER|STICK|STRIG|MK[ISD]\$)\b|&H[0-9A-F]`)
	// theirs is what tokenises here but belongs to another computer.
	theirs = regexp.MustCompile(`^(PRINT|\?) *(@|AT\b)|^(GET *[A-Z]\w*\$|BEEP *[.0-9A-Z]|CALL *\d|DRAW *[-\d]|CIRCLE *[\dA-RT-Z]|OPEN *\d)` +
		`|\$ *\([^()]* TO\b|\b(TI\$|CODE|USR *"|MAXRAM|HIMEM|MAXFILES)`)
	// highPoke is an address that means something only on the 8-bit computers.
	highPoke   = regexp.MustCompile(`\b(POKE|PEEK) *\(? *(2[2-3]|5[3-6]|6[0-5])\d{3}\b`)
	assignment = regexp.MustCompile(`^[A-Z][A-Z0-9.]*[$%!#]? *([(\[].*[)\]])? *=`)
	crunched   = regexp.MustCompile(`^(FOR[A-Z]\w*%?=.*TO|IF\w.*(THEN|GOTO))`)
	firstWord  = regexp.MustCompile(`^[A-Z][A-Z0-9.]*\$?`)
	quoted     = regexp.MustCompile(`"[^"]*"?`)
	escapes    = regexp.MustCompile(`(?i)\{(\d+ )?(clr|home|down|up|left|right|rght|rvs ?o[nf]+|rvo[nf]|\$[0-9a-f]{2})\}|\\\{\d+\}`)
	remark     = regexp.MustCompile(`'.*|\bREM\b.*|\bDATA\b[^:]*`)
	separator  = regexp.MustCompile(`:|\b(THEN|ELSE)\b`)
)

// recognise weighs the statements that are peculiar to GW-BASIC against those it would refuse.
func recognise(data []byte) machines.Confidence {
	const linesJudged, refusedShare = 2000, 20
	if lines, err := program.Read(machines.Program{Data: data}); err != nil || len(lines) == 0 {
		return machines.Foreign
	}
	if program.IsBinary(data) {
		return machines.Certain
	}
	var e evidence
	lines, _ := listing.Split(data)
	for _, line := range lines[:min(len(lines), linesJudged)] {
		e.weigh(line.Text)
	}
	if !e.setsSegment {
		e.refused += e.highPokes
	}
	switch {
	case e.refused == 0 && e.peculiar == 0:
		return machines.Plausible
	case e.refused == 0:
		return machines.Likely + machines.Confidence(min(e.peculiar, 20))
	case e.peculiar > e.refused && e.refused*refusedShare < e.statements:
		return machines.Likely - 5 // a mistake in a line that may never run
	}
	return machines.Doubtful + 10 - machines.Confidence(30*min(e.refused, e.statements)/max(e.statements, 1))
}

type evidence struct {
	statements, peculiar, refused, highPokes int
	setsSegment                              bool
}

func (e *evidence) weigh(line string) {
	if escapes.MatchString(line) {
		e.refused++
	}
	line = remark.ReplaceAllString(quoted.ReplaceAllString(strings.ToUpper(line), `""`), "")
	for _, statement := range separator.Split(line, -1) {
		if statement = strings.Trim(strings.TrimLeft(statement, " \t0123456789"), " \t"); statement == "" {
			continue
		}
		e.statements++
		e.setsSegment = e.setsSegment || strings.HasPrefix(statement, "DEF SEG")
		switch {
		case theirs.MatchString(statement) || !startsWell(statement):
			e.refused++
		case ours.MatchString(statement):
			e.peculiar++
		case highPoke.MatchString(statement):
			e.highPokes++
		}
	}
}

// startsWell reports whether a statement is an assignment or begins with a whole keyword.
func startsWell(statement string) bool {
	word := firstWord.FindString(statement)
	if _, isKeyword := program.Tokens[word]; isKeyword || word == "GO" || statement[0] == '?' {
		return true
	}
	return assignment.MatchString(statement) && !crunched.MatchString(statement)
}
