package z80

// An opcode is three fields, of two, three and three bits.
type opcode byte

func (o opcode) group() byte  { return byte(o >> 6) }
func (o opcode) middle() byte { return byte(o >> 3 & 7) }
func (o opcode) low() byte    { return byte(o & 7) }

// pair and odd split the middle field of the 16-bit instructions.
func (o opcode) pair() byte { return byte(o >> 4 & 3) }
func (o opcode) odd() bool  { return o&8 != 0 }

// inMemory is the register code that means (HL).
const inMemory = 6

// register returns B, C, D, E, H, L or A, with hl standing for H and L.
func (c *CPU) register(code byte, hl *Pair) *byte {
	switch code {
	case 0:
		return &c.BC.Hi
	case 1:
		return &c.BC.Lo
	case 2:
		return &c.DE.Hi
	case 3:
		return &c.DE.Lo
	case 4:
		return &hl.Hi
	case 5:
		return &hl.Lo
	}
	return &c.A
}

// lastPair is the pair code that means SP, or AF to PUSH and POP.
const lastPair = 3

func (c *CPU) pair(code byte) *Pair {
	switch code {
	case 0:
		return &c.BC
	case 1:
		return &c.DE
	}
	return c.index
}

func (c *CPU) word(code byte) uint16 {
	if code == lastPair {
		return c.SP
	}
	return c.pair(code).Word()
}

func (c *CPU) setWord(code byte, word uint16) {
	if code == lastPair {
		c.SP = word
	} else {
		c.pair(code).Set(word)
	}
}

func (c *CPU) indexed() bool { return c.index != &c.HL }

// displaced reads the d of (IX+d) and returns the address.
func (c *CPU) displaced() uint16 { return c.index.Word() + uint16(int8(c.nextByte())) }

// address returns what (HL), (IX+d) or (IY+d) points at.
func (c *CPU) address() uint16 {
	if !c.indexed() {
		return c.HL.Word()
	}
	address := c.displaced()
	c.Bus.Idle(c.PC-1, 5)
	return address
}

func (c *CPU) operand(code byte) byte {
	if code == inMemory {
		return c.Bus.Read(c.address())
	}
	return *c.register(code, c.index)
}

// holds tests NZ, Z, NC, C, PO, PE, P or M.
func (c *CPU) holds(condition byte) bool {
	set := c.F&[...]byte{FlagZ, FlagC, FlagP, FlagS}[condition/2] != 0
	return set == (condition%2 == 1)
}
