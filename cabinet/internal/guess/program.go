package guess

import (
	"slices"
	"sort"

	"basic-cabinet/machines"
)

// A place is the index of a statement.
type place = int

// A statement is one step of a program. THEN and ELSE start new ones.
type statement struct {
	line   machines.LineNumber
	verb   string  // LET for any assignment
	tokens []token // after the verb
	target string  // the variable that it sets, if any
	values []*expr
	// skipTo is where a failed IF or WHILE, a finished FOR, an ELSE or a WEND goes.
	skipTo place
	jumps  []place // the destinations of ON
	calls  bool    // it is an ON that comes back
	names  []string
	reads  devices
}

// A program is a listing, parsed as far as following a key through it needs.
type program struct {
	*dialect
	statements []statement
	// prose is the strings of each line, and the remarks.
	prose []string
	// settings has each variable that is only ever given one value.
	settings map[string]value
	// seen has the values that variables had in a trial run.
	seen map[string]value
	// subroutines has the GOSUBs that go to each place.
	subroutines map[place][]place
	stepsLeft   int
}

func parse(listing []machines.Line, d *dialect, seen map[string]value) *program {
	p := &program{dialect: d, seen: seen, settings: map[string]value{}, subroutines: map[place][]place{}, stepsLeft: mostSteps}
	for _, line := range listing {
		p.addLine(line.Number, tokenise(line.Cells, d))
	}
	p.linkLoops()
	p.findSettings()
	for at := range p.statements {
		p.link(at)
	}
	return p
}

func (p *program) addLine(line machines.LineNumber, tokens []token) {
	var open []place // the IFs that have no ELSE yet
	first, start, prose := len(p.statements), 0, ""
	for i, t := range append(tokens, token{markToken, ":"}) {
		if t.kind >= textToken {
			prose += " " + t.text
		}
		startsJump := t.is("GOTO") && tokens[start].is("IF")
		if !t.is(":") && !t.is("THEN") && !t.is("ELSE") && t.kind != remarkToken && !startsJump {
			continue
		}
		if start < i {
			if tokens[start].is("IF") {
				open = append(open, len(p.statements))
			}
			p.statements = append(p.statements, p.newStatement(line, tokens[start:i]))
		}
		if start = i + 1; startsJump {
			start = i
		}
		if t.is("ELSE") && len(open) > 0 {
			p.statements = append(p.statements, statement{line: line, verb: "ELSE"})
			p.statements[open[len(open)-1]].skipTo, open = len(p.statements), open[:len(open)-1]
		}
	}
	for at := first; at < len(p.statements); at++ {
		if s := &p.statements[at]; s.skipTo == 0 {
			s.skipTo = len(p.statements)
		}
	}
	if prose != "" {
		p.prose = append(p.prose, prose)
	}
}

func (p *program) newStatement(line machines.LineNumber, tokens []token) statement {
	s := statement{line: line, verb: tokens[0].text, tokens: tokens[1:]}
	switch {
	case tokens[0].kind == numberToken:
		s.verb, s.tokens = "GOTO", tokens
	case tokens[0].kind == nameToken:
		s.verb, s.tokens = "LET", tokens
	case len(tokens) > 1 && tokens[0].is("LINE") && tokens[1].is("INPUT"):
		s.verb, s.tokens = "INPUT", tokens[2:]
	}
	for i, t := range s.tokens {
		if t.kind == nameToken {
			s.tokens[i].text = p.significant(t.text)
			s.names = append(s.names, s.tokens[i].text)
		}
	}
	rest := parser{tokens: s.tokens}
	switch s.verb {
	case "LET", "FOR", "MID$":
		if target := rest.operand(); target != nil && rest.accept("=") {
			if s.verb == "MID$" && len(target.operands) > 0 {
				s.verb, target = "LET", target.operands[0]
			}
			s.target = target.variable()
		}
	case "GET", "INPUT":
		if len(s.names) == 1 && !slices.ContainsFunc(s.tokens, func(t token) bool { return t.is("(") || t.is("#") }) {
			s.target = s.names[0]
		}
	case "ON":
		if i := slices.IndexFunc(s.tokens, func(t token) bool { return t.is("GOTO") || t.is("GOSUB") }); i > 0 {
			rest.tokens, s.calls = s.tokens[:i], s.tokens[i].is("GOSUB")
		}
	}
	s.values = rest.all()
	return s
}

