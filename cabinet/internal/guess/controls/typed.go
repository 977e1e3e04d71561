package controls

import (
	"slices"
	"strings"

	"basic-cabinet/cabinet/internal/guess/keyflow"
	"basic-cabinet/cabinet/internal/guess/parse"
	"basic-cabinet/cabinet/internal/guess/pattern"
	"basic-cabinet/config"
)

var (
	mentionsName      = pattern.New(`(?i)\bnames?\b|\bnom\b|nombre|initials`)
	soundsLikeYesOrNo = pattern.New(`(?i)\b(do|would|are|shall|want|need)\b`)
	endsGame          = pattern.New(`(?i)^(q|x|quit?|end|exit?|stop?|bye|ende|fin|save?|load?)$`)
	twoLetters        = pattern.New(`(?i)\b([a-z0-9])\W{0,2}(?:/|\bor\b)\W{0,2}([a-z0-9])\b`)
)

// wordsTestedAfter returns the texts that an INPUT's variable is compared with, before anything else is read.
func wordsTestedAfter(p *parse.Program, at parse.Index, variable string) (words []string) {
	const reach = 30
	holds := []string{parse.BareName(variable)}
	holdsAnswer := func(e *parse.Expr) bool { return e.Kind == parse.Name && slices.Contains(holds, e.Text) }
	note := func(e *parse.Expr) {
		subject, word := comparedWord(e)
		isNew := !slices.ContainsFunc(words, func(known string) bool { return strings.EqualFold(known, word) })
		if word != "" && isNew && subject.Contains(holdsAnswer) {
			words = append(words, word)
		}
	}
	for _, s := range untilNextRead(p, at, reach) {
		for _, value := range s.Values {
			value.Walk(note)
		}
		if s.Assigns() && parse.HoldsText(s.Target) && s.Values[0].Contains(holdsAnswer) {
			holds = append(holds, parse.BareName(s.Target))
		}
	}
	return words
}

// untilNextRead returns at most so many statements after one, up to the next that reads anything.
func untilNextRead(p *parse.Program, at parse.Index, most int) []parse.Statement {
	after := p.Statements[at+1 : min(at+1+most, len(p.Statements))]
	next := slices.IndexFunc(after, func(s parse.Statement) bool { return s.Reads != 0 })
	if next < 0 {
		return after
	}
	return after[:next]
}

// keysForWord returns what to type so that the program sees a word in its own letter case.
func (c *Chooser) keysForWord(word string, capsLock bool) string {
	switch {
	case c.Program.Language.CapitalsOnly:
		return strings.ToLower(word)
	case capsLock:
		return strings.Map(parse.OtherCase, word)
	}
	return word
}

// wordAnswers returns the words that an INPUT knows, with their meaning where the question gives that. offered is
// set if the question names every one, so that they are a choice and not a riddle or a command.
func (m *Mapping) wordAnswers(at parse.Index) (answers []config.Answer, offered bool) {
	words := wordsTestedAfter(m.Program, at, m.Program.Statements[at].Target)
	printed := printedBefore(m.Program, at)
	const nearest = 8 // texts
	printed = printed[:min(len(printed), nearest)]
	said := strings.FieldsFunc(strings.ToLower(strings.Join(printed, " ")), isNotInWord)
	if len(words) == 1 && len(printed) > 0 {
		words = append(words, otherChoice(printed[0], words[0])...)
	}
	offered = len(words) > 1 && len(words) <= keyflow.MostChoices
	for _, word := range words {
		label := sentence(word)
		startsSo := func(s string) bool { return len(s) > len(word) && strings.HasPrefix(s, strings.ToLower(word)) }
		meant := slices.Compact(slices.DeleteFunc(slices.Clone(said), func(s string) bool { return !startsSo(s) }))
		if len(meant) == 1 {
			label = sentence(meant[0])
		}
		offered = offered && (len(meant) == 1 || slices.Contains(said, strings.ToLower(word)))
		answers = append(answers, config.Answer{Label: label, Type: m.keysForWord(word, m.CapsLock) + "\n"})
	}
	return answers, offered
}

// otherChoice returns the J of "(S/J)", where the program tests only for the S.
func otherChoice(question, tested string) []string {
	letters := twoLetters().FindStringSubmatch(question)
	for i := 1; i < len(letters); i++ {
		// "Y/y" offers no other.
		other := letters[3-i]
		if strings.EqualFold(letters[i], tested) && !strings.EqualFold(other, tested) {
			return []string{other}
		}
	}
	return nil
}

// linesWorthTyping returns answers to an INPUT that it is likely to take, the likeliest first.
func (c *Chooser) linesWorthTyping(at parse.Index, capsLock bool) (lines []string) {
	const tries = 7
	var fields [][]string
	for _, value := range c.Program.Statements[at].Values {
		switch {
		case value.Kind != parse.Name:
		case strings.HasSuffix(value.Text, "$") && !c.takesNumber(at):
			fields = append(fields, c.wordsWorthTyping(at, value.Text, capsLock))
		default:
			fields = append(fields, c.numbersWorthTyping(at))
		}
	}
	separator := ","
	if c.Program.Language.InputsSingly {
		separator = "\n"
	}
	for try := 0; try < tries && len(fields) > 0; try++ {
		var line []string
		for i, choices := range fields {
			line = append(line, choices[(try+i)%len(choices)])
		}
		lines = append(lines, strings.Join(line, separator))
	}
	return lines
}

// takesNumber reports whether an INPUT is for one number, though it may take that as a text.
func (c *Chooser) takesNumber(at parse.Index) bool {
	target := c.Program.Statements[at].Target
	return target != "" && (!parse.HoldsText(target) || c.follower.TakesValue(at))
}

func (c *Chooser) wordsWorthTyping(at parse.Index, variable string, capsLock bool) (words []string) {
	question := questionIn(printedBefore(c.Program, at))
	if mentionsName().MatchString(question) {
		return []string{"ada", "ace", "zap"}
	}
	for _, word := range wordsTestedAfter(c.Program, at, variable) {
		if !endsGame().MatchString(word) {
			words = append(words, c.keysForWord(word, capsLock))
		}
	}
	switch {
	case len(words) > 1:
		return words
	case soundsLikeYesOrNo().MatchString(question):
		return append([]string{"n", "y"}, words...)
	}
	return append(words, "1", "e", "a", "n", "5", "t", "y")
}

func (c *Chooser) numbersWorthTyping(at parse.Index) []string {
	printed := printedBefore(c.Program, at)
	numbers := rangeIn(printed[:min(len(printed), 2)], 1, 0)
	switch {
	case len(numbers) > 0:
	case asksForSetting.MatchString(questionIn(printed)):
		numbers = []string{"1", "2", "5", "3", "10", "50", "100"}
	default:
		numbers = []string{"5", "2", "10", "1", "50", "3", "100"}
	}
	taken := slices.DeleteFunc(slices.Clone(numbers), func(number string) bool { return c.follower.Refuses(at, number) })
	if len(taken) == 0 {
		return numbers
	}
	return taken
}
