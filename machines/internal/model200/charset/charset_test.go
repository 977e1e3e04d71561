package charset

import (
	"bytes"
	"testing"
)

func TestEveryCodeHasItsOwnRuneAndAGlyph(t *testing.T) {
	const blankGraphic = 0xE0
	for code := int(' '); code <= 0xFF; code++ {
		if back, ok := Code(Rune(byte(code))); code != rubOut && (!ok || int(back) != code) {
			t.Errorf("code %02X reads back as %02X", code, back)
		}
		blank := bytes.Equal(Font().Glyph(code), make([]byte, Height))
		if blank != (code == ' ' || code == blankGraphic) {
			t.Errorf("code %02X: blank is %v", code, blank)
		}
	}
}

func TestLinesMeetAtTheEdgesOfTheirCells(t *testing.T) {
	const row, column, left, right = 3, 0x20, 0x80, 0x04
	for char, arms := range map[rune][4]bool{ // up, down, left, right
		'┌': {false, true, false, true}, '┘': {true, false, true, false}, '─': {false, false, true, true},
		'│': {true, true, false, false}, '┼': {true, true, true, true}, '├': {true, true, false, true},
	} {
		code, _ := Code(char)
		glyph := Font().Glyph(int(code))
		if got := [4]bool{glyph[0] == column, glyph[Height-1] == column, glyph[row]&left != 0, glyph[row]&right != 0}; got != arms {
			t.Errorf("%c has arms %v, want %v", char, got, arms)
		}
	}
}
