package guess

import (
	"math"
	"slices"
	"strings"
)

// Limits on following keys through a listing.
const (
	mostSteps  = 600_000 // for the whole program
	trialSteps = 400
)

// An origin is where a trial starts.
type origin struct {
	start place
	// returns, if set, is the one caller of a subroutine to go back to.
	returns *frame
	// rereads says which other reading statements see the same press; the rest end a path.
	rereads func(place) bool
}

// A trial follows one press from a statement that reads it, down every path
// that the press leaves open. Nothing is run: only what depends on the key is
// worked out, and any other condition goes both ways.
type trial struct {
	*program
	press press
	origin

	// reached has the variables with which each statement was first come to.
	reached map[place]*binding
	order   []place
	// outcome is a digest of the decisions that hung on the key.
	outcome uint64
	read    devices
	// tests is set if the key was compared with more than the empty text, digits if
	// its VAL was taken, and counts if its code was.
	tests, digits, counts bool
	// repeats is set if a path came back to the start, and escapes if one ended elsewhere.
	repeats, escapes bool
	// handsBack is set if a path left the subroutine that it started in.
	handsBack bool
	// quits is set if the program surely stops.
	quits bool

	queue []path
}

type path struct {
	at      place
	bound   *binding
	returns *frame
	sure    bool // no doubtful branch was taken
}

type frame struct {
	to    place
	outer *frame
}

func (t *trial) decide(choice float64) {
	const prime = 1099511628211
	t.outcome = (t.outcome ^ uint64(whole(choice)+2)) * prime
}

func (p *program) try(from origin, press press, steps int) *trial {
	t := &trial{program: p, press: press, origin: from, reached: map[place]*binding{}, outcome: 1}
	start := from.start
	t.queue = []path{{start, p.emptyCodes(start), from.returns, true}}
	for next := 0; next < len(t.queue); next++ {
		here := t.queue[next]
		if p.stepsLeft--; next >= steps || p.stepsLeft < 0 {
			t.escapes = true
			break
		}
		bound, visited := t.reached[here.at]
		switch {
		case here.at >= len(p.statements):
			t.escapes, t.quits = true, t.quits || here.sure
		case visited && here.at == start:
			elsewhere := from.returns != nil && here.returns != nil && here.returns.to != from.returns.to
			t.repeats, t.escapes = t.repeats || !elsewhere, t.escapes || elsewhere
		case visited && from.returns != nil && here.at < start && here.returns != nil && here.returns.to == from.returns.to:
			t.repeats = true // back at the subroutine's head
		case visited && (bound == here.bound || here.bound == nil || here.returns != nil || !t.justReturned(here)):
		case here.at != start && p.statements[here.at].reads&(keys|wholeLine) != 0 && !from.rereads(here.at):
			t.escapes = true
		default:
			if t.reached[here.at] = here.bound; !visited {
				t.order = append(t.order, here.at)
			}
			t.step(here)
		}
	}
	t.queue = nil
	return t
}

// emptyCodes binds to 0 the variables that are about to take the key's code, since
// some paths pass that by, as in IF LEN(K$)=2 THEN K=ASC(RIGHT$(K$,1)).
func (p *program) emptyCodes(start place) (bound *binding) {
	const reach = 8
	for _, s := range p.statements[min(start+1, len(p.statements)):min(start+reach, len(p.statements))] {
		if s.verb == "LET" && len(s.values) > 0 && s.values[0].is("ASC") && slices.Contains(s.names, p.statements[start].target) {
			bound = &binding{s.target, value{keyed: true}, bound}
		}
	}
	return bound
}

// justReturned reports whether a path brings news from a subroutine that was also stepped over.
func (t *trial) justReturned(here path) bool {
	return here.at > 0 && t.statements[here.at-1].verb == "GOSUB"
}

