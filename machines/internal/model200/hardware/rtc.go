package hardware

import "time"

// A Field is the first of the two registers, units then tens, that hold a part
// of the time. Weekday has only one.
type Field uint8

// The fields, numbered as the chip's registers are.
const (
	Second  Field = 0
	Minute  Field = 2
	Hour    Field = 4
	Weekday Field = 6 // 0 is Sunday
	Day     Field = 7
	Month   Field = 9
	Year    Field = 11
)

const (
	rtcDigits = 13
	rtcMode   = 13 // its low two bits choose a page
	rtcReset  = 15

	resetDivider = 1 << 1
)

// A Reading is the time and date, one decimal digit a register.
type Reading [rtcDigits]byte

// Get returns a field.
func (r *Reading) Get(field Field) int {
	if field == Weekday {
		return int(r[field])
	}
	return int(r[field]) + 10*int(r[field+1])
}

// Set changes a field.
func (r *Reading) Set(field Field, value int) {
	r[field] = byte(value % 10)
	if field != Weekday {
		r[field+1] = byte(value / 10)
	}
}

// step counts a field on, and reports whether it wrapped.
func (r *Reading) step(field Field, first, last int) bool {
	if r.Get(field) >= last {
		r.Set(field, first)
		return true
	}
	r.Set(field, r.Get(field)+1)
	return false
}

func (r *Reading) addSecond() {
	if !r.step(Second, 0, 59) || !r.step(Minute, 0, 59) || !r.step(Hour, 0, 23) {
		return
	}
	r.step(Weekday, 0, 6)
	lastDay := time.Date(2000+r.Get(Year), time.Month(r.Get(Month)+1), 0, 0, 0, 0, 0, time.UTC).Day()
	if r.step(Day, 1, lastDay) && r.step(Month, 1, 12) {
		r.step(Year, 0, 99)
	}
}

// An RTC is the RP5C01 clock chip, in 24-hour mode. Its alarm never rings.
type RTC struct {
	pages       [4]Reading // the time, the alarm, and two of plain memory
	mode        byte
	secondBegan time.Duration
}

func newRTC() (r RTC) {
	r.pages[0].Set(Day, 1)
	r.pages[0].Set(Month, 1)
	return r
}

// At returns the time at a moment; the clock never runs backwards.
func (r *RTC) At(moment time.Duration) Reading {
	for ; moment-r.secondBegan >= time.Second; r.secondBegan += time.Second {
		r.pages[0].addSecond()
	}
	return r.pages[0]
}

// Set changes the time and starts a fresh second.
func (r *RTC) Set(moment time.Duration, reading Reading) {
	r.pages[0], r.secondBegan = reading, moment
}

func (r *RTC) read(register byte, moment time.Duration) byte {
	r.At(moment)
	switch {
	case register < rtcDigits:
		return r.pages[r.mode&3][register]
	case register == rtcMode:
		return r.mode
	}
	return 0
}

func (r *RTC) write(register, value byte, moment time.Duration) {
	r.At(moment)
	switch {
	case register < rtcDigits:
		r.pages[r.mode&3][register] = value & 0xF
	case register == rtcMode:
		r.mode = value & 0xF
	case register == rtcReset && value&resetDivider != 0:
		r.secondBegan = moment
	}
}
