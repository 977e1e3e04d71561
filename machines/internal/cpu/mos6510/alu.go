package mos6510

// combine applies a value to the accumulator.
func (c *CPU) combine(op operation, value byte) {
	switch op {
	case ora:
		c.A = c.Test(c.A | value)
	case and:
		c.A = c.Test(c.A & value)
	case eor:
		c.A = c.Test(c.A ^ value)
	case cmp:
		c.compare(c.A, value)
	case adc:
		if c.P&Decimal != 0 {
			c.addDecimal(value)
		} else {
			c.add(value)
		}
	case sbc:
		if c.P&Decimal != 0 {
			c.subtractDecimal(value)
		} else {
			c.add(^value)
		}
	}
}

func (c *CPU) compare(register, value byte) {
	c.SetFlag(Carry, register >= value)
	c.Test(register - value)
}

func (c *CPU) add(value byte) {
	sum := int(c.A) + int(value) + int(c.P&Carry)
	c.SetFlag(Carry, sum > 0xFF)
	c.SetFlag(Overflow, (c.A^byte(sum))&(value^byte(sum))&0x80 != 0)
	c.A = c.Test(byte(sum))
}

// addDecimal takes Zero from the binary sum, and Negative and Overflow from the sum
// with only its low digit adjusted.
func (c *CPU) addDecimal(value byte) {
	carry := byte(c.P & Carry)
	low := int(c.A&0x0F + value&0x0F + carry)
	if low > 9 {
		low = (low+6)&0x0F + 0x10
	}
	sum := int(c.A&0xF0) + int(value&0xF0) + low
	c.SetFlag(Zero, c.A+value+carry == 0)
	c.SetFlag(Negative, sum&0x80 != 0)
	c.SetFlag(Overflow, (c.A^byte(sum))&(value^byte(sum))&0x80 != 0)
	if sum >= 0xA0 {
		sum += 0x60
	}
	c.SetFlag(Carry, sum > 0xFF)
	c.A = byte(sum)
}

// subtractDecimal takes all its flags from the binary difference.
func (c *CPU) subtractDecimal(value byte) {
	low := int(c.A&0x0F) - int(value&0x0F) + int(c.P&Carry) - 1
	if low < 0 {
		low = (low-6)&0x0F - 0x10
	}
	difference := int(c.A&0xF0) - int(value&0xF0) + low
	if difference < 0 {
		difference -= 0x60
	}
	c.add(^value)
	c.A = byte(difference)
}

// alter shifts, rotates, increments or decrements a value.
func (c *CPU) alter(op operation, value byte) byte {
	var incoming byte
	if op == rol || op == ror {
		incoming = byte(c.P & Carry)
	}
	switch op {
	case asl, rol:
		c.SetFlag(Carry, value&0x80 != 0)
		return c.Test(value<<1 | incoming)
	case lsr, ror:
		c.SetFlag(Carry, value&1 != 0)
		return c.Test(value>>1 | incoming<<7)
	case inc:
		return c.Test(value + 1)
	}
	return c.Test(value - 1)
}

// modify alters a byte of memory. Writing the old value first is how
// ASL $D019 acknowledges a raster interrupt.
func (c *CPU) modify(op operation, address uint16) byte {
	value := c.Bus.Read(address)
	c.Bus.Write(address, value)
	value = c.alter(op, value)
	c.Bus.Write(address, value)
	return value
}