func (t *trial) step(here path) {
	s := &t.statements[here.at]
	first := value{doubt: unknown}
	concerned := s.reads != 0 || s.verb == "GOTO" || s.verb == "GOSUB"
	for b := here.bound; b != nil && !concerned; b = b.older {
		name, _, _ := strings.Cut(b.name, "(")
		concerned = slices.Contains(s.names, name)
	}
	if concerned {
		for i, e := range s.values {
			if v := t.evaluate(e, here.bound); i == 0 {
				first = v
			}
		}
	}
	switch {
	case s.target == "":
	case s.verb == "GET", s.verb == "INPUT":
		first = value{text: t.press.text, isText: true, keyed: true}
		if !strings.HasSuffix(s.target, "$") {
			first, t.digits = first.withNumber(numberOf(first.text)), true
		}
		fallthrough
	case concerned:
		if old, was := here.bound.find(s.target); was || first.keyed {
			first.keyed = first.keyed || was && first == value{} && old == value{keyed: true}
			here.bound = &binding{s.target, first, here.bound}
		}
	}
	t.branch(here, s, first)
}

func (t *trial) branch(here path, s *statement, first value) {
	next, settled := here.at+1, first.keyed && first.doubt == exact
	goTo := func(places ...place) {
		for _, at := range places {
			t.queue = append(t.queue, path{at, here.bound, here.returns, here.sure && len(places) == 1})
		}
	}
	call := func(at place) {
		t.queue = append(t.queue, path{at, here.bound, &frame{next, here.returns}, here.sure})
	}
	either := func(holds bool) {
		switch {
		case !settled:
			goTo(next, s.skipTo)
		case holds:
			t.decide(1)
			goTo(next)
		default:
			t.decide(0)
			goTo(s.skipTo)
		}
	}
	switch s.verb {
	case "IF", "WHILE":
		t.tests = t.tests || settled && !s.values[0].contains(func(e *expr) bool { return e.kind == textToken })
		either(first.number != 0)
	case "FOR":
		// Sinclair BASIC skips a loop that is over before it starts, so FOR can serve as IF.
		if t.sinclair && len(s.values) == 2 && s.values[1].kind == numberToken && s.values[1].number == 0 {
			either(first.number <= 0)
		} else {
			goTo(next)
		}
	case "NEXT":
		t.next(here, s, goTo)
	case "ELSE", "WEND":
		goTo(s.skipTo)
	case "GOTO":
		if first.keyed {
			t.decide(first.number)
		}
		goTo(t.placeOf(first.number))
	case "GOSUB":
		if first.keyed {
			t.decide(first.number)
		}
		call(t.placeOf(first.number))
		// A subroutine is stepped over too, as it may be too long to follow; but not the one that reads the key.
		if here.sure = false; !slices.Contains(t.callersOf(t.start), here.at) || t.placeOf(first.number) > t.start {
			goTo(next)
		}
	case "ON":
		t.choose(s, first, next, goTo, call)
	case "RETURN":
		if here.returns != nil {
			next, here.returns = here.returns.to, here.returns.outer
			goTo(next)
			return
		}
		t.escapes, t.handsBack, here.sure = true, true, false
		for _, caller := range t.callersOf(t.start) {
			goTo(caller + 1)
		}
	case "END", "STOP", "SYSTEM", "MENU", "NEW":
		t.escapes, t.quits = true, t.quits || here.sure
	case "RUN", "CHAIN", "LOAD":
		t.escapes = true
	default:
		goTo(next)
	}
}

// next settles a loop whose counter was set from the key, and otherwise goes both ways.
func (t *trial) next(here path, s *statement, goTo func(...place)) {
	loop := &t.statements[s.skipTo]
	counter, keyed := here.bound.find(loop.target)
	switch {
	case loop.verb != "FOR" || len(loop.values) < 2:
		goTo(here.at + 1)
	case !keyed || counter.doubt != exact || loop.values[1].kind != numberToken:
		goTo(here.at+1, s.skipTo+1)
	case counter.number+1 > loop.values[1].number:
		goTo(here.at + 1)
	default:
		goTo(s.skipTo + 1)
	}
}

func (t *trial) choose(s *statement, choice value, next place, goTo func(...place), call func(place)) {
	jumps := s.jumps
	if choice.keyed && choice.doubt != unknown {
		n := whole(math.Floor(choice.number))
		if t.tests = true; n < 1 || n > len(jumps) {
			goTo(next)
			return
		}
		jumps = jumps[n-1 : n]
		if t.decide(float64(jumps[0])); !s.calls {
			goTo(jumps[0])
			return
		}
	}
	if !s.calls {
		goTo(append([]place{next}, jumps...)...)
		return
	}
	for _, at := range jumps {
		call(at)
	}
	goTo(next)
}
