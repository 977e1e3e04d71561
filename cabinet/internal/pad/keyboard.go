package pad

import (
	"fmt"

	"basic-cabinet/menu/ui"
)

// A Scancode is a key's place on the keyboard, as USB and SDL number them.
type Scancode int

// The keys that panels are wired to. Letters run on from scanA, digits from scan1.
const (
	scanA         Scancode = 4
	scan1         Scancode = 30
	scanEnter     Scancode = 40
	scanEscape    Scancode = 41
	scanSpace     Scancode = 44
	scanF12       Scancode = 69
	scanRight     Scancode = 79
	scanLeft      Scancode = 80
	scanDown      Scancode = 81
	scanUp        Scancode = 82
	scanLeftCtrl  Scancode = 224
	scanLeftShift Scancode = 225
	scanLeftAlt   Scancode = 226
)

func letter(c rune) Scancode { return scanA + Scancode(c-'a') }
func digit(n int) Scancode   { return scan1 + Scancode(n-1) }

// panels is the wiring that I-PAC boards and MAME share, for two players. Enter,
// Escape and F12 are added for GPIO buttons and for an operator's real keyboard.
var panels = [2][ui.ButtonCount][]Scancode{
	{
		ui.Up: {scanUp}, ui.Down: {scanDown}, ui.Left: {scanLeft}, ui.Right: {scanRight},
		ui.A: {scanLeftCtrl}, ui.B: {scanLeftAlt, scanEscape}, ui.X: {scanSpace}, ui.Y: {scanLeftShift},
		ui.L: {letter('z')}, ui.R: {letter('x')},
		ui.Back: {digit(5)}, ui.Start: {digit(1), scanEnter}, ui.Guide: {letter('p'), scanF12},
	},
	{
		ui.Up: {letter('r')}, ui.Down: {letter('f')}, ui.Left: {letter('d')}, ui.Right: {letter('g')},
		ui.A: {letter('a')}, ui.B: {letter('s')}, ui.X: {letter('q')}, ui.Y: {letter('w')},
		ui.L: {letter('i')}, ui.R: {letter('k')},
		ui.Back: {digit(6)}, ui.Start: {digit(2)},
	},
}

// PlugEncoder adds the two pads of a panel that presents itself as a keyboard.
func (h *Hub) PlugEncoder() {
	for player, panel := range panels {
		var m mapping
		for button, keys := range panel {
			for _, key := range keys {
				m = append(m, binding{keySource(key), ui.Button(button)})
			}
		}
		info := ui.PadInfo{Name: fmt.Sprintf("Keyboard encoder, player %d", player+1), Mapping: "I-PAC layout", Style: ui.NumberedPad}
		d := newDevice(info, fmt.Sprintf("keyboard-%d", player+1), m, nil)
		d.keyboard = true
		h.add(d)
	}
}

func keySource(key Scancode) source { return source{kind: buttonSource, index: int(key)} }

// Key reports a key of the encoder.
func (h *Hub) Key(key Scancode, down bool) {
	owner := h.keyOwner(key)
	for _, d := range h.devices {
		if d.keyboard {
			h.Button(d.info.ID, int(key), down && d == owner)
		}
	}
}

// keyOwner gives a key to one player: the one being mapped, or else the first
// whose mapping has it, or else the first.
func (h *Hub) keyOwner(key Scancode) *device {
	if d := h.wizard.device; d != nil && d.keyboard {
		return d
	}
	var first *device
	for _, d := range h.devices {
		if d.keyboard && d.mapping.uses(keySource(key)) {
			return d
		}
		if d.keyboard && first == nil {
			first = d
		}
	}
	return first
}
