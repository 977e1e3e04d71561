package menu

import (
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

// A notice stands where a BASIC prompt would have been.
type notice struct {
	*visit
	title, detail string
	items         []item
	list          list
}

func (v *visit) newNotice(title, detail string, offerAgain bool) *notice {
	n := &notice{visit: v, title: title, detail: detail}
	if offerAgain {
		n.items = append(n.items, item{label: "Another go", choose: v.start})
	}
	n.items = append(n.items, item{label: "Leave", choose: v.toCarousel})
	return n
}

// announce says why the program has stopped.
func (v *visit) announce(status machines.Status) {
	if status.State == machines.Ended {
		v.show(v.newNotice("The game has ended", "", true))
		return
	}
	v.Log.WithField("game", idOf(v.game)).WithField("cause", status.Message).Warn("program stopped")
	v.show(v.newNotice("The program has stopped", status.Message+" "+status.Explanation, true))
}

func (n *notice) name() screenName { return noticeScreen }

func (n *notice) press(button ui.Button) {
	switch {
	case n.age < mashGuard:
	case button == ui.B:
		n.toCarousel()
	default:
		n.list.press(&n.mixer, button, n.items)
	}
}

func (n *notice) update(elapsed time.Duration) { n.list.update(elapsed) }

// draw keeps to the bottom, as the program's last screen may hold its result.
func (n *notice) draw(pen paint.Pen) {
	const head, longest = 68, 5
	arrived, accent := paint.Arrive(n.age, fadeIn), accentOf(n.game)
	n.drawGame(pen, 1-0.25*arrived)
	pen = pen.Faded(arrived)
	width, style := min(pen.Screen.W-40, 620), paint.Fixed(20, paint.Warning).Aligned(paint.Center)
	words := float32(min(len(pen.Wrap(n.detail, width-48, style)), longest)) * 30
	height := head + words + listPitch*float32(len(n.items)) + 24
	area := paint.Area((pen.Screen.W-width)/2, pen.Screen.H-paint.HintBarHeight-height-16+24*(1-arrived), width, height)
	pen.Panel(area, accent)
	title, body := area.Inset(24, 0).CutTop(head)
	pen.Text(n.title, title.Center().X, title.Center().Y+2, paint.Strong(29, paint.Ink).Aligned(paint.Center).Within(title.W))
	detail, body := body.CutTop(words + 4)
	pen.Paragraph(n.detail, detail, style)
	n.list.draw(pen, body, n.items, accent)
	pen.Hints(paint.Press(ui.A, "Choose"), paint.Press(ui.B, "Leave"))
}
