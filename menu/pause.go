package menu

import (
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

// paused is the menu over a stopped game.
type paused struct {
	*visit
	list list
}

func (v *visit) pause() { v.show(&paused{visit: v}) }

func (p *paused) name() screenName { return pauseScreen }

func (p *paused) items() []item {
	v := p.visit
	items := []item{
		{label: "Resume", choose: v.resume},
		{label: "Restart", choose: func() { v.afterRound(v.start) }},
		{label: "Controls", choose: func() { v.show(&card{Director: v.Director, game: v.game}) }},
	}
	if _, ok := v.feed.Machine().(machines.Inspector); ok {
		items = append(items, item{label: "See the code", choose: func() { v.show(newCode(v)) }})
	}
	if len(v.game.Computer.Keyboard.Rows) > 0 {
		items = append(items, item{label: "Keyboard", choose: func() { v.show(newKeyboard(v, false)) }})
	}
	return append(items, item{label: "Leave", choose: func() { v.afterRound(v.toCarousel) }})
}

func (p *paused) press(button ui.Button) {
	if button == ui.B || button == ui.Guide {
		p.mixer.Play(chime.Back)
		p.resume()
		return
	}
	p.list.press(&p.mixer, button, p.items())
}

func (p *paused) update(elapsed time.Duration) { p.list.update(elapsed) }

func (p *paused) draw(pen paint.Pen) {
	const head = 96
	arrived, items, accent := paint.Arrive(p.age, fadeIn), p.items(), accentOf(p.game)
	p.drawGame(pen, 1-0.6*arrived)
	pen = pen.Faded(arrived)
	area := ui.Around(pen.Screen.Center(), 400, head+listPitch*float32(len(items))+22).Moved(0, -20+20*(1-arrived))
	pen.Panel(area, accent)
	title, body := area.Inset(22, 0).CutTop(head)
	pen.Headline("Paused", title.Center().X, title.Center().Y+2, paint.Strong(35, accent).Aligned(paint.Center))
	p.list.draw(pen, body, items, accent)
	if p.input.chordHeld() {
		pen.Meter(paint.Area(area.X, area.Bottom()+18, area.W, 8), float32(p.input.chordFor)/float32(leaveHold), paint.Warning)
		pen.Text("Keep holding to leave", area.Center().X, area.Bottom()+48, paint.Strong(20, paint.Warning).Aligned(paint.Center))
	}
	pen.Hints(paint.Push(paint.UpAndDown, "Move"), paint.Press(ui.A, "Choose"), paint.Press(ui.B, "Resume"))
}
