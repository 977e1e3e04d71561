// Package z80 emulates the Zilog Z80: every instruction, the undocumented ones
// included, with all eight flag bits and each bus cycle in its order, so that a
// machine can stretch them.
//
// Not emulated: the non-maskable interrupt, instructions placed on the bus in
// interrupt mode 0, and the hidden address register, which shows only in flag
// bits 3 and 5 after BIT n,(HL).
package z80

// A Bus is the memory and the ports around the processor. Each method stands for
// one machine cycle, whose length in T-states the bus is to count.
type Bus interface {
	Fetch(address uint16) byte        // 4 T-states
	Read(address uint16) byte         // 3
	Write(address uint16, value byte) // 3
	In(port uint16) byte              // 4
	Out(port uint16, value byte)      // 4
	// Idle is time spent inside the processor with an address left on the bus.
	Idle(address uint16, tStates int)
}

// A Pair is a 16-bit register made of two 8-bit ones.
type Pair struct{ Hi, Lo byte }

// Word returns the pair's value.
func (p Pair) Word() uint16 { return uint16(p.Hi)<<8 | uint16(p.Lo) }

// Set gives the pair a value.
func (p *Pair) Set(word uint16) { p.Hi, p.Lo = byte(word>>8), byte(word) }

func (p *Pair) add(delta int) { p.Set(p.Word() + uint16(delta)) }

// The bits of the F register.
const (
	FlagC byte = 1 << iota // carry
	FlagN                  // the last operation subtracted
	FlagP                  // parity or overflow
	Flag3                  // undocumented: usually bit 3 of the result
	FlagH                  // half carry
	Flag5                  // undocumented: usually bit 5 of the result
	FlagZ                  // zero
	FlagS                  // sign
)

// Registers is the state that a program can see.
type Registers struct {
	A, F                       byte
	BC, DE, HL, IX, IY         Pair
	AltAF, AltBC, AltDE, AltHL Pair
	SP, PC                     uint16
	I, R                       byte
	Mode                       byte // of interrupts: 0, 1 or 2
	IFF1, IFF2                 bool
}

// A CPU is one processor.
type CPU struct {
	Registers
	Bus Bus

	halted   bool
	shielded bool  // the last opcode was EI or a prefix, which no interrupt may follow
	prefix   *Pair // IX or IY, if the last opcode was DD or FD
	index    *Pair // what stands for HL in this instruction
}

// Step runs one instruction. A DD or FD prefix is a step of its own.
func (c *CPU) Step() {
	c.index, c.prefix, c.shielded = c.prefix, nil, false
	if c.index == nil {
		c.index = &c.HL
	}
	if c.halted {
		c.Bus.Fetch(c.PC)
		c.refresh()
		return
	}
	c.execute(opcode(c.fetch()))
}

// Halted reports whether the processor is waiting for an interrupt after HALT.
func (c *CPU) Halted() bool { return c.halted }

// Interrupt offers a maskable interrupt, with FF on the data bus, and reports
// whether the processor took it.
func (c *CPU) Interrupt() bool {
	if !c.IFF1 || c.shielded {
		return false
	}
	const mode1Handler = 0x38
	c.halted, c.IFF1, c.IFF2 = false, false, false
	c.refresh()
	c.internal(7)
	c.Push(c.PC)
	c.PC = mode1Handler
	if c.Mode == 2 {
		c.PC = c.readWord(Pair{c.I, 0xFF}.Word())
	}
	return true
}

// Push puts a word on the stack.
func (c *CPU) Push(word uint16) {
	c.Bus.Write(c.SP-1, byte(word>>8))
	c.Bus.Write(c.SP-2, byte(word))
	c.SP -= 2
}

// Pop takes a word off the stack.
func (c *CPU) Pop() uint16 {
	c.SP += 2
	return c.readWord(c.SP - 2)
}

func (c *CPU) refresh() { c.R = c.R&0x80 | (c.R+1)&0x7F }

// internal spends time with the refresh address on the bus.
func (c *CPU) internal(tStates int) { c.Bus.Idle(Pair{c.I, c.R}.Word(), tStates) }

func (c *CPU) fetch() byte {
	c.refresh()
	c.PC++
	return c.Bus.Fetch(c.PC - 1)
}

func (c *CPU) nextByte() byte {
	c.PC++
	return c.Bus.Read(c.PC - 1)
}

func (c *CPU) nextWord() uint16 {
	c.PC += 2
	return c.readWord(c.PC - 2)
}

func (c *CPU) readWord(address uint16) uint16 {
	low := c.Bus.Read(address)
	return Pair{c.Bus.Read(address + 1), low}.Word()
}

func (c *CPU) writeWord(address, word uint16) {
	c.Bus.Write(address, byte(word))
	c.Bus.Write(address+1, byte(word>>8))
}
