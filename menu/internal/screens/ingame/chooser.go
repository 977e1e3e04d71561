package ingame

import (
	"cmp"
	"time"

	"basic-cabinet/config"
	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/input"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/internal/visit"
	"basic-cabinet/menu/internal/widget"
	"basic-cabinet/menu/ui"
)

// typeButton opens the keyboard at a list, as one that was worked out may lack the answer.
const typeButton = ui.X

// A chooser lets the pad answer the prompt that the program is waiting at.
type chooser struct {
	visit  *visit.Visit
	chimes chime.Player

	prompt *config.Prompt // nil while there is none
	last   *config.Prompt
	tray   tray
	age    time.Duration
	// typing is set once a real keyboard has begun an answer of its own.
	typing bool
}

func (c *chooser) follow(elapsed time.Duration) {
	c.age += elapsed
	prompt := c.visit.Session().Prompt()
	if prompt == c.prompt {
		return
	}
	c.prompt, c.age, c.typing = prompt, 0, false
	if prompt != nil {
		c.visit.LetGo()
		if prompt != c.last {
			c.tray, c.last = trayOf(prompt, c.offersTyping()), prompt
		}
	}
}

func (c *chooser) offersTyping() bool { return c.prompt != nil && c.visit.Session().WaitsForLine() }

// takes reports whether an event is for the chooser rather than the game.
func (c *chooser) takes(event ui.Event) bool {
	if c.prompt == nil || event.Kind == ui.KeyUp {
		return false
	}
	if event.Kind != ui.KeyDown {
		return true
	}
	button, ok := input.KeyButton(event.Key)
	c.typing = c.typing || event.Char != 0 && event.Key != machines.KeyEnter
	return !c.typing && ok && (button <= ui.Right || event.Key == machines.KeyEnter)
}

func (c *chooser) press(button ui.Button) {
	if c.prompt == nil {
		return
	}
	moved := c.tray.move(button)
	if moved {
		c.chimes.Play(chime.Move)
	}
	if button == ui.A && c.age >= mashGuard {
		c.answer()
	}
}

func (c *chooser) answer() {
	answer := c.prompt.Answers[c.tray.cursor]
	if !c.prompt.InPlay {
		c.prompt = nil
	}
	err := c.visit.Session().Answer(answer)
	if err != nil {
		c.chimes.Play(chime.Refuse)
		c.visit.NoteFault(err)
		return
	}
	c.chimes.Play(chime.Choose)
}

func trayOf(prompt *config.Prompt, offersTyping bool) tray {
	t := tray{title: cmp.Or(prompt.Title, "Choose"), hints: []paint.Hint{paint.Press(ui.A, "Go")}}
	if offersTyping {
		t.hints = append(t.hints, paint.Press(typeButton, "Type"))
	}
	for _, answer := range prompt.Answers {
		t.labels = append(t.labels, answer.Label)
	}
	return t
}

// draw returns what is left of the screen for the game.
func (c *chooser) draw(pen paint.Pen) (rest ui.Rect) {
	if c.prompt == nil || c.typing {
		return pen.Screen
	}
	return c.tray.draw(pen, widget.Accent(c.visit.Game), c.age)
}
