// Package i8085 is Intel's 8085 processor, with its cycle counts and the ten
// undocumented instructions and two flags that Model 100 programmers rely on.
//
// It keeps the interrupt enable and masks for its owner to read, but takes no
// interrupt itself, and its serial pins are not connected.
package i8085

// A Bus is the memory and the ports around the processor.
type Bus interface {
	Read(address uint16) byte
	Write(address uint16, value byte)
	In(port byte) byte
	Out(port, value byte)
}

// Flags is the flag register.
type Flags byte

// The flags. Overflow and SignedCarry are the undocumented V and K.
const (
	Carry       Flags = 1 << 0
	Overflow    Flags = 1 << 1
	Parity      Flags = 1 << 2
	HalfCarry   Flags = 1 << 4
	SignedCarry Flags = 1 << 5
	Zero        Flags = 1 << 6
	Sign        Flags = 1 << 7

	unusedFlag Flags = 1 << 3
)

// MaskRST75 is the bit of CPU.Masks that holds off the RST 7.5 interrupt.
const MaskRST75 = 1 << 2

// A CPU is the processor's state. Set Bus before the first Step.
type CPU struct {
	Bus Bus

	A, B, C, D, E, H, L byte
	F                   Flags
	PC, SP              uint16

	InterruptsEnabled bool
	Masks             byte // as SIM last set them
	// Halted is set by HLT. The owner clears it when an interrupt comes.
	Halted bool
}

// BC returns the register pair.
func (c *CPU) BC() uint16 { return join(c.B, c.C) }

// DE returns the register pair.
func (c *CPU) DE() uint16 { return join(c.D, c.E) }

// HL returns the register pair.
func (c *CPU) HL() uint16 { return join(c.H, c.L) }

// SetHL sets the register pair.
func (c *CPU) SetHL(value uint16) { c.H, c.L = split(value) }

// Call pushes the program counter and jumps.
func (c *CPU) Call(address uint16) {
	c.push(c.PC)
	c.PC = address
}

// Return pops the program counter.
func (c *CPU) Return() { c.PC = c.pop() }

func join(high, low byte) uint16 { return uint16(high)<<8 | uint16(low) }

func split(word uint16) (high, low byte) { return byte(word >> 8), byte(word) }

func (c *CPU) fetch() byte {
	value := c.Bus.Read(c.PC)
	c.PC++
	return value
}

func (c *CPU) fetchWord() uint16 {
	word := c.readWord(c.PC)
	c.PC += 2
	return word
}

func (c *CPU) readWord(address uint16) uint16 {
	return join(c.Bus.Read(address+1), c.Bus.Read(address))
}

func (c *CPU) writeWord(address, word uint16) {
	high, low := split(word)
	c.Bus.Write(address, low)
	c.Bus.Write(address+1, high)
}

func (c *CPU) push(word uint16) {
	c.SP -= 2
	c.writeWord(c.SP, word)
}

func (c *CPU) pop() uint16 {
	word := c.readWord(c.SP)
	c.SP += 2
	return word
}

// An operand is a register as three bits of an opcode name it.
type operand byte

const memoryOperand operand = 6 // the byte that HL points at

// accessCycles is what each use of the operand adds to an instruction.
func (o operand) accessCycles() int {
	if o == memoryOperand {
		return 3
	}
	return 0
}

func (c *CPU) register(o operand) *byte {
	return [...]*byte{&c.B, &c.C, &c.D, &c.E, &c.H, &c.L, nil, &c.A}[o]
}

func (c *CPU) load(o operand) byte {
	if o == memoryOperand {
		return c.Bus.Read(c.HL())
	}
	return *c.register(o)
}

func (c *CPU) store(o operand, value byte) {
	if o == memoryOperand {
		c.Bus.Write(c.HL(), value)
		return
	}
	*c.register(o) = value
}

// A pair is a register pair as two bits of an opcode name it.
type pair byte

const (
	pairBC pair = iota
	pairDE
	pairHL
	pairSP // or A and the flags, for PUSH and POP
)

func (c *CPU) loadPair(p pair) uint16 {
	if p == pairSP {
		return c.SP
	}
	return join(c.load(operand(2*p)), c.load(operand(2*p+1)))
}

func (c *CPU) storePair(p pair, word uint16) {
	if p == pairSP {
		c.SP = word
		return
	}
	*c.register(operand(2 * p)), *c.register(operand(2*p + 1)) = split(word)
}
