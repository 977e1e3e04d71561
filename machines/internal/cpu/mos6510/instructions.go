package mos6510

// A mode says where an instruction finds its operand.
type mode uint8

const (
	implied mode = iota // or the accumulator
	immediate
	zeroPage
	zeroPageX
	zeroPageY
	absolute
	absoluteX
	absoluteY
	indirect
	indirectX
	indirectY
	relative
)

// An operation is an instruction's mnemonic.
type operation uint8

const (
	halt operation = iota
	adc
	and
	asl
	bcc
	bcs
	beq
	bit
	bmi
	bne
	bpl
	brk
	bvc
	bvs
	clc
	cld
	cli
	clv
	cmp
	cpx
	cpy
	dec
	dex
	dey
	eor
	inc
	inx
	iny
	jmp
	jsr
	lda
	ldx
	ldy
	lsr
	nop
	ora
	pha
	php
	pla
	plp
	rol
	ror
	rti
	rts
	sbc
	sec
	sed
	sei
	sta
	stx
	sty
	tax
	tay
	tsx
	txa
	txs
	tya

	// Undocumented.
	alr
	anc
	arr
	dcp
	isc
	las
	lax
	rla
	rra
	sax
	sbx
	slo
	sre
)

type instruction struct {
	operation       operation
	mode            mode
	cycles          uint8
	slowAcrossPages bool // a cycle more when indexing crosses a page
}

