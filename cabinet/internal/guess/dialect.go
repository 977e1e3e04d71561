package guess

import (
	"slices"
	"strings"
	"unicode"

	"basic-cabinet/machines"
)

// devices is a set of the things that a statement reads.
type devices uint8

const (
	keys devices = 1 << iota
	wholeLine
	joystick1
	joystick2
)

// A press is one thing that the player might do. The zero press is nothing.
type press struct {
	key     machines.Key
	text    string // what INKEY$, GET or INPUT gives
	capital bool
	// stick has a bit each for up, down, left, right and fire.
	stick int
}

func (p press) isPrintable() bool { return len(p.text) == 1 && p.text > " " && p.text <= "~" }

// A dialect is what must be known of a computer beyond the machine contract: how
// keys look to a program. The zero value serves for a BASIC with INKEY$ and ASCII.
type dialect struct {
	sinclair bool // true is 1, and AND and OR choose rather than mask
	petscii  bool // letters come as capitals, and control codes list in reverse video
	// shortNames is set if only two characters of a name count.
	shortNames bool
	// prefersStick is set if a program that offers a joystick needs no telling to use it.
	prefersStick bool
	special      map[machines.Key]string
	// hardware gives the value of a port or address while a key is down.
	hardware func(function string, address int, p press) (int, devices)
	// traps are the keys of ON KEY, from 1.
	traps []machines.Key
}

func dialectOf(id machines.ID) *dialect {
	functionKeys := []machines.Key{"f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10"}
	switch id {
	case "c64":
		return &dialect{petscii: true, shortNames: true, prefersStick: true, hardware: c64Hardware, special: map[machines.Key]string{
			"up": "\x91", "down": "\x11", "left": "\x9d", "right": "\x1d", "backspace": "\x14", "home": "\x13", "shift": "", "commodore": "",
			"f1": "\x85", "f3": "\x86", "f5": "\x87", "f7": "\x88", "f2": "\x89", "f4": "\x8a", "f6": "\x8b", "f8": "\x8c",
		}}
	case "spectrum":
		return &dialect{sinclair: true, hardware: spectrumHardware, special: map[machines.Key]string{
			"up": "\x0b", "down": "\x0a", "left": "\x08", "right": "\x09", "backspace": "\x0c",
		}}
	case "pc":
		return &dialect{hardware: pcHardware, traps: append(functionKeys, "up", "left", "right", "down"), special: map[machines.Key]string{
			"up": "\x00H", "down": "\x00P", "left": "\x00K", "right": "\x00M", "backspace": "\b", "escape": "\x1b", "tab": "\t",
			"home": "\x00G", "end": "\x00O", "page-up": "\x00I", "page-down": "\x00Q", "insert": "\x00R", "delete": "\x00S",
			"f1": "\x00;", "f2": "\x00<", "f3": "\x00=", "f4": "\x00>", "f10": "\x00D",
		}}
	case "model200":
		return &dialect{shortNames: true, traps: functionKeys[:8], special: map[machines.Key]string{
			"up": "\x1e", "down": "\x1f", "left": "\x1d", "right": "\x1c", "backspace": "\b", "escape": "\x1b", "tab": "\t",
		}}
	}
	return &dialect{}
}

// presses lists every key worth trying, in a fixed order.
func (d *dialect) presses(keyboard machines.Keyboard) (all []press) {
	for _, char := range " \n1234567890abcdefghijklmnopqrstuvwxyz,./;:'[]-=+*<>@?\\" {
		key, ok := keyboard.KeyFor(char)
		text := strings.ReplaceAll(string(char), "\n", "\r")
		if ok && !(d.petscii && unicode.IsLetter(char)) {
			all = append(all, press{key: key, text: text})
		}
		if ok && unicode.IsLetter(char) {
			all = append(all, press{key: key, text: strings.ToUpper(text), capital: !d.petscii})
		}
	}
	typed := len(all)
	for key, text := range d.special {
		all = append(all, press{key: key, text: text})
	}
	slices.SortFunc(all[typed:], func(a, b press) int { return strings.Compare(string(a.key), string(b.key)) })
	return all
}

func (d *dialect) port(function string, address int, p press) (int, devices) {
	if d.hardware == nil {
		return 0, 0
	}
	return d.hardware(function, address, p)
}

