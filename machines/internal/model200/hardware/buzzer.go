package hardware

import (
	"time"

	"basic-cabinet/machines/internal/sound"
)

const (
	loudness = 7000
	// A smaller divisor gives a pitch above 20 kHz.
	smallestAudibleDivisor = CyclesPerSecond / 20_000
)

// A Buzzer is the piezo disc, driven by the 81C55's timer or by one bit of a port.
type Buzzer struct {
	// Muted stops all synthesis.
	Muted bool

	latest  drive
	pending []drive // set by work that is still ahead of the present
	playing drive
	edges   int64 // of the timer, since playing began
	speaker sound.Speaker
}

// A drive is what moves the disc from some moment on.
type drive struct {
	from      time.Duration
	divisor   int
	fromTimer bool
	high      bool // the port's bit
}

func (b *Buzzer) setDivisor(at time.Duration, divisor int) {
	next := b.latest
	next.divisor = divisor
	b.change(at, next)
}

func (b *Buzzer) connect(at time.Duration, fromTimer, high bool) {
	next := b.latest
	next.fromTimer, next.high = fromTimer, high
	b.change(at, next)
}

func (b *Buzzer) change(at time.Duration, next drive) {
	if next != b.latest && !b.Muted {
		next.from = at
		b.latest, b.pending = next, append(b.pending, next)
	}
}

// Render returns the samples from the previous call up to a moment.
func (b *Buzzer) Render(until time.Duration) []int16 {
	if b.Muted {
		return nil
	}
	started := 0
	for ; started < len(b.pending) && b.pending[started].from < until; started++ {
		next := b.pending[started]
		b.oscillate(next.from)
		b.playing, b.edges = next, 0
		b.move(next.from, next.high && !next.fromTimer)
	}
	b.pending = b.pending[:copy(b.pending, b.pending[started:])]
	b.oscillate(until)
	return b.speaker.Render(until)
}

func (b *Buzzer) oscillate(until time.Duration) {
	for b.playing.fromTimer && b.playing.divisor >= smallestAudibleDivisor {
		at := b.playing.from + time.Duration(float64(b.edges)*float64(b.playing.divisor)*float64(time.Second)/(2*CyclesPerSecond))
		if at >= until {
			return
		}
		b.move(at, b.edges%2 == 0)
		b.edges++
	}
}

func (b *Buzzer) move(at time.Duration, high bool) {
	if high {
		b.speaker.Set(at, loudness)
	} else {
		b.speaker.Set(at, 0)
	}
}
