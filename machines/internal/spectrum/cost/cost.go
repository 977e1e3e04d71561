// Package cost is the Spectrum's cost model: how long the original firmware
// takes over each step of its work. Our firmware takes the same steps and charges
// for each, so a statement's time follows from its causes: the characters read,
// the lines and variables searched, the bits shifted and the bytes moved.
//
// The figures are T-states. They include the average delay that the video chip
// imposes on the lower 16K of RAM, but not the 50 Hz interrupt, which is charged
// when it happens. docs/machines/spectrum.md says how they were measured.
package cost

// Cycles counts T-states of the 3.5 MHz processor.
type Cycles int64

// Reading and searching the program.
const (
	ReadCharacter  Cycles = 85  // stepping to the next character of a statement
	ReadSpace      Cycles = 90  // passing a space or a colour code on the way
	StartLine      Cycles = 300 // entering a line, at its start or by a jump
	Statement      Cycles = 450 // finding the command, and the BREAK test after it
	EmptyStatement Cycles = 200 // finding a colon or the line's end where a command could be
	Jump           Cycles = 300 // starting a search for a line
	SearchLine     Cycles = 250 // each line before the one wanted
	SkipByte       Cycles = 138 // each byte passed on the way to a statement
	SkipNumber     Cycles = 40  // more for a hidden number
	SkipStatement  Cycles = 60  // more for each statement
	SkipLine       Cycles = 250 // more for each line, looking for DATA, DEF FN or NEXT
)

// Expressions.
const (
	Expression       Cycles = 500  // starting and finishing one
	Constant         Cycles = 1200 // a number, recognised and stacked
	ConstantDigit    Cycles = 33   // each character before its hidden form
	Literal          Cycles = 700  // a quoted string
	LiteralCharacter Cycles = 115  // each of its characters
	LiteralCopy      Cycles = 70   // each again, if it holds a doubled quote
	Brackets         Cycles = 600
	Parameter        Cycles = 100  // each numeric argument of a command
	DefaultZero      Cycles = 700  // supplying one that was left out
	Name             Cycles = 550  // reading the name of a variable
	LongName         Cycles = 200  // more if it has several letters
	Search           Cycles = 150  // starting to search the variables
	Operator         Cycles = 1700 // recognising a binary operator, and calling the calculator
	OperatorSearch   Cycles = 50   // each entry before it in the table of operators
	Function         Cycles = 2200 // the same for a function
	UnaryMinus       Cycles = 2000
	NumberVariable   Cycles = 1200
	StringVariable   Cycles = 1100
	NameCharacter    Cycles = 120  // each letter of a long name, after the first
	NameCompare      Cycles = 110  // each letter compared with a stored long name
	SearchNumber     Cycles = 285  // each older variable passed: a one-letter number
	SearchLoop       Cycles = 290  // a FOR variable
	SearchBlock      Cycles = 255  // a string or an array
	SearchLongName   Cycles = 260  // a number with a long name
	SearchNameLetter Cycles = 35   // and each further letter of that name
	Element          Cycles = 1100 // finding an element of an array
	Subscript        Cycles = 1700 // each of its subscripts
	SubscriptBit     Cycles = 10   // each bit set in the index so far
	StringElement    Cycles = 1100
	Slice            Cycles = 900
	Bound            Cycles = 300
	UserFunction     Cycles = 2200 // FN, without the search for its definition
	UserArgument     Cycles = 500
	UserDefinition   Cycles = 400 // each other DEF FN met on the way
	ArgumentSearch   Cycles = 250 // each parameter compared with a name
)

// Functions and operators, beyond their arithmetic.
const (
	Logic             Cycles = 150 // AND, OR
	Not               Cycles = 150
	Sign              Cycles = 150 // SGN
	Compare           Cycles = 450
	CompareSwap       Cycles = 300 // < and >= first exchange their operands
	CompareOrder      Cycles = 60  // all but = and <>
	CompareNegated    Cycles = 200 // <>, <= and >=
	CompareStrings    Cycles = 900
	CompareByte       Cycles = 130
	Join              Cycles = 600 // + of two strings
	Peek              Cycles = 100 // PEEK, IN
	StringMeasure     Cycles = 500 // CODE, LEN
	GraphicAddress    Cycles = 700 // USR of a string
	Usr               Cycles = 600 // USR of a number
	ROMCall           Cycles = 10  // the least that a routine takes
	CalculatorLiteral Cycles = 300 // each step that machine code asks of the calculator
	Character         Cycles = 200 // CHR$
	Pi                Cycles = 1500
	Random            Cycles = 8000
	Inkey             Cycles = 1400
	InkeyPressed      Cycles = 400
	ReadScreen        Cycles = 1300 // ATTR, POINT, SCREEN$
	Point             Cycles = 200
	ScreenRead        Cycles = 1500 // SCREEN$
	ScreenGlyph       Cycles = 130  // each glyph that it tries
	ScreenCandidate   Cycles = 60   // more if its top row matches
	ScreenRow         Cycles = 60   // each further row that matches
	Value             Cycles = 700  // VAL, VAL$
	CheckNumber       Cycles = 1200 // hiding a number's value after its digits
	CheckOperator     Cycles = 900  // an operator or function, checked but not run
	String            Cycles = 1500 // STR$
	StringByte        Cycles = 400  // each character that it makes
)

