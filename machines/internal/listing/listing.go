// Package listing turns a text file, however it was saved, into lines. What the
// lines mean is left to each computer.
package listing

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const endOfFile = "\x1a" // Ctrl-Z

// A Line is one line of the file that is not blank.
type Line struct {
	Row  int // in the file, from 1
	Text string
}

// Split decodes UTF-16 and drops a byte order mark, stops at Ctrl-Z, and cuts at
// LF, CR LF or CR. The lines lose their indentation and keep trailing spaces.
// If isUTF8 is false, their bytes are in the computer's own character set.
func Split(data []byte) (lines []Line, isUTF8 bool) {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = decoded
	}
	data, _, _ = bytes.Cut(data, []byte(endOfFile))
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimLeft(line, " \t"); line != "" {
			lines = append(lines, Line{Row: i + 1, Text: line})
		}
	}
	return lines, utf8.Valid(data)
}
