package hardware

import (
	"testing"
	"time"
)

func TestTheCalendarRollsOver(t *testing.T) {
	type date struct{ month, day, year int }
	for from, want := range map[date]date{
		{2, 28, 85}: {3, 1, 85}, {2, 28, 84}: {2, 29, 84}, {4, 30, 85}: {5, 1, 85}, {12, 31, 99}: {1, 1, 0},
	} {
		var reading Reading
		for field, value := range map[Field]int{Hour: 23, Minute: 59, Second: 59, Weekday: 6, Month: from.month, Day: from.day, Year: from.year} {
			reading.Set(field, value)
		}
		var rtc RTC
		rtc.Set(0, reading)
		reading = rtc.At(time.Second)
		if got := (date{reading.Get(Month), reading.Get(Day), reading.Get(Year)}); got != want || reading.Get(Weekday) != 0 || reading.Get(Hour) != 0 {
			t.Errorf("after %v comes %v", from, reading)
		}
	}
}

func TestAToneLosesAllButOneTick(t *testing.T) {
	ticksInASecond := func(b *Board) (ticks int) {
		for event := Ready; event != TimeUp; event = b.Clock.Next(time.Second + 1) {
			if event == Tick {
				ticks++
			} else {
				b.Clock.Spend(1000)
			}
		}
		return ticks
	}
	quiet, sounding := New(1), New(1)
	sounding.Tone(1000, CyclesPerSecond/2+100)
	if all, some := ticksInASecond(quiet), ticksInASecond(sounding); all != TicksPerSecond || some != TicksPerSecond/2+1 {
		t.Errorf("%d ticks, and %d with half a second of sound", all, some)
	}
}

func TestTheLCDReadsBackAByteLate(t *testing.T) {
	b := New(1)
	write := func(register byte, values ...byte) {
		b.Out(255, register)
		for _, value := range values {
			b.Out(254, value)
		}
	}
	write(lcdData, 0b01, 0b11)
	write(lcdCursorLow, 1)
	write(lcdClearBit, 0)
	write(lcdCursorLow, 0)
	if got := [3]byte{b.In(254), b.In(254), b.In(254)}; got != [3]byte{0, 0b01, 0b10} {
		t.Errorf("read %v", got)
	}
	picture := b.LCD.Picture()
	if dark := picture.RGBAAt(0, 0); dark != picture.RGBAAt(7, 0) || dark == picture.RGBAAt(6, 0) {
		t.Error("the picture does not show the two pixels")
	}
}

func TestAProgramCanWorkTheBuzzerItself(t *testing.T) {
	b := New(1)
	for range 200 {
		b.Out(186, b.In(186)^buzzerLevel)
		b.Clock.Spend(CyclesPerSecond / 2000)
	}
	crossings := 0
	samples := b.Buzzer.Render(time.Second / 10)
	for i := len(samples) / 2; i < len(samples); i++ {
		if (samples[i] > 0) != (samples[i-1] > 0) {
			crossings++
		}
	}
	if crossings < 98 || crossings > 102 {
		t.Errorf("1 kHz crosses zero %d times in 50 ms", crossings)
	}
}
