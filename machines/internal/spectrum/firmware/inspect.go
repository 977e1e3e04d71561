package firmware

import (
	"encoding/binary"
	"fmt"
	"iter"
	"strings"

	"basic-cabinet/machines"
	"basic-cabinet/machines/internal/spectrum/charset"
	"basic-cabinet/machines/internal/spectrum/hardware"
	"basic-cabinet/machines/internal/spectrum/number"
)

// Nothing in this file spends time or writes to memory, and all of it must cope
// with whatever a program has POKEd.

// Limits on what is shown of one variable.
const (
	shownElements   = 6
	shownCharacters = 64
)

// Position is the statement whose time is passing.
func (s *System) Position() machines.Position { return s.position }

// Waiting is what the program is blocked on.
func (s *System) Waiting() machines.Wait { return s.waiting }

// stored yields a chain of lines or variables, for as long as it moves forward.
func (s *System) stored(start, end address) iter.Seq[address] {
	return func(yield func(address) bool) {
		for at := start; at < end && s.variableAfter(at) > at && yield(at); {
			at = s.variableAfter(at)
		}
	}
}

func (s *System) storedLines() iter.Seq[address] {
	return s.stored(s.pointer(varProgram), s.pointer(varVariables))
}

func (s *System) storedVariables() iter.Seq[address] {
	return s.stored(s.pointer(varVariables), s.variablesEnd())
}

// codes returns a line's printable bytes.
func (s *System) codes(start, end address) (codes []byte) {
	for at := int(start); at < int(end); at++ {
		switch code := s.mem[at]; {
		case code == charset.HiddenNumber:
			at += number.Size
		case code < ' ':
			at += charset.Operands(code)
		default:
			codes = append(codes, code)
		}
	}
	return codes
}

// Listing returns the program as LIST would show it, less its colours.
func (s *System) Listing() (lines []machines.Line) {
	for line := range s.storedLines() {
		cells := s.cells(line+lineHeaderSize, s.variableAfter(line))
		lines = append(lines, machines.Line{Number: machines.LineNumber(s.lineNumberAt(line)), Cells: cells})
	}
	return lines
}

// A lister spells out a line.
type lister struct {
	cells          []machines.Cell
	statement      int
	quoted, remark bool
	inData         bool
	word           machines.Syntax // Name or Numeral while in one
}

func (s *System) cells(start, end address) []machines.Cell {
	var l lister
	for _, code := range s.codes(start, end) {
		if syntax := l.syntaxOf(code); code >= charset.Rnd {
			l.addKeyword(code, syntax)
		} else {
			l.add(code, syntax)
		}
		if !l.quoted && !l.remark {
			l.remark, l.inData = code == charset.Rem, code == charset.Data || l.inData && code != ':'
			if code == ':' || code == charset.Then {
				l.statement++
			}
		}
	}
	return l.cells
}

func (l *lister) syntaxOf(code byte) machines.Syntax {
	word := l.word
	l.word = machines.Punctuation
	switch {
	case l.remark:
		return machines.Remark
	case l.quoted || code == '"':
		l.quoted = l.quoted != (code == '"')
		return machines.Quoted
	case l.inData && code != ',' && code != ':':
		return machines.Quoted
	case charset.IsFunction(code):
		return machines.Function
	case code >= charset.Rnd && (code < charset.LessOrEqual || code > charset.NotEqual):
		return machines.Keyword
	case word != machines.Punctuation && (isAlphanumeric(code) || code == '$' || code == '.'):
		l.word = word
	case charset.IsLetter(code):
		l.word = machines.Name
	case charset.IsDigit(code) || code == '.':
		l.word = machines.Numeral
	}
	return l.word
}

func (l *lister) add(code byte, syntax machines.Syntax) {
	l.cells = append(l.cells, machines.Cell{Glyph: uint16(code), Rune: charset.Rune(code), Syntax: syntax, Statement: l.statement})
}

