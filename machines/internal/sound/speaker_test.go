package sound

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"basic-cabinet/machines"
)

// tone renders a second of square wave, in slices of the given length.
func tone(hertz int, slice time.Duration) (samples []int16) {
	var s Speaker
	for edge := range 2 * hertz {
		s.Set(time.Duration(edge)*time.Second/time.Duration(2*hertz), int16(8000*(1-edge%2*2)))
	}
	for until := slice; until < time.Second+slice; until += slice {
		samples = append(samples, s.Render(min(until, time.Second))...)
	}
	return samples
}

func amplitude(samples []int16, hertz float64) float64 {
	var sum complex128
	for i, sample := range samples {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples))) // hides the tone's abrupt start
		sum += cmplx.Rect(float64(sample)*window, 2*math.Pi*hertz*float64(i)/machines.SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestHarmonicsDoNotFoldBack(t *testing.T) {
	samples := tone(5000, time.Second)
	fundamental, folded := amplitude(samples, 5000), amplitude(samples, machines.SampleRate-9*5000)
	if math.Abs(fundamental/(8000*4/math.Pi)-1) > 0.02 || folded > fundamental/1000 {
		t.Errorf("the tone is %.0f and its ninth harmonic folds back at %.1f", fundamental, folded)
	}
}

func TestSlicingChangesNothing(t *testing.T) {
	if whole := tone(440, time.Second); len(whole) != machines.SampleRate || !slices.Equal(whole, tone(440, 1234567)) {
		t.Error("the samples depend on how time was cut")
	}
}

func TestASpeakerLeftHighFallsSilent(t *testing.T) {
	var s Speaker
	s.Set(0, 12000)
	if samples := s.Render(time.Second); slices.Max(samples) < 11000 || samples[len(samples)-1] != 0 {
		t.Errorf("it peaks at %d and ends at %d", slices.Max(samples), samples[len(samples)-1])
	}
}
