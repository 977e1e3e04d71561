package basic

// stepOver returns the address after the item at at: a quoted string, a binary
// constant, a keyword with any raw text that belongs to it, or one byte. It
// never passes the end of the line.
func (in *Interpreter) stepOver(at Address) Address {
	c := in.memory[at]
	if c == '"' {
		return in.afterQuoted(at)
	}
	if size := in.packedSize(c); size > 0 {
		return in.after(at, size)
	}
	switch w := in.wordAt(at); {
	case w == nil:
		return in.after(at, 1)
	case w.isRemark():
		return in.rawEnd(at)
	case w.is("DATA"):
		return in.dataEnd(at)
	default:
		return in.after(at, w.size)
	}
}

// afterQuoted passes a string from its opening quote. The line's end also closes it.
func (in *Interpreter) afterQuoted(at Address) Address {
	for at = in.after(at, 1); in.memory[at] != endOfLine; at = in.after(at, 1) {
		if in.memory[at] == '"' {
			return in.after(at, 1)
		}
	}
	return at
}

func (in *Interpreter) rawEnd(at Address) Address {
	for in.memory[at] != endOfLine {
		at = in.after(at, 1)
	}
	return at
}

func (in *Interpreter) dataEnd(at Address) Address {
	for !in.isSeparator(at) {
		if in.memory[at] == '"' {
			at = in.afterQuoted(at)
		} else {
			at = in.after(at, 1)
		}
	}
	return at
}

func (in *Interpreter) isSeparator(at Address) bool {
	return in.memory[at] == endOfLine || in.memory[at] == ':'
}

func (in *Interpreter) statementEnd(at Address) Address {
	for !in.isSeparator(at) {
		at = in.stepOver(at)
	}
	return at
}

func (in *Interpreter) lineEnd(at Address) Address {
	for in.memory[at] != endOfLine {
		at = in.stepOver(at)
	}
	return at
}

// nextStatement moves p, which is on a separator, to the first byte after it that
// is no space. It returns false at the end of the program.
func (in *Interpreter) nextStatement(p *place) bool {
	if in.memory[p.at] == endOfLine {
		if in.isLastLink(in.after(p.at, 1)) {
			return false
		}
		p.line, p.at = p.at+1, in.after(p.at, lineHeaderSize)
	}
	p.at = in.pastSpaces(in.after(p.at, 1))
	return true
}

func (in *Interpreter) pastSpaces(at Address) Address {
	for in.isSpace(in.memory[at]) {
		at = in.after(at, 1)
	}
	return at
}

func (in *Interpreter) skipTo(at Address) {
	in.spent += in.Costs.Skipped * Cycles(at-in.at)
	in.at = at
}

// SkipStatement passes the rest of the statement.
func (in *Interpreter) SkipStatement() { in.skipTo(in.statementEnd(in.at)) }

// SkipLine passes the rest of the line.
func (in *Interpreter) SkipLine() { in.skipTo(in.lineEnd(in.at)) }

func (in *Interpreter) skipRemark() { in.skipTo(in.rawEnd(in.at)) }
func (in *Interpreter) skipData()   { in.skipTo(in.dataEnd(in.at)) }
