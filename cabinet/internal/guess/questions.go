package guess

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// More keys than this are typing rather than a choice.
const mostAnswers = 12

var (
	digitRange = regexp.MustCompile(`\b(\d) ?(?:-|to|\.\.+) ?(\d\d?)\b`)
	setting    = regexp.MustCompile(`(?i)level|skill|speed|difficult|players`)
	// menuEntry matches "1) Easy", "[1] Easy" and "1 - Easy".
	menuEntry = regexp.MustCompile(`(?i)(?:^|[ (\[<'])([a-z0-9])['>\])]? ?[-.:=)\]>]+ *([a-z][a-z']+(?: [a-z']{2,}){0,3})`)
)

// printedBefore returns the texts that are printed on the way to a place, nearest first.
func (p *program) printedBefore(at place) (texts []string) {
	const reach = 30
	for i := at; i >= max(at-reach, 0); i-- {
		s := &p.statements[i]
		if i < at && (s.reads != 0 || s.verb == "CLS" || s.verb == "RETURN" || s.verb == "GOSUB" && len(texts) > 0) {
			break
		}
		text := ""
		for _, t := range s.tokens {
			if t.kind == textToken && (s.verb == "PRINT" || s.verb == "INPUT") {
				text += "  " + printable(t.text)
			}
		}
		if strings.TrimSpace(text) != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// owns reports whether nothing else reads keys within the lines where a site waits.
func (g *guesser) owns(s *site, lines *config.LineRange) bool {
	for at := g.placeOf(float64(lines.First)); at < len(g.statements) && g.statements[at].line <= lines.Last; at++ {
		if g.statements[at].reads&(keys|wholeLine) != 0 && !s.isMember(at) {
			return false
		}
	}
	return true
}

// screenOf returns the text that tells a question from the other reading in its lines, or nil.
// It must not match during play, so either the screen is cleared first or the text is the last on it.
func (g *guesser) screenOf(s *site, printed []string) *regexp.Regexp {
	const shortest = 5
	if s.shared && len(printed) > 0 {
		const functionKeyRow = `(1LIST.*)?`
		pieces := strings.Split(strings.TrimSpace(printed[0]), "  ")
		if text := strings.TrimSpace(pieces[len(pieces)-1]); len(text) >= shortest {
			return regexp.MustCompile("(?im)" + regexp.QuoteMeta(text) + `\s*` + functionKeyRow + `\z`)
		}
		return nil
	}
	first := slices.Min(s.members)
	next := slices.IndexFunc(g.statements[first:], func(later statement) bool { return later.verb == "CLS" })
	if len(printed) == 0 || next < 0 {
		return nil
	}
	for at := g.placeOf(float64(s.waits.First)); at < first; at++ {
		if g.statements[at].reads != 0 {
			return nil
		}
	}
	// What reads before the CLS is taken for the rest of the answer's handling.
	if text := slices.MaxFunc(strings.Fields(printed[0]), func(a, b string) int { return len(a) - len(b) }); len(text) >= shortest && g.statements[first+next].line <= s.waits.Last {
		return regexp.MustCompile("(?im)" + regexp.QuoteMeta(text))
	}
	return nil
}

// choices returns what can be answered at a site that waits.
func (g *guesser) choices(s *site) []option {
	options := slices.Clone(s.options)
	if len(options) == 0 && s.digits {
		for _, digit := range rangeIn(g.printedBefore(s.askedAt()), 1, 9) {
			options = append(options, option{press: press{key: machines.Key(digit), text: digit}})
		}
	}
	if len(options) > mostAnswers || s.has(machines.KeyBackspace) {
		return slices.DeleteFunc(options, func(o option) bool { return o.key != machines.KeyEnter })
	}
	return options
}

// rangeIn returns the numbers that a question offers, as in "LEVEL (1-5)", or else those given.
func rangeIn(texts []string, first, last int) (numbers []string) {
	if m := digitRange.FindStringSubmatch(strings.ToLower(strings.Join(texts, " "))); m != nil {
		first, last = whole(numberOf(m[1])), whole(numberOf(m[2]))
	}
	for n := first; n <= last && last-first < mostAnswers; n++ {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return numbers
}

// ask makes a list of a site's keys, if they can all be typed.
func (g *guesser) ask(s *site, options []option) (prompt config.Prompt, ok bool) {
	printed := g.printedBefore(s.askedAt())
	if s.shared || !g.owns(s, s.waits) {
		if prompt.Screen = g.screenOf(s, printed); prompt.Screen == nil {
			return prompt, false
		}
	}
	if slices.ContainsFunc(options, func(o option) bool { return g.special[o.key] != "" || o.text == "" }) {
		return prompt, false
	}
	entries := map[machines.Key]string{}
	for _, text := range printed {
		for _, m := range menuEntry.FindAllStringSubmatch(text, -1) {
			key := machines.Key(strings.ToLower(m[1]))
			if !strings.ContainsAny(m[0][1:len(m[0])-len(m[2])], " -.:=") && m[1] >= "A" {
				m[2] = m[1] + m[2] // (S)ell
			}
			entries[key] = cmp.Or(entries[key], sentence(m[2]))
		}
	}
	if !s.insists && !s.digits {
		other := press{key: machines.KeySpace, text: " "}
		if s.has("y") || s.has("n") {
			other = press{key: "y", text: "y"}
		}
		if s.has("y") {
			other = press{key: "n", text: "n"}
		}
		if !s.has(other.key) {
			options = append(options, option{press: other, eitherCase: true})
		}
	}
	// What ends the program comes last, and Yes before No.
	rank := func(o option) int { return slices.Index([]bool{o.key == "y" && !o.quits, !o.quits, true}, true) }
	slices.SortStableFunc(options, func(a, b option) int { return rank(a) - rank(b) })
	for _, o := range options {
		label := keyLabel(o.key)
		if o.isPrintable() {
			label = strings.ToUpper(o.text)
		}
		if word := map[machines.Key]string{"y": "Yes", "n": "No"}[o.key]; word != "" && len(options) <= 3 {
			label = word
		} else if entries[o.key] != "" {
			label += ": " + entries[o.key]
		}
		prompt.Answers = append(prompt.Answers, config.Answer{Label: label, Type: g.typed(o)})
	}
	prompt.Lines, prompt.Title = s.waits, titleOf(printed)
	return prompt, len(prompt.Answers) > 0
}

// typed returns what to type so that the program sees the option's own letter case.
func (g *guesser) typed(o option) string {
	if g.shifts(o) {
		return strings.ToUpper(o.text)
	}
	return strings.ReplaceAll(strings.ToLower(o.text), "\r", "\n")
}

func titleOf(printed []string) string {
	const longest = 40
	if len(printed) == 0 || menuEntry.MatchString(printed[0]) {
		return ""
	}
	if title := strings.TrimRight(sentence(printed[0]), " :>"); len(title) <= longest && len(title) > 3 {
		return title
	}
	return ""
}

// askLine offers answers to an INPUT of yes or no, or of a level. Other lines are left to the keyboard.
func (g *guesser) askLine(at place) (prompt config.Prompt, ok bool) {
	s, printed := &site{at: at, members: []place{at}}, g.printedBefore(at)
	prompt = config.Prompt{Lines: g.linesOf(at, at), Title: titleOf(printed)}
	if !g.owns(s, prompt.Lines) {
		return prompt, false
	}
	if !strings.HasSuffix(g.statements[at].target, "$") {
		if len(printed) > 0 && setting.MatchString(printed[0]) {
			for _, number := range rangeIn(printed[:1], 1, 0) {
				prompt.Answers = append(prompt.Answers, config.Answer{Label: number, Type: number + "\n"})
			}
		}
		return prompt, len(prompt.Answers) > 0
	}
	const steps = 20
	outcome := func(text string) uint64 { return g.try(s.origin(), press{text: text}, steps).outcome }
	inert := outcome("~")
	for _, char := range "abcdefghijklmopqrstuvwxzABCDEFGHIJKLMOPQRSTUVWXZ1" {
		if outcome(string(char)) != inert {
			return prompt, false
		}
	}
	for _, word := range []string{"Yes", "No"} {
		answer := option{press: press{text: word[:1]}, eitherCase: true}
		for _, text := range []string{word[:1], strings.ToUpper(word), strings.ToLower(word[:1]), strings.ToLower(word)} {
			if outcome(text) != outcome(strings.Repeat("~", len(text))) && (!g.petscii || text < "a") {
				answer, ok = option{press: press{text: text, capital: text < "a" && !g.petscii}}, true
				break
			}
		}
		prompt.Answers = append(prompt.Answers, config.Answer{Label: word, Type: g.typed(answer) + "\n"})
	}
	return prompt, ok
}
