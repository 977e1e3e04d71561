package charset

// The keys that switch INVERSE off and on.
const (
	trueVideo    byte = 4
	inverseVideo byte = 5
)

// What is printed on and around the keys A to Z and 0 to 9. Read-only.
var (
	SymbolLetters = [...]byte{
		Stop, '*', '?', Step, GreaterOrEqual, To, Then, UpArrow, At, '-', '+', '=', '.',
		',', ';', '"', LessOrEqual, '<', Not, '>', Or, '/', NotEqual, Pound, And, ':',
	}
	ExtendedLetters = [...]byte{
		Read, Bin, LPrint, Data, Tan, Sgn, Abs, Sqr, Code, Val, Len, Usr, Pi,
		Inkey, Peek, Tab, Sin, Int, Restore, Rnd, Chr, LList, Cos, Exp, Str, Ln,
	}
	ExtendedShiftedLetters = [...]byte{
		'~', Bright, Paper, '\\', Atn, '{', '}', Circle, In, ValString, Screen, Attr, Inverse,
		Over, Out, Copyright, Asn, Verify, '|', Merge, ']', Flash, Acs, Ink, '[', Beep,
	}
	SymbolDigits = [...]byte{
		'_', '!', '@', '#', '$', '%', '&', '\'', '(', ')',
	}
	CapsDigits = [...]byte{
		Delete, Edit, CapsLock, trueVideo, inverseVideo, Left, Down, Up, Right, GraphicsMode,
	}
	ExtendedSymbolDigits = [...]byte{
		Format, DefFn, Fn, Line, Open, Close, Move, Erase, Point, Cat,
	}
)
