package dialect

import "basic-cabinet/machines/internal/basic"

// This file is what BASIC's steps take, in processor cycles. Package number adds the
// arithmetic, package kernal the screen and the keyboard, and the board the cycles
// lost to the video chip.

const (
	costLoadFloat   = 125
	costLoadInteger = 48
	costStoreFloat  = 76
	costToWhole     = 39

	costOutput      = 44 // each character, before the KERNAL has it
	costSkip        = 4
	costZone        = 92
	costPrintNumber = 115
	costPrintDigit  = 8
	costInputChar   = 60
	costGetItem     = 316
	costGetString   = 88

	costStatus        = 67
	costClock         = 85
	costClockDigit    = 392
	costSetClockZero  = 797
	costSetClockDigit = 528

	costListLine    = 60
	costListNumber  = 7000
	costListKeyword = 40 // each one passed in the table

	costEntry    = 20 // a call from machine code
	costMoveByte = 16

	costCollectPass   = 497 // there is one for each string in use, and one more
	costCollectSimple = 58  // each simple variable in each pass
	costCollectLook   = 51  // each descriptor in each pass
	costCollectInUse  = 27  // besides, for one that points into the heap
	costCollectString = 146
)

func (b *BASIC) costs() basic.Costs {
	return basic.Costs{
		Statements: map[string]basic.Cycles{
			"LET": 91, "DIM": 68, "DEF": 379, "CLR": 156, "RUN": 220, "RESTORE": 38,
			"GOTO": 164, "GO": 179, "GOSUB": 242, "RETURN": 172, "ON": 92, "IF": 100, "THEN": 150,
			"FOR": 300, "NEXT": 86, "DATA": 64, "REM": 68, "READ": 122, "END": 60,
			"POKE": 143, "WAIT": 174, "SYS": 96,
			"PRINT": 22, "PRINT#": 196, "CMD": 100, "INPUT": 200, "INPUT#": 250, "GET": 89,
			"OPEN": 385, "CLOSE": 251,
		},
		Functions: map[string]basic.Cycles{
			"SGN": 180, "INT": 144, "ABS": 157, "SQR": 162, "RND": 164, "LOG": 152, "EXP": 153,
			"COS": 172, "SIN": 172, "TAN": 183, "ATN": 154, "π": 73,
			"PEEK": 187, "FRE": 205, "POS": 177, "USR": 170, "FN": 432, "NOT": 316,
			"LEN": 358, "ASC": 369, "VAL": 459, "STR$": 279, "CHR$": 105,
			"LEFT$": 476, "RIGHT$": 475, "MID$": 610, "TAB(": 156, "SPC(": 158,
		},
		Operators: map[string]basic.Cycles{
			"+": 352, "-": 364, "*": 401, "/": 359, "^": 316, "AND": 451, "OR": 438,
			"compare": 467, "negate": 313,
		},

		Statement: 95, Line: 54, ImpliedLet: 79, Character: 29, Space: 21, Skipped: 19,

		LineDigit: 77, LineSearch: 28, LinePassed: 55, NearLine: 10, JumpSkipped: 19, OnItem: 50,
		Step: 400, NextLoops: 19, FramePassed: 35,

		Expression: 169, Operand: 52, Brackets: 79,

		Variable: 199, NameCharacter: 26, VariablePassed: 35, SameInitial: 2, NewVariable: 368, ByteMoved: 17,
		Element: 766, Subscript: 180, SubscriptScaled: 31, NonzeroScaled: 648, ArrayPassed: 57, NewArray: 760, ByteCleared: 12,

		Literal: 129, LiteralCharacter: 20, NewString: 188, ByteCopied: 17, AssignString: 159,
		Join: 471, CompareStrings: 835, ByteCompared: 17, Collect: b.collectCost,

		Item: 322, DataStatement: 110, FieldCharacter: 39, PrintItem: 251,
	}
}

// collectCost is quadratic, as the original looks through every descriptor to find
// each string in turn.
func (b *BASIC) collectCost(descriptors, live, bytes int) basic.Cycles {
	const variableSize = 7
	simple := basic.Cycles(b.k.Word(arrays)-b.k.Word(variables)) / variableSize
	pass := costCollectPass + costCollectSimple*simple + costCollectLook*basic.Cycles(descriptors) + costCollectInUse*basic.Cycles(live)
	return pass*basic.Cycles(live+1) + costCollectString*basic.Cycles(live) + costMoveByte*basic.Cycles(bytes)
}