// placeOf returns the first statement at or after a line.
func (p *program) placeOf(line float64) place {
	return sort.Search(len(p.statements), func(at int) bool { return float64(p.statements[at].line) >= line })
}

func (p *program) linkLoops() {
	var open []place
	for at := range p.statements {
		s := &p.statements[at]
		if s.verb == "FOR" || s.verb == "WHILE" {
			open = append(open, at)
		}
		if s.verb != "NEXT" && s.verb != "WEND" {
			continue
		}
		s.skipTo = at
		for i, start := range slices.Backward(open) {
			if loop := &p.statements[start]; (loop.verb == "WHILE") == (s.verb == "WEND") && (len(s.names) == 0 || slices.Contains(s.names, loop.target)) {
				loop.skipTo, s.skipTo, open = at+1, start, slices.Delete(open, i, i+1)
				break
			}
		}
	}
}

func (p *program) findSettings() {
	varying, longest := map[string]bool{}, map[string]value{}
	for _, s := range p.statements {
		switch {
		case s.verb == "READ", s.verb == "INPUT", s.verb == "GET", s.verb == "FOR", s.verb == "SWAP":
			for _, name := range s.names {
				varying[name] = varying[name] || s.verb != "FOR" || name == s.target
			}
		case s.verb == "LET" && len(s.values) > 0:
			v := (&trial{program: p}).evaluate(s.values[0], nil)
			old, had := p.settings[s.target]
			if v.isText && v.doubt == exact && !v.keyed && len(v.text) > len(longest[s.target].text) {
				longest[s.target] = v
			}
			if !had && !v.keyed {
				p.settings[s.target] = v
			}
			varying[s.target] = varying[s.target] || v.doubt != exact || v.keyed || had && v != old
		}
	}
	// The first value of a variable is still a fair one, if the trial run gave none.
	for name, v := range p.settings {
		if varying[name] {
			if _, ok := p.seen[name]; !ok && v.doubt != unknown {
				v.doubt = typical
				p.seen[name] = v
			}
			delete(p.settings, name)
		}
	}
	// A text that the listing spells out is a better list of keys than one that was seen
	// in passing: it keeps its control codes, and is the default where keys can be redefined.
	for name, v := range longest {
		v.doubt = typical
		p.seen[name] = v
	}
}

// link finds where a statement jumps, and what it reads.
func (p *program) link(at place) {
	s, idle := &p.statements[at], trial{program: p}
	for _, e := range s.values {
		idle.evaluate(e, nil)
	}
	switch s.reads = idle.read; {
	case s.verb == "GET" && s.target != "":
		s.reads |= keys
	case s.verb == "INPUT" && s.target != "":
		s.reads = wholeLine
	case s.verb == "ON":
		for i, t := range s.tokens {
			if t.is("GOTO") || t.is("GOSUB") || t.is(",") && len(s.jumps) > 0 {
				s.jumps = append(s.jumps, at+1)
				if i+1 < len(s.tokens) && s.tokens[i+1].kind == numberToken {
					s.jumps[len(s.jumps)-1] = p.placeOf(numberOf(s.tokens[i+1].text))
				}
			}
		}
	case s.verb == "GOSUB" && len(s.values) > 0:
		to := p.placeOf(idle.evaluate(s.values[0], nil).number)
		p.subroutines[to] = append(p.subroutines[to], at)
	}
}

// callersOf returns the GOSUBs to the nearest subroutine that starts at or before a place.
func (p *program) callersOf(at place) []place {
	const longestLeadIn = 20
	for start := at; start >= max(at-longestLeadIn, 0); start-- {
		if callers := p.subroutines[start]; callers != nil {
			return callers
		}
	}
	return nil
}

func (p *program) has(verb string) bool {
	return slices.ContainsFunc(p.statements, func(s statement) bool { return s.verb == verb })
}
