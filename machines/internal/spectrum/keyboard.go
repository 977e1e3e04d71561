package spectrum

import (
	"bytes"
	"strings"

	"basic-cabinet/machines"
	"basic-cabinet/machines/internal/spectrum/charset"
	"basic-cabinet/machines/internal/spectrum/hardware"
)

// keySymbol is SYMBOL SHIFT, alone or as a modifier. CAPS SHIFT is machines.KeyShift.
const keySymbol machines.Key = "symbol"

// namedKeys gives the contacts that have a name of their own. Read-only.
var namedKeys = map[machines.Key]hardware.Contact{
	machines.KeyShift: hardware.CapsShift, keySymbol: hardware.SymbolShift,
	machines.KeyEnter: hardware.Enter, machines.KeySpace: hardware.Space,
	"joy1-left": hardware.JoystickLeft, "joy1-right": hardware.JoystickRight,
	"joy1-up": hardware.JoystickUp, "joy1-down": hardware.JoystickDown, "joy1-fire": hardware.JoystickFire,
}

// chords gives the keys that stand for others. Read-only.
var chords = map[machines.Key]machines.Key{
	machines.KeyEscape: "shift+space", machines.KeyBackspace: "shift+0", machines.KeyCaps: "shift+2",
	machines.KeyLeft: "shift+5", machines.KeyDown: "shift+6", machines.KeyUp: "shift+7", machines.KeyRight: "shift+8",
	"edit": "shift+1", "graphics": "shift+9", "extend": "shift+symbol",
	"joy2-left": "6", "joy2-right": "7", "joy2-down": "8", "joy2-up": "9", "joy2-fire": "0",
	// A modern keyboard's shifted punctuation.
	"shift+,": "<", "shift+.": ">", "shift+/": "?", "shift+;": ":", "shift+'": `"`, "shift+-": "_", "shift+=": "+",
}

// contactsOf returns the contacts that a key closes: none, if the Spectrum lacks it.
func contactsOf(key machines.Key) hardware.Keys {
	if other, ok := chords[key]; ok {
		return contactsOf(other)
	}
	if contact, ok := namedKeys[key]; ok {
		return hardware.KeysOf(contact)
	}
	if modifier, rest := key.Modifier(); modifier == machines.KeyShift || modifier == keySymbol {
		if contacts := contactsOf(rest); contacts != 0 && rest.Device() == machines.KeyboardDevice {
			return contacts | contactsOf(modifier)
		}
	}
	if len(key) != 1 {
		return 0
	}
	if contact, ok := hardware.ContactOf(key[0]); ok {
		return hardware.KeysOf(contact)
	}
	if legend, ok := keyWithSymbol(key[0]); ok {
		contact, _ := hardware.ContactOf(legend)
		return hardware.KeysOf(hardware.SymbolShift, contact)
	}
	return 0
}

// keyWithSymbol finds the letter or digit that has a punctuation mark on it in red.
func keyWithSymbol(code byte) (legend byte, ok bool) {
	if i := bytes.IndexByte(charset.SymbolDigits[:], code); i >= 0 {
		return '0' + byte(i), true
	}
	i := bytes.IndexByte(charset.SymbolLetters[:], code)
	return 'a' + byte(i), i >= 0 && code < charset.FirstBlock
}

func keyFor(char rune) (machines.Key, bool) {
	switch {
	case char == '\n':
		return machines.KeyEnter, true
	case char == ' ':
		return machines.KeySpace, true
	case char == '£':
		char = rune(charset.Pound)
	case char < ' ' || char > '~':
		return "", false
	case char >= 'A' && char <= 'Z':
		return "shift+" + machines.Key(charset.Lower(byte(char))), true
	}
	if legend, ok := keyWithSymbol(byte(char)); ok {
		return keySymbol + "+" + machines.Key(legend), true
	}
	return machines.Key(char), charset.IsLetter(byte(char)) || charset.IsDigit(byte(char))
}

func keyboard() machines.Keyboard {
	rows := [][]machines.KeyCap{keyCaps("1234567890"), keyCaps("qwertyuiop"), keyCaps("asdfghjkl"), keyCaps("zxcvbnm")}
	rows[2] = append(rows[2], machines.KeyCap{Key: machines.KeyEnter, Label: "ENTER"})
	rows[3] = append(append([]machines.KeyCap{{Key: machines.KeyCaps, Label: "CAPS"}}, rows[3]...),
		machines.KeyCap{Key: machines.KeySpace, Label: "SPACE"}, machines.KeyCap{Key: machines.KeyBackspace, Label: "DEL"})
	return machines.Keyboard{Rows: rows, Has: func(key machines.Key) bool { return contactsOf(key) != 0 }, KeyFor: keyFor}
}

// keyCaps offers each key's red symbol as its second meaning, unless that is a keyword.
func keyCaps(legends string) (row []machines.KeyCap) {
	for _, legend := range []byte(legends) {
		key := machines.KeyCap{Key: machines.Key(legend), Label: strings.ToUpper(string(legend))}
		var symbol byte
		if charset.IsDigit(legend) {
			symbol = charset.SymbolDigits[legend-'0']
		} else {
			symbol = charset.SymbolLetters[legend-'a']
		}
		if symbol < charset.FirstBlock {
			key.Shifted, key.ShiftedLabel = keySymbol+"+"+key.Key, string(charset.Rune(symbol))
		}
		row = append(row, key)
	}
	return row
}