// significant returns the part of a name that tells it from others.
func (d *dialect) significant(name string) string {
	letters := strings.TrimRight(name, "$%!#")
	suffix := strings.Trim(name[len(letters):], "!#")
	if d.shortNames {
		letters = letters[:min(len(letters), 2)]
	}
	return letters + suffix
}

// unquote returns the character codes of a string in a listing.
func (d *dialect) unquote(cells []machines.Cell) string {
	const reverse, shiftedControls, other = 0x80, 0x40, 0xFF
	var codes []byte
	for _, cell := range cells {
		switch glyph := byte(cell.Glyph); {
		case d.petscii && glyph >= reverse+shiftedControls:
			codes = append(codes, glyph-shiftedControls)
		case d.petscii && glyph >= reverse:
			codes = append(codes, glyph-reverse)
		case cell.Rune == '"':
		case d.petscii && glyph > 'A'-1 && glyph <= 'Z':
			codes = append(codes, glyph-'A'+'a') // shifted: a letter in prose, but no plain key
		case cell.Rune <= unicode.MaxASCII:
			codes = append(codes, byte(cell.Rune))
		case !d.petscii && !d.sinclair:
			codes = append(codes, glyph)
		default:
			codes = append(codes, other)
		}
	}
	return string(codes)
}

// c64Matrix is in the order of the codes that PEEK(197) gives. Read-only.
var c64Matrix = strings.Fields(`backspace enter right f7 f1 f3 f5 down 3 w a 4 z s e _ 5 r d 6 c f t x 7 y g 8 b h u v
	9 i j 0 m k o n + p l - . : @ , £ * ; home _ = ↑ / 1 ← _ 2 space _ q escape`)

func c64Hardware(_ string, address int, p press) (int, devices) {
	const lastKey, heldKey, shiftKeys, keyBuffer, stopRow, portA, portB = 197, 203, 653, 631, 145, 56320, 56321
	switch address {
	case lastKey, heldKey:
		if code := slices.Index(c64Matrix, string(p.key)); code >= 0 {
			return code, keys
		}
		return len(c64Matrix), keys
	case shiftKeys:
		return slices.Index([]machines.Key{"shift", "commodore"}, p.key) + 1, keys
	case keyBuffer:
		return int((p.text + "\x00")[0]), keys
	case portA:
		return 0x7F &^ p.stick, joystick2
	case portB, stopRow:
		return 0xFF &^ p.stick, joystick1
	}
	return 0, 0
}

// spectrumRows has the half-rows by address line, each from bit 0. Read-only.
var spectrumRows = [...]string{"_zxcv", "asdfg", "qwert", "12345", "09876", "poiuy", "\rlkjh", " _mnb"}

func spectrumHardware(function string, address int, p press) (int, devices) {
	const keyState, lastKey, kempston, idle = 23556, 23560, 31, 191
	switch {
	case function == "PEEK" && address == lastKey:
		return int((p.text + "\x00")[0]), keys
	case function == "PEEK" && address == keyState:
		return int((strings.ToUpper(p.text) + "\xff")[0]), keys
	case function == "IN" && address&0xFF == kempston:
		return p.stick&1<<3 | p.stick&2<<1 | p.stick&4>>1 | p.stick&8>>3 | p.stick&16, joystick1
	case function == "IN" && address&1 == 0:
		for line, row := range spectrumRows {
			if bit := strings.Index(row, p.text); p.text != "" && bit >= 0 && address>>(8+line)&1 == 0 {
				return idle &^ (1 << bit), keys
			}
		}
		return idle, keys
	}
	return 0, 0
}

// pcScanCodes has each unshifted character at its scan code.
const pcScanCodes = "_\x1b1234567890-=\b\tqwertyuiop[]\r_asdfghjkl;'`_\\zxcvbnm,./_*_ "

func pcHardware(function string, address int, p press) (int, devices) {
	const keyboardPort, released = 0x60, 0x80
	switch {
	case function == "STICK" && address < 2, function == "STRIG" && address < 2:
		return 0, joystick1
	case function != "INP" || address != keyboardPort:
		return 0, 0
	case len(p.text) == 2:
		return int(p.text[1]), keys
	case len(p.text) == 1 && strings.Contains(pcScanCodes, p.text):
		return strings.Index(pcScanCodes, p.text), keys
	}
	return released, keys
}
