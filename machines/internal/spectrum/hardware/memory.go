// Package hardware is the 48K Spectrum's board, an Issue 3 with a Kempston
// joystick interface: memory, keyboard, speaker and the video chip (the ULA).
//
// Not emulated: the tape sockets, the floating bus (unused ports read 255), and
// changes to the bitmap or attributes that race the beam. The border does follow
// the beam, line by line.
package hardware

// An Address is a place in memory.
type Address uint16

// The map of memory.
const (
	Bitmap     Address = 0x4000 // also the first address of RAM
	Attributes Address = 0x5800
	ScreenEnd  Address = 0x5B00
	FastRAM    Address = 0x8000 // below it, the video chip delays the processor
)

// Memory is the whole address space. Read it by index; write it through its
// methods, which spare the ROM. Addresses wrap round.
type Memory [0x10000]byte

// Poke writes a byte.
func (m *Memory) Poke(at Address, value byte) {
	if at >= Bitmap {
		m[at] = value
	}
}

// Word reads two bytes, low first.
func (m *Memory) Word(at Address) uint16 { return uint16(m[at]) | uint16(m[at+1])<<8 }

// PokeWord writes two bytes, low first.
func (m *Memory) PokeWord(at Address, word uint16) {
	m.Poke(at, byte(word))
	m.Poke(at+1, byte(word>>8))
}

// Read fills data from memory.
func (m *Memory) Read(at Address, data []byte) {
	copy(data[copy(data, m[at:]):], m[:])
}

// Write copies data to memory.
func (m *Memory) Write(at Address, data []byte) {
	if at >= Bitmap && int(at)+len(data) <= len(m) {
		copy(m[at:], data)
		return
	}
	for i, value := range data {
		m.Poke(at+Address(i), value)
	}
}

// Move copies a block, which may overlap its destination.
func (m *Memory) Move(to, from Address, length int) {
	m.Write(to, m[from:min(int(from)+length, len(m))])
}

// Fill writes one value over a block.
func (m *Memory) Fill(at Address, length int, value byte) {
	for i := range length {
		m.Poke(at+Address(i), value)
	}
}
