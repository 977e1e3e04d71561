package paint

import (
	"cmp"
	"math"
	"time"
)

// Clamp keeps a value between low and high; low wins if they cross.
func Clamp[T cmp.Ordered](value, low, high T) T { return max(min(value, high), low) }

// Ease moves a value toward its target, covering half the distance in each halfLife.
func Ease(value, target float32, elapsed, halfLife time.Duration) float32 {
	eased := target + (value-target)*Decay(elapsed, halfLife)
	if math.Abs(float64(eased-target)) < 0.001 {
		return target
	}
	return eased
}

// Decay is what is left of 1 after so many half-lives.
func Decay(elapsed, halfLife time.Duration) float32 {
	return float32(math.Exp2(-float64(elapsed) / float64(halfLife)))
}

// Arrive rises from 0 to 1 over length, quickly at first.
func Arrive(age, length time.Duration) float32 {
	left := 1 - Clamp(float32(age)/float32(length), 0, 1)
	return 1 - left*left*left
}

// Wave swings between -1 and 1.
func Wave(clock, period time.Duration) float32 {
	return float32(math.Sin(2 * math.Pi * float64(clock%period) / float64(period)))
}
