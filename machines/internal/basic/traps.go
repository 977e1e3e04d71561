package basic

import "basic-cabinet/machines"

// A Trap calls a subroutine between statements when an event has happened, as
// ON KEY and ON TIMER ask. Clear resets it.
type Trap struct {
	line    Address // 0 if there is no subroutine
	enabled bool
	paused  bool // events are remembered but not yet acted on
	pending bool
	// fresh delays the call by a statement after the trap is turned on.
	fresh bool
}

// NewTrap adds a trap. Earlier ones take precedence.
func (in *Interpreter) NewTrap() *Trap {
	trap := &Trap{}
	in.traps = append(in.traps, trap)
	return trap
}

// SetTrap names a trap's subroutine; line 0 removes it.
func (in *Interpreter) SetTrap(trap *Trap, number machines.LineNumber) {
	trap.line = 0
	if number != 0 {
		trap.line = in.lineFromTop(number)
	}
}

// SwitchTrap reads ON, OFF or STOP and applies it to the traps.
func (in *Interpreter) SwitchTrap(traps ...*Trap) {
	choice := in.PeekWord()
	if choice != "ON" && choice != "OFF" && choice != "STOP" {
		in.Fail(SyntaxError)
	}
	in.ExpectWord(choice)
	for _, trap := range traps {
		switch choice {
		case "ON":
			trap.enabled, trap.paused, trap.fresh = true, false, true
		case "OFF":
			trap.enabled, trap.paused, trap.pending = false, false, false
		case "STOP":
			trap.paused = true
		}
	}
}

// Enabled reports whether the trap is on, with or without a subroutine.
func (t *Trap) Enabled() bool { return t.enabled }

// Armed reports whether the trap takes its events.
func (t *Trap) Armed() bool { return t.enabled && t.line != 0 }

// Fire tells the trap that its event has happened.
func (t *Trap) Fire() { t.pending = t.pending || t.Armed() }

func (in *Interpreter) springTraps() {
	if in.errors.handling {
		return
	}
	for _, trap := range in.traps {
		if trap.fresh {
			trap.fresh = false
		} else if trap.pending && !trap.paused && trap.line != 0 {
			trap.pending, trap.paused = false, true
			in.push(frame{kind: gosubFrame, back: in.place, trap: trap})
			in.enterLine(trap.line)
			return
		}
	}
}
