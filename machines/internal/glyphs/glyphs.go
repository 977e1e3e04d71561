// Package glyphs reads fonts drawn as text, so that a person can edit them.
//
// A sheet is made of strips. A strip starts with "@" and the hexadecimal codes
// of its glyphs; its rows follow, the glyphs side by side, "#" for ink and "."
// for paper. Blank lines and lines that start with ";" are ignored.
//
//	@ 49  4C
//	###   #..
//	.#.   #..
//	###   ###
package glyphs

import (
	"fmt"
	"strconv"
	"strings"

	"basic-cabinet/machines"
)

// Parse reads a sheet into a font of count glyphs. Those not drawn are blank.
func Parse(sheet string, width, height, count int) (machines.Font, error) {
	font := machines.Font{Width: width, Height: height, Rows: make([]byte, count*height)}
	var codes []int
	row := height
	for i, line := range strings.Split(sheet, "\n") {
		var err error
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || strings.HasPrefix(fields[0], ";"):
		case (fields[0] == "@") != (row == height):
			err = fmt.Errorf("a strip is one @ line and %d rows", height)
		case fields[0] == "@":
			codes, err = parseCodes(fields[1:], count)
			row = 0
		default:
			err = drawRow(font, codes, row, fields)
			row++
		}
		if err != nil {
			return font, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if row != height {
		return font, fmt.Errorf("the last strip has %d of its %d rows", row, height)
	}
	return font, nil
}

// MustParse is Parse for a sheet embedded in the program.
func MustParse(sheet string, width, height, count int) machines.Font {
	font, err := Parse(sheet, width, height, count)
	if err != nil {
		panic("embedded font: " + err.Error())
	}
	return font
}

func parseCodes(fields []string, count int) ([]int, error) {
	codes := make([]int, len(fields))
	for i, field := range fields {
		code, err := strconv.ParseUint(field, 16, 16)
		if err != nil || int(code) >= count {
			return nil, fmt.Errorf("%q is not a hexadecimal code below %X", field, count)
		}
		codes[i] = int(code)
	}
	return codes, nil
}

func drawRow(font machines.Font, codes []int, row int, pictures []string) error {
	if len(pictures) != len(codes) {
		return fmt.Errorf("%d glyphs under %d codes", len(pictures), len(codes))
	}
	for i, picture := range pictures {
		if len(picture) != font.Width || strings.Trim(picture, "#.") != "" {
			return fmt.Errorf("%q is not %d of # and dots", picture, font.Width)
		}
		var bits byte
		for x := range picture {
			if picture[x] == '#' {
				bits |= 0x80 >> x
			}
		}
		font.Glyph(codes[i])[row] = bits
	}
	return nil
}