// The calculator's arithmetic. Each operation includes its own dispatch.
const (
	WholeAdd        Cycles = 330
	WholeMultiply   Cycles = 1400
	WholeOverflow   Cycles = 800 // a whole-number operation that must start again
	Negate          Cycles = 230
	WholeNegate     Cycles = 400
	Float           Cycles = 250  // a whole number made floating
	FloatShift      Cycles = 27   // each bit that it moves
	Add             Cycles = 1300 // floating
	AddNegative     Cycles = 130  // each negative operand or result
	AlignShift      Cycles = 62   // each bit between the exponents
	NormaliseShift  Cycles = 90   // each leading zero of a result
	Multiply        Cycles = 4700
	MultiplyBit     Cycles = 30  // each bit set in the first mantissa
	TrivialProduct  Cycles = 450 // multiplying or dividing zero
	Divide          Cycles = 5900
	DivideRestore   Cycles = 35 // each zero bit of the quotient
	Int             Cycles = 1200
	IntNegative     Cycles = 2400
	Truncate        Cycles = 300
	TruncateShift   Cycles = 30
	ToWhole         Cycles = 900  // an argument taken as a whole number
	ToByte          Cycles = 60   // more if it must fit in a byte
	Round           Cycles = 1000 // more if it is floating
	Series          Cycles = 2500
	SeriesTerm      Cycles = 3900
	Angle           Cycles = 5000 // reducing one to a quarter turn
	AngleReflected  Cycles = 1800
	Cosine          Cycles = 1200
	Tangent         Cycles = 1200
	Arctangent      Cycles = 3500
	ArctangentLarge Cycles = 2500
	Arcsine         Cycles = 3000
	Logarithm       Cycles = 8000
	Exponential     Cycles = 3500
	Power           Cycles = 1800
	SquareRoot      Cycles = 1500
	ParseNumber     Cycles = 900
	ParseDigit      Cycles = 2200
	ParseBit        Cycles = 50
	ParseFraction   Cycles = 2800
	ScaleByTen      Cycles = 1500
	ScaleStep       Cycles = 1300
	ScaleSquare     Cycles = 800
	FormatZero      Cycles = 2800
	Format          Cycles = 12000
	FormatBit       Cycles = 330 // each bit of the whole part
	FormatDigit     Cycles = 900 // each digit of the fraction
	FormatLarge     Cycles = 6000
	FormatSmall     Cycles = 6000
)

// Variables and memory.
const (
	Destination       Cycles = 700 // finding where an assignment goes
	StringDestination Cycles = 300
	AssignNumber      Cycles = 500
	AssignString      Cycles = 700
	AssignSlice       Cycles = 700
	NewVariable       Cycles = 400
	MakeRoom          Cycles = 2200 // opening a gap, which adjusts fourteen pointers
	Reclaim           Cycles = 2100 // closing one
	Workspace         Cycles = 2300 // taking room for a temporary string
	MoveByte          Cycles = 21
	WriteLowBytes     Cycles = 20 // more for every eight bytes written to the lower 16K
	ReadLowBytes      Cycles = 7  // and read from it
)

// Commands, beyond their expressions.
const (
	Rem        Cycles = 100
	Let        Cycles = 400
	If         Cycles = 700
	GoTo       Cycles = 300
	GoSub      Cycles = 300
	Return     Cycles = 300
	For        Cycles = 6500
	ForStep    Cycles = 1000 // supplying a step of 1
	Next       Cycles = 2800
	LoopTest   Cycles = 4000
	LoopUpward Cycles = 450
	Read       Cycles = 600
	PassOver   Cycles = 400 // DATA and DEF FN, when reached
	Dim        Cycles = 1000
	Dimension  Cycles = 1300
	Poke       Cycles = 400 // POKE, OUT
	Simple     Cycles = 300 // RANDOMIZE, BORDER, PAUSE
	Restore    Cycles = 400
	TapeBlock  Cycles = 200 // which arrives at once
	Colour     Cycles = 600 // INK and the like, as statements
	Beep       Cycles = 14000
	Print      Cycles = 500
	Input      Cycles = 800
	InputItem  Cycles = 2500
	Plot       Cycles = 900
	Pixel      Cycles = 520
	Line       Cycles = 500
	LineStep   Cycles = 160
	Circle     Cycles = 15000
	ArcTest    Cycles = 6000 // deciding whether a DRAW is curved
	Arc        Cycles = 30000
	Chords     Cycles = 10000 // working out how many, and their angle
	Chord      Cycles = 14000
)

// The screen and the keyboard.
const (
	OpenChannel     Cycles = 700
	PrintItem       Cycles = 500
	PrintSeparator  Cycles = 150
	PrintAt         Cycles = 400
	PrintTab        Cycles = 200
	ColourItem      Cycles = 200
	StreamItem      Cycles = 100
	ResetColours    Cycles = 190
	StringCharacter Cycles = 60  // fetching each character of a string
	Output          Cycles = 400 // sending any byte to a channel
	Control         Cycles = 200 // a control code or its operand
	SetColour       Cycles = 300
	SetInk          Cycles = 150 // more for INK and PAPER
	SetPosition     Cycles = 280
	RowTest         Cycles = 100 // seeing whether to scroll
	NewLine         Cycles = 150
	Fill            Cycles = 150 // TAB or a comma, without the spaces
	FeedPrinter     Cycles = 8000
	Glyph           Cycles = 1150
	BlockGraphic    Cycles = 450
	KeywordSearch   Cycles = 170 // each keyword before the one printed
	ListCharacter   Cycles = 350
	ClearRow        Cycles = 8300
	Clear           Cycles = 500
	ScrollRow       Cycles = 8000
	Scroll          Cycles = 3000
	ScrollColours   Cycles = 1700
	Interrupt       Cycles = 895
	InterruptKey    Cycles = 330 // more while a key is down
	KeyPoll         Cycles = 300 // one turn of the wait for a key
	EditKey         Cycles = 900
	Echo            Cycles = 800 // showing the line being typed, without its characters
)
