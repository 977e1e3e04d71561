package crt

import "time"

const (
	judgingTime = 2 * time.Second
	// Frames are judged against 60 Hz at most: a GPU that cannot keep up with a
	// 144 Hz display is not slow.
	shortestPeriod = time.Second / 60
	lateFactor     = 1.4
	lateShare      = 4 // one frame in this many
	strikesAllowed = 1 // loading a game may spoil one spell
)

// A Governor decides when Auto steps down to the cheap preset: once a quarter
// of the frames have been late for two spells of two seconds running. It never
// steps back up, which would only make the picture come and go.
type Governor struct {
	spell        time.Duration
	frames, late int
	strikes      int
}

// Observe notes a frame that used Auto and took this long, on a display with
// this period. The App's own work is no fault of the shader's, so a frame that
// it alone made late does not count.
func (g *Governor) Observe(took, appWork, period time.Duration) {
	period = max(period, shortestPeriod)
	if g.SteppedDown() || appWork > period && appWork > took/2 {
		return
	}
	g.frames++
	if float64(took) > lateFactor*float64(period) {
		g.late++
	}
	if g.spell += min(took, judgingTime/lateShare); g.spell < judgingTime {
		return
	}
	strikes := 0
	if g.late*lateShare >= g.frames {
		strikes = g.strikes + 1
	}
	*g = Governor{strikes: strikes}
}

// SteppedDown reports whether Auto now means the cheap preset.
func (g *Governor) SteppedDown() bool { return g.strikes > strikesAllowed }