func (l *lister) addKeyword(keyword byte, syntax machines.Syntax) {
	before, after := charset.Spacing(keyword)
	if before && len(l.cells) > 0 && l.cells[len(l.cells)-1].Rune != ' ' {
		l.add(' ', machines.Punctuation)
	}
	for _, letter := range []byte(charset.Spelling(keyword)) {
		l.add(letter, syntax)
	}
	if after {
		l.add(' ', machines.Punctuation)
	}
}

func (s *System) nameOf(at address) string {
	name := []byte{'a' - 1 + s.mem[at]&letterBits}
	switch kindOf(s.mem[at]) {
	case kindLongName:
		for _, letter := range s.bytesAt(at+1, min(int(s.lastLetter(at)-at), shownCharacters)) {
			name = append(name, letter&^topBit)
		}
	case kindString, kindStringArray:
		name = append(name, '$')
	}
	return string(name)
}

// valueOf finds the value of a simple numeric variable.
func (s *System) valueOf(at address) (value address, isNumber bool) {
	switch kindOf(s.mem[at]) {
	case kindNumber, kindLoop:
		return at + 1, true
	case kindLongName:
		return s.lastLetter(at) + 1, true
	}
	return 0, false
}

// Number returns a simple numeric variable.
func (s *System) Number(name string) (float64, bool) {
	name = strings.ReplaceAll(name, " ", "")
	for at := range s.storedVariables() {
		if value, isNumber := s.valueOf(at); isNumber && strings.EqualFold(s.nameOf(at), name) {
			return s.numberAt(value).Float64(), true
		}
	}
	return 0, false
}

// Variables returns the simple variables and then the arrays, each in the order of memory.
func (s *System) Variables() []machines.Variable {
	var simple, arrays []machines.Variable
	for at := range s.storedVariables() {
		value, isNumber := s.valueOf(at)
		switch kind := kindOf(s.mem[at]); {
		case isNumber:
			simple = append(simple, machines.Variable{Name: s.nameOf(at), Value: s.showNumber(value)})
		case kind == kindString:
			content := text{start: at + blockHeaderSize, length: int(s.mem.Word(at + 1))}
			simple = append(simple, machines.Variable{Name: s.nameOf(at), Value: s.showText(content)})
		case kind == kindNumberArray || kind == kindStringArray:
			arrays = append(arrays, s.showArray(at))
		}
	}
	return append(simple, arrays...)
}

func (s *System) showNumber(at address) string {
	digits, _ := new(number.Calculator).Format(nil, s.numberAt(at))
	return string(digits)
}

func (s *System) showText(t text) string {
	var shown strings.Builder
	for _, code := range s.codes(t.start, t.at(min(t.length, shownCharacters))) {
		if code >= charset.Rnd {
			shown.WriteString(charset.Spelling(code))
		} else {
			shown.WriteRune(charset.Rune(code))
		}
	}
	if t.length > shownCharacters {
		shown.WriteRune('…')
	}
	return `"` + shown.String() + `"`
}

func (s *System) showArray(at address) machines.Variable {
	a, holdsStrings := s.arrayAt(at), kindOf(s.mem[at]) == kindStringArray
	var sizes, values []string
	for i := range a.dimensions {
		sizes = append(sizes, fmt.Sprint(s.dimension(a, i)))
	}
	size := number.Size
	if holdsStrings {
		size = max(s.dimension(a, a.dimensions-1), 1)
	}
	for element := int(a.elements()); element < int(s.variableAfter(at)); element += size {
		if len(values) == shownElements {
			values = append(values, "…")
			break
		}
		if holdsStrings {
			values = append(values, s.showText(text{start: address(element), length: size}))
		} else {
			values = append(values, s.showNumber(address(element)))
		}
	}
	return machines.Variable{Name: s.nameOf(at) + "(" + strings.Join(sizes, ",") + ")", Value: strings.Join(values, " ")}
}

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
