package guess

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// A direction is a way for the stick to go. Opposites differ in the lowest bit.
type direction int

const (
	up direction = iota
	down
	left
	right
	directions
)

func (d direction) String() string      { return [...]string{"up", "down", "left", "right"}[d] }
func (d direction) opposite() direction { return d ^ 1 }

// axes has the way on the screen in which each variable grows.
type axes map[string]direction

var (
	namedAcross = regexp.MustCompile(`^(.?X.?|.*X|COL.*|H)[%(]*$`)
	namedDown   = regexp.MustCompile(`^(.?Y.?|.*Y|ROW.*)[%(]*$`)
)

// axes learns from where things are drawn, and from what is added to those positions.
func (p *program) axes() axes {
	votes := map[string]*[directions]int{}
	vote := func(e *expr, d direction) {
		terms(e, d, func(name string, d direction) {
			if _, fixed := p.settings[name]; !fixed {
				if votes[name] == nil {
					votes[name] = new([directions]int)
				}
				votes[name][d]++
			}
		})
	}
	for i := range p.statements {
		p.positions(&p.statements[i], vote)
	}
	found := axes{}
	for name, count := range votes {
		found[name] = direction(slices.Index(count[:], slices.Max(count[:])))
	}
	const generations = 2 // a speed, and what is added to that
	for range generations {
		for _, s := range p.statements {
			if d, known := found[s.target]; known && s.verb == "LET" && len(s.values) > 0 {
				terms(s.values[0], d, func(name string, d direction) {
					if _, known := found[name]; !known {
						found[name] = d
					}
				})
			}
		}
	}
	return found
}

// terms visits the variables of a sum, each with the way in which it moves the whole.
func terms(e *expr, d direction, visit func(string, direction)) {
	switch {
	case e.kind == nameToken:
		visit(e.variable(), d)
	case e.is("-") && len(e.operands) > 0:
		if terms(e.operands[len(e.operands)-1], d.opposite(), visit); len(e.operands) == 2 {
			terms(e.operands[0], d, visit)
		}
	case e.is("+"), e.is("*"), e.is("INT"):
		for _, operand := range e.operands {
			terms(operand, d, visit)
		}
	}
}

// positions visits the coordinates of a statement that prints or draws.
func (p *program) positions(s *statement, visit func(*expr, direction)) {
	pair := func(values []*expr, first, second direction) {
		if len(values) >= 2 {
			visit(values[0], first)
			visit(values[1], second)
		}
	}
	switch {
	case s.verb == "LOCATE":
		pair(s.values, down, right)
	case p.sinclair && (s.verb == "PLOT" || s.verb == "CIRCLE"):
		pair(s.values, right, up)
	case s.verb == "POKE" && p.petscii && len(s.values) == 2:
		const sprites, registers = 53248, 16
		address := (&trial{program: p}).evaluate(s.values[0], nil)
		if n := whole(address.number) - sprites; address.doubt != unknown && n >= 0 && n < registers {
			visit(s.values[1], [...]direction{right, down}[n%2])
		}
	case s.verb == "PRINT":
		for i, t := range s.tokens {
			if t.is("AT") {
				pair((&parser{tokens: s.tokens[i+1:]}).all(), down, right)
			}
		}
	}
	for _, e := range s.values {
		e.contains(func(e *expr) bool {
			switch {
			case e.is("(") && s.verb != "LET":
				pair(e.operands, right, down) // PSET (X,Y) and its kin
			case (e.is("TAB") || e.is("SPC")) && len(e.operands) == 1:
				visit(e.operands[0], right)
			case e.is("*") && len(e.operands) == 2:
				for i, factor := range e.operands {
					if factor.kind == numberToken && isRow(factor.number) {
						visit(e.operands[1-i], down)
					}
				}
			}
			return false
		})
	}
}

// isRow reports whether a step is one row of some screen's memory.
func isRow(step float64) bool { return slices.Contains([]float64{32, 40, 80, 160}, math.Abs(step)) }

func isColumn(step float64) bool { return math.Abs(step) <= 2 }

// isAddress reports whether keys step a variable both by rows and by columns.
func isAddress(variable string, all []change) bool {
	steps := func(test func(float64) bool) bool {
		return slices.ContainsFunc(all, func(c change) bool { return c.variable == variable && test(c.by) })
	}
	return steps(isRow) && steps(isColumn)
}

// of returns the way in which a change moves something, given the changes of all the keys.
func (a axes) of(c change, all []change) (d direction, ok bool) {
	name, _, _ := strings.Cut(c.variable, "(")
	d, ok = a[c.variable]
	switch byRows := isAddress(c.variable, all); {
	case byRows && isRow(c.by):
		d = down
	case byRows && isColumn(c.by):
		d = right
	case byRows:
		return d, false
	case ok:
	case isRow(c.by), namedDown.MatchString(name):
		d = down
	case namedAcross.MatchString(name):
		d = right
	default:
		return d, false
	}
	if c.by < 0 {
		d = d.opposite()
	}
	return d, true
}
