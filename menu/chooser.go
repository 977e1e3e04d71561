package menu

import (
	"cmp"
	"time"

	"basic-cabinet/config"
	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/play"
	"basic-cabinet/menu/ui"
)

// A panel that has just appeared ignores a button that was being mashed for the game.
const mashGuard = 300 * time.Millisecond

// A chooser lets the pad answer the prompt that the program is waiting at.
type chooser struct {
	prompt *config.Prompt // nil while there is none
	last   *config.Prompt
	list   list
	age    time.Duration
	// typing is set once a real keyboard has begun an answer of its own.
	typing bool
}

func (c *chooser) follow(session *play.Session, elapsed time.Duration) {
	if prompt := session.Prompt(); prompt != c.prompt {
		c.prompt, c.age, c.typing = prompt, 0, false
		if prompt != nil {
			session.LetGo()
			if prompt != c.last {
				c.list, c.last = list{}, prompt
			}
		}
	}
	c.age += elapsed
	c.list.update(elapsed)
}

// takes reports whether an event is for the chooser rather than the game.
func (c *chooser) takes(event ui.Event) bool {
	if c.prompt == nil || event.Kind == ui.KeyUp {
		return false
	}
	if event.Kind != ui.KeyDown {
		return true
	}
	button, ok := keyButton(event.Key)
	c.typing = c.typing || event.Char != 0 && event.Key != machines.KeyEnter
	return !c.typing && ok && (button <= ui.Right || event.Key == machines.KeyEnter)
}

func (c *chooser) items(choose func(config.Answer)) (items []item) {
	for _, answer := range c.prompt.Answers {
		items = append(items, item{label: answer.Label, choose: func() { choose(answer) }})
	}
	return items
}

func (c *chooser) press(v *visit, button ui.Button) {
	if c.prompt == nil || button == ui.A && c.age < mashGuard {
		return
	}
	if button == ui.Left || button == ui.Right {
		button -= ui.Left - ui.Up
	}
	c.list.press(&v.mixer, button, c.items(func(answer config.Answer) {
		if err := v.feed.Answer(answer); err != nil {
			v.mixer.Play(chime.Refuse)
			v.noteFault(v.game, err.Error(), "")
		}
		c.prompt = nil
	}))
}

func (c *chooser) draw(pen paint.Pen, accent ui.Color) {
	if c.prompt == nil || c.typing {
		return
	}
	const shown, width = 4, 460
	arrived := paint.Arrive(c.age, fadeIn)
	pen = pen.Faded(arrived)
	rows := float32(min(len(c.prompt.Answers), shown))
	height := 54 + rows*listPitch + 52
	area := paint.Area((pen.Screen.W-width)/2, pen.Screen.H-height-18+30*(1-arrived), width, height)
	pen.Panel(area, accent)
	head, rest := area.Inset(20, 0).CutTop(54)
	pen.Text(cmp.Or(c.prompt.Title, "Choose"), head.Center().X, head.Center().Y+2, paint.Strong(24, accent).Aligned(paint.Center).Within(head.W))
	body, foot := rest.CutTop(rows * listPitch)
	c.list.draw(pen, body, c.items(nil), accent)
	pen.HintRow(foot, paint.Push(paint.UpAndDown, "Pick"), paint.Press(ui.A, "Go"))
}
