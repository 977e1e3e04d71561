package firmware

import "basic-cabinet/machines/internal/basic"

// costs is what the firmware spends on each step of interpretation, in cycles.
// Arithmetic, the screen and the interrupt are charged where they are done.
// The figures are a least-squares fit to the original's time for some 800 single statements.
func (f *Firmware) costs() basic.Costs {
	return basic.Costs{
		Statement: 800, Line: 140, Character: 39, Space: 43, Skipped: 61, StatementSkipped: 110,
		LineDigit: 230, LineSearch: 580, LinePassed: 170, JumpSkipped: 58, OnItem: 170,
		Step: 420, NextNamed: 45, NextLoops: 20, IntegerNext: 300, FramePassed: 180,
		Expression: 710, Operand: 96, Brackets: 140,
		Variable: 690, NameLetter: 49, VariablePassed: 98, SameInitial: 39, NewVariable: 1020, ByteMoved: 76,
		Subscript: 530, SubscriptScaled: 430, ArrayPassed: 250, NewArray: 1420, ByteCleared: 60,
		Literal: 880, LiteralCharacter: 53, NewString: 420, ByteCopied: 44, AssignString: 210,
		Join: 1390, CompareStrings: 1470, ByteCompared: 85, ByteSearched: 100,
		Item: 1220, DataStatement: 210, FieldCharacter: 53, PrintItem: 120, UsingField: 2110, DigitDropped: 1510,
		Collect: f.collectionCost,

		Statements: map[string]basic.Cycles{
			"LET": 140, "MID$": 810, "DEF": 870, "DATA": 180, "RESTORE": 180, "REM": 160,
			"IF": 82, "THEN": 79, "ELSE": 69, "GOTO": 62, "GOSUB": 410, "RETURN": 410, "ON": 310, "FOR": 390, "NEXT": 570,
			"ERROR": 260, "RESUME": 260, "RUN": 6000, "CLEAR": 5500, "MAX": 5300, "POKE": 50, "OUT": 140, "CALL": 20,
			"PRINT": 400, "LPRINT": 1770, "INPUT": 2500, "CLS": 20, "SCREEN": 660, "PSET": 510, "PRESET": 500, "LINE": 910,
			"BEEP": 14, "SOUND": 20, "MOTOR": 260, "TIME$": 200, "DATE$": 2180, "DAY$": 2180,
			"OPEN": 11000, "CLOSE": 920, "KILL": 13000, "NAME": 13000,
		},
		Functions: map[string]basic.Cycles{
			"-": 190, "NOT": 460, "ABS": 550, "SGN": 550, "INT": 410, "FIX": 440, "CINT": 430, "CSNG": 320, "CDBL": 270,
			"RND": 480, "SQR": 490, "LOG": 320, "EXP": 1100, "SIN": 400, "COS": 280, "TAN": 260, "ATN": 460,
			"LEN": 750, "ASC": 820, "VAL": 980, "STR$": 2080, "CHR$": 1130, "STRING$": 940,
			"LEFT$": 1350, "RIGHT$": 1410, "MID$": 1550, "INSTR": 890, "INKEY$": 950, "INPUT": 1500, "EOF": 1500,
			"TIME$": 2300, "DATE$": 2340, "DAY$": 2350, "CSRLIN": 330, "POS": 380, "LPOS": 490, "ERR": 160, "ERL": 390,
			"PEEK": 610, "INP": 680, "VARPTR": 540, "FRE": 670, "HIMEM": 210, "MAX": 670,
		},
		Operators: map[string]basic.Cycles{
			"+": 800, "-": 800, "*": 630, "/": 770, "^": 760, "\\": 820, "MOD": 990, "negate": 180,
			"AND": 850, "OR": 850, "XOR": 960, "EQV": 910, "IMP": 930, "compare": 1070,
		},
	}
}
