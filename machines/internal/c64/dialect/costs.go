package dialect

import "basic-cabinet/machines/internal/basic"

// This file is what BASIC's steps take, in processor cycles. Package number adds the
// arithmetic, package kernal the screen and the keyboard, and the board the cycles
// lost to the video chip.

const (
	costLoadFloat    = 130
	costLoadInteger  = 60
	costStoreFloat   = 100
	costStoreInteger = 50
	costToWhole      = 35

	costOutput      = 44 // each character, before the KERNAL has it
	costSkip        = 12
	costZone        = 90
	costPrintNumber = 200
	costPrintDigit  = 20
	costInputChar   = 60
	costGetItem     = 300
	costGetString   = 250

	costStatus        = 40
	costClock         = 60
	costClockDigit    = 420
	costSetClockZero  = 600
	costSetClockDigit = 800

	costListLine    = 60
	costListNumber  = 7000
	costListKeyword = 40 // each one passed in the table

	costEntry    = 20 // a call from machine code
	costMoveByte = 16

	costCollectPass   = 210 // there is one for each string in use, and one more
	costCollectLook   = 72  // each descriptor in each pass
	costCollectInUse  = 12  // besides, for one that points into the heap
	costCollectString = 150
)

func costs() basic.Costs {
	return basic.Costs{
		Statements: map[string]basic.Cycles{
			"LET": 120, "DIM": 60, "DEF": 400, "CLR": 190, "RUN": 220, "RESTORE": 50,
			"GOTO": 170, "GO": 220, "GOSUB": 270, "RETURN": 190, "ON": 90, "IF": 110, "THEN": 170,
			"FOR": 650, "NEXT": 230, "DATA": 90, "REM": 90, "READ": 100, "END": 60,
			"POKE": 130, "WAIT": 160, "SYS": 140,
			"PRINT": 40, "PRINT#": 150, "CMD": 100, "INPUT": 200, "INPUT#": 250, "GET": 100,
			"OPEN": 400, "CLOSE": 300,
		},
		Functions: map[string]basic.Cycles{
			"SGN": 200, "INT": 170, "ABS": 180, "SQR": 170, "RND": 170, "LOG": 170, "EXP": 170,
			"COS": 170, "SIN": 170, "TAN": 170, "ATN": 170, "π": 90,
			"PEEK": 230, "FRE": 200, "POS": 210, "USR": 170, "FN": 600, "NOT": 250,
			"LEN": 290, "ASC": 300, "VAL": 380, "STR$": 420, "CHR$": 260,
			"LEFT$": 560, "RIGHT$": 570, "MID$": 620, "TAB(": 130, "SPC(": 120,
		},
		Operators: map[string]basic.Cycles{
			"+": 310, "-": 310, "*": 310, "/": 310, "^": 310, "AND": 460, "OR": 460,
			"compare": 420, "negate": 330,
		},

		Statement: 100, Line: 57, ImpliedLet: 90, Character: 29, Space: 21, Skipped: 19,

		LineDigit: 85, LineSearch: 50, LinePassed: 55, JumpSkipped: 19, OnItem: 60,
		Step: 30, NextNamed: 10, NextLoops: 10, FramePassed: 45,

		Expression: 122, Operand: 50, Brackets: 70,

		Variable: 215, NameCharacter: 20, VariablePassed: 31, SameInitial: 14, NewVariable: 330, ByteMoved: 16,
		Element: 800, Subscript: 160, SubscriptScaled: 620, ArrayPassed: 58, NewArray: 900, ByteCleared: 11,

		Literal: 230, LiteralCharacter: 20, NewString: 100, ByteCopied: 18, AssignString: 130,
		Join: 500, CompareStrings: 640, ByteCompared: 20, Collect: collectCost,

		Item: 330, DataStatement: 110, FieldCharacter: 20, PrintItem: 150,
	}
}

// collectCost is quadratic, as the original looks through every descriptor to find
// each string in turn.
func collectCost(descriptors, live, bytes int) basic.Cycles {
	pass := costCollectPass + costCollectLook*basic.Cycles(descriptors) + costCollectInUse*basic.Cycles(live)
	return pass*basic.Cycles(live+1) + costCollectString*basic.Cycles(live) + costMoveByte*basic.Cycles(bytes)
}
