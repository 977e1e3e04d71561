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

// draw keeps to a low strip, as the program's own instructions are above it.
func (c *chooser) draw(pen paint.Pen, accent ui.Color) {
	if c.prompt == nil || c.typing {
		return
	}
	const head, height, widest = 46, 112, 900
	arrived := paint.Arrive(c.age, fadeIn)
	pen = pen.Faded(arrived)
	width := min(pen.Screen.W-24, widest)
	area := paint.Area((pen.Screen.W-width)/2, pen.Screen.H-height-10+30*(1-arrived), width, height)
	pen.Panel(area, accent)
	top, strip := area.Inset(20, 0).CutTop(head)
	title, hints := top.Moved(0, 3).CutLeft(top.W - 250)
	pen.Text(cmp.Or(c.prompt.Title, "Choose"), title.X, title.Center().Y, paint.Strong(24, accent).Within(title.W))
	pen.HintRow(hints.Moved(14, 0), paint.Push(paint.Sideways, "Pick"), paint.Press(ui.A, "Go"))
	strip.H -= 12
	c.drawAnswers(pen, strip, accent)
}

func (c *chooser) drawAnswers(pen paint.Pen, strip ui.Rect, accent ui.Color) {
	const padding, gap, margin = 40, 8, 18
	style := paint.Strong(23, paint.Ink).Aligned(paint.Center).Within(strip.W / 2)
	cell := float32(0)
	for _, answer := range c.prompt.Answers {
		cell = max(cell, min(pen.Measure(answer.Label, style), style.Width)+padding+gap)
	}
	total, view := cell*float32(len(c.prompt.Answers)), strip
	hidden := max(total-strip.W, 0)
	if hidden > 0 {
		view = strip.Inset(margin, 0)
		hidden = total - view.W
	}
	cell = max(cell, view.W/float32(len(c.prompt.Answers)))
	scroll := paint.Clamp(cell*(c.list.bar+0.5)-view.W/2, 0, hidden)
	at := func(index float32) ui.Rect {
		return paint.Area(view.X+cell*index-scroll, view.Y, cell, view.H).Inset(gap/2, 4)
	}
	pen.Clipped(view.Inset(0, -10), func() {
		for i := range c.prompt.Answers {
			pen.Fill(at(float32(i)), 10, paint.White.Alpha(0.08))
		}
		pen.Highlight(at(c.list.bar), accent)
		for i, answer := range c.prompt.Answers {
			style.Color = c.list.inkAt(i)
			pen.Text(answer.Label, at(float32(i)).Center().X, view.Center().Y, style)
		}
	})
	pen.Faded(scroll/margin).Arrow(paint.Pt(strip.X+4, strip.Center().Y), -1, 0, 14, accent)
	pen.Faded((hidden-scroll)/margin).Arrow(paint.Pt(strip.Right()-4, strip.Center().Y), 1, 0, 14, accent)
}
