package controls

import (
	"slices"

	"basic-cabinet/cabinet/internal/guess/keyflow"
	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// The cabinet takes initials for its own tables, so a visitor need not spell out a name for the game too. Read-only.
var nameAnswers = []config.Answer{{Label: "ACE", Type: "ace\n"}, {Label: "ZAP", Type: "zap\n"}, {Label: "YOU", Type: "you\n"}}

// speltPrompt makes a list for a program's own INPUT routine, if its question says what kind of line is wanted.
func (m *Mapping) speltPrompt(reader *keyflow.Reader) (prompt config.Prompt, ok bool) {
	if !reader.SpellsLine {
		return prompt, false
	}
	prompt, ok = m.promptAt(reader)
	printed := printedBefore(m.Program, reader.AskedAt())
	question := questionIn(printed)
	numbers, menu := rangeIn([]string{question}, 1, 0), numberedMenu(printed)
	switch {
	case mentionsName().MatchString(question):
		prompt.Answers = nameAnswers
	case len(menu) > 1:
		prompt.Answers = menu
	case len(numbers) > 1:
		prompt.Answers = numberAnswers(numbers)
	case asksYesOrNo.MatchString(question):
		prompt.Answers = []config.Answer{{Label: "Yes", Type: "y\n"}, {Label: "No", Type: "n\n"}}
	}
	return prompt, ok && len(prompt.Answers) > 0
}

// takesLine reports whether a reader has too many keys for a choice, or one that rubs out.
func takesLine(reader *keyflow.Reader) bool {
	return len(reader.Responses) > keyflow.MostChoices || reader.Has(machines.KeyBackspace)
}

// editsLine is true of an INPUT routine in which the cursor keys only move along the text, however its cursor blinks.
func editsLine(reader *keyflow.Reader) bool {
	staysUntilKey := reader.Waits != nil || reader.Idles
	return staysUntilKey && reader.Has(machines.KeyBackspace) && reader.Has(machines.KeyEnter) && !reader.Has(machines.KeyUp) && movesAlongText(reader)
}

// movesAlongText reports whether the left key goes back just as rubbing out does.
func movesAlongText(reader *keyflow.Reader) bool {
	set := keySet{keys: reader.Responses}
	if !set.has(machines.KeyLeft) {
		return false
	}
	left, rubOut := set.keys[set.index(machines.KeyLeft)], set.keys[set.index(machines.KeyBackspace)]
	return len(left.Changes) > 0 && slices.Contains(rubOut.Changes, left.Changes[0])
}

// isTypedAt is false in a game that is steered, where a button for Enter mostly gets past such a place sooner.
func (m *Mapping) isTypedAt(reader *keyflow.Reader) bool {
	return !m.isSteered() && (takesLine(reader) || reader.SpellsLine)
}

// offerKeyboard has the on-screen keyboard open at a reader, as it does at an INPUT.
func (m *Mapping) offerKeyboard(reader *keyflow.Reader) {
	prompt, ok := m.promptAt(reader)
	if ok {
		prompt.Title, prompt.Keyboard = "", true
		m.Prompts = append(m.Prompts, prompt)
	}
}
