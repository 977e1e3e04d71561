package firmware

import "basic-cabinet/machines/internal/basic"

// costs is what the firmware spends on each step of interpretation, in cycles.
// Arithmetic, the screen and the interrupt are charged where they are done.
func (f *Firmware) costs() basic.Costs {
	return basic.Costs{
		Statement: 780, Line: 156, ImpliedLet: 300, Character: 80, Space: 43, Skipped: 63, StatementSkipped: 170,
		LineDigit: 210, LineSearch: 400, LinePassed: 170, JumpSkipped: 60, OnItem: 200,
		Step: 200, NextNamed: 50, NextLoops: 50, IntegerNext: 300, FramePassed: 160,
		Expression: 100, Operand: 500, Brackets: 400,
		Variable: 450, NameCharacter: 42, VariablePassed: 98, SameInitial: 39, NewVariable: 1020, ByteMoved: 86,
		Element: 700, Subscript: 400, SubscriptScaled: 1200, ArrayPassed: 250, NewArray: 2500, ByteCleared: 60,
		Literal: 600, LiteralCharacter: 53, NewString: 400, ByteCopied: 46, AssignString: 500, Join: 1300,
		CompareStrings: 1200, ByteCompared: 85, ByteSearched: 110,
		Collect: f.collectionCost,
		Item:    900, DataStatement: 300, FieldCharacter: 53, PrintItem: 700, UsingField: 6000, DigitDropped: 1490,
		Statements: map[string]basic.Cycles{},
		Functions:  map[string]basic.Cycles{},
		Operators:  map[string]basic.Cycles{},
	}
}
