package hardware

// The high four bits of a port's number choose the chip.
const (
	chipRTC      = 0x90
	chipPIO      = 0xB0 // an 81C55: three ports and a timer
	chipSerial   = 0xC0
	chipBank     = 0xD0
	chipKeyboard = 0xE0
	chipLCD      = 0xF0
)

// The 81C55's registers.
const (
	pioCommand = iota
	pioPortA   // a low bit selects one of keyboard columns 0 to 7
	pioPortB
	pioPortC
	pioTimerLow
	pioTimerHigh
)

// The bits of port B.
const (
	deselectModifiers = 1 << 0
	disconnectTimer   = 1 << 2 // from the buzzer
	powerOff          = 1 << 4
	buzzerLevel       = 1 << 5

	idlePortB = deselectModifiers | disconnectTimer | buzzerLevel
)

const (
	batteryGoodPrinterReady = 0x03
	serialReadyToSend       = 0x05
)

// ReadsKeyboard reports whether a port is the keyboard's.
func ReadsKeyboard(port byte) bool { return port&0xF0 == chipKeyboard }

// PoweredOff reports whether a program has cut the power.
func (b *Board) PoweredOff() bool { return b.portB&powerOff != 0 }

// In reads a port.
func (b *Board) In(port byte) byte {
	switch port & 0xF0 {
	case chipRTC:
		return b.RTC.read(port&0xF, b.Clock.Ahead())
	case chipPIO:
		return [8]byte{pioPortA: b.portA, pioPortB: b.portB, pioPortC: batteryGoodPrinterReady}[port&7]
	case chipSerial:
		return serialReadyToSend * (port & 1)
	case chipBank:
		return 0
	case chipKeyboard:
		return ^b.Keys.sense(uint16(b.portB&deselectModifiers)<<8 | uint16(b.portA))
	case chipLCD:
		if port&1 == 0 {
			return b.LCD.readData()
		}
		return 0 // never busy
	}
	return port // nothing drives the bus, which still holds the address
}

// Out writes a port.
func (b *Board) Out(port, value byte) {
	switch port & 0xF0 {
	case chipRTC:
		b.RTC.write(port&0xF, value, b.Clock.Ahead())
	case chipPIO:
		b.writePIO(port&7, value)
	case chipLCD:
		if port&1 == 0 {
			b.LCD.writeData(value)
		} else {
			b.LCD.register = value & 0xF
		}
	}
}

func (b *Board) writePIO(register, value byte) {
	const stopTimer, startTimer, countMask = 1, 3, 0x3FFF
	now := b.Clock.Ahead()
	switch register {
	case pioPortA:
		b.portA = value
	case pioPortB:
		b.portB = value
		b.Buzzer.connect(now, value&disconnectTimer == 0, value&buzzerLevel == 0)
	case pioTimerLow:
		b.timer = b.timer&0xFF00 | uint16(value)
	case pioTimerHigh:
		b.timer = b.timer&0x00FF | uint16(value)<<8
	case pioCommand:
		switch value >> 6 {
		case stopTimer:
			b.Buzzer.setDivisor(now, 0)
		case startTimer:
			b.Buzzer.setDivisor(now, int(b.timer&countMask))
		}
	}
}

// Tone sounds the processor's clock divided by divisor, and keeps the processor
// deaf to interrupts meanwhile. Its length, in cycles, is real time at any speed.
func (b *Board) Tone(divisor, length int) {
	b.Buzzer.setDivisor(b.Clock.Ahead(), divisor)
	b.Buzzer.connect(b.Clock.Ahead(), true, false)
	b.Clock.spendDeaf(length)
	b.Buzzer.connect(b.Clock.Ahead(), false, false)
}
