package pace

import "math"

// The resampler is a windowed sinc, since cheaper interpolation makes a square
// wave's treble swell and fade as the phase slides.
const (
	taps   = 16
	phases = 256
	cutoff = 0.9 // of the Nyquist frequency
)

var kernel = makeKernel()

func makeKernel() *[phases][taps]float32 {
	var table [phases][taps]float32
	for phase := range table {
		var weights [taps]float64
		var sum float64
		for tap := range weights {
			x := float64(tap-(taps/2-1)) - float64(phase)/phases
			weight := 0.42 + 0.5*math.Cos(2*math.Pi*x/taps) + 0.08*math.Cos(4*math.Pi*x/taps) // Blackman
			if x != 0 {
				weight *= math.Sin(math.Pi*cutoff*x) / (math.Pi * cutoff * x)
			}
			weights[tap] = weight
			sum += weight
		}
		for tap, weight := range weights {
			table[phase][tap] = float32(weight / sum)
		}
	}
	return &table
}

// interpolate returns the signal at a fraction past the middle of the first taps samples.
func interpolate(samples []int16, fraction float64) float32 {
	var sum float32
	for i, weight := range &kernel[int(fraction*phases)] {
		sum += weight * float32(samples[i])
	}
	return sum
}
