package basic

// A Printer lays out the items of a PRINT on the screen or in a file, and
// Charges for them. It must not keep the slices that it is given.
type Printer interface {
	PrintText(text []byte)
	// PrintNumber is given what STR$ gives, and adds whatever follows a number.
	PrintNumber(digits []byte)
	// NextZone is a comma.
	NextZone()
	// Tab and Spaces are TAB( and SPC(, with their argument unchecked.
	Tab(column int)
	Spaces(count int)
	EndLine()
}

// PrintItems is PRINT from its first item on.
func (in *Interpreter) PrintItems(printer Printer) {
	if in.AtEnd() {
		printer.EndLine()
		return
	}
	in.printFrom(printer)
}

func (in *Interpreter) printFrom(printer Printer) {
	for {
		endsLine := false
		switch w := in.peekWord(); {
		case in.Accept(';'):
		case in.Accept(','):
			printer.NextZone()
		case w.is("TAB("):
			printer.Tab(in.printArgument(w))
		case w.is("SPC("):
			printer.Spaces(in.printArgument(w))
		case w.is("USING"):
			in.advance(w.size)
			in.printUsing(printer)
			return
		default:
			in.printValue(printer, in.Expression())
			endsLine = true
		}
		if in.AtEnd() {
			if endsLine {
				printer.EndLine()
			}
			return
		}
		in.checkpoint(printer)
	}
}

func (in *Interpreter) printArgument(w *word) int {
	in.advance(w.size)
	in.spent += w.functionCost
	n := in.Int()
	in.Expect(')')
	return n
}

func (in *Interpreter) printValue(printer Printer, v Value) {
	in.spent += in.Costs.PrintItem
	if v.Type == String {
		printer.PrintText(in.Text(v))
		return
	}
	in.scratch = in.Numbers.Format(in.scratch[:0], v)
	printer.PrintNumber(in.scratch)
}
