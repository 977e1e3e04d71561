package basic

import "basic-cabinet/machines"

// Jump goes to a line. Like the originals it searches on from the current line
// if the target is higher, and otherwise from the top.
func (in *Interpreter) Jump(number machines.LineNumber) {
	from, end := in.pointer(in.Layout.Text), in.lineEnd(in.at)
	in.spent += in.Costs.JumpSkipped * Cycles(end-in.at)
	if number > in.CurrentLine() && in.at > in.line {
		from = end + 1
	}
	in.enterLine(in.findLine(from, number))
}

// Run is RUN with or without a line number.
func (in *Interpreter) Run() {
	if in.AtEnd() {
		in.Restart()
		return
	}
	in.Clear()
	in.goTo()
}

func (in *Interpreter) goTo() { in.Jump(in.LineNumber()) }

func (in *Interpreter) goThenTo() {
	in.ExpectWord("TO")
	in.goTo()
}

func (in *Interpreter) gosub() {
	back := in.place
	in.goTo()
	in.push(frame{kind: gosubFrame, back: back})
}

func (in *Interpreter) returnFromGosub() {
	top := len(in.stack) - 1
	for ; top >= 0 && in.stack[top].kind != gosubFrame; top-- {
		in.spent += in.Costs.FramePassed
	}
	if top < 0 {
		in.Fail(ReturnWithoutGosub)
	}
	call := in.stack[top]
	in.dropFrames(top)
	if call.trap != nil {
		call.trap.paused = false
	}
	if !in.AtEnd() {
		in.returnElsewhere()
		return
	}
	in.moveTo(call.back)
	in.SkipStatement()
}

// returnElsewhere is RETURN n, which only dialects with binary line numbers have.
func (in *Interpreter) returnElsewhere() {
	if in.packedSize(in.Peek()) == 0 {
		in.Fail(SyntaxError)
	}
	in.goTo()
}

func (in *Interpreter) on() {
	switch w := in.peekWord(); {
	case w != nil && w.On != nil:
		in.advance(w.size)
		w.On()
		return
	case in.AcceptWord("ERROR"):
		in.onError()
		return
	}
	choice := in.Byte()
	jump := in.peekWord()
	if !jump.is("GOTO") && !jump.is("GOSUB") {
		in.Fail(SyntaxError)
	}
	in.advance(jump.size)
	for choice--; choice != 0; choice-- {
		in.spent += in.Costs.OnItem
		if in.Peek() != ',' {
			in.LineNumber()
		}
		if !in.Accept(',') {
			return
		}
	}
	in.spent += jump.statementCost
	jump.Statement()
}

func (in *Interpreter) ifThen() {
	condition := in.Expression()
	var holds bool
	if condition.Type == String && in.Rules.StringConditions {
		holds = len(in.Text(condition)) > 0
	} else {
		holds = in.Numbers.Sign(in.numeric(condition)) != 0
	}
	if in.Rules.CommaBeforeThen {
		in.Accept(',')
	}
	if in.PeekWord() != "GOTO" {
		in.ExpectWord("THEN")
	}
	if !holds && !in.skipToElse() {
		return
	}
	if in.AtLineNumber() {
		in.spent += in.Costs.Statements["THEN"]
		in.goTo()
		return
	}
	in.consequent = true
}

// skipToElse passes the THEN part, and reports whether an ELSE belongs to it.
func (in *Interpreter) skipToElse() bool {
	at, open := in.at, 1
	for in.memory[at] != endOfLine && open > 0 {
		if in.words.hasElse {
			if w := in.wordAt(at); w.is("IF") {
				open++
			} else if w.is("ELSE") {
				open--
			}
		}
		if in.memory[at] == ':' {
			in.spent += in.Costs.StatementSkipped
		}
		at = in.stepOver(at)
	}
	in.skipTo(at)
	return open == 0
}
