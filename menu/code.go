package menu

import (
	"time"

	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/codeview"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

// A pace is how fast the game runs beside its listing.
type pace int

const (
	stepping pace = iota
	crawling
	slow
	fullSpeed
)

func (p pace) label() string { return [...]string{"Step", "1/100", "1/10", "Full"}[p] }

// code shows the listing beside the running game.
type code struct {
	*visit
	view *codeview.View
	pace pace
	// steering gives the pad to the game, so that it can be played and watched at once.
	steering bool
}

func newCode(v *visit) *code { return &code{visit: v, view: codeview.New(v.feed.Session), pace: slow} }

func (c *code) name() screenName { return codeScreen }

func (c *code) close() {
	if c.feed != nil && !c.wrecked {
		c.view.Close()
		c.feed.LetGo()
	}
}

func (c *code) handle(event ui.Event) bool {
	switch {
	case !c.steering:
		return false
	case c.wantsPause(event):
		c.steering = false
		c.feed.LetGo()
	case event.Kind == ui.ButtonDown || event.Kind == ui.ButtonUp:
		c.passButton(event.Pad, event.Button)
	}
	return true
}

func (c *code) press(button ui.Button) {
	const lineRows, pageRows = 3, 20
	switch button {
	case ui.Up, ui.Down:
		c.view.Scroll(lineRows * stepOf(button, ui.Up, ui.Down))
	case ui.L, ui.R:
		c.view.Scroll(pageRows * stepOf(button, ui.L, ui.R))
	case ui.Left, ui.Right:
		c.pace = paint.Clamp(c.pace+pace(stepOf(button, ui.Left, ui.Right)), stepping, fullSpeed)
		c.mixer.Play(chime.Move)
	case ui.A:
		c.pace = stepping
		c.mixer.Play(chime.Move)
		c.advance(c.view.Step)
	case ui.X:
		c.steering, c.pace = !c.input.kind(c.Pads.List()).Keyboard, fullSpeed
		c.mixer.Play(chime.Choose)
	case ui.B:
		c.mixer.Play(chime.Back)
		c.pause()
	}
}

func (c *code) update(elapsed time.Duration) {
	alive := true
	switch c.pace {
	case fullSpeed:
		if alive = c.advance(func() error { return c.feed.Advance(elapsed) }); alive {
			c.heard = c.feed.Sound()
			c.played += elapsed
		}
	case slow, crawling:
		// A game with a faster processor is slowed further, to the same statements a second.
		divisor := map[pace]float64{slow: 10, crawling: 100}[c.pace] * max(c.game.Speed, 1)
		alive = c.advance(func() error { return c.feed.Run(time.Duration(float64(elapsed) / divisor)) })
	}
	if alive {
		c.view.Update(elapsed, c.pace < slow)
	}
}

func (c *code) draw(pen paint.Pen) {
	pen.Backdrop(accentOf(c.game))
	page := paint.Area(0, 0, pen.Screen.W, pen.Screen.H-paint.HintBarHeight).Inset(20, 18)
	places := codeview.Arrange(pen, page, aspectOf(c.game))
	c.view.Draw(pen, places)
	c.drawFeed(pen, c.feed, places.Glass, 1)
	c.drawPaces(pen, places.Strip)
	c.drawTurnClock(pen)
	if c.steering {
		pen.Hints(paint.Press(ui.Start, "Back to the listing"))
		return
	}
	hints := []paint.Hint{paint.Push(paint.UpAndDown, "Scroll"), paint.Push(paint.Sideways, "Speed"), paint.Press(ui.A, "Step")}
	if !pen.Pad.Keyboard {
		hints = append(hints, paint.Press(ui.X, "Play"))
	}
	pen.Hints(append(hints, paint.Press(ui.B, "Back"))...)
}

func (c *code) drawPaces(pen paint.Pen, area ui.Rect) {
	pen.Well(area)
	width := area.W / float32(fullSpeed+1)
	for p := stepping; p <= fullSpeed; p++ {
		cell, color := paint.Area(area.X+width*float32(p), area.Y, width, area.H).Inset(4, 4), paint.Soft
		if p == c.pace {
			pen.Highlight(cell, accentOf(c.game))
			color = paint.Night
		}
		pen.Text(p.label(), cell.Center().X, cell.Center().Y, paint.Strong(18, color).Aligned(paint.Center))
	}
}
