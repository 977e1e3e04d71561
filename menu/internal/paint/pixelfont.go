package paint

import (
	"image"
	"image/color"
	"math/bits"
	"strings"

	"basic-cabinet/machines"
	"basic-cabinet/menu/ui"
)

const (
	sheetColumns = 32
	glyphMargin  = 1 // keeps neighbours from bleeding into an enlarged glyph
)

// A PixelFont is a machine's character set, ready to draw.
type PixelFont struct {
	machines.Font
	sheet *ui.Image
}

// Fonts keeps what pens share from frame to frame.
type Fonts struct {
	headline *PixelFont
	machines map[machines.ID]*PixelFont
	corners  [4]ui.Point
}

// NewFonts takes the font for headlines, whose glyphs must be in ASCII order.
// Given the zero Font, headlines are set in bold type.
func NewFonts(headline machines.Font) *Fonts {
	return &Fonts{headline: newPixelFont(headline), machines: map[machines.ID]*PixelFont{}}
}

// FontOf returns a computer's own character set, or nil if it has none.
func (p Pen) FontOf(computer machines.Computer) *PixelFont {
	if _, made := p.fonts.machines[computer.ID]; !made && computer.Font != nil {
		p.fonts.machines[computer.ID] = newPixelFont(computer.Font())
	}
	return p.fonts.machines[computer.ID]
}

func newPixelFont(font machines.Font) *PixelFont {
	if len(font.Rows) == 0 {
		return nil
	}
	f := &PixelFont{Font: font}
	pixels := image.NewRGBA(image.Rect(0, 0, sheetColumns*(font.Width+2*glyphMargin), f.cell(f.count()-1).Max.Y+glyphMargin))
	for glyph := range f.count() {
		corner := f.cell(glyph).Min
		for y, row := range font.Glyph(glyph) {
			for x := range font.Width {
				if row&(0x80>>x) != 0 {
					pixels.Set(corner.X+x, corner.Y+y, color.White)
				}
			}
		}
	}
	f.sheet = &ui.Image{Pixels: pixels, Blocky: true}
	return f
}

func (f *PixelFont) count() int { return len(f.Rows) / f.Height }

func (f *PixelFont) cell(glyph int) image.Rectangle {
	x := glyph%sheetColumns*(f.Width+2*glyphMargin) + glyphMargin
	y := glyph/sheetColumns*(f.Height+2*glyphMargin) + glyphMargin
	return image.Rect(x, y, x+f.Width, y+f.Height)
}

// Glyph draws one character with each of its pixels dot units square.
func (p Pen) Glyph(font *PixelFont, glyph int, corner ui.Point, dot float32, ink ui.Color) {
	if glyph < font.count() {
		to := Area(corner.X, corner.Y, dot*float32(font.Width), dot*float32(font.Height))
		p.canvas.Image(font.sheet, font.cell(glyph), p.pixels(to), ink.Alpha(p.alpha))
	}
}

// extent returns the first column of a glyph that has ink, and the columns it
// advances by when set in proportion.
func (f *PixelFont) extent(char rune) (first, advance int) {
	const spaceWidth = 4
	var inked byte
	for _, row := range f.Glyph(int(char)) {
		inked |= row
	}
	if inked == 0 {
		return 0, spaceWidth
	}
	first = bits.LeadingZeros8(inked)
	return first, 8 - bits.TrailingZeros8(inked) - first + 1
}

// Headline draws a title in large pixels, shaded from white down to the accent,
// with its middle at y. style gives its height, alignment, width and accent.
func (p Pen) Headline(text string, x, y float32, style Style) {
	const (
		capitalRows   = 7
		smallestDot   = 2 // below this, bold type reads better
		roundUp       = 0.2
		smallestSplit = 40 // a headline this large goes on two lines sooner than shrink by half
	)
	font, capitals := p.fonts.headline, strings.ToUpper(text)
	columns := 0
	if font != nil && !strings.ContainsFunc(capitals, func(r rune) bool { return r < ' ' || r > '~' }) {
		for _, char := range capitals {
			_, advance := font.extent(char)
			columns += advance
		}
	}
	dot := style.Size/capitalRows + roundUp
	if style.Width > 0 {
		dot = min(dot, style.Width/float32(columns))
	}
	if lines := Halves(text); len(lines) == 2 && style.Size >= smallestSplit && p.WholePixels(dot)*capitalRows < style.Size/2 {
		style.Size *= 0.6
		p.Headline(lines[0], x, y-style.Size*0.68, style)
		p.Headline(lines[1], x, y+style.Size*0.68, style)
		return
	}
	if columns == 0 || dot < smallestDot {
		style.Face, style.Color = ui.Bold, style.Color.Mix(White, 0.6)
		p.Text(text, x, y, style)
		return
	}
	dot = p.WholePixels(dot)
	x, y = p.Snap(x-dot*float32(columns-1)*float32(style.Align)), p.Snap(y-dot*capitalRows/2)
	for _, char := range capitals {
		first, advance := font.extent(char)
		p.shadedGlyph(font, int(char), Pt(x-dot*float32(first), y), dot, style.Color)
		x += dot * float32(advance)
	}
}

// Halves breaks a title at the space nearest its middle, if it has one.
func Halves(title string) []string {
	split, middle := -1, len(title)/2
	for i, char := range title {
		if char == ' ' && (split < 0 || i-middle < middle-split) {
			split = i
		}
	}
	if split < 0 {
		return []string{title}
	}
	return []string{title[:split], title[split+1:]}
}

func (p Pen) shadedGlyph(font *PixelFont, glyph int, corner ui.Point, dot float32, accent ui.Color) {
	drop := p.WholePixels(dot * 0.7)
	p.Glyph(font, glyph, Pt(corner.X+drop, corner.Y+drop), dot, accent.Lit(0.3))
	part := font.cell(glyph)
	for row := range font.Height {
		part.Max.Y = part.Min.Y + 1
		to := Area(corner.X, corner.Y+dot*float32(row), dot*float32(font.Width), dot)
		shade := White.Mix(accent, Clamp(float32(row)/float32(font.Height-2), 0, 1))
		p.canvas.Image(font.sheet, part, p.pixels(to), shade.Alpha(p.alpha))
		part.Min.Y++
	}
}
