// Package charset is the Spectrum's character set: its control codes, its
// keywords, which are one byte each, and our own font.
package charset

// The control codes.
const (
	CapsLock     byte = 0x06 // as a key
	Comma        byte = 0x06 // when printed
	Edit         byte = 0x07
	Left         byte = 0x08
	Right        byte = 0x09
	Down         byte = 0x0A
	Up           byte = 0x0B
	Delete       byte = 0x0C
	Enter        byte = 0x0D
	HiddenNumber byte = 0x0E // in a program; five bytes follow
	ExtendedMode byte = 0x0E // as a key
	GraphicsMode byte = 0x0F

	// One operand follows each colour code, and two follow AtCode and TabCode.
	InkCode     byte = 0x10
	PaperCode   byte = 0x11
	FlashCode   byte = 0x12
	BrightCode  byte = 0x13
	InverseCode byte = 0x14
	OverCode    byte = 0x15
	AtCode      byte = 0x16
	TabCode     byte = 0x17
)

// Landmarks among the printable characters.
const (
	UpArrow      byte = 0x5E
	Pound        byte = 0x60
	Copyright    byte = 0x7F
	FirstBlock   byte = 0x80 // sixteen block graphics
	FirstGraphic byte = 0x90 // 21 user graphics, A to U
	Graphics          = int(Rnd - FirstGraphic)
)

// Blocks are the block graphics in Unicode, in the order of their codes.
const Blocks = " ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█"

// The keywords.
const (
	Rnd byte = 0xA5 + iota
	Inkey
	Pi
	Fn
	Point
	Screen
	Attr
	At
	Tab
	ValString
	Code
	Val
	Len
	Sin
	Cos
	Tan
	Asn
	Acs
	Atn
	Ln
	Exp
	Int
	Sqr
	Sgn
	Abs
	Peek
	In
	Usr
	Str
	Chr
	Not
	Bin
	Or
	And
	LessOrEqual
	GreaterOrEqual
	NotEqual
	Line
	Then
	To
	Step
	DefFn
	Cat
	Format
	Move
	Erase
	Open
	Close
	Merge
	Verify
	Beep
	Circle
	Ink
	Paper
	Flash
	Bright
	Inverse
	Over
	Out
	LPrint
	LList
	Stop
	Read
	Data
	Restore
	New
	Border
	Continue
	Dim
	Rem
	For
	GoTo
	GoSub
	Input
	Load
	List
	Let
	Pause
	Next
	Poke
	Print
	Plot
	Run
	Save
	Randomize
	If
	Cls
	Draw
	Clear
	Return
	Copy
)

// spellings are the keywords in the order of their codes. Read-only.
var spellings = [0x100 - int(Rnd)]string{
	"RND", "INKEY$", "PI", "FN", "POINT", "SCREEN$", "ATTR", "AT", "TAB",
	"VAL$", "CODE", "VAL", "LEN", "SIN", "COS", "TAN", "ASN", "ACS",
	"ATN", "LN", "EXP", "INT", "SQR", "SGN", "ABS", "PEEK", "IN",
	"USR", "STR$", "CHR$", "NOT", "BIN", "OR", "AND", "<=", ">=",
	"<>", "LINE", "THEN", "TO", "STEP", "DEF FN", "CAT", "FORMAT", "MOVE",
	"ERASE", "OPEN #", "CLOSE #", "MERGE", "VERIFY", "BEEP", "CIRCLE", "INK", "PAPER",
	"FLASH", "BRIGHT", "INVERSE", "OVER", "OUT", "LPRINT", "LLIST", "STOP", "READ",
	"DATA", "RESTORE", "NEW", "BORDER", "CONTINUE", "DIM", "REM", "FOR", "GO TO",
	"GO SUB", "INPUT", "LOAD", "LIST", "LET", "PAUSE", "NEXT", "POKE", "PRINT",
	"PLOT", "RUN", "SAVE", "RANDOMIZE", "IF", "CLS", "DRAW", "CLEAR", "RETURN",
	"COPY",
}

// Spelling returns a keyword as it is listed. The code is Rnd or above.
func Spelling(keyword byte) string { return spellings[keyword-Rnd] }

// Spacing says whether a keyword is listed with a space before and after it.
// The one before is left out if a space is there already.
func Spacing(keyword byte) (before, after bool) {
	word := Spelling(keyword)
	last := word[len(word)-1]
	return keyword >= Or && IsLetter(word[0]), keyword > Pi && (IsLetter(last) || last == '$')
}

// IsFunction reports whether a keyword begins an operand.
func IsFunction(keyword byte) bool {
	return keyword >= Rnd && keyword <= Bin && keyword != At && keyword != Tab
}

// Operands is how many bytes belong to a control code.
func Operands(code byte) int {
	switch {
	case code >= InkCode && code <= OverCode:
		return 1
	case code == AtCode || code == TabCode:
		return 2
	}
	return 0
}

// IsLetter reports whether code is a letter of either case.
func IsLetter(code byte) bool { return Lower(code) >= 'a' && Lower(code) <= 'z' }

// IsDigit reports whether code is a digit.
func IsDigit(code byte) bool { return code >= '0' && code <= '9' }

// Lower returns a letter in lower case. It leaves a digit alone.
func Lower(code byte) byte { return code | 0x20 }

// Rune returns the nearest Unicode character to a code below the keywords.
func Rune(code byte) rune {
	switch {
	case code < ' ':
		return '\uFFFD'
	case code == UpArrow:
		return '↑'
	case code == Pound:
		return '£'
	case code == Copyright:
		return '©'
	case code >= FirstGraphic:
		return 'Ⓐ' + rune(code-FirstGraphic)
	case code >= FirstBlock:
		return []rune(Blocks)[code-FirstBlock]
	}
	return rune(code)
}
