package mos6510

// execute does an instruction whose operand is at address, and returns any cycles
// beyond those in the table.
func (c *CPU) execute(in *instruction, address uint16) (extraCycles int) {
	switch op := in.operation; op {
	case lda:
		c.A = c.Test(c.Bus.Read(address))
	case ldx:
		c.X = c.Test(c.Bus.Read(address))
	case ldy:
		c.Y = c.Test(c.Bus.Read(address))
	case sta:
		c.Bus.Write(address, c.A)
	case stx:
		c.Bus.Write(address, c.X)
	case sty:
		c.Bus.Write(address, c.Y)
	case ora, and, eor, adc, sbc, cmp:
		c.combine(op, c.Bus.Read(address))
	case cpx:
		c.compare(c.X, c.Bus.Read(address))
	case cpy:
		c.compare(c.Y, c.Bus.Read(address))
	case bit:
		value := c.Bus.Read(address)
		c.P = c.P&^(Negative|Overflow) | Flags(value)&(Negative|Overflow)
		c.SetFlag(Zero, value&c.A == 0)
	case asl, lsr, rol, ror, inc, dec:
		if in.mode == implied {
			c.A = c.alter(op, c.A)
		} else {
			c.modify(op, address)
		}
	case bpl, bmi:
		return c.branch(Negative, op == bmi, address)
	case bvc, bvs:
		return c.branch(Overflow, op == bvs, address)
	case bcc, bcs:
		return c.branch(Carry, op == bcs, address)
	case bne, beq:
		return c.branch(Zero, op == beq, address)
	case jmp:
		c.PC = address
	case jsr:
		c.Call(address, c.PC)
	case rts:
		c.Return()
	case rti:
		c.ReturnFromInterrupt()
	case brk:
		c.enter(IRQVector, Break)
	case halt:
		c.PC--
		c.Halted = true
		return 2
	default:
		if in.mode == implied {
			c.executeImplied(op)
		} else {
			c.executeUndocumented(op, address)
		}
	}
	return 0
}

func (c *CPU) executeImplied(op operation) {
	switch op {
	case tax:
		c.X = c.Test(c.A)
	case tay:
		c.Y = c.Test(c.A)
	case txa:
		c.A = c.Test(c.X)
	case tya:
		c.A = c.Test(c.Y)
	case tsx:
		c.X = c.Test(c.S)
	case txs:
		c.S = c.X
	case inx:
		c.X = c.Test(c.X + 1)
	case iny:
		c.Y = c.Test(c.Y + 1)
	case dex:
		c.X = c.Test(c.X - 1)
	case dey:
		c.Y = c.Test(c.Y - 1)
	case pha:
		c.Push(c.A)
	case php:
		c.Push(c.Status())
	case pla:
		c.A = c.Test(c.Pull())
	case plp:
		c.P = Flags(c.Pull()) &^ (Break | unused)
	case clc, sec:
		c.SetFlag(Carry, op == sec)
	case cli, sei:
		c.SetFlag(NoInterrupt, op == sei)
	case cld, sed:
		c.SetFlag(Decimal, op == sed)
	case clv:
		c.SetFlag(Overflow, false)
	}
}

func (c *CPU) executeUndocumented(op operation, address uint16) {
	switch op {
	case nop:
		c.Bus.Read(address)
	case slo:
		c.combine(ora, c.modify(asl, address))
	case rla:
		c.combine(and, c.modify(rol, address))
	case sre:
		c.combine(eor, c.modify(lsr, address))
	case rra:
		c.combine(adc, c.modify(ror, address))
	case dcp:
		c.combine(cmp, c.modify(dec, address))
	case isc:
		c.combine(sbc, c.modify(inc, address))
	case sax:
		c.Bus.Write(address, c.A&c.X)
	case lax:
		c.A = c.Test(c.Bus.Read(address))
		c.X = c.A
	case las:
		c.S = c.Test(c.Bus.Read(address) & c.S)
		c.A, c.X = c.S, c.S
	case anc:
		c.combine(and, c.Bus.Read(address))
		c.SetFlag(Carry, c.A&0x80 != 0)
	case alr:
		c.A = c.alter(lsr, c.A&c.Bus.Read(address))
	case arr: // as in binary mode
		c.A = c.alter(ror, c.A&c.Bus.Read(address))
		c.SetFlag(Carry, c.A&0x40 != 0)
		c.SetFlag(Overflow, (c.A^c.A<<1)&0x40 != 0)
	case sbx:
		value := c.Bus.Read(address)
		c.compare(c.A&c.X, value)
		c.X = c.A&c.X - value
	}
}

func (c *CPU) branch(flag Flags, when bool, target uint16) (extraCycles int) {
	if (c.P&flag != 0) != when {
		return 0
	}
	extraCycles = 1
	if target>>8 != c.PC>>8 {
		extraCycles = 2
	}
	c.PC = target
	return extraCycles
}
