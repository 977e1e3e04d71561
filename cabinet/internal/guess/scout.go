package guess

import (
	"slices"
	"strings"
	"time"

	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// Limits on the trial run. None depends on the host's clock.
const (
	scoutFor       = 90 * time.Second
	scoutStep      = 250 * time.Millisecond
	mostStatements = 60_000
	nudgeEvery     = time.Second
	nudgeHeld      = 300 * time.Millisecond
	// A set-up that shows nothing new for this long is worth hurrying.
	tedious = 3 * time.Second
)

// nudges are tried in turn to get past titles and questions. Read-only.
var nudges = []machines.Key{"space", "1", "enter", "joy2-fire", "n", "joy1-fire", "space", "y", "1", "enter", "s", "space"}

type inspectable interface {
	machines.Inspector
	machines.Listener
	machines.TextScreen
}

// A scout is a trial run, and what it saw that a listing does not tell.
type scout struct {
	// listings has the program as loaded, and as it was at the end: it may have loaded another.
	listings [2][]machines.Line
	seen     map[string]value
	rows     []string // each row of text that was on the screen
	reads    [machines.Joystick2 + 1]uint64
	// listensAt is when the program was first seen to read anything.
	listensAt time.Duration
	// typedLines is how often an INPUT was answered.
	typedLines int
	// stalls has the lines that ran during each long silence.
	stalls [][]machines.LineNumber
}

func runScout(runner *machines.Runner, machine inspectable, d *dialect) *scout {
	s := &scout{seen: map[string]value{}}
	s.listings[0] = machine.Listing()
	statements, nudged := 0, 0
	machine.Trace(func(machines.Position) { statements++ })
	var nudgedAt time.Duration
	var stall []machines.LineNumber
	var screen []string
	shown := map[string]bool{}
	for now := scoutStep; now <= scoutFor && statements < mostStatements && nudged <= len(nudges); now += scoutStep {
		if runner.Advance(scoutStep) != nil {
			return s
		}
		before, text := s.reads, machine.Text()
		for device := range s.reads {
			s.reads[device] = machine.Reads(machines.Device(device))
		}
		listens := s.reads != before || machine.Waiting() != machines.NotWaiting
		if listens && s.listensAt == 0 {
			s.listensAt = now
		}
		if listens || !slices.Equal(text, screen) {
			s.noteStall(stall)
			stall = nil
		}
		stall, screen = append(stall, machine.Position().Line), text
		stopped := runner.Machine().Status().State != machines.Running
		if !stopped && (!listens || now-nudgedAt < nudgeEvery) {
			continue
		}
		s.noteVariables(machine, d)
		for _, row := range text {
			if !shown[row] {
				shown[row], s.rows = true, append(s.rows, row)
			}
		}
		if stopped {
			break
		}
		if machine.Waiting() == machines.WaitingForLine {
			s.typedLines++
			runner.TypeKeys("1", machines.KeyEnter)
		} else {
			runner.Schedule(machines.Script{{At: now, Key: nudges[nudged%len(nudges)], Held: nudgeHeld}})
		}
		nudged, nudgedAt = nudged+1, now
	}
	s.noteStall(stall)
	s.noteVariables(machine, d)
	s.listings[1] = machine.Listing()
	return s
}

func (s *scout) noteStall(lines []machines.LineNumber) {
	if time.Duration(len(lines))*scoutStep >= tedious {
		s.stalls = append(s.stalls, lines)
	}
}

func (s *scout) noteVariables(machine inspectable, d *dialect) {
	for _, variable := range machine.Variables() {
		if strings.Contains(variable.Name, "(") {
			continue
		}
		v := value{number: numberOf(variable.Value), doubt: typical}
		if text, isText := strings.CutPrefix(variable.Value, `"`); isText {
			v = v.withText(strings.TrimSuffix(text, `"`))
		}
		s.seen[d.significant(strings.ToUpper(variable.Name))] = v
	}
}

// hurry returns rules for the stalls that were spent filling memory. A delay
// that gives the player time to read is left alone.
func (s *scout) hurry(p *program) (rules []config.FastForward) {
	const widest = 12 // statements
	for _, stall := range s.stalls {
		slices.Sort(stall)
		for _, line := range slices.Compact(stall) {
			first, last := p.placeOf(float64(line)), p.placeOf(float64(line)+1)-1
			first, last = p.loopAround(first, last, widest)
			if first > last || !fillsMemory(p.statements[first:last+1]) {
				continue
			}
			lines := p.linesOf(first, last)
			if !slices.ContainsFunc(rules, func(r config.FastForward) bool { return r.Lines.Contains(lines.First) && r.Lines.Contains(lines.Last) }) {
				rules = append(rules, config.FastForward{Lines: lines, Busy: time.Second})
			}
		}
	}
	return rules
}

// loopAround widens a line's statements to a short FOR loop that holds them.
func (p *program) loopAround(first, last place, widest int) (place, place) {
	for at := first; at >= max(first-widest, 0) && at < len(p.statements); at-- {
		if s := &p.statements[at]; s.verb == "FOR" && s.skipTo > first && s.skipTo-at <= widest {
			return at, max(last, s.skipTo-1)
		}
	}
	return first, last
}

func fillsMemory(statements []statement) (fills bool) {
	for _, s := range statements {
		if s.reads != 0 || slices.Contains([]string{"BEEP", "SOUND", "PLAY", "PAUSE"}, s.verb) {
			return false
		}
		fills = fills || s.verb == "READ" || s.verb == "POKE" || strings.HasSuffix(s.target, "()")
	}
	return fills
}
