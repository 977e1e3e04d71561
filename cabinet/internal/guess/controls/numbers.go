package controls

import (
	"slices"
	"strconv"
	"strings"

	"basic-cabinet/cabinet/internal/guess/parse"
	"basic-cabinet/cabinet/internal/guess/pattern"
	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// tooLarge is refused by an INPUT that checks its number at all.
const tooLarge = "9999"

func numberAnswers(numbers []string) (answers []config.Answer) {
	for _, number := range numbers {
		answers = append(answers, config.Answer{Label: number, Type: number + "\n"})
	}
	return answers
}

// notRefused returns those of some numbers after which an INPUT is not surely put again.
func (m *Mapping) notRefused(at parse.Index, numbers []string) []string {
	return slices.DeleteFunc(numbers, func(number string) bool { return m.follower.Refuses(at, number) })
}

// acceptedAmong is notRefused for an INPUT that checks its number, and otherwise nothing.
func (m *Mapping) acceptedAmong(at parse.Index, numbers []string) []string {
	if !m.follower.Refuses(at, tooLarge) {
		return nil
	}
	return m.notRefused(at, numbers)
}

// stakesAt returns some round sums to bet.
func (m *Mapping) stakesAt(at parse.Index) []string {
	return m.notRefused(at, []string{"5", "10", "25", "50", "100", "500"})
}

// fewNumbersAt returns all that an INPUT takes, such as a board's squares, if a list has room for them. A 0 is mostly the way out, so it comes last.
func (m *Mapping) fewNumbersAt(at parse.Index) []string {
	const most = 32
	takesMore := func(number string) bool { return !m.follower.Refuses(at, number) }
	goesBelowNought := takesMore("-2") && !takesMore("-"+tooLarge) // -1 may only be the way out
	if goesBelowNought || slices.ContainsFunc([]string{strconv.Itoa(most + 1), "44", "50", "100", "111"}, takesMore) {
		return nil
	}
	var numbers []string
	for n := 1; n <= most; n++ {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return m.acceptedAmong(at, append(numbers, "0"))
}

// numberAfterWord matches "ITALY(1)".
var numberAfterWord = pattern.New(`(?i)([a-z][a-z'-]+(?: [a-z]{2,})?) ?\((\d)\)`)

// explainedNumbers makes a list of two numbers or more, with what the question says of each.
func explainedNumbers(numbers, printed []string) []config.Answer {
	if len(numbers) < 2 {
		return nil
	}
	entries := menuEntries(printed)
	if after := numberAfterWord().FindAllStringSubmatch(questionIn(printed), -1); len(after) == len(numbers) {
		for _, match := range after {
			entries[machines.Key(match[2])] = sentence(match[1])
		}
	}
	answers := numberAnswers(numbers)
	// Some may be another menu's, or no entries at all.
	lacksEntry := func(number string) bool { return number != "0" && entries[machines.Key(number)] == "" }
	if slices.ContainsFunc(numbers, lacksEntry) {
		return answers
	}
	for i, number := range numbers {
		answers[i].Label = strings.TrimSuffix(number+": "+entries[machines.Key(number)], ": ")
	}
	return answers
}
