package dialect

import "basic-cabinet/machines/internal/basic"

// This file is what BASIC's steps take, in processor cycles. Package number adds the
// arithmetic, package kernal the screen and the keyboard, and the board the cycles
// lost to the video chip.

const (
	costLoadFloat   = 133
	costLoadInteger = 56
	costStoreFloat  = 91
	costToWhole     = 35

	costOutput      = 44 // each character, before the KERNAL has it
	costSkip        = 3
	costZone        = 94
	costPrintNumber = 107
	costPrintDigit  = 4
	costInputChar   = 60
	costGetItem     = 315
	costGetString   = 75

	costStatus        = 78
	costClock         = 92
	costClockDigit    = 390
	costSetClockZero  = 799
	costSetClockDigit = 527

	costListLine    = 60
	costListNumber  = 7000
	costListKeyword = 40 // each one passed in the table

	costEntry    = 20 // a call from machine code
	costMoveByte = 8

	costCollectPass   = 497 // there is one for each string in use, and one more
	costCollectSimple = 58  // each simple variable in each pass
	costCollectLook   = 51  // each descriptor in each pass
	costCollectInUse  = 31  // besides, for one that points into the heap
	costCollectString = 145
)

func (b *BASIC) costs() basic.Costs {
	return basic.Costs{
		Statements: map[string]basic.Cycles{
			"LET": 83, "DIM": 70, "DEF": 373, "CLR": 156, "RUN": 220, "RESTORE": 37,
			"GOTO": 163, "GO": 177, "GOSUB": 244, "RETURN": 174, "ON": 84, "IF": 96, "THEN": 147,
			"FOR": 294, "NEXT": 51, "DATA": 63, "REM": 67, "READ": 141, "END": 60,
			"POKE": 140, "WAIT": 194, "SYS": 96,
			"PRINT": 19, "PRINT#": 193, "CMD": 100, "INPUT": 200, "INPUT#": 250, "GET": 82,
			"OPEN": 369, "CLOSE": 244,
		},
		Functions: map[string]basic.Cycles{
			"SGN": 173, "INT": 134, "ABS": 153, "SQR": 158, "RND": 154, "LOG": 138, "EXP": 149,
			"COS": 180, "SIN": 158, "TAN": 193, "ATN": 144, "π": 70,
			"PEEK": 184, "FRE": 207, "POS": 175, "USR": 170, "FN": 417, "NOT": 321,
			"LEN": 361, "ASC": 379, "VAL": 477, "STR$": 252, "CHR$": 82,
			"LEFT$": 462, "RIGHT$": 457, "MID$": 579, "TAB(": 159, "SPC(": 165,
		},
		Operators: map[string]basic.Cycles{
			"+": 353, "-": 365, "*": 404, "/": 384, "^": 321, "AND": 449, "OR": 449,
			"compare": 479, "negate": 320,
		},

		Statement: 95, Line: 54, ImpliedLet: 73, Character: 29, Space: 21, Skipped: 19,

		LineDigit: 78, LineSearch: 27, LinePassed: 57, NearLine: 8, JumpSkipped: 19, OnItem: 52,
		Step: 405, NextLoops: 22, FramePassed: 29,

		Expression: 180, Operand: 44, Brackets: 77,

		Variable: 189, NameCharacter: 27, VariablePassed: 35, SameInitial: 0, NewVariable: 412, ByteMoved: 17,
		Element: 743, Subscript: 201, SubscriptScaled: 14, NonzeroScaled: 637, ArrayPassed: 56, NewArray: 755, ByteCleared: 12,

		Literal: 125, LiteralCharacter: 20, NewString: 209, ByteCopied: 17, AssignString: 168,
		Join: 479, CompareStrings: 862, ByteCompared: 17, Collect: b.collectCost,

		Item: 279, DataStatement: 113, FieldCharacter: 54, PrintItem: 255,
	}
}

// collectCost is quadratic, as the original looks through every descriptor to find
// each string in turn.
func (b *BASIC) collectCost(descriptors, live, bytes int) basic.Cycles {
	const variableSize = 7 // bytes
	simple := basic.Cycles(b.k.Word(arrays)-b.k.Word(variables)) / variableSize
	pass := costCollectPass + costCollectSimple*simple + costCollectLook*basic.Cycles(descriptors) + costCollectInUse*basic.Cycles(live)
	return pass*basic.Cycles(live+1) + costCollectString*basic.Cycles(live) + costMoveByte*basic.Cycles(bytes)
}
