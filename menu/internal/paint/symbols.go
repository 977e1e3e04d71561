package paint

import (
	"math"

	"basic-cabinet/menu/ui"
)

// PadKind is what the visitor holds: a style of pad, or only a keyboard.
type PadKind struct {
	Style    ui.PadStyle
	Keyboard bool
}

// Arms is a set of the stick's eight directions, clockwise from up.
type Arms uint8

// The directions.
const (
	ArmUp Arms = 1 << iota
	ArmUpRight
	ArmRight
	ArmDownRight
	ArmDown
	ArmDownLeft
	ArmLeft
	ArmUpLeft

	Sideways  = ArmLeft | ArmRight
	UpAndDown = ArmUp | ArmDown
	Straights = Sideways | UpAndDown
)

// A Symbol is a picture of the stick with some Arms lit, or else of a Button.
type Symbol struct {
	Arms   Arms
	Button ui.Button
}

// A Hint says what a control does.
type Hint struct {
	Symbol
	Label string
}

// Press is a hint for a button.
func Press(button ui.Button, label string) Hint { return Hint{Symbol{Button: button}, label} }

// Push is a hint for the stick.
func Push(arms Arms, label string) Hint { return Hint{Symbol{Arms: arms}, label} }

// HintBarHeight is what a screen leaves free at the bottom for Hints.
const HintBarHeight = 56

// Hints draws the bar along the bottom of the screen.
func (p Pen) Hints(hints ...Hint) {
	bar := Area(0, p.Screen.H-HintBarHeight, p.Screen.W, HintBarHeight)
	p.Gradient(bar, 0, Black.Alpha(0.55), Black.Alpha(0.8))
	p.Fill(Area(0, bar.Y, bar.W, 1), 0, White.Alpha(0.08))
	p.HintRow(bar, hints...)
}

// HintRow draws hints centred in an area, closing them up if they are many.
func (p Pen) HintRow(area ui.Rect, hints ...Hint) {
	size, gap, style := float32(32), float32(36), Strong(20, Soft)
	total := func() (width float32) {
		for _, hint := range hints {
			width += p.SymbolWidth(hint.Symbol, size) + size*0.3 + p.Measure(hint.Label, style) + gap
		}
		return width - gap
	}
	if total() > area.W-24 {
		size, gap, style.Size = 26, 16, 17
	}
	x, y := area.Center().X-total()/2, area.Center().Y
	for _, hint := range hints {
		x += p.Symbol(hint.Symbol, x, y, size) + size*0.3
		x += p.Text(hint.Label, x, y, style) + gap
	}
}

// legend is the writing on a button that is not round, or "".
func (p Pen) legend(button ui.Button) string {
	if p.Pad.Keyboard {
		return [ui.ButtonCount]string{ui.A: "Enter", ui.B: "Esc", ui.X: "Tab", ui.Y: "Ins", ui.L: "PgUp", ui.R: "PgDn", ui.Start: "F12", ui.Back: "Home", ui.Guide: "F12"}[button]
	}
	if p.Pad.Style == ui.NumberedPad && (button == ui.L || button == ui.R) {
		return ""
	}
	return [ui.ButtonCount]string{ui.L: "L", ui.R: "R", ui.Back: "BACK", ui.Start: "START", ui.Guide: "HOME"}[button]
}

// SymbolWidth is the width of a symbol of the given height.
func (p Pen) SymbolWidth(symbol Symbol, size float32) float32 {
	if legend := p.legend(symbol.Button); symbol.Arms == 0 && legend != "" {
		return max(p.Measure(legend, Strong(size*0.45, Ink))+size*0.6, size*1.2)
	}
	return size
}

// Symbol draws a control from x, with its middle at y, and returns its width.
func (p Pen) Symbol(symbol Symbol, x, y, size float32) float32 {
	width := p.SymbolWidth(symbol, size)
	center := Pt(x+width/2, y)
	switch legend := p.legend(symbol.Button); {
	case symbol.Arms != 0:
		p.stick(center, size, symbol.Arms)
	case legend != "":
		key := ui.Around(center, width, size*0.78)
		p.Gradient(key, size*0.24, RGB(0x5d5a78), RGB(0x3a3850))
		p.Text(legend, center.X, y, Strong(size*0.45, Ink).Aligned(Center))
	default:
		p.roundButton(symbol.Button, center, size)
	}
	return width
}

func (p Pen) roundButton(button ui.Button, center ui.Point, size float32) {
	index := int(button - ui.A)
	face := ui.Around(center, size*0.94, size*0.94)
	if p.Pad.Style == ui.ShapePad {
		p.Gradient(face, size, RGB(0x4a4862), RGB(0x2c2a40))
		p.shape(button, center, size*0.21)
		return
	}
	color := RGB([...]uint32{0x45d268, 0xff5a55, 0x4aa3ff, 0xffcf3f, 0xd9d6ea, 0xd9d6ea}[index])
	label := "ABXYLR"[index : index+1]
	if p.Pad.Style == ui.NumberedPad {
		label = "123456"[index : index+1]
	}
	p.Gradient(face, size, color.Mix(White, 0.2), color.Lit(0.82))
	p.Text(label, center.X, center.Y, Strong(size*0.58, Night).Aligned(Center))
}

func (p Pen) shape(button ui.Button, c ui.Point, r float32) {
	width := r * 0.4
	switch button {
	case ui.A:
		p.Line(Pt(c.X-r, c.Y-r), Pt(c.X+r, c.Y+r), width, RGB(0x8fb4ff))
		p.Line(Pt(c.X-r, c.Y+r), Pt(c.X+r, c.Y-r), width, RGB(0x8fb4ff))
	case ui.B:
		p.Outline(ui.Around(c, 2.5*r, 2.5*r), 2*r, width, RGB(0xff7d78))
	case ui.X:
		p.Outline(ui.Around(c, 2.1*r, 2.1*r), 0, width, RGB(0xf2a3e4))
	default:
		p.Arrow(Pt(c.X, c.Y-r*0.2), 0, -1, 2.1*r, RGB(0x5fe0b4))
	}
}

// stick draws a cross with arrows on its lit arms, or a ring of them if any is diagonal.
func (p Pen) stick(center ui.Point, size float32, lit Arms) {
	base, reach, arrow := RGB(0x474462), size*0.33, size*0.2
	if lit&^Straights != 0 {
		p.Disc(center, size/2, base)
		arrow = size * 0.17
	} else {
		p.Fill(ui.Around(center, size, size*0.38), size*0.08, base)
		p.Fill(ui.Around(center, size*0.38, size), size*0.08, base)
	}
	for i := range 8 {
		if lit&(1<<i) != 0 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 4)
			dx, dy := float32(sin), float32(-cos)
			p.Arrow(Pt(center.X+dx*reach, center.Y+dy*reach), dx, dy, arrow, White)
		}
	}
}
