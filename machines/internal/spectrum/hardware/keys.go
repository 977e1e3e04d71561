package hardware

import "strings"

// A Contact is one switch: a key, numbered by half-row and then from the outside
// in, or one of the Kempston joystick's.
type Contact uint8

// Matrix names the keys in the order of their contacts. Its first is CAPS SHIFT,
// and the one after the space SYMBOL SHIFT.
const Matrix = "\x01zxcv" + "asdfg" + "qwert" + "12345" + "09876" + "poiuy" + "\rlkjh" + " \x02mnb"

// The contacts that are no letter or digit.
const (
	CapsShift   Contact = 0
	Enter       Contact = 30
	Space       Contact = 35
	SymbolShift Contact = 36
)

// The Kempston joystick's contacts.
const (
	JoystickRight Contact = Contact(len(Matrix)) + iota
	JoystickLeft
	JoystickDown
	JoystickUp
	JoystickFire
)

const (
	keysInRow = 5
	rowMask   = 1<<keysInRow - 1
)

// Keys is the set of contacts that are closed.
type Keys uint64

// KeysOf returns a set of contacts.
func KeysOf(contacts ...Contact) (keys Keys) {
	for _, contact := range contacts {
		keys |= 1 << contact
	}
	return keys
}

// ContactOf finds the key with a lower-case letter or a digit on it.
func ContactOf(legend byte) (Contact, bool) {
	index := strings.IndexByte(Matrix, legend)
	return Contact(index), index >= 0 && legend > ' '
}

// Has reports whether a contact is closed.
func (k Keys) Has(contact Contact) bool { return k>>contact&1 != 0 }

// Keyboard leaves out the joystick.
func (k Keys) Keyboard() Keys { return k & (1<<JoystickRight - 1) }

// Rows merges the half-rows whose bits are set in selected; a 1 is a key down.
func (k Keys) Rows(selected byte) (down byte) {
	for ; selected != 0; selected, k = selected>>1, k>>keysInRow {
		if selected&1 != 0 {
			down |= byte(k) & rowMask
		}
	}
	return down
}

func (k Keys) kempston() byte { return byte(k>>JoystickRight) & rowMask }
