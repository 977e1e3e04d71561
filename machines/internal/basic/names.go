package basic

const (
	shortNameLength = 2
	longNameLength  = 40
	flagBit         = 0x80
	flaggedValue    = 5 // bytes of any simple value, with FlaggedNames
)

// A Name is the significant letters of a variable's name, and its type.
type Name struct {
	Type     Type
	letters  [longNameLength]byte
	length   uint8
	function bool
}

// Is reports whether the significant letters are these.
func (n Name) Is(letters string) bool { return string(n.letters[:n.length]) == letters }

func (n *Name) add(c byte, limit int) {
	if int(n.length) < limit {
		n.letters[n.length] = c
		n.length++
	}
}

// Name reads a variable's name and suffix.
func (in *Interpreter) Name() Name {
	if !isLetter(in.Peek()) {
		in.Fail(SyntaxError)
	}
	in.spent += in.Costs.Variable
	name := Name{Type: in.defaults[in.Peek()-'A']}
	name.add(in.Take(), 1)
	for {
		c := in.memory[in.at]
		if in.Layout.Names != LongNames {
			c = in.Peek()
		}
		suffix := in.suffixType(c)
		if suffix == 0 && !in.continuesName(c) {
			return name
		}
		in.advance(1)
		in.spent += in.Costs.NameCharacter
		if suffix != 0 {
			name.Type = suffix
			return name
		}
		in.spent += in.Costs.NameLetter
		name.add(c, in.significantLetters())
	}
}

func (in *Interpreter) continuesName(c byte) bool {
	return isLetter(c) || isDigit(c) || c == '.' && in.Layout.Names == LongNames
}

func (in *Interpreter) significantLetters() int {
	if in.Layout.Names == LongNames {
		return longNameLength
	}
	return shortNameLength
}

func (in *Interpreter) suffixType(c byte) Type {
	switch typed := in.Layout.Names != FlaggedNames; {
	case c == '$':
		return String
	case c == '%':
		return Integer
	case c == '!' && typed:
		return Single
	case c == '#' && typed:
		return Double
	}
	return 0
}

// encode returns the bytes that start the name's entry in a table, valid until the next call.
func (in *Interpreter) encode(name *Name) []byte {
	first, second := name.letters[0], name.letters[1]
	if name.function {
		first |= flagBit
	}
	header := in.header[:0]
	switch in.Layout.Names {
	case FlaggedNames:
		if name.Type == Integer {
			first |= flagBit
		}
		if name.Type != Single {
			second |= flagBit
		}
		header = append(header, first, second)
	case TypedNames:
		header = append(header, byte(name.Type), first, second)
	case LongNames:
		rest := name.letters[shortNameLength:max(name.length, shortNameLength)]
		header = append(header, byte(name.Type), first, second, byte(len(rest)))
		for _, c := range rest {
			header = append(header, c|flagBit)
		}
	}
	in.header = header
	return header
}

// An entry is the head of a variable or array in its table. Its fields are ints
// because a POKEd table may lead past the top of memory.
type entry struct {
	start, body int // of the name; after it
	kind        Type
	initial     byte
	function    bool
}

func (in *Interpreter) entryAt(start int) entry {
	at := Address(start)
	if in.Layout.Names == FlaggedNames {
		first, second := in.memory[at], in.memory[at+1]
		e := entry{start: start, body: start + shortNameLength, kind: Single, initial: first &^ flagBit}
		switch {
		case first&second&flagBit != 0:
			e.kind = Integer
		case second&flagBit != 0:
			e.kind = String
		default:
			e.function = first&flagBit != 0
		}
		return e
	}
	first := in.memory[at+1]
	e := entry{start, start + 1 + shortNameLength, Type(in.memory[at]), first &^ flagBit, first&flagBit != 0}
	if in.Layout.Names == LongNames {
		e.body += 1 + int(in.memory[at+3])
	}
	return e
}

// valueSize is the bytes after a simple variable's name.
func (in *Interpreter) valueSize(t Type) int {
	if in.Layout.Names == FlaggedNames {
		return flaggedValue
	}
	return int(t)
}

func (in *Interpreter) matches(e entry, header []byte) bool {
	return e.body <= len(in.memory) && string(in.memory[e.start:e.body]) == string(header)
}

// nameOf decodes an entry's name.
func (in *Interpreter) nameOf(e entry) Name {
	name := Name{Type: e.kind, function: e.function}
	first := e.start + 1
	if in.Layout.Names == FlaggedNames {
		first = e.start
	}
	for i := first; i < e.body; i++ {
		const countOffset = shortNameLength
		if c := in.memory[Address(i)] &^ flagBit; c != 0 && i-first != countOffset {
			name.add(c, longNameLength)
		}
	}
	return name
}

// DefineType is DEFINT and its kin: it reads ranges of initials and gives them a type.
func (in *Interpreter) DefineType(t Type) {
	letter := func() byte {
		if !isLetter(in.Peek()) {
			in.Fail(SyntaxError)
		}
		return in.Take() - 'A'
	}
	for more := true; more; more = in.Accept(',') {
		first := letter()
		last := first
		if in.AcceptWord("-") {
			last = letter()
		}
		if last < first {
			in.Fail(SyntaxError)
		}
		for i := first; i <= last; i++ {
			in.defaults[i] = t
		}
	}
}
