package controls

import (
	"maps"
	"slices"
	"strings"

	"basic-cabinet/cabinet/internal/guess/keyflow"
	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// addKeypad gives a game that is played by the row of digits, and not steered, a list that stays open
// while it goes on: nobody could remember ten digits on a stick and six buttons. It returns the readers that this serves.
func (m *Mapping) addKeypad() (served []*keyflow.Reader) {
	if m.isSteered() {
		return nil
	}
	served = slices.DeleteFunc(slices.Clone(m.Readers), func(r *keyflow.Reader) bool {
		return !m.isInLoop(r) || len(r.Statements) == 0 || r.IsTyping() || m.Program.DrainsKeys(r.Statements)
	})
	keys := keypadKeys(served)
	if len(keys) == 0 || len(keys) > keyflow.MostChoices+4 {
		return nil
	}
	prompt := config.Prompt{Title: "Press a key", InPlay: true}
	for _, reader := range served {
		prompt.ReadAt = append(prompt.ReadAt, m.positionsOf(reader)...)
	}
	prompt.ReadAt = slices.Compact(prompt.ReadAt) // a subroutine is a reader for each of its callers
	meanings := m.keypadMeanings(keys)
	for _, r := range keys {
		prompt.Answers = append(prompt.Answers, m.answerOf(r, answerLabel(r, meanings, keys)))
	}
	m.keypad = &prompt
	return served
}

// keypadMeanings leaves the digits without any where only a few have one, as those are from some menu.
func (m *Mapping) keypadMeanings(keys []keyflow.Response) map[machines.Key]string {
	digits := slices.DeleteFunc(slices.Clone(keys), func(r keyflow.Response) bool { return !isDigit(r.Key) })
	unexplained := slices.DeleteFunc(slices.Clone(digits), func(r keyflow.Response) bool { return m.meanings[r.Key] != "" })
	meanings := maps.Clone(m.meanings)
	if 2*len(unexplained) > len(digits) {
		maps.DeleteFunc(meanings, func(key machines.Key, _ string) bool { return isDigit(key) })
	}
	return meanings
}

// HasKeypad reports whether the game is played from a list.
func (m *Mapping) HasKeypad() bool { return m.keypad != nil }

// keypadKeys returns the digits in order and then the readers' other keys, or nothing if few digits have a use.
func keypadKeys(readers []*keyflow.Reader) (keys []keyflow.Response) {
	const fewest = 5
	for _, digit := range strings.Split("0123456789", "") {
		key := machines.Key(digit)
		if slices.ContainsFunc(readers, func(r *keyflow.Reader) bool { return r.Has(key) || r.TakesAnyDigit() }) {
			keys = append(keys, keyflow.Response{Press: keyflow.Typed(key, digit), EitherCase: true})
		}
	}
	if len(keys) < fewest {
		return nil
	}
	for _, reader := range readers {
		for _, r := range reader.Responses {
			if !hasKey(keys, r.Key) && !r.Quits && r.Key != machines.KeyEscape {
				keys = append(keys, r)
			}
		}
	}
	return keys
}
