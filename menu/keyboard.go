package menu

import (
	"cmp"
	"slices"
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

const (
	// An offered keyboard goes away when the program has not needed it for this long.
	keyboardLingers = 900 * time.Millisecond
	// The cursor starts near the middle, on the answer that programs ask for most.
	firstKey machines.Key = "y"
)

// keyboard is the machine's own keys on the screen, under the running game.
type keyboard struct {
	*visit
	rows        [][]machines.KeyCap
	row, column int
	across      float32 // where the cursor aims, from 0 to 1, when it changes row
	shifted     bool
	pressedAt   time.Duration
	offered     bool
	unneeded    time.Duration
	typist      typist
}

func newKeyboard(v *visit, offered bool) *keyboard {
	k := &keyboard{visit: v, rows: v.game.Computer.Keyboard.Rows, offered: offered, typist: typist{visit: v}}
	for y, row := range k.rows {
		if x := slices.IndexFunc(row, func(key machines.KeyCap) bool { return key.Key == firstKey }); x >= 0 {
			k.row, k.column = y, x
		}
	}
	k.aim()
	return k
}

func (k *keyboard) name() screenName { return keyboardScreen }

func (k *keyboard) close() {
	if k.feed != nil && !k.wrecked {
		k.feed.LetGo()
	}
}

// span is where a key lies in its row, from 0 to 1.
func span(row []machines.KeyCap, column int) (from, to float32) {
	width := paint.RowWidth(row)
	return paint.RowWidth(row[:column]) / width, paint.RowWidth(row[:column+1]) / width
}

func (k *keyboard) aim() {
	from, to := span(k.rows[k.row], k.column)
	k.across = (from + to) / 2
}

func (k *keyboard) handle(event ui.Event) bool {
	switch {
	case event.Kind == ui.ButtonDown && event.Button == ui.Start:
		k.strike(machines.KeyEnter)
	case event.Kind == ui.KeyUp, event.Kind == ui.KeyDown && event.Char > ' ':
		k.typist.handle(event)
	default:
		return false
	}
	return true
}

func (k *keyboard) press(button ui.Button) {
	switch button {
	case ui.Left, ui.Right:
		k.column = wrap(k.column+stepOf(button, ui.Left, ui.Right), len(k.rows[k.row]))
		k.aim()
		k.mixer.Play(chime.Move)
	case ui.Up, ui.Down:
		k.row = wrap(k.row+stepOf(button, ui.Up, ui.Down), len(k.rows))
		for k.column = len(k.rows[k.row]) - 1; k.column > 0; k.column-- {
			if from, _ := span(k.rows[k.row], k.column); from <= k.across {
				break
			}
		}
		k.mixer.Play(chime.Move)
	case ui.A:
		key, _ := k.meaning(k.rows[k.row][k.column])
		k.pressedAt = k.clock
		k.strike(key)
	case ui.X:
		k.strike(machines.KeyBackspace)
	case ui.Y:
		k.strike(machines.KeyShift)
	case ui.B:
		k.mixer.Play(chime.Back)
		k.resume()
	}
}

func (k *keyboard) meaning(key machines.KeyCap) (machines.Key, string) {
	if k.shifted && key.Shifted != "" {
		return key.Shifted, key.ShiftedLabel
	}
	return key.Key, key.Label
}

// strike types a key. Shift holds for the next one, as a pad cannot press two.
func (k *keyboard) strike(key machines.Key) {
	k.mixer.Play(chime.Tick)
	if k.isShift(key) {
		k.shifted = !k.shifted
		return
	}
	k.shifted = false
	k.feed.Runner.Press(key)
	k.feed.Runner.Release(key)
}

// isShift reports whether a key is one that this layout uses only to modify others.
func (k *keyboard) isShift(key machines.Key) bool {
	for _, row := range k.rows {
		for _, other := range row {
			if modifier, _ := other.Shifted.Modifier(); modifier == key {
				return true
			}
		}
	}
	return key == machines.KeyShift
}

func (k *keyboard) update(elapsed time.Duration) {
	if !k.advance(func() error { return k.feed.Advance(elapsed) }) {
		return
	}
	k.heard = k.feed.Sound()
	k.played += elapsed
	if k.unneeded += elapsed; k.feed.NeedsKeyboard() {
		k.unneeded = 0
	}
	if k.offered && k.unneeded > keyboardLingers || k.claim != nil || k.feed.Machine().Status().State != machines.Running {
		k.resume()
	}
}

func (k *keyboard) draw(pen paint.Pen) {
	const pitch, padding = 47, 14
	accent := accentOf(k.game)
	height := pitch*float32(len(k.rows)) + 2*padding
	above, below := pen.Screen.CutTop(pen.Screen.H - paint.HintBarHeight - height - 10)
	pen.Backdrop(accent)
	k.drawFeed(pen, k.feed, k.glassIn(pen, above.Inset(8, 8)), 1)
	k.drawTurnClock(pen)

	panel := ui.Around(paint.Pt(below.Center().X, below.Y+height/2), min(below.W-16, 940), height)
	pen.Panel(panel, accent)
	keys := panel.Inset(padding, padding)
	for y, row := range k.rows {
		for x, key := range row {
			from, to := span(row, x)
			area := paint.Area(keys.X+keys.W*from, keys.Y+pitch*float32(y), keys.W*(to-from), pitch).Inset(2.5, 2.5)
			k.drawKey(pen, key, area, y == k.row && x == k.column)
		}
	}
	hints := []paint.Hint{paint.Press(ui.A, "Type"), paint.Press(ui.X, "Rub out"), paint.Press(ui.Y, "Shift"), paint.Press(ui.B, "Close")}
	if !pen.Pad.Keyboard {
		hints = append(hints, paint.Press(ui.Start, "Enter"))
	}
	pen.Hints(hints...)
}

func (k *keyboard) drawKey(pen paint.Pen, key machines.KeyCap, area ui.Rect, chosen bool) {
	accent, ink := accentOf(k.game), paint.Ink
	switch {
	case chosen:
		area = area.Moved(0, 3*(1-paint.Arrive(k.clock-k.pressedAt, fadeIn)))
		pen.Highlight(area, accent)
		ink = paint.Night
	case k.shifted && k.isShift(key.Key):
		pen.Fill(area, 8, accent.Alpha(0.5))
	default:
		pen.Gradient(area, 8, paint.White.Alpha(0.16), paint.White.Alpha(0.08))
	}
	name, label := k.meaning(key)
	label = cmp.Or(label, string(name))
	style := paint.Strong(22, ink).Aligned(paint.Center).Within(area.W - 2)
	for _, smaller := range [...]float32{16, 12} {
		if pen.Measure(label, style) > area.W-8 {
			style.Size = smaller
		}
	}
	pen.Text(label, area.Center().X, area.Center().Y, style)
}
