package hardware

import (
	"image"
	"image/color"
	"math/bits"

	"basic-cabinet/machines/internal/model200/charset"
)

// The display, in pixels and in the controller's bytes of six pixels.
const (
	ScreenWidth  = 240
	ScreenHeight = 128
	BytesPerLine = ScreenWidth / charset.Width

	lcdMemory = 0x2000
)

// The controller's registers.
const (
	lcdMode       = 0
	lcdStartLow   = 8
	lcdStartHigh  = 9
	lcdCursorLow  = 10
	lcdCursorHigh = 11
	lcdData       = 12
	lcdClearBit   = 14
	lcdSetBit     = 15

	displayOn = 0x20 // in lcdMode
)

// An LCD is an HD61830 controller in graphics mode, and its glass. Bit 0 of a
// byte is its leftmost pixel. The controller's text mode is not emulated.
type LCD struct {
	// Start is the address of the top left pixel. Scrolling moves it.
	Start uint16

	memory                [lcdMemory]byte
	cursor                uint16
	register, mode, latch byte

	picture *image.RGBA
	shown   [BytesPerLine * ScreenHeight]byte
}

// At returns a byte of the controller's memory, which wraps.
func (l *LCD) At(address uint16) *byte { return &l.memory[address%lcdMemory] }

// Glyph returns a character as the controller holds it.
func Glyph(code byte) (rows [charset.Height]byte) {
	for y, row := range charset.Font().Glyph(int(code)) {
		rows[y] = bits.Reverse8(row)
	}
	return rows
}

func (l *LCD) advance() *byte {
	at := l.At(l.cursor)
	l.cursor++
	return at
}

// readData is a byte behind, so programs read once and throw that away.
func (l *LCD) readData() byte {
	value := l.latch
	l.latch = *l.advance()
	return value
}

func (l *LCD) writeData(value byte) {
	switch l.register {
	case lcdMode:
		l.mode = value
	case lcdStartLow:
		l.Start = l.Start&0xFF00 | uint16(value)
	case lcdStartHigh:
		l.Start = l.Start&0x00FF | uint16(value)<<8
	case lcdCursorLow: // the two halves are one counter, so a falling top bit carries
		carry := l.cursor &^ uint16(value) & 0x80 << 1
		l.cursor = (l.cursor+carry)&0xFF00 | uint16(value)
	case lcdCursorHigh:
		l.cursor = l.cursor&0x00FF | uint16(value)<<8
	case lcdData:
		*l.advance() = value
	case lcdClearBit:
		*l.advance() &^= 1 << (value & 7)
	case lcdSetBit:
		*l.advance() |= 1 << (value & 7)
	}
}

// Picture returns the glass. It redraws only the bytes that have changed.
func (l *LCD) Picture() *image.RGBA {
	shades := [2]color.RGBA{{0xB9, 0xC8, 0xAC, 0xFF}, {0x1E, 0x2A, 0x38, 0xFF}} // clear, dark
	first := l.picture == nil
	if first {
		l.picture = image.NewRGBA(image.Rect(0, 0, ScreenWidth, ScreenHeight))
	}
	for i := range l.shown {
		var pixels byte
		if l.mode&displayOn != 0 {
			pixels = *l.At(l.Start + uint16(i))
		}
		if pixels == l.shown[i] && !first {
			continue
		}
		l.shown[i] = pixels
		for bit := range charset.Width {
			l.picture.SetRGBA(i%BytesPerLine*charset.Width+bit, i/BytesPerLine, shades[pixels>>bit&1])
		}
	}
	return l.picture
}
