// Package program turns GW-BASIC's three kinds of file, ASCII, tokenised and
// protected, into lines of tokens, and lays those out in memory.
package program

import (
	"strings"

	"basic-cabinet/machines/internal/basic"
)

// Tokens gives the token of every keyword and operator. Read-only.
var Tokens = numberKeywords(map[basic.Token]string{
	0x81: `END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP PRINT CLEAR LIST NEW ON WAIT
		DEF POKE CONT _ _ OUT LPRINT LLIST _ WIDTH ELSE TRON TROFF SWAP ERASE EDIT ERROR RESUME DELETE AUTO RENUM
		DEFSTR DEFINT DEFSNG DEFDBL LINE WHILE WEND CALL _ _ _ WRITE OPTION RANDOMIZE OPEN CLOSE LOAD MERGE SAVE COLOR
		CLS MOTOR BSAVE BLOAD SOUND BEEP PSET PRESET SCREEN KEY LOCATE _ TO THEN TAB( STEP USR FN SPC( NOT ERL ERR
		STRING$ USING INSTR ' VARPTR CSRLIN POINT OFF INKEY$ _ _ _ _ _ _ _ > = < + - * / ^ AND OR XOR EQV IMP MOD \`,
	0xFD81: `CVI CVS CVD MKI$ MKS$ MKD$ _ _ _ _ EXTERR`,
	0xFE81: `FILES FIELD SYSTEM NAME LSET RSET KILL PUT GET RESET COMMON CHAIN DATE$ TIME$ PAINT COM CIRCLE DRAW PLAY TIMER
		ERDEV IOCTL CHDIR MKDIR RMDIR SHELL ENVIRON VIEW WINDOW PMAP PALETTE LCOPY CALLS _ _ _ PCOPY _ LOCK UNLOCK`,
	0xFF81: `LEFT$ RIGHT$ MID$ SGN INT ABS SQR RND SIN LOG EXP COS TAN ATN FRE INP POS LEN STR$ VAL ASC CHR$ PEEK SPACE$
		OCT$ HEX$ LPOS CINT CSNG CDBL FIX PEN STICK STRIG EOF LOC LOF`,
})

// numberKeywords counts up from the first token of each run; _ is one that is not used.
func numberKeywords(runs map[basic.Token]string) map[string]basic.Token {
	tokens := map[string]basic.Token{}
	for first, names := range runs {
		for i, name := range strings.Fields(names) {
			tokens[name] = first + basic.Token(i)
		}
	}
	delete(tokens, "_")
	return tokens
}

// The keywords that change how the rest of a line is read.
const (
	dataToken       = 0x84
	remToken        = 0x8F
	apostropheToken = 0xD9
)

// takesLineNumbers reports whether numbers after the keyword are stored as line numbers.
func takesLineNumbers(name string) bool {
	switch name {
	case "GOTO", "GOSUB", "THEN", "ELSE", "RESTORE", "RESUME", "RETURN", "RUN", "ERL",
		"LIST", "LLIST", "DELETE", "RENUM", "EDIT", "AUTO":
		return true
	}
	return false
}
