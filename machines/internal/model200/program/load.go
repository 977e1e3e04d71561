package program

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"basic-cabinet/machines"
	"basic-cabinet/machines/internal/listing"
	"basic-cabinet/machines/internal/model200/charset"
)

// MaxSize is the most bytes of tokenised program that fit beside BASIC's own
// buffers in one 24K bank.
const MaxSize = 19_150

const (
	longestLine    = 255
	lastLineNumber = 65529
	headerSize     = 4 // a line's link and number
)

// A Line is one line of a program, tokenised, without its closing zero.
type Line struct {
	Number machines.LineNumber
	Text   []byte
}

// A Program is lines in the order that they lie in memory.
type Program struct {
	Lines []Line
	// Tokenised is set if it came from a .BA file and not from a listing.
	Tokenised bool
}

// Load reads a listing or a tokenised file, whatever it is called. An error is
// a *machines.LoadError.
func Load(file machines.Program) (Program, error) {
	load := loadListing
	if looksTokenised(file.Data) {
		load = loadTokenised
	}
	p, fault := load(file.Data)
	if size := p.size(); fault == nil && size > MaxSize {
		fault = &machines.LoadError{Cause: fmt.Sprintf("the program takes %d bytes, and the Model 200 has room for %d", size, MaxSize)}
	}
	if fault != nil {
		fault.File = file.Name
		return Program{}, fault
	}
	return p, nil
}

func (p Program) size() (bytes int) {
	for _, line := range p.Lines {
		bytes += headerSize + len(line.Text) + 1
	}
	return bytes
}

// Image returns the program as it lies in memory from start, with its closing link.
func (p Program) Image(start uint16) []byte {
	var image []byte
	for _, line := range p.Lines {
		next := start + uint16(len(image)+headerSize+len(line.Text)+1)
		image = binary.LittleEndian.AppendUint16(image, next)
		image = binary.LittleEndian.AppendUint16(image, uint16(line.Number))
		image = append(append(image, line.Text...), 0)
	}
	return append(image, 0, 0)
}

func isControl(c byte) bool { return c < ' ' && c != '\t' && c != '\n' && c != '\r' }

// looksTokenised goes by the first line's link and number, which cannot pass for
// text. A link can pass for a byte order mark, but then no numbered line follows.
func looksTokenised(data []byte) bool {
	if len(data) <= headerSize || data[1] < 0x80 && !slices.ContainsFunc(data[:headerSize], isControl) {
		return false
	}
	for _, mark := range []string{"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			_, fault := loadListing(data)
			return fault != nil && fault.Line == 0
		}
	}
	return true
}

// loadListing does as LOAD does: lines may come in any order, a later one
// replaces an earlier, and the first without a number ends the program.
func loadListing(data []byte) (Program, *machines.LoadError) {
	rows, isUTF8 := listing.Split(data)
	texts := map[machines.LineNumber][]byte{}
	for _, row := range rows {
		text := bytes.TrimLeft(encode(row.Text, isUTF8), " \t")
		if len(text) == 0 {
			continue
		}
		number, rest := cutLineNumber(text)
		if len(rest) == len(text) {
			break
		}
		switch {
		case len(text) > longestLine:
			return Program{}, &machines.LoadError{Line: row.Row, Cause: fmt.Sprintf("the line has %d characters, and the limit is %d", len(text), longestLine)}
		case number > lastLineNumber:
			return Program{}, &machines.LoadError{Line: row.Row, Cause: fmt.Sprintf("the line number is above %d", lastLineNumber)}
		case len(bytes.Trim(rest, " \t")) == 0:
			delete(texts, machines.LineNumber(number))
		default:
			texts[machines.LineNumber(number)] = Tokenise(bytes.TrimPrefix(rest, []byte(" ")))
		}
	}
	if len(texts) == 0 {
		return Program{}, &machines.LoadError{Cause: "no BASIC program: the file does not start with a numbered line"}
	}
	var p Program
	for _, number := range slices.Sorted(maps.Keys(texts)) {
		p.Lines = append(p.Lines, Line{number, texts[number]})
	}
	return p, nil
}

// encode drops control codes, and in a UTF-8 file turns the characters that the
// machine has into its own codes.
func encode(text string, isUTF8 bool) (codes []byte) {
	for len(text) > 0 {
		code, size := text[0], 1
		if char, width := utf8.DecodeRuneInString(text); isUTF8 {
			if own, ok := charset.Code(char); ok {
				code, size = own, width
			}
		}
		if !isControl(code) {
			codes = append(codes, code)
		}
		text = text[size:]
	}
	return codes
}

// cutLineNumber reads digits, which may have blanks between them.
func cutLineNumber(text []byte) (number int, rest []byte) {
	rest = text
	for {
		next := bytes.TrimLeft(rest, " \t")
		if len(next) == 0 || next[0] < '0' || next[0] > '9' || number > lastLineNumber {
			return number, rest
		}
		if number > lastLineNumber/10 && len(next) < len(rest) { // full: these digits start the text
			return number, rest
		}
		number, rest = 10*number+int(next[0]-'0'), next[1:]
	}
}

// loadTokenised ignores the links, which the firmware renews. The closing link
// is usually missing, and a transfer may have left padding in its place.
func loadTokenised(data []byte) (Program, *machines.LoadError) {
	p := Program{Tokenised: true}
	strange := 0
	for len(data) > headerSize && binary.LittleEndian.Uint16(data) != 0 && len(bytes.Trim(data, "\x1a\r\n\x00")) > 0 {
		text, rest, closed := bytes.Cut(data[headerSize:], []byte{0})
		line := Line{machines.LineNumber(binary.LittleEndian.Uint16(data[2:])), text}
		if !closed && len(p.Lines) > strange {
			return Program{}, &machines.LoadError{Cause: fmt.Sprintf("the tokenised program is cut off in line %d", line.Number)}
		}
		if !closed || !line.isPlausible() {
			strange++
		}
		p.Lines, data = append(p.Lines, line), rest
	}
	if len(p.Lines) == 0 || 2*strange > len(p.Lines) {
		return Program{}, &machines.LoadError{Cause: "the file is neither a listing nor a tokenised Model 200 program, or it is corrupt"}
	}
	return p, nil
}
