package guess

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// A wish is a key that would like a button.
type wish struct {
	key   machines.Key
	label string
	need  need
}

// need orders the wishes.
type need int

const (
	mainAction need = iota
	action
	starter
	extra
	convenience
)

var buttons = []config.Control{"a", "b", "x", "y", "l", "r"} // read-only

// wantsCapitals reports whether more letters work only as capitals than only as small letters.
func wantsCapitals(sites []*site) bool {
	balance := 0
	for _, s := range sites {
		for _, o := range s.options {
			switch {
			case !isLetter(o) || o.eitherCase || len(s.options) > 2*mostAnswers:
			case o.capital:
				balance++
			default:
				balance--
			}
		}
	}
	return balance > 0
}

func isLetter(o option) bool {
	return o.text != "" && unicode.IsLetter(rune(o.text[0])) && o.text[0] <= 'z'
}

// shifts reports whether a letter needs SHIFT to come in the case that the program wants.
func (g *guesser) shifts(o option) bool {
	return isLetter(o) && !o.eitherCase && o.capital != g.rules.CapsLock
}

func (g *guesser) keyOf(o option) machines.Key {
	if g.shifts(o) {
		return machines.KeyShift + "+" + o.key
	}
	return o.key
}

// wishFor labels a key that is read during play. ok is false for one that a visitor is better off without.
func (g *guesser) wishFor(o option, steer steering) (w wish, ok bool) {
	w = wish{g.keyOf(o), g.meanings[o.key], action}
	// A second key for a direction needs no button.
	isSpare := slices.ContainsFunc(steer.options[:], func(way *option) bool {
		return way != nil && (way.outcome == o.outcome || len(o.changes) > 0 && slices.Equal(way.changes[:min(len(way.changes), 2)], o.changes[:min(len(o.changes), 2)]) && steer.hasOpposite(*way))
	})
	_, unshifted := o.key.Modifier()
	switch {
	case o.quits, isSpare, steer.uses(unshifted), slices.ContainsFunc(steer.corners[:], func(c *option) bool { return c != nil && c.key == o.key }), w.label == "Quit", o.key == machines.KeyEscape, o.key == machines.KeyBackspace:
		return w, false
	case w.label == "Fire", w.label == "Jump", w.label == "Thrust", o.key == machines.KeySpace:
		w.need = mainAction
	case w.label == "Pause", w.label == "Help", w.label == "Sound", o.key == "n", o.key == "q":
		w.need = convenience
	case slices.Contains([]string{"Up", "Down", "Left", "Right"}, w.label): // a second player's
		w.need = extra
	case w.label == "" && (isDigit(o.key) || slices.Contains(g.traps, o.key)):
		w.need = extra
	}
	if o.isPrintable() && w.need != mainAction {
		w.label = cmp.Or(w.label, "Key "+strings.ToUpper(o.text))
	}
	if w.need == mainAction {
		w.label = cmp.Or(w.label, "Action")
	}
	return w, true
}

// grant gives out the buttons, and the stick too if nothing steers.
func (g *guesser) grant(wishes []wish) {
	slices.SortStableFunc(wishes, func(a, b wish) int { return cmp.Compare(a.need, b.need) })
	free := slices.DeleteFunc(slices.Clone(buttons), func(c config.Control) bool { return g.rules.Controls[c].Key != "" })
	if len(g.rules.Controls) == 0 {
		free = slices.Concat(buttons, config.GameControls()[:directions])
	}
	granted := map[machines.Key]bool{}
	for _, binding := range g.rules.Controls {
		granted[binding.Key] = true
	}
	for _, w := range wishes {
		// A pad that has Enter is not offered the on-screen keyboard at an INPUT.
		hidesKeyboard := w.key == machines.KeyEnter && w.need != starter && g.scout.typedLines > 1
		if !granted[w.key] && !hidesKeyboard && len(free) > 0 {
			g.rules.Controls[free[0]] = config.Binding{Key: w.key, Label: cmp.Or(w.label, "Key "+keyLabel(w.key))}
			granted[w.key], free = true, free[1:]
		}
	}
}
