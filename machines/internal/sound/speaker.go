// Package sound turns the level changes of a one-bit speaker into band-limited
// samples. It models no loudspeaker beyond removing the constant offset.
package sound

import (
	"math"
	"time"

	"basic-cabinet/machines"
)

const (
	taps   = 16  // samples over which one step is spread
	phases = 512 // positions of a step between two samples; fewer leave audible spurs
	unit   = 1 << 15
	// leakShift sets the high-pass filter near 15 Hz, so that a speaker left
	// high fades to silence and the next sound starts without a click.
	leakShift = 9
	// A step this far beyond the rendered samples is dropped, to bound memory.
	maxAhead = 120 * machines.SampleRate
)

// impulses holds a windowed sinc for each phase; each sums to unit. Read-only.
var impulses = makeImpulses()

func makeImpulses() (table [phases][taps]int64) {
	const cutoff = 0.8 // of the Nyquist frequency
	for phase := range table {
		var weights [taps]float64
		var total float64
		for i := range weights {
			x := float64(i) - (taps/2 - 1) - (float64(phase)+0.5)/phases
			window := 0.42 + 0.5*math.Cos(2*math.Pi*x/taps) + 0.08*math.Cos(4*math.Pi*x/taps)
			weights[i] = math.Sin(math.Pi*cutoff*x) / x * window
			total += weights[i]
		}
		rest := int64(unit)
		for i, weight := range weights {
			table[phase][i] = int64(weight / total * unit)
			rest -= table[phase][i]
		}
		table[phase][taps/2] += rest
	}
	return table
}

// A Speaker gathers level changes and renders them. Its zero value is silent and ready.
type Speaker struct {
	level    int16
	rendered int64   // samples so far
	deltas   []int64 // from the first sample not yet rendered
	sum      int64
	samples  []int16
}

// Set moves the speaker to level at an emulated time, which may lie beyond the
// next Render. Calls come in order of time; a level within ±12000 never clips.
func (s *Speaker) Set(at time.Duration, level int16) {
	position := max(scaled(at, machines.SampleRate*phases)-s.rendered*phases, 0)
	if level == s.level || position/phases > maxAhead {
		return
	}
	first := int(position / phases)
	s.grow(first + taps)
	for i, weight := range &impulses[position%phases] {
		s.deltas[first+i] += weight * (int64(level) - int64(s.level))
	}
	s.level = level
}

// Render returns the samples from the previous call up to the emulated time
// until. They are valid until the next call.
func (s *Speaker) Render(until time.Duration) []int16 {
	count := int(max(Samples(until)-s.rendered, 0))
	s.grow(count)
	s.samples = s.samples[:0]
	for _, delta := range s.deltas[:count] {
		s.sum += delta - s.sum>>leakShift
		s.samples = append(s.samples, int16(max(min(s.sum/unit, math.MaxInt16), math.MinInt16)))
	}
	s.deltas = s.deltas[:copy(s.deltas, s.deltas[count:])]
	s.rendered += int64(count)
	return s.samples
}

// Samples is how many whole samples fit in d.
func Samples(d time.Duration) int64 { return scaled(d, machines.SampleRate) }

func scaled(d time.Duration, perSecond int64) int64 {
	return int64(d/time.Second)*perSecond + int64(d%time.Second)*perSecond/int64(time.Second)
}

func (s *Speaker) grow(length int) {
	for len(s.deltas) < length {
		s.deltas = append(s.deltas, 0)
	}
}
