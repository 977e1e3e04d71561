package pad

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"basic-cabinet/menu/ui"
)

// genericMapping is how arcade encoders are usually wired. Their Mode button
// moves the stick between the axes and the hat, so both are read.
const genericMapping = "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8," +
	"a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,guide:b10"

// fieldNames spells the buttons as SDL's mappings do.
var fieldNames = [ui.ButtonCount]string{
	"dpup", "dpdown", "dpleft", "dpright", "a", "b", "x", "y",
	"leftshoulder", "rightshoulder", "back", "start", "guide",
}

// fieldAliases are the other fields that press one of our buttons.
var fieldAliases = map[string]ui.Button{
	"lefttrigger": ui.L, "righttrigger": ui.R,
	"-lefty": ui.Up, "+lefty": ui.Down, "-leftx": ui.Left, "+leftx": ui.Right,
}

type sourceKind uint8

const (
	buttonSource sourceKind = iota
	hatSource
	axisSource
)

// A source is one switch of a real device, or one way that an axis can travel.
type source struct {
	kind       sourceKind
	index      int
	mask       uint8 // of a hat
	idle, full int16 // an axis's readings at the two ends of the travel
}

func halfAxis(index int, end int16) source { return source{kind: axisSource, index: index, full: end} }

// A binding says which button a source presses.
type binding struct {
	source
	button ui.Button
}

// A mapping is every binding of one device.
type mapping []binding

func isDirection(b ui.Button) bool { return b <= ui.Right }

// parseMapping reads SDL's notation, such as "a:b0,dpup:h0.1,leftx:a0". Fields
// that the standard pad has no use for are passed over.
func parseMapping(text string) (mapping, error) {
	var m mapping
	for field := range strings.SplitSeq(text, ",") {
		name, value, _ := strings.Cut(strings.TrimSpace(field), ":")
		button, known := fieldAliases[name]
		if i := slices.Index(fieldNames[:], name); i >= 0 {
			button, known = ui.Button(i), true
		}
		low, isStick := fieldAliases["-"+name]
		if !known && !isStick || value == "" {
			continue
		}
		from, ok := parseSource(value)
		switch {
		case !ok:
			return nil, fmt.Errorf("%q is not a button, hat or axis, as b0, h0.1 or -a1 are", value)
		case known:
			m = append(m, binding{from, button})
		case from.kind == axisSource && from.idle != 0 && from.full != 0:
			m = append(m, binding{halfAxis(from.index, from.idle), low}, binding{halfAxis(from.index, from.full), fieldAliases["+"+name]})
		}
	}
	if len(m) == 0 {
		return nil, fmt.Errorf("it binds no button")
	}
	return m, nil
}

func parseSource(text string) (s source, ok bool) {
	text, inverted := strings.CutSuffix(text, "~")
	prefix := text[:len(text)-len(strings.TrimLeft(text, "+-abh"))]
	digits := text[len(prefix):]
	switch prefix {
	case "b":
		s.kind = buttonSource
	case "h":
		var mask string
		digits, mask, _ = strings.Cut(digits, ".")
		bits, err := strconv.ParseUint(mask, 10, 4)
		if err != nil {
			return s, false
		}
		s.kind, s.mask = hatSource, uint8(bits)
	case "a":
		s = source{kind: axisSource, idle: math.MinInt16, full: math.MaxInt16}
	case "+a":
		s = halfAxis(0, math.MaxInt16)
	case "-a":
		s = halfAxis(0, math.MinInt16)
	default:
		return s, false
	}
	if inverted {
		s.idle, s.full = s.full, s.idle
	}
	index, err := strconv.ParseUint(digits, 10, 16)
	s.index = int(index)
	return s, err == nil
}

func (s source) String() string {
	switch {
	case s.kind == buttonSource:
		return fmt.Sprintf("b%d", s.index)
	case s.kind == hatSource:
		return fmt.Sprintf("h%d.%d", s.index, s.mask)
	case s.full == 0 || s.idle > 0:
		s.idle, s.full = s.full, s.idle
		return s.String() + "~"
	case s.idle < 0:
		return fmt.Sprintf("a%d", s.index)
	case s.full < 0:
		return fmt.Sprintf("-a%d", s.index)
	}
	return fmt.Sprintf("+a%d", s.index)
}

func (m mapping) String() string {
	fields := make([]string, len(m))
	for i, b := range m {
		fields[i] = fieldNames[b.button] + ":" + b.source.String()
	}
	return strings.Join(fields, ",")
}

func (m mapping) uses(s source) bool {
	return slices.ContainsFunc(m, func(b binding) bool { return b.source == s })
}

// mustParse is for the mappings written in this package.
func mustParse(text string) mapping {
	m, err := parseMapping(text)
	if err != nil {
		panic(err)
	}
	return m
}
