package basic

// Cycles is processor time, in whatever unit the dialect's Costs use.
type Cycles int64

// Costs is what each step of interpretation takes on the original. A statement
// costs the sum of the steps it goes through, and whatever Numbers and the
// dialect's own handlers Charge. Any field may be left at 0.
type Costs struct {
	// Statements, Functions and Operators are by keyword, on top of everything
	// below. Operators also takes "negate" and "compare" (any of < = >).
	Statements, Functions, Operators map[string]Cycles

	// Reading the text.
	Statement        Cycles // each colon or line start, but not a THEN
	Line             Cycles // each line start, besides
	ImpliedLet       Cycles // an assignment without LET
	Character        Cycles // each byte consumed, outside quotes and constants
	Space            Cycles
	Skipped          Cycles // each byte of a REM, a DATA, a false IF or the rest of a statement
	StatementSkipped Cycles // each colon that a false IF passes, besides

	// Jumps and loops.
	LineDigit    Cycles // of a line number in the text
	LineSearch   Cycles // each search
	LinePassed   Cycles
	NearLine     Cycles // besides, if its number has the same high byte as the one sought
	JumpSkipped  Cycles // each byte left in the line that is jumped from
	OnItem       Cycles // each entry of an ON list that is passed
	Step         Cycles // a FOR with STEP
	NextNamed    Cycles // a NEXT with a variable
	NextLoops    Cycles // a NEXT that goes round again
	IntegerNext  Cycles // a NEXT on an integer; otherwise Numbers does the sum
	FramePassed  Cycles // each open loop that a FOR, NEXT or RETURN looks past
	CloserSought Cycles // each byte between a paired FOR or WHILE and its end

	// Expressions.
	Expression Cycles // each one begun: an argument, a subscript, brackets
	Operand    Cycles
	Brackets   Cycles

	// Variables.
	Variable        Cycles // each use of a name
	NameCharacter   Cycles // each after the first, a suffix included
	NameLetter      Cycles // besides, each of those that is no suffix
	VariablePassed  Cycles
	SameInitial     Cycles // besides, if the one passed starts with the same letter
	NewVariable     Cycles
	ByteMoved       Cycles // of the arrays, to make room for a new variable
	Element         Cycles // each use of an array
	Subscript       Cycles
	SubscriptScaled Cycles // besides, for each subscript after the first
	NonzeroScaled   Cycles // besides, if the index so far is not 0
	ArrayPassed     Cycles
	NewArray        Cycles
	ByteCleared     Cycles // of a new array

	// Strings.
	Literal          Cycles
	LiteralCharacter Cycles
	NewString        Cycles // each one given room in the heap
	ByteCopied       Cycles
	AssignString     Cycles
	Join             Cycles // instead of Operators["+"]
	CompareStrings   Cycles // instead of Operators["compare"]
	ByteCompared     Cycles // each equal pair
	ByteSearched     Cycles // each position that INSTR tries
	// Collect is a garbage collection over so many descriptors, of which live
	// point into the heap, at so many bytes.
	Collect func(descriptors, live, bytes int) Cycles

	// Input and output.
	Item           Cycles // each variable of a READ or INPUT
	StringItem     Cycles // besides, if it is a string
	DataStatement  Cycles // each statement passed in search of the next DATA
	FieldCharacter Cycles // each byte of an item read as a string
	PrintItem      Cycles // each expression of a PRINT
	UsingField     Cycles
	DigitDropped   Cycles // each digit of a Decimal's Precision that its field has no room for
}
