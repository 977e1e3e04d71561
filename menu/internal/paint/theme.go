package paint

import (
	"time"

	"basic-cabinet/menu/ui"
)

// The palette. Read-only.
var (
	White   = RGB(0xffffff)
	Black   = RGB(0x000000)
	Ink     = RGB(0xf2f0fa)
	Soft    = RGB(0xb9b5d0)
	Faint   = RGB(0x7b7798)
	Night   = RGB(0x07060f)
	Slate   = RGB(0x16142a)
	Gold    = RGB(0xffd257)
	Warning = RGB(0xff9d3c)
)

// RGB is an opaque colour written 0xRRGGBB.
func RGB(hex uint32) ui.Color {
	return ui.Color{R: float32(hex>>16&0xff) / 255, G: float32(hex>>8&0xff) / 255, B: float32(hex&0xff) / 255, A: 1}
}

// Backdrop fills the screen with the night, tinted by an accent.
func (p Pen) Backdrop(accent ui.Color) {
	p.Gradient(p.Screen, 0, Night.Mix(accent, 0.11), Night)
}

// Stage fills the screen with a sky, a horizon and a floor that recedes to it.
// The floor's lines slide sideways with pan, and creep forward with the clock.
func (p Pen) Stage(horizon float32, accent ui.Color, pan float32, clock time.Duration) {
	sky, floor := p.Screen.CutTop(horizon)
	p.Gradient(sky, 0, Night, Night.Mix(accent, 0.26))
	p.stars(sky, pan, clock)
	p.Gradient(floor, 0, Night.Mix(accent, 0.13), Night)

	const spacing, spread, rows = 74, 4.2, 9
	depth, middle := min(floor.H, 330), p.Screen.W/2
	shift := pan*2 - float32(int(pan*2))
	for i := -int(middle/spacing) - 1; i <= int(middle/spacing)+1; i++ {
		x := (float32(i) - shift) * spacing
		p.Line(Pt(middle+x, horizon), Pt(middle+x*spread, horizon+depth), 1.3, accent.Alpha(0.2))
	}
	creep := float32(clock%(6*time.Second)) / float32(6*time.Second)
	for i := range rows {
		nearness := (float32(i) + creep) / rows
		p.Fill(Area(0, horizon+depth*nearness*nearness, floor.W, 1.3), 0, accent.Alpha(0.2))
	}
	// The floor fades out toward the viewer, where the words stand.
	p.Gradient(Area(0, horizon, floor.W, depth/2), 0, Night.Alpha(0), Night.Alpha(0.86))
	p.Gradient(Area(0, horizon+depth/2, floor.W, depth/2+2), 0, Night.Alpha(0.86), Night)
	p.Fill(Area(0, horizon+depth, floor.W, floor.H-depth), 0, Night)
	p.Glow(Area(-20, horizon-1, floor.W+40, 2), 0, 7, accent.Alpha(0.8))
}

func (p Pen) stars(sky ui.Rect, pan float32, clock time.Duration) {
	const count = 70
	scatter := uint32(1)
	next := func() float32 {
		scatter = scatter*1664525 + 1013904223
		return float32(scatter>>8) / (1 << 24)
	}
	for range count {
		x, y, nearness := next(), next(), next()
		x -= pan * 0.02 * (0.3 + nearness)
		x -= float32(int(x+1e4)) - 1e4 // wrap
		twinkle := 0.75 + 0.25*Wave(clock, time.Duration((2+5*y)*float32(time.Second)))
		size := 1.2 + 1.6*nearness*nearness
		p.Fill(Area(x*sky.W, y*y*sky.H*0.9, size, size), 0, Ink.Alpha((0.12+0.5*nearness)*twinkle*(1-y*0.7)))
	}
}

// Panel draws a raised plate for a menu or a message.
func (p Pen) Panel(area ui.Rect, accent ui.Color) {
	const radius = 18
	p.Glow(area.Moved(0, 8), radius, 22, Black.Alpha(0.6))
	p.Gradient(area, radius, Slate.Mix(accent, 0.1).Alpha(0.97), Slate.Lit(0.7).Alpha(0.97))
	p.Outline(area, radius, 1.5, accent.Alpha(0.45))
}

// Well draws a quiet plate that groups things on a backdrop.
func (p Pen) Well(area ui.Rect) {
	p.Fill(area, 14, White.Alpha(0.045))
	p.Outline(area, 14, 1, White.Alpha(0.07))
}

// Highlight draws the bar behind a chosen item.
func (p Pen) Highlight(area ui.Rect, accent ui.Color) {
	p.Glow(area, 10, 10, accent.Alpha(0.35))
	p.Gradient(area, 10, accent.Mix(White, 0.25), accent)
}

// Meter draws a bar filled to a part, from 0 to 1.
func (p Pen) Meter(area ui.Rect, part float32, color ui.Color) {
	p.Fill(area, area.H/2, color.Alpha(0.2))
	area.W *= Clamp(part, 0, 1)
	p.Fill(area, area.H/2, color)
}
