package firmware

import (
	"encoding/binary"
	"strings"

	"basic-cabinet/machines/internal/spectrum/charset"
	"basic-cabinet/machines/internal/spectrum/hardware"
)

// A Reader reads the screen as text, by matching cells with the built-in font.
type Reader struct {
	runes map[uint64]rune
}

// Text returns the rows. Inverse video reads as normal, and INPUT's cursor as a space.
func (r *Reader) Text(s *System) []string {
	if r.runes == nil {
		r.learn(s.mem)
	}
	rows := make([]string, hardware.Rows)
	var line []rune
	for row := range rows {
		line = line[:0]
		editing := s.flag(flagInput) && row >= hardware.Rows-int(s.mem[varLowerRows])
		for column := range hardware.Columns {
			cell := hardware.CellAddress(row, column)
			char, known := r.runes[s.mem.Cell(cell)]
			if !known {
				char = '▒'
			} else if editing && s.mem[hardware.AttributeAddress(cell)]&hardware.FlashBit != 0 && strings.ContainsRune("LCEG", char) {
				char = ' '
			}
			line = append(line, char)
		}
		rows[row] = strings.TrimRight(string(line), " ")
	}
	return rows
}

func (r *Reader) learn(rom *hardware.Memory) {
	r.runes = map[uint64]rune{}
	for code := byte(' '); code < charset.FirstBlock; code++ {
		pixels := binary.BigEndian.Uint64(rom[glyphAddress(romFont, code):])
		r.runes[pixels], r.runes[^pixels] = charset.Rune(code), charset.Rune(code)
	}
}
