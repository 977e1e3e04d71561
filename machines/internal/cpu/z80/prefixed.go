package z80

// bitInstruction runs the opcodes after CB. With an index prefix the operand is
// always in memory, and the register that the opcode names gets a copy.
func (c *CPU) bitInstruction() {
	address, code := c.HL.Word(), byte(0)
	if c.indexed() {
		address, code = c.addressAndByte()
	} else {
		code = c.fetch()
	}
	op := opcode(code)
	register := c.register(op.low(), &c.HL)
	value, leaked := *register, *register
	usesMemory := c.indexed() || op.low() == inMemory
	if usesMemory {
		value, leaked = c.Bus.Read(address), byte(address>>8)
		c.Bus.Idle(address, 1)
	}
	switch mask := byte(1) << op.middle(); op.group() {
	case 0:
		value, c.F = c.shift(op.middle(), value)
	case 1: // BIT
		c.F = logicFlags(value&mask)&^undocumented | leaked&undocumented | FlagH | c.F&FlagC
		return
	case 2: // RES
		value &^= mask
	case 3: // SET
		value |= mask
	}
	if usesMemory {
		c.Bus.Write(address, value)
	}
	if op.low() != inMemory {
		*register = value
	}
}

// extended runs the opcodes after ED. Those with no meaning do nothing.
func (c *CPU) extended(op opcode) {
	if op.group() == 2 && op.middle() >= 4 && op.low() < 4 {
		c.blockInstruction(op)
	}
	if op.group() != 1 {
		return
	}
	switch op.low() {
	case 0: // IN r,(C)
		value := c.Bus.In(c.BC.Word())
		c.F = logicFlags(value) | c.F&FlagC
		if op.middle() != inMemory {
			*c.register(op.middle(), &c.HL) = value
		}
	case 1: // OUT (C),r
		c.Bus.Out(c.BC.Word(), flagIf(op.middle() != inMemory, *c.register(op.middle(), &c.HL)))
	case 2:
		if op.odd() { // ADC HL,rr
			c.F = c.accumulateWord(sum, c.word(op.pair()), c.F&FlagC)
		} else { // SBC HL,rr
			c.F = c.accumulateWord(difference, c.word(op.pair()), c.F&FlagC)
		}
	case 3:
		if op.odd() { // LD rr,(nn)
			c.setWord(op.pair(), c.readWord(c.nextWord()))
		} else { // LD (nn),rr
			c.writeWord(c.nextWord(), c.word(op.pair()))
		}
	case 4: // NEG
		c.A, c.F = difference(0, c.A, 0)
	case 5: // RETN, RETI
		c.IFF1, c.PC = c.IFF2, c.Pop()
	case 6: // IM
		c.Mode = [...]byte{0, 0, 1, 2}[op.middle()%4]
	case 7:
		c.special(op)
	}
}

func (c *CPU) special(op opcode) {
	switch op {
	case 0x47: // LD I,A
		c.internal(1)
		c.I = c.A
	case 0x4F: // LD R,A
		c.internal(1)
		c.R = c.A
	case 0x57: // LD A,I
		c.loadSpecial(c.I)
	case 0x5F: // LD A,R
		c.loadSpecial(c.R)
	case 0x67, 0x6F:
		address := c.HL.Word()
		value := c.Bus.Read(address)
		c.Bus.Idle(address, 4)
		if op.odd() { // RLD
			c.A, value = c.A&0xF0|value>>4, value<<4|c.A&15
		} else { // RRD
			c.A, value = c.A&0xF0|value&15, value>>4|c.A<<4
		}
		c.Bus.Write(address, value)
		c.F = logicFlags(c.A) | c.F&FlagC
	}
}

func (c *CPU) loadSpecial(value byte) {
	c.internal(1)
	c.A, c.F = value, resultFlags(value)|flagIf(c.IFF2, FlagP)|c.F&FlagC
}

// blockInstruction runs one round of LDI, CPI, INI or OUTI, or of their
// descending and repeating forms.
func (c *CPU) blockInstruction(op opcode) {
	step, repeats := 1, op.middle() >= 6
	if op.odd() {
		step = -1
	}
	address := c.HL.Word()
	c.HL.add(step)
	var more bool
	switch op.low() {
	case 0:
		value := c.Bus.Read(address)
		address = c.DE.Word()
		c.Bus.Write(address, value)
		c.Bus.Idle(address, 2)
		c.DE.add(step)
		more = c.countDown(c.F&(FlagS|FlagZ|FlagC), value+c.A)
	case 1:
		result, flags := difference(c.A, c.Bus.Read(address), 0)
		c.Bus.Idle(address, 5)
		kept := flags&(FlagS|FlagZ|FlagH|FlagN) | c.F&FlagC
		more = c.countDown(kept, result-flagIf(flags&FlagH != 0, 1)) && result != 0
	case 2:
		c.internal(1)
		value := c.Bus.In(c.BC.Word())
		c.Bus.Write(address, value)
		c.BC.Hi--
		more = c.portFlags(value, c.BC.Lo+byte(step))
	case 3:
		c.internal(1)
		value := c.Bus.Read(address)
		c.BC.Hi--
		address = c.BC.Word()
		c.Bus.Out(address, value)
		more = c.portFlags(value, c.HL.Lo)
	}
	if repeats && more {
		c.Bus.Idle(address, 5)
		c.PC -= 2
	}
}

// countDown ends a round of LDI or CPI. Bits 3 and 1 of leaked show in the flags.
func (c *CPU) countDown(flags, leaked byte) (more bool) {
	c.BC.add(-1)
	more = c.BC.Word() != 0
	c.F = flags | flagIf(more, FlagP) | leaked&Flag3 | flagIf(leaked&2 != 0, Flag5)
	return more
}

// portFlags ends a round of INI or OUTI, whose flags come from a sum that is thrown away.
func (c *CPU) portFlags(value, addend byte) (more bool) {
	total := int(value) + int(addend)
	c.F = resultFlags(c.BC.Hi) | flagIf(value >= 0x80, FlagN) |
		flagIf(total > 0xFF, FlagH|FlagC) | parityFlag(byte(total)&7^c.BC.Hi)
	return c.BC.Hi != 0
}
