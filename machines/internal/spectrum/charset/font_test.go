package charset

import (
	"encoding/binary"
	"testing"
)

// SCREEN$ and the text of a report both depend on this.
func TestNoCharacterLooksLikeAnotherOrItsInverse(t *testing.T) {
	font, seen := Font(), map[uint64]int{}
	for code := ' '; code < rune(FirstBlock); code++ {
		pixels := binary.BigEndian.Uint64(font.Glyph(int(code)))
		if other, alike := seen[pixels]; alike {
			t.Errorf("%q looks like %q", code, rune(other))
		}
		seen[pixels], seen[^pixels] = int(code), int(code)
	}
}
