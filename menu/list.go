package menu

import (
	"cmp"
	"time"

	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

const (
	listPitch    = 48
	listHalfLife = 35 * time.Millisecond
)

// An item is one line of a list.
type item struct {
	label, value string
	help         string
	choose       func()         // A
	adjust       func(step int) // left and right; A too, if there is no choose
}

// A list is the cursor of a vertical menu. Its items are passed in each time, so they are never stale.
type list struct {
	cursor int
	bar    float32 // the cursor, eased
}

func (l *list) press(mixer *chime.Mixer, button ui.Button, items []item) {
	if len(items) == 0 {
		return
	}
	l.cursor = min(l.cursor, len(items)-1)
	switch chosen := items[l.cursor]; {
	case button == ui.Up || button == ui.Down:
		l.cursor = wrap(l.cursor+stepOf(button, ui.Up, ui.Down), len(items))
		mixer.Play(chime.Move)
	case button == ui.A && chosen.choose != nil:
		mixer.Play(chime.Choose)
		chosen.choose()
	case chosen.adjust != nil && (button == ui.Left || button == ui.Right || button == ui.A):
		mixer.Play(chime.Move)
		chosen.adjust(cmp.Or(stepOf(button, ui.Left, ui.Right), 1))
	}
}

func (l *list) update(elapsed time.Duration) {
	l.bar = paint.Ease(l.bar, float32(l.cursor), elapsed, listHalfLife)
}

// inkAt darkens an item's words as the bright bar slides under them.
func (l *list) inkAt(index int) ui.Color {
	distance := max(l.bar-float32(index), float32(index)-l.bar)
	return paint.Night.Mix(paint.Ink, min(distance*1.5, 1))
}

func (l *list) draw(pen paint.Pen, area ui.Rect, items []item, accent ui.Color) {
	if len(items) == 0 {
		return
	}
	rows := float32(int(area.H/listPitch + 0.01))
	hidden := max(float32(len(items))-rows, 0)
	scroll := paint.Clamp(l.bar-float32(int(rows-1)/2), 0, hidden)
	rowAt := func(index float32) ui.Rect {
		return paint.Area(area.X, area.Y+(index-scroll)*listPitch, area.W, listPitch)
	}
	pen.Highlight(rowAt(l.bar).Inset(0, 3), accent)
	for i := int(scroll); i < len(items) && float32(i) < scroll+rows; i++ {
		// Rows fade as they slide past either end.
		shown := min(float32(i)+1-scroll, scroll+rows-float32(i))
		items[i].draw(pen.Faded(shown*shown*shown), rowAt(float32(i)).Inset(18, 0), l.inkAt(i))
	}
	if hidden > 0 {
		track := paint.Area(area.Right()+6, area.Y+4, 4, rows*listPitch-8)
		pen.Fill(track, 2, paint.White.Alpha(0.1))
		thumb := max(track.H*rows/float32(len(items)), 16)
		pen.Fill(paint.Area(track.X, track.Y+(track.H-thumb)*scroll/hidden, track.W, thumb), 2, accent)
	}
}

func (it item) draw(pen paint.Pen, row ui.Rect, color ui.Color) {
	right, y := row.Right(), row.Center().Y
	if it.adjust != nil {
		pen.Arrow(paint.Pt(right-5, y), 1, 0, 10, color.Alpha(0.7))
		right -= 22
	}
	right -= pen.Text(it.value, right, y, paint.Body(22, color).Aligned(paint.Right).Within(row.W*0.55))
	if it.adjust != nil {
		pen.Arrow(paint.Pt(right-17, y), -1, 0, 10, color.Alpha(0.7))
		right -= 22
	}
	pen.Text(it.label, row.X, y, paint.Strong(24, color).Within(right-row.X-8))
}
