// Package pace keeps emulated time and sound in step with the wall clock,
// whatever the display and the sound card do. It reads no clock itself.
package pace

import "time"

// LongestStep is the most time that one frame passes on. The rest of a stall is lost.
const LongestStep = 100 * time.Millisecond

const (
	usualRefresh = 60 // Hz, for a display that does not say
	// vsyncHeadroom is how much faster than the stated refresh rate frames may
	// come. It must leave a working vsync alone, although rates are stated in
	// whole numbers, and hold back one that is accepted but does nothing.
	vsyncHeadroom = 1.1
	// A step is the average frame plus this part of what is owed, which hides
	// the jitter of waking up without letting time drift.
	smoothing = 8
)

// Frames turns the moments at which frames begin into even steps of time, and
// says how long to sleep when nothing else holds the loop back. Moments are
// measured from any fixed origin.
type Frames struct {
	period   time.Duration
	shortest time.Duration

	started bool
	last    time.Duration
	average time.Duration
	owed    time.Duration
	due     time.Duration
}

// NewFrames paces a display with a refresh rate in Hz, or 0 if that is unknown.
func NewFrames(refresh int, vsync bool) *Frames {
	if refresh <= 0 {
		refresh = usualRefresh
	}
	period := time.Second / time.Duration(refresh)
	f := &Frames{period: period, shortest: period, average: period}
	if vsync {
		f.shortest = time.Duration(float64(period) / vsyncHeadroom)
	}
	return f
}

// Period is the time between the display's refreshes.
func (f *Frames) Period() time.Duration { return f.period }

// Step returns the time to let pass in the frame that begins now.
func (f *Frames) Step(now time.Duration) time.Duration {
	if !f.started {
		f.started, f.last, f.due = true, now-f.period, now
	}
	passed := min(now-f.last, LongestStep)
	f.last = now
	f.owed += passed
	f.average += (passed - f.average) / (2 * smoothing)
	step := f.average + (f.owed-f.average)/smoothing
	if (f.owed - step).Abs() > f.period/3 {
		step = f.owed // a frame was really missed; spreading that out would show
	}
	step = max(0, min(step, LongestStep))
	f.owed -= step
	return step
}

// Rest returns how long to sleep after a frame that was finished now.
func (f *Frames) Rest(now time.Duration) time.Duration {
	f.due = max(f.due+f.shortest, now)
	return f.due - now
}
