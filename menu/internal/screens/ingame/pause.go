package ingame

import (
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/input"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/internal/screen"
	"basic-cabinet/menu/internal/visit"
	"basic-cabinet/menu/internal/widget"
	"basic-cabinet/menu/ui"
)

// paused is the menu over a stopped game.
type paused struct {
	visit    *visit.Visit
	input    input.Reader
	chimes   chime.Player
	surround *surround
	resume   screen.Next
	change   screen.Next // nil if the game may not be changed

	items []widget.Item
	list  widget.List
	age   time.Duration
}

func (s *Screens) pause() screen.Screen {
	restart := widget.Item{Label: "Restart", Next: s.restart}
	if s.visit.HasChanges() {
		restart.Label = "Run my changes"
	}
	items := []widget.Item{{Label: "Resume", Next: s.resume}, {Label: "Leave", Next: s.leave}, restart}
	if _, ok := s.visit.Session().Machine().(machines.Inspector); ok {
		items = append(items, widget.Item{Label: "See the code", Next: s.code})
	}
	items = append(items, s.changeItem()...)
	items = append(items, widget.Item{Label: "Controls", Next: s.controls})
	if len(s.visit.Game.MoreKeys) > 0 {
		items = append(items, widget.Item{Label: widget.MoreKeys, Next: s.moreKeys})
	}
	if len(s.visit.Game.Computer.Keyboard.Rows) > 0 {
		items = append(items, widget.Item{Label: "Keyboard", Next: func() screen.Screen { return s.keyboard(untilClosed) }})
	}
	return &paused{
		visit: s.visit, input: s.Input, chimes: s.Chimes, surround: s.surround(),
		resume: s.resume, change: s.changeRoute(), items: items,
	}
}

func (p *paused) Name() screen.Name { return screen.Pause }

func (p *paused) Press(button ui.Button) screen.Next {
	if button == ui.B || button == ui.Guide {
		p.chimes.Play(chime.Back)
		return p.resume
	}
	if button == ui.X && p.change != nil {
		p.chimes.Play(chime.Choose)
		return p.change
	}
	return p.list.Press(p.chimes, button, p.items)
}

func (p *paused) Update(elapsed time.Duration) screen.Next {
	p.age += elapsed
	p.list.Update(elapsed)
	return nil
}

func (p *paused) Draw(pen paint.Pen) {
	const head = 96
	arrived, accent := paint.Arrive(p.age, screen.FadeIn), widget.Accent(p.visit.Game)
	p.surround.drawBehind(pen, 1-0.6*arrived)
	pen = pen.Faded(arrived)
	area := ui.Around(pen.Screen.Center(), 400, head+widget.ListPitch*float32(len(p.items))+22).Moved(0, -20+20*(1-arrived))
	pen.Panel(area, accent)
	title, body := area.Inset(22, 0).CutTop(head)
	pen.Headline("Paused", title.Center().X, title.Center().Y+2, paint.Strong(35, accent).Aligned(paint.Center))
	p.list.Draw(pen, body, p.items, accent)
	if hasTurnLimit(p.visit) {
		plate := ui.Around(paint.Pt(area.Center().X, area.Y-44), 150, 68)
		pen.Panel(plate, accent)
		drawTurnClock(pen, p.visit, plate.Inset(18, 8))
	}
	if p.input.ChordHeld() {
		pen.Meter(paint.Area(area.X, area.Bottom()+18, area.W, 8), p.input.ChordProgress(), paint.Warning)
		pen.Text("Keep holding to leave", area.Center().X, area.Bottom()+48, paint.Strong(20, paint.Warning).Aligned(paint.Center))
	}
	hints := []paint.Hint{paint.Push(paint.UpAndDown, "Move"), paint.Press(ui.A, "Choose")}
	if p.change != nil {
		hints = append(hints, paint.Press(ui.X, "Change it"))
	}
	pen.Hints(append(hints, paint.Press(ui.B, "Resume"))...)
}
