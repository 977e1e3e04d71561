package hardware

import "time"

// ScanCode numbers a key of the 83-key keyboard.
type ScanCode byte

// Released is added to the code of a key that goes up.
const Released ScanCode = 0x80

const (
	repeatDelay    = 500 * time.Millisecond
	repeatInterval = 100 * time.Millisecond
)

// A Keyboard sends a code when a key moves, and repeats the latest one held.
type Keyboard struct {
	// Interrupt receives each code.
	Interrupt func(ScanCode)
	// Reads counts the program's looks at the keyboard.
	Reads uint64

	latch      ScanCode
	repeating  ScanCode // 0 if none
	nextRepeat time.Duration
}

// Set presses or releases a key.
func (k *Keyboard) Set(now time.Duration, key ScanCode, down bool) {
	k.Advance(now - 1)
	if down {
		k.repeating, k.nextRepeat = key, now+repeatDelay
		k.send(key)
		return
	}
	if k.repeating == key {
		k.repeating = 0
	}
	k.send(key | Released)
}

// Advance sends the repeats that are due.
func (k *Keyboard) Advance(now time.Duration) {
	for ; k.repeating != 0 && k.nextRepeat <= now; k.nextRepeat += repeatInterval {
		k.send(k.repeating)
	}
}

func (k *Keyboard) send(code ScanCode) {
	k.latch = code
	k.Interrupt(code)
}
