package config

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A Problem is one mistake in a file.
type Problem struct {
	File  string
	Line  int    // from 1; 0 if the mistake has no line
	Key   string // dotted; empty if it has no key
	Cause string
}

func (p Problem) Error() string {
	where := p.File
	if p.Line > 0 {
		where = fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	if p.Key != "" {
		where += ": " + p.Key
	}
	return where + ": " + p.Cause
}

// Suggest returns ` (did you mean "x"?)` for the closest of the choices, or ""
// if none is close enough to be a slip.
func Suggest(wrong string, choices []string) string {
	best, shortest := "", max(len(wrong)/3, 1)+1
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(strings.ToLower(wrong), choice); distance <= shortest && distance < len(choice) {
			best, shortest = choice, distance-1
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}
