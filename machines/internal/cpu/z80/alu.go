package z80

import "math/bits"

const (
	undocumented = Flag3 | Flag5
	signZeroOver = FlagS | FlagZ | FlagP
)

func flagIf(condition bool, flag byte) byte {
	if condition {
		return flag
	}
	return 0
}

// resultFlags are those that simply describe a result.
func resultFlags(result byte) byte { return result&(FlagS|undocumented) | flagIf(result == 0, FlagZ) }

func parityFlag(result byte) byte { return flagIf(bits.OnesCount8(result)%2 == 0, FlagP) }

func logicFlags(result byte) byte { return resultFlags(result) | parityFlag(result) }

func sum(a, b, carry byte) (result, flags byte) {
	wide := int(a) + int(b) + int(carry)
	signed := int(int8(a)) + int(int8(b)) + int(carry)
	result = byte(wide)
	return result, resultFlags(result) | flagIf(wide > 0xFF, FlagC) |
		flagIf(a&15+b&15+carry > 15, FlagH) | flagIf(signed != int(int8(result)), FlagP)
}

func difference(a, b, borrow byte) (result, flags byte) {
	wide := int(a) - int(b) - int(borrow)
	signed := int(int8(a)) - int(int8(b)) - int(borrow)
	result = byte(wide)
	return result, resultFlags(result) | FlagN | flagIf(wide < 0, FlagC) |
		flagIf(a&15 < b&15+borrow, FlagH) | flagIf(signed != int(int8(result)), FlagP)
}

// arithmetic is sum or difference.
type arithmetic func(a, b, carry byte) (result, flags byte)

func (c *CPU) accumulate(operation, value byte) {
	switch operation {
	case 0: // ADD
		c.A, c.F = sum(c.A, value, 0)
	case 1: // ADC
		c.A, c.F = sum(c.A, value, c.F&FlagC)
	case 2: // SUB
		c.A, c.F = difference(c.A, value, 0)
	case 3: // SBC
		c.A, c.F = difference(c.A, value, c.F&FlagC)
	case 4: // AND
		c.A &= value
		c.F = logicFlags(c.A) | FlagH
	case 5: // XOR
		c.A ^= value
		c.F = logicFlags(c.A)
	case 6: // OR
		c.A |= value
		c.F = logicFlags(c.A)
	case 7: // CP
		_, flags := difference(c.A, value, 0)
		c.F = flags&^undocumented | value&undocumented
	}
}

// count is INC or DEC, which leave the carry alone.
func (c *CPU) count(by arithmetic, code byte) {
	var flags byte
	if code == inMemory {
		address := c.address()
		value := c.Bus.Read(address)
		c.Bus.Idle(address, 1)
		value, flags = by(value, 1, 0)
		c.Bus.Write(address, value)
	} else {
		register := c.register(code, c.index)
		*register, flags = by(*register, 1, 0)
	}
	c.F = flags&^FlagC | c.F&FlagC
}

// accumulateWord works on HL a byte at a time, and returns the flags of ADC or SBC.
func (c *CPU) accumulateWord(by arithmetic, word uint16, carry byte) (flags byte) {
	c.internal(7)
	c.index.Lo, flags = by(c.index.Lo, byte(word), carry)
	c.index.Hi, flags = by(c.index.Hi, byte(word>>8), flags&FlagC)
	return flags&^FlagZ | flagIf(c.index.Word() == 0, FlagZ)
}

func (c *CPU) shift(operation, value byte) (result, flags byte) {
	top, bottom, carry := value>>7, value&1, c.F&FlagC
	switch operation {
	case 0: // RLC
		result, carry = value<<1|top, top
	case 1: // RRC
		result, carry = value>>1|bottom<<7, bottom
	case 2: // RL
		result, carry = value<<1|carry, top
	case 3: // RR
		result, carry = value>>1|carry<<7, bottom
	case 4: // SLA
		result, carry = value<<1, top
	case 5: // SRA
		result, carry = value>>1|top<<7, bottom
	case 6: // SLL
		result, carry = value<<1|1, top
	case 7: // SRL
		result, carry = value>>1, bottom
	}
	return result, logicFlags(result) | carry
}

// adjustAccumulator runs the one-byte rotations, DAA, CPL, SCF and CCF.
func (c *CPU) adjustAccumulator(operation byte) {
	flags := c.F & signZeroOver
	switch operation {
	case 4: // DAA
		flags = c.decimalAdjust()
	case 5: // CPL
		c.A = ^c.A
		flags |= c.F&FlagC | FlagH | FlagN
	case 6: // SCF
		flags |= FlagC
	case 7: // CCF
		flags |= flagIf(c.F&FlagC != 0, FlagH) | ^c.F&FlagC
	default:
		result, shifted := c.shift(operation, c.A)
		c.A, flags = result, flags|shifted&FlagC
	}
	c.F = flags | c.A&undocumented
}

func (c *CPU) decimalAdjust() (flags byte) {
	carry := c.F&FlagC != 0 || c.A > 0x99
	correction := flagIf(carry, 0x60) | flagIf(c.F&FlagH != 0 || c.A&15 > 9, 0x06)
	if c.F&FlagN != 0 {
		c.A, flags = difference(c.A, correction, 0)
	} else {
		c.A, flags = sum(c.A, correction, 0)
	}
	return logicFlags(c.A) | flags&(FlagH|FlagN) | flagIf(carry, FlagC)
}
