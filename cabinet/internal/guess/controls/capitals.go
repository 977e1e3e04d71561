package controls

import (
	"slices"
	"strings"

	"basic-cabinet/cabinet/internal/guess/keyflow"
	"basic-cabinet/cabinet/internal/guess/parse"
)

// wantsCapitals reports whether more letters work only as capitals than only as small letters, or else more typed words do.
func (c *Chooser) wantsCapitals() (wants, onlyForWords bool) {
	if c.Program.Language.CapitalsOnly {
		return false, false
	}
	balance := capitalsAmongKeys(c.Readers)
	// Keys that could not be followed may be small letters, and matter more than any word.
	hasHiddenKeys := slices.ContainsFunc(c.Readers, func(r *keyflow.Reader) bool {
		return r.Waits == nil && (r.TestsUnknown || len(r.Calculated) > 0 && len(r.Responses) == 0)
	})
	onlyForWords = balance == 0 && !hasHiddenKeys && capitalsInLines(c.Program) > 0
	return balance > 0 || onlyForWords, onlyForWords
}

// capitalsAmongKeys is above nought if the letters that some readers take in one case only are mostly capitals, and below if small.
func capitalsAmongKeys(readers []*keyflow.Reader) (balance int) {
	for _, reader := range readers {
		for _, r := range reader.Responses {
			switch {
			case !r.IsLetter() || r.EitherCase && !r.ShiftsToOther || reader.IsTyping():
			case r.Capital:
				balance++
			default:
				balance--
			}
		}
	}
	return balance
}

// capitalsInLines is above nought if the words that a program tests typed lines against are mostly in capitals, and below if small.
func capitalsInLines(p *parse.Program) (balance int) {
	asksForText := func(s parse.Statement) bool { return s.Reads == parse.TypedLine && parse.HoldsText(s.Target) }
	if !slices.ContainsFunc(p.Statements, asksForText) {
		return 0
	}
	tested := map[string]bool{}
	for _, s := range p.Statements {
		for _, value := range s.Values {
			value.Walk(func(e *parse.Expr) {
				_, word := comparedWord(e)
				tested[word] = true
			})
		}
	}
	for word := range tested {
		switch capitals, small := strings.ToUpper(word), strings.ToLower(word); {
		case !tested[small] && word == capitals:
			balance++
		case !tested[capitals] && word == small:
			balance--
		}
	}
	return balance
}
