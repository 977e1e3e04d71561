package hardware

// ModifierColumn holds SHIFT and its like; the other keys are in columns 0 to 7.
const ModifierColumn = 8

// A Switch is a place in the keyboard matrix: column × 8 + bit.
type Switch uint8

// The switches of ModifierColumn.
const (
	Shift Switch = ModifierColumn*8 + iota
	Control
	Graph
	Code
	Num
	CapsLock
	_
	Pause
)

// Column returns the switch's column.
func (s Switch) Column() int { return int(s / 8) }

// Mask returns the switch's bit within its column.
func (s Switch) Mask() byte { return 1 << (s % 8) }

// A Matrix has a byte for each column, with a set bit for each key that is down.
type Matrix [ModifierColumn + 1]byte

// Set closes or opens a switch.
func (m *Matrix) Set(s Switch, down bool) {
	m[s.Column()] &^= s.Mask()
	if down {
		m[s.Column()] |= s.Mask()
	}
}

// Down reports whether a switch is closed.
func (m *Matrix) Down(s Switch) bool { return m[s.Column()]&s.Mask() != 0 }

func (m *Matrix) sense(deselected uint16) (down byte) {
	for column, keys := range m {
		if deselected>>column&1 == 0 {
			down |= keys
		}
	}
	return down
}