// instructions is indexed by opcode. Those left out halt the processor.
var instructions = [256]instruction{
	0x00: {brk, immediate, 7, false}, 0x01: {ora, indirectX, 6, false}, 0x03: {slo, indirectX, 8, false},
	0x04: {nop, zeroPage, 3, false}, 0x05: {ora, zeroPage, 3, false}, 0x06: {asl, zeroPage, 5, false},
	0x07: {slo, zeroPage, 5, false}, 0x08: {php, implied, 3, false}, 0x09: {ora, immediate, 2, false},
	0x0A: {asl, implied, 2, false}, 0x0B: {anc, immediate, 2, false}, 0x0C: {nop, absolute, 4, false},
	0x0D: {ora, absolute, 4, false}, 0x0E: {asl, absolute, 6, false}, 0x0F: {slo, absolute, 6, false},
	0x10: {bpl, relative, 2, false}, 0x11: {ora, indirectY, 5, true}, 0x13: {slo, indirectY, 8, false},
	0x14: {nop, zeroPageX, 4, false}, 0x15: {ora, zeroPageX, 4, false}, 0x16: {asl, zeroPageX, 6, false},
	0x17: {slo, zeroPageX, 6, false}, 0x18: {clc, implied, 2, false}, 0x19: {ora, absoluteY, 4, true},
	0x1A: {nop, implied, 2, false}, 0x1B: {slo, absoluteY, 7, false}, 0x1C: {nop, absoluteX, 4, true},
	0x1D: {ora, absoluteX, 4, true}, 0x1E: {asl, absoluteX, 7, false}, 0x1F: {slo, absoluteX, 7, false},
	0x20: {jsr, absolute, 6, false}, 0x21: {and, indirectX, 6, false}, 0x23: {rla, indirectX, 8, false},
	0x24: {bit, zeroPage, 3, false}, 0x25: {and, zeroPage, 3, false}, 0x26: {rol, zeroPage, 5, false},
	0x27: {rla, zeroPage, 5, false}, 0x28: {plp, implied, 4, false}, 0x29: {and, immediate, 2, false},
	0x2A: {rol, implied, 2, false}, 0x2B: {anc, immediate, 2, false}, 0x2C: {bit, absolute, 4, false},
	0x2D: {and, absolute, 4, false}, 0x2E: {rol, absolute, 6, false}, 0x2F: {rla, absolute, 6, false},
	0x30: {bmi, relative, 2, false}, 0x31: {and, indirectY, 5, true}, 0x33: {rla, indirectY, 8, false},
	0x34: {nop, zeroPageX, 4, false}, 0x35: {and, zeroPageX, 4, false}, 0x36: {rol, zeroPageX, 6, false},
	0x37: {rla, zeroPageX, 6, false}, 0x38: {sec, implied, 2, false}, 0x39: {and, absoluteY, 4, true},
	0x3A: {nop, implied, 2, false}, 0x3B: {rla, absoluteY, 7, false}, 0x3C: {nop, absoluteX, 4, true},
	0x3D: {and, absoluteX, 4, true}, 0x3E: {rol, absoluteX, 7, false}, 0x3F: {rla, absoluteX, 7, false},
	0x40: {rti, implied, 6, false}, 0x41: {eor, indirectX, 6, false}, 0x43: {sre, indirectX, 8, false},
	0x44: {nop, zeroPage, 3, false}, 0x45: {eor, zeroPage, 3, false}, 0x46: {lsr, zeroPage, 5, false},
	0x47: {sre, zeroPage, 5, false}, 0x48: {pha, implied, 3, false}, 0x49: {eor, immediate, 2, false},
	0x4A: {lsr, implied, 2, false}, 0x4B: {alr, immediate, 2, false}, 0x4C: {jmp, absolute, 3, false},
	0x4D: {eor, absolute, 4, false}, 0x4E: {lsr, absolute, 6, false}, 0x4F: {sre, absolute, 6, false},
	0x50: {bvc, relative, 2, false}, 0x51: {eor, indirectY, 5, true}, 0x53: {sre, indirectY, 8, false},
	0x54: {nop, zeroPageX, 4, false}, 0x55: {eor, zeroPageX, 4, false}, 0x56: {lsr, zeroPageX, 6, false},
	0x57: {sre, zeroPageX, 6, false}, 0x58: {cli, implied, 2, false}, 0x59: {eor, absoluteY, 4, true},
	0x5A: {nop, implied, 2, false}, 0x5B: {sre, absoluteY, 7, false}, 0x5C: {nop, absoluteX, 4, true},
	0x5D: {eor, absoluteX, 4, true}, 0x5E: {lsr, absoluteX, 7, false}, 0x5F: {sre, absoluteX, 7, false},
	0x60: {rts, implied, 6, false}, 0x61: {adc, indirectX, 6, false}, 0x63: {rra, indirectX, 8, false},
	0x64: {nop, zeroPage, 3, false}, 0x65: {adc, zeroPage, 3, false}, 0x66: {ror, zeroPage, 5, false},
	0x67: {rra, zeroPage, 5, false}, 0x68: {pla, implied, 4, false}, 0x69: {adc, immediate, 2, false},
	0x6A: {ror, implied, 2, false}, 0x6B: {arr, immediate, 2, false}, 0x6C: {jmp, indirect, 5, false},
	0x6D: {adc, absolute, 4, false}, 0x6E: {ror, absolute, 6, false}, 0x6F: {rra, absolute, 6, false},
	0x70: {bvs, relative, 2, false}, 0x71: {adc, indirectY, 5, true}, 0x73: {rra, indirectY, 8, false},
	0x74: {nop, zeroPageX, 4, false}, 0x75: {adc, zeroPageX, 4, false}, 0x76: {ror, zeroPageX, 6, false},
	0x77: {rra, zeroPageX, 6, false}, 0x78: {sei, implied, 2, false}, 0x79: {adc, absoluteY, 4, true},
	0x7A: {nop, implied, 2, false}, 0x7B: {rra, absoluteY, 7, false}, 0x7C: {nop, absoluteX, 4, true},
	0x7D: {adc, absoluteX, 4, true}, 0x7E: {ror, absoluteX, 7, false}, 0x7F: {rra, absoluteX, 7, false},
	0x80: {nop, immediate, 2, false}, 0x81: {sta, indirectX, 6, false}, 0x82: {nop, immediate, 2, false},
	0x83: {sax, indirectX, 6, false}, 0x84: {sty, zeroPage, 3, false}, 0x85: {sta, zeroPage, 3, false},
	0x86: {stx, zeroPage, 3, false}, 0x87: {sax, zeroPage, 3, false}, 0x88: {dey, implied, 2, false},
	0x89: {nop, immediate, 2, false}, 0x8A: {txa, implied, 2, false}, 0x8C: {sty, absolute, 4, false},
	0x8D: {sta, absolute, 4, false}, 0x8E: {stx, absolute, 4, false}, 0x8F: {sax, absolute, 4, false},
	0x90: {bcc, relative, 2, false}, 0x91: {sta, indirectY, 6, false}, 0x94: {sty, zeroPageX, 4, false},
	0x95: {sta, zeroPageX, 4, false}, 0x96: {stx, zeroPageY, 4, false}, 0x97: {sax, zeroPageY, 4, false},
	0x98: {tya, implied, 2, false}, 0x99: {sta, absoluteY, 5, false}, 0x9A: {txs, implied, 2, false},
	0x9D: {sta, absoluteX, 5, false}, 0xA0: {ldy, immediate, 2, false}, 0xA1: {lda, indirectX, 6, false},
	0xA2: {ldx, immediate, 2, false}, 0xA3: {lax, indirectX, 6, false}, 0xA4: {ldy, zeroPage, 3, false},
	0xA5: {lda, zeroPage, 3, false}, 0xA6: {ldx, zeroPage, 3, false}, 0xA7: {lax, zeroPage, 3, false},
	0xA8: {tay, implied, 2, false}, 0xA9: {lda, immediate, 2, false}, 0xAA: {tax, implied, 2, false},
	0xAC: {ldy, absolute, 4, false}, 0xAD: {lda, absolute, 4, false}, 0xAE: {ldx, absolute, 4, false},
	0xAF: {lax, absolute, 4, false}, 0xB0: {bcs, relative, 2, false}, 0xB1: {lda, indirectY, 5, true},
	0xB3: {lax, indirectY, 5, true}, 0xB4: {ldy, zeroPageX, 4, false}, 0xB5: {lda, zeroPageX, 4, false},
	0xB6: {ldx, zeroPageY, 4, false}, 0xB7: {lax, zeroPageY, 4, false}, 0xB8: {clv, implied, 2, false},
	0xB9: {lda, absoluteY, 4, true}, 0xBA: {tsx, implied, 2, false}, 0xBB: {las, absoluteY, 4, true},
	0xBC: {ldy, absoluteX, 4, true}, 0xBD: {lda, absoluteX, 4, true}, 0xBE: {ldx, absoluteY, 4, true},
	0xBF: {lax, absoluteY, 4, true}, 0xC0: {cpy, immediate, 2, false}, 0xC1: {cmp, indirectX, 6, false},
	0xC2: {nop, immediate, 2, false}, 0xC3: {dcp, indirectX, 8, false}, 0xC4: {cpy, zeroPage, 3, false},
	0xC5: {cmp, zeroPage, 3, false}, 0xC6: {dec, zeroPage, 5, false}, 0xC7: {dcp, zeroPage, 5, false},
	0xC8: {iny, implied, 2, false}, 0xC9: {cmp, immediate, 2, false}, 0xCA: {dex, implied, 2, false},
	0xCB: {sbx, immediate, 2, false}, 0xCC: {cpy, absolute, 4, false}, 0xCD: {cmp, absolute, 4, false},
	0xCE: {dec, absolute, 6, false}, 0xCF: {dcp, absolute, 6, false}, 0xD0: {bne, relative, 2, false},
	0xD1: {cmp, indirectY, 5, true}, 0xD3: {dcp, indirectY, 8, false}, 0xD4: {nop, zeroPageX, 4, false},
	0xD5: {cmp, zeroPageX, 4, false}, 0xD6: {dec, zeroPageX, 6, false}, 0xD7: {dcp, zeroPageX, 6, false},
	0xD8: {cld, implied, 2, false}, 0xD9: {cmp, absoluteY, 4, true}, 0xDA: {nop, implied, 2, false},
	0xDB: {dcp, absoluteY, 7, false}, 0xDC: {nop, absoluteX, 4, true}, 0xDD: {cmp, absoluteX, 4, true},
	0xDE: {dec, absoluteX, 7, false}, 0xDF: {dcp, absoluteX, 7, false}, 0xE0: {cpx, immediate, 2, false},
	0xE1: {sbc, indirectX, 6, false}, 0xE2: {nop, immediate, 2, false}, 0xE3: {isc, indirectX, 8, false},
	0xE4: {cpx, zeroPage, 3, false}, 0xE5: {sbc, zeroPage, 3, false}, 0xE6: {inc, zeroPage, 5, false},
	0xE7: {isc, zeroPage, 5, false}, 0xE8: {inx, implied, 2, false}, 0xE9: {sbc, immediate, 2, false},
	0xEA: {nop, implied, 2, false}, 0xEB: {sbc, immediate, 2, false}, 0xEC: {cpx, absolute, 4, false},
	0xED: {sbc, absolute, 4, false}, 0xEE: {inc, absolute, 6, false}, 0xEF: {isc, absolute, 6, false},
	0xF0: {beq, relative, 2, false}, 0xF1: {sbc, indirectY, 5, true}, 0xF3: {isc, indirectY, 8, false},
	0xF4: {nop, zeroPageX, 4, false}, 0xF5: {sbc, zeroPageX, 4, false}, 0xF6: {inc, zeroPageX, 6, false},
	0xF7: {isc, zeroPageX, 6, false}, 0xF8: {sed, implied, 2, false}, 0xF9: {sbc, absoluteY, 4, true},
	0xFA: {nop, implied, 2, false}, 0xFB: {isc, absoluteY, 7, false}, 0xFC: {nop, absoluteX, 4, true},
	0xFD: {sbc, absoluteX, 4, true}, 0xFE: {inc, absoluteX, 7, false}, 0xFF: {isc, absoluteX, 7, false},
}
