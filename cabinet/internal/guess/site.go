package guess

import (
	"slices"
	"strings"

	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// A site is a statement, or a few together, where a program reads keys.
type site struct {
	at      place
	members []place
	// returns is set if the site is one use of a subroutine that reads for its callers.
	returns *frame
	// shared is set if the lines in which it waits serve for other things too.
	shared bool
	// waits has the lines in which the program stands still for a key; it is nil in a game's loop.
	waits *config.LineRange
	// options are the keys that it tells from the rest.
	options []option
	// insists is set if any other key is ignored.
	insists bool
	digits  bool // the key's VAL is taken
	// arithmetic has every key, if the program calculates with their codes.
	arithmetic []option
}

// An option is a key and what it does.
type option struct {
	press
	outcome uint64
	changes []change
	quits   bool
	// eitherCase is set if the letter works as a capital and as a small letter.
	eitherCase bool
}

// A change is what a key adds to a variable, or sets it to.
type change struct {
	variable string
	by       float64
}

func (s *site) has(key machines.Key) bool {
	return slices.ContainsFunc(s.options, func(o option) bool { return o.key == key })
}

func (s *site) isMember(at place) bool { return slices.Contains(s.members, at) }

func (s *site) origin() origin { return origin{s.at, s.returns, s.isMember} }

// askedAt is the statement that the site's question is printed before.
func (s *site) askedAt() place {
	if s.returns != nil {
		return s.returns.to - 1
	}
	return s.at
}

// uses makes a site for each caller, if the site is in a subroutine that hands the key back.
func (p *program) uses(s *site) (uses []*site) {
	const steps, mostCallers = 40, 16
	callers := p.callersOf(s.at)
	if len(callers) == 0 || len(callers) > mostCallers || !p.try(s.origin(), press{text: " "}, steps).handsBack {
		return []*site{s}
	}
	for _, caller := range callers {
		use := *s
		use.returns, use.shared = &frame{to: caller + 1}, len(callers) > 1
		if use.waits == nil {
			if loop := p.idleLoop(use.origin()); loop != nil {
				use.waits, use.shared = p.linesOf(slices.Min(loop), slices.Max(loop)), true
			}
		}
		uses = append(uses, &use)
	}
	return uses
}

// sites finds where keys are read, and tries every key at each. A game's loop comes
// first, in case the steps run out.
func (p *program) sites(presses []press) (sites []*site) {
	const mostSites = 200
	claimed := map[place]bool{}
	for at := range p.statements {
		if p.statements[at].reads&keys != 0 && !claimed[at] && len(sites) < mostSites {
			s := p.siteAt(at)
			for _, member := range s.members {
				claimed[member] = true
			}
			sites = append(sites, p.uses(s)...)
		}
	}
	for _, waiting := range []bool{false, true} {
		for _, s := range sites {
			if (s.waits != nil) == waiting {
				p.tryAll(s, presses)
			}
		}
	}
	if traps := p.trappedKeys(); len(traps.options) > 0 {
		sites = append(sites, traps)
	}
	return sites
}

func (p *program) siteAt(at place) *site {
	s := &site{at: at, members: []place{at}}
	if loop := p.idleLoop(origin{start: at}); loop != nil {
		s.waits = p.linesOf(slices.Min(loop), slices.Max(loop))
		s.members = slices.DeleteFunc(loop, func(at place) bool { return p.statements[at].reads&keys == 0 })
		return s
	}
	const gap = 3
	for before := at; before >= max(at-gap, 0) && s.waits == nil; before-- {
		if earlier := &p.statements[before]; earlier.blocks() || before < at && earlier.reads&keys != 0 && earlier.target == "" && p.idleLoop(origin{start: before}) != nil {
			s.waits = p.linesOf(before, before)
		}
	}
	// Tests of INKEY$ that follow one another see the same key.
	for next := at + 1; next < len(p.statements) && next <= slices.Max(s.members)+2*gap && !p.statements[next].blocks(); next++ {
		if later := &p.statements[next]; later.reads&keys != 0 {
			if later.target == p.statements[at].target && later.verb != "IF" || p.idleLoop(origin{start: next}) != nil {
				break
			}
			s.members = append(s.members, next)
		}
	}
	return s
}

// blocks reports whether a statement does not end until a key is pressed.
func (s *statement) blocks() bool {
	const keyCount = 198
	if len(s.values) > 0 && s.values[0].kind == numberToken && (s.verb == "PAUSE" && s.values[0].number == 0 || s.verb == "WAIT" && s.values[0].number == keyCount) {
		return true
	}
	return s.reads&keys != 0 && slices.ContainsFunc(s.tokens, func(t token) bool { return t.is("INPUT$") })
}

// idleLoop returns the statements that go round while no key is pressed, if they do next to nothing.
func (p *program) idleLoop(from origin) []place {
	const longest, mostWork = 60, 4
	if p.statements[from.start].blocks() {
		return nil
	}
	from.rereads = func(other place) bool { return p.statements[other].reads&keys != 0 && !p.statements[other].blocks() }
	idle := p.try(from, press{}, longest)
	work := 0
	for _, at := range idle.order {
		if s := &p.statements[at]; s.reads == 0 && !slices.Contains([]string{"IF", "ELSE", "GOTO", "GOSUB", "RETURN", "ON", "WEND", "FOR", "NEXT"}, s.verb) {
			work++
		}
	}
	if !idle.repeats || idle.escapes || work > mostWork {
		return nil
	}
	return idle.order
}

func (p *program) linesOf(first, last place) *config.LineRange {
	return &config.LineRange{First: p.statements[first].line, Last: p.statements[last].line}
}

// tryAll takes the commonest outcome for that of a key with no meaning.
func (p *program) tryAll(s *site, presses []press) {
	probe := p.try(s.origin(), press{text: "~"}, trialSteps)
	if s.digits = probe.digits; !probe.tests && !probe.counts || p.stepsLeft < len(presses)*len(probe.order) {
		return
	}
	trials, tally, inert := make([]*trial, len(presses)), map[uint64]int{}, probe
	for i, press := range presses {
		trials[i] = p.try(s.origin(), press, trialSteps)
		if tally[trials[i].outcome]++; tally[trials[i].outcome] > tally[inert.outcome] {
			inert = trials[i]
		}
	}
	s.insists = inert.repeats && !inert.escapes
	idle := p.try(s.origin(), press{}, trialSteps)
	for _, t := range trials {
		if probe.counts && !t.press.capital {
			s.arithmetic = append(s.arithmetic, option{press: t.press, changes: t.changes(idle), eitherCase: true})
		}
		// A key may be turned away by another test than most are, or give no character at all.
		ignored := t.repeats && !t.escapes && s.insists && len(t.changes(inert)) == 0 && !t.doesMoreThan(inert)
		ignored = ignored || tally[t.outcome] > mostAnswers && !t.doesMoreThan(inert)
		if t.outcome == inert.outcome || t.outcome == probe.outcome || t.outcome == idle.outcome && t.press.text == "" || ignored {
			continue
		}
		s.add(option{press: t.press, outcome: t.outcome, changes: t.changes(inert), quits: t.quits && !inert.quits}, t.doesMoreThan(inert), len(inert.order) != len(t.order))
	}
}

// add keeps one option for each key, and drops one that only made a test come out differently.
func (s *site) add(o option, acts, differs bool) {
	if !acts && !differs && len(o.changes) == 0 {
		return
	}
	if last := len(s.options) - 1; last >= 0 && s.options[last].key == o.key {
		s.options[last].eitherCase = true
		return
	}
	s.options = append(s.options, o)
}

// doesMoreThan reports whether the trial came to a statement with an effect that another did not.
func (t *trial) doesMoreThan(other *trial) bool {
	return slices.ContainsFunc(t.order, func(at place) bool {
		s := &t.statements[at]
		_, shared := other.reached[at]
		_, refines := t.reached[at].find(s.target)
		return !shared && !refines && s.verb != "IF" && s.verb != "GOTO" && s.verb != "ELSE" || shared && s.verb != "IF" && s.target == "" && t.differsAt(at, other)
	})
}

// differsAt reports whether a statement compares the key for itself, with another result.
func (t *trial) differsAt(at place, other *trial) bool {
	return slices.ContainsFunc(t.statements[at].values, func(e *expr) bool {
		return e.contains(func(e *expr) bool { return isRelation(e.token) }) && t.valueAt(at, e) != other.valueAt(at, e)
	})
}

// valueAt evaluates without adding to the trial's record.
func (t *trial) valueAt(at place, e *expr) value {
	return (&trial{program: t.program, press: t.press}).evaluate(e, t.reached[at])
}

// changes lists the first assignments that come out otherwise than in another trial.
func (t *trial) changes(other *trial) (changes []change) {
	const most = 6
	for _, at := range t.order {
		s := &t.statements[at]
		if s.verb != "LET" || len(s.values) == 0 || len(changes) == most {
			continue
		}
		bound, shared := other.reached[at]
		if shared && bound == nil && t.reached[at] == nil && s.reads == 0 {
			continue
		}
		v := t.valueAt(at, s.values[0])
		by := v.number
		switch name, _, _ := strings.Cut(s.target, "("); {
		case v.isText || isKeyItself(s.values[0], v):
			continue
		case shared:
			by -= other.valueAt(at, s.values[0]).number
		case slices.Contains(s.names[min(1, len(s.names)):], name):
			by -= t.variable(s.target, t.reached[at]).number
		case v.keyed && other.knowsAsMuch(t.reached[at]):
			by -= other.valueAt(other.order[len(other.order)-1], s.values[0]).number
		case v.doubt != exact:
			continue
		}
		if by != 0 && !slices.ContainsFunc(changes, func(c change) bool { return c.variable == s.target }) {
			changes = append(changes, change{s.target, by})
		}
	}
	return changes
}

// knowsAsMuch reports whether the trial ended with its own value for each of these variables.
func (t *trial) knowsAsMuch(bound *binding) bool {
	if len(t.order) == 0 {
		return false
	}
	for last := t.reached[t.order[len(t.order)-1]]; bound != nil; bound = bound.older {
		if _, known := last.find(bound.name); !known {
			return false
		}
	}
	return true
}

// isKeyItself reports whether a value is only the key in another form, such as its code.
func isKeyItself(e *expr, v value) bool {
	return v.keyed && !e.contains(func(e *expr) bool { return isRelation(e.token) }) &&
		e.contains(func(e *expr) bool {
			return slices.ContainsFunc([]string{"ASC", "CODE", "PEEK", "IN", "INP", "VAL", "CVI"}, e.is) && len(e.operands) > 0
		})
}

// trappedKeys makes a site of the program's ON KEY statements.
func (p *program) trappedKeys() *site {
	const handlerSteps = 6
	s := &site{}
	for _, on := range p.statements {
		if on.verb != "ON" || len(on.values) == 0 || !on.values[0].is("KEY") {
			continue
		}
		first := 0
		if number := on.values[0].operands; len(number) > 0 {
			first = whole(number[0].number) - 1
		}
		for i, handler := range on.jumps {
			if n := first + i; n >= 0 && n < len(p.traps) && !s.has(p.traps[n]) && handler < len(p.statements) {
				t := p.try(origin{handler, nil, s.isMember}, press{}, handlerSteps)
				s.options = append(s.options, option{press: press{key: p.traps[n]}, outcome: uint64(handler), changes: t.changes(&trial{}), quits: t.quits})
			}
		}
	}
	return s
}
