package menu

import (
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

const (
	repeatDelay = 380 * time.Millisecond
	repeatSlow  = 130 * time.Millisecond
	repeatFast  = 45 * time.Millisecond
	speedsUpAt  = 2 * time.Second
	// A direction held this long is taken to be jammed, and stops repeating.
	jammedAfter = 15 * time.Second
	// Back and Start, held together this long, leave any game.
	leaveHold = 2 * time.Second

	// theKeyboard stands in for a pad's id when a real keyboard works the menus.
	theKeyboard ui.PadID = 0
)

// inputState is what is held, on which device.
type inputState struct {
	held     map[ui.PadID]ui.Buttons
	lastUsed ui.PadID
	used     bool

	repeating           bool
	repeated            ui.Button
	heldFor, nextRepeat time.Duration
	chordFor            time.Duration
}

// keyButton returns the button that a key stands for in the menus.
func keyButton(key machines.Key) (ui.Button, bool) {
	button, ok := map[machines.Key]ui.Button{
		machines.KeyUp: ui.Up, machines.KeyDown: ui.Down, machines.KeyLeft: ui.Left, machines.KeyRight: ui.Right,
		machines.KeyEnter: ui.A, machines.KeySpace: ui.A, machines.KeyEscape: ui.B, machines.KeyBackspace: ui.B,
		"tab": ui.X, "insert": ui.Y, "pageup": ui.L, "pagedown": ui.R, "home": ui.Back, "f12": ui.Start,
	}[key]
	return button, ok
}

// note records an event, and returns the button if it is a press of one.
func (s *inputState) note(event ui.Event) (button ui.Button, pressed bool) {
	pad, button := event.Pad, event.Button
	switch event.Kind {
	case ui.Plugged:
		return 0, false
	case ui.Unplugged:
		delete(s.held, pad)
		return 0, false
	case ui.KeyDown, ui.KeyUp:
		var ok bool
		if button, ok = keyButton(event.Key); !ok {
			return 0, false
		}
		pad = theKeyboard
	}
	if s.held == nil {
		s.held = map[ui.PadID]ui.Buttons{}
	}
	pressed = event.Kind == ui.ButtonDown || event.Kind == ui.KeyDown
	s.held[pad] = s.held[pad].With(button, pressed)
	if pressed {
		s.lastUsed, s.used = pad, true
	} else if button == s.repeated {
		s.endRepeat()
	}
	return button, pressed
}

func (s *inputState) beginRepeat(button ui.Button) {
	s.repeating = button <= ui.Right || button == ui.L || button == ui.R
	s.repeated, s.heldFor, s.nextRepeat = button, 0, repeatDelay
}

func (s *inputState) endRepeat() { s.repeating = false }

func (s *inputState) repeat(elapsed time.Duration) (ui.Button, bool) {
	if s.heldFor += elapsed; !s.repeating || s.heldFor < s.nextRepeat || s.heldFor > jammedAfter {
		return 0, false
	}
	if s.nextRepeat = s.heldFor + repeatSlow; s.heldFor > speedsUpAt {
		s.nextRepeat = s.heldFor + repeatFast
	}
	return s.repeated, true
}

func (s *inputState) chordHeld() bool {
	for _, buttons := range s.held {
		if buttons.Has(ui.Back) && buttons.Has(ui.Start) {
			return true
		}
	}
	return false
}

// chordCompletes is true once, when Back and Start have been held long enough.
func (s *inputState) chordCompletes(elapsed time.Duration) bool {
	if !s.chordHeld() {
		s.chordFor = 0
		return false
	}
	s.chordFor += elapsed
	return s.chordFor >= leaveHold && s.chordFor-elapsed < leaveHold
}

// kind picks the symbols of the device used last, or before that of the first pad.
func (s *inputState) kind(pads []ui.PadInfo) paint.PadKind {
	if len(pads) == 0 || s.used && s.lastUsed == theKeyboard {
		return paint.PadKind{Keyboard: true}
	}
	for _, pad := range pads {
		if pad.ID == s.lastUsed {
			return paint.PadKind{Style: pad.Style}
		}
	}
	return paint.PadKind{Style: pads[0].Style}
}

// stepOf is -1 for the first button, 1 for the second, and otherwise 0.
func stepOf(button, less, more ui.Button) int {
	switch button {
	case less:
		return -1
	case more:
		return 1
	}
	return 0
}
