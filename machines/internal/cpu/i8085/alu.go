package i8085

import "math/bits"

// The operations on the accumulator, in the order of their opcodes.
const (
	opADD = iota
	opADC
	opSUB
	opSBB
	opANA
	opXRA
	opORA
	opCMP
)

// SetFlag sets or clears flags.
func (c *CPU) SetFlag(flag Flags, on bool) {
	c.F &^= flag
	if on {
		c.F |= flag
	}
}

func (c *CPU) has(flag Flags) bool { return c.F&flag != 0 }

func (c *CPU) carryBit() byte { return byte(c.F & Carry) }

// condition tests NZ, Z, NC, C, PO, PE, P or M.
func (c *CPU) condition(code byte) bool {
	flag := [...]Flags{Zero, Carry, Parity, Sign}[code/2]
	return c.has(flag) == (code%2 == 1)
}

// describe sets sign, zero and parity for a result, and clears the other flags.
func (c *CPU) describe(result byte) byte {
	c.F = 0
	c.SetFlag(Sign, int8(result) < 0)
	c.SetFlag(Zero, result == 0)
	c.SetFlag(Parity, bits.OnesCount8(result)%2 == 0)
	return result
}

func (c *CPU) add(a, b, carry byte) byte {
	unsigned := int(a) + int(b) + int(carry)
	signed := int(int8(a)) + int(int8(b)) + int(carry)
	result := c.describe(byte(unsigned))
	c.SetFlag(Carry, unsigned > 0xFF)
	c.SetFlag(HalfCarry, a&0xF+b&0xF+carry > 0xF)
	c.SetFlag(Overflow, signed != int(int8(result)))
	c.SetFlag(SignedCarry, signed < 0)
	return result
}

// subtract adds the complement, as the chip does; only Carry is then inverted.
func (c *CPU) subtract(a, b, borrow byte) byte {
	result := c.add(a, ^b, 1-borrow)
	c.F ^= Carry
	return result
}

func (c *CPU) operate(operation, value byte) {
	switch operation {
	case opADD:
		c.A = c.add(c.A, value, 0)
	case opADC:
		c.A = c.add(c.A, value, c.carryBit())
	case opSUB:
		c.A = c.subtract(c.A, value, 0)
	case opSBB:
		c.A = c.subtract(c.A, value, c.carryBit())
	case opANA:
		c.A = c.describe(c.A & value)
		c.F |= HalfCarry
	case opXRA:
		c.A = c.describe(c.A ^ value)
	case opORA:
		c.A = c.describe(c.A | value)
	case opCMP:
		c.subtract(c.A, value, 0)
	}
}

// count is INR and DCR, which leave Carry alone.
func (c *CPU) count(o operand, step int8) {
	carry := c.has(Carry)
	c.store(o, c.add(c.load(o), byte(step), 0))
	c.SetFlag(Carry, carry)
}

func (c *CPU) decimalAdjust() {
	var correction byte
	if c.has(HalfCarry) || c.A&0xF > 9 {
		correction += 0x06
	}
	carry := c.has(Carry) || c.A > 0x99
	if carry {
		correction += 0x60
	}
	c.A = c.add(c.A, correction, 0)
	c.SetFlag(Carry, carry)
}

func (c *CPU) rotateLeft(incoming byte) {
	c.SetFlag(Carry, c.A&0x80 != 0)
	c.A = c.A<<1 | incoming
}

func (c *CPU) rotateRight(incoming byte) {
	c.SetFlag(Carry, c.A&1 != 0)
	c.A = c.A>>1 | incoming<<7
}
