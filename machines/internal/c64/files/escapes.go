package files

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"basic-cabinet/machines/internal/c64/petscii"
)

// namedCodes holds what petcat, CBM prg Studio and the magazines call the codes that
// text cannot show, in lower case without spaces or hyphens.
var namedCodes = func() map[string]byte {
	codes := map[string]byte{}
	for code, names := range map[byte]string{
		petscii.Stop: "stop runstop", petscii.LockCase: "dish", petscii.UnlockCase: "ensh",
		petscii.Return: "return", petscii.ShiftReturn: "sret shiftreturn",
		petscii.LowerCase: "swlc lowercase", petscii.UpperCase: "swuc uppercase",
		petscii.Down: "down dwn crsrdown cd", petscii.Up: "up crsrup cu",
		petscii.Left: "left lft crsrleft cl", petscii.Right: "right rght crsrright cr",
		petscii.ReverseOn: "rvon rvs rvson reverseon", petscii.ReverseOff: "rvof off rvsoff reverseoff",
		petscii.Home: "home hm", petscii.Clear: "clr clear cls sc",
		petscii.Delete: "del delete", petscii.Insert: "inst ins insert",
		0x1B: "esc", ' ': "space spaces spc", 0xA0: "shiftspace", '\\': "pound", '^': "arrowup uparrow",
		'_': "arrowleft leftarrow", petscii.Pi: "pi",
		0x85: "f1", 0x89: "f2", 0x86: "f3", 0x8A: "f4", 0x87: "f5", 0x8B: "f6", 0x88: "f7", 0x8C: "f8",
		0xA4: "cbm@", 0xA6: "cbm+", 0xDC: "cbm-", 0xDF: "cbm*", 0xA8: "cbmpound cbm£ cbm\\",
		0xBA: "shift@", 0xDB: "shift+", 0xDD: "shift-", 0xC0: "shift*", 0xA9: "shiftpound shift£ shift\\",
		petscii.ShiftedArrow: "shift^ cbm^",
	} {
		for name := range strings.FieldsSeq(names) {
			codes[name] = code
		}
	}
	for colour, names := range [16]string{
		"blk black ctrl1", "wht white ctrl2", "red ctrl3", "cyn cyan ctrl4", "pur purple ctrl5", "grn green ctrl6",
		"blu blue ctrl7", "yel yellow ctrl8", "orng orange cbm1", "brn brown cbm2", "lred pink lightred ltred cbm3",
		"gry1 darkgray darkgrey gray1 grey1 cbm4", "gry2 gray grey gray2 grey2 cbm5", "lgrn lightgreen ltgreen cbm6",
		"lblu lightblue ltblue cbm7", "gry3 lightgray lightgrey gray3 grey3 cbm8",
	} {
		for name := range strings.FieldsSeq(names) {
			codes[name] = petscii.Colours[colour]
		}
	}
	const withCommodoreKey = "\xB0\xBF\xBC\xAC\xB1\xBB\xA5\xB4\xA2\xB5\xA1\xB6\xA7\xAA\xB9\xAF\xAB\xB2\xAE\xA3\xB8\xBE\xB3\xBD\xB7\xAD"
	for i := range byte(len(withCommodoreKey)) {
		letter := string(rune('a' + i))
		codes["cbm"+letter], codes["shift"+letter], codes["ctrl"+letter] = withCommodoreKey[i], 'A'+i|petscii.Shifted, 1+i
	}
	return codes
}()

var (
	countFirst = regexp.MustCompile(`^(\d{1,3}) +(.+)$`)      // {3 down}
	countLast  = regexp.MustCompile(`^(.+?) *[*:](\d{1,3})$`) // {down*3}
	modified   = regexp.MustCompile(`^(cbm|cm|c=|shift|sh|ctrl|ct|control)[ -](.+)$`)
)

// appendEscape adds the codes of what stood between braces.
func appendEscape(codes []byte, escape string) ([]byte, error) {
	name, count := strings.ToLower(strings.TrimSpace(escape)), "1"
	if parts := countFirst.FindStringSubmatch(name); parts != nil {
		count, name = parts[1], parts[2]
	} else if parts := countLast.FindStringSubmatch(name); parts != nil {
		name, count = parts[1], parts[2]
	}
	code, ok := codeNamed(name)
	if !ok {
		return nil, fmt.Errorf("{%.30s} names no character or control code", escape)
	}
	times, _ := strconv.Atoi(count) // it is at most three digits
	return append(codes, bytes.Repeat([]byte{code}, times)...), nil
}

func codeNamed(name string) (code byte, ok bool) {
	modifier := ""
	if parts := modified.FindStringSubmatch(name); parts != nil {
		modifier = map[string]string{"cm": "cbm", "c=": "cbm", "sh": "shift", "ct": "ctrl", "control": "ctrl"}[parts[1]]
		if name = parts[2]; modifier == "" {
			modifier = parts[1]
		}
	}
	if name != "-" {
		name = strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name)
	}
	if code, ok = namedCodes[modifier+name]; ok || modifier != "" {
		return code, ok
	}
	base := 10
	if digits, isHex := strings.CutPrefix(name, "$"); isHex {
		name, base = digits, 16
	}
	number, err := strconv.ParseUint(name, base, 8)
	return byte(number), err == nil && number != 0
}
