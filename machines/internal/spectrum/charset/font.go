package charset

import (
	_ "embed"

	"basic-cabinet/machines"
	"basic-cabinet/machines/internal/glyphs"
)

// GlyphSize is the width and height of a character, and its length in bytes.
const GlyphSize = 8

//go:embed font.txt
var sheet string

// Font returns a glyph for each code below the keywords. The control codes are
// blank, and the user graphics are the capitals that they start as.
func Font() machines.Font {
	font := glyphs.MustParse(sheet, GlyphSize, GlyphSize, int(Rnd))
	for code := FirstBlock; code < FirstGraphic; code++ {
		block := Block(code)
		copy(font.Glyph(int(code)), block[:])
	}
	for i := range Graphics {
		copy(font.Glyph(int(FirstGraphic)+i), font.Glyph('A'+i))
	}
	return font
}

// Block returns the rows of a block graphic. Its four quarters are the low bits of
// the code: top right, top left, bottom right, bottom left.
func Block(code byte) (rows [GlyphSize]byte) {
	for y := range rows {
		quarters := code >> (y / 4 * 2)
		rows[y] = quarters&1*0x0F | quarters>>1&1*0xF0
	}
	return rows
}
