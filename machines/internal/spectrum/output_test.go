package spectrum

import (
	"fmt"
	"image/color"
	"math"
	"testing"
	"time"

	"basic-cabinet/machines"
)

// waves returns the sample at which each wave rises.
func waves(samples []int16) (rises []int) {
	const step = 3000
	for i := 3; i < len(samples); i++ {
		if samples[i]-samples[i-3] > step && (rises == nil || i-rises[len(rises)-1] > 4) {
			rises = append(rises, i)
		}
	}
	return rises
}

func TestBeepHasItsPitchAndLength(t *testing.T) {
	for _, pitch := range []float64{-24, 0, 9, 9.5, 36} {
		for _, speed := range []float64{1, 8} {
			m := start(t, fmt.Sprint("10 PAUSE 9: BEEP .5,", pitch, ": PAUSE 0"), machines.Options{Speed: speed})
			m.Run(2 * time.Second)
			rises := waves(m.Sound())
			seconds := float64(rises[len(rises)-1]-rises[0]) / machines.SampleRate
			hertz, want := float64(len(rises)-1)/seconds, 440*math.Pow(2, (pitch-9)/12)
			if math.Abs(hertz/want-1) > 0.005 || math.Abs(seconds+1/hertz-0.5) > 0.01 {
				t.Errorf("BEEP .5,%v at speed %v is %.1f Hz for %.3f s, want %.1f Hz", pitch, speed, hertz, seconds, want)
			}
			if samples := m.Sound(); len(samples) != 2*machines.SampleRate || samples[len(samples)-1] != 0 {
				t.Errorf("%d samples, ending in %d", len(samples), samples[len(samples)-1])
			}
		}
	}
}

func TestMachineCodeDrivesTheSpeaker(t *testing.T) {
	// DI; then for ever XOR 16, OUT (254),A, LD B,132, DJNZ, JR: 1748 T-states.
	m := start(t, "10 FOR i=0 TO 10: READ b: POKE 40000+i,b: NEXT i: RANDOMIZE USR 40000: DATA 243,238,16,211,254,6,132,16,254,24,246", machines.Options{})
	m.Run(time.Second)
	m.Run(time.Second)
	if hertz := len(waves(m.Sound())); hertz < 995 || hertz > 1002 {
		t.Errorf("%d Hz, want about 1000", hertz)
	}
}

func TestPicture(t *testing.T) {
	var (
		blue, red          = color.RGBA{B: 0xD7, A: 0xFF}, color.RGBA{R: 0xD7, A: 0xFF}
		yellow, brightCyan = color.RGBA{R: 0xD7, G: 0xD7, A: 0xFF}, color.RGBA{G: 0xFF, B: 0xFF, A: 0xFF}
	)
	m := start(t, `10 BORDER 1: PAPER 6: INK 2: CLS : PLOT 255,0
20 POKE USR "a",128: PRINT BRIGHT 1;INK 5;"\a";BRIGHT 0;INK 2;FLASH 1;"\' ": PAUSE 0`, machines.Options{})
	expect := func(what string, x, y int, want color.RGBA) {
		t.Helper()
		if got := m.Picture().RGBAAt(x, y); got != want {
			t.Errorf("%s is %v at %v, want %v", what, got, m.Elapsed(), want)
		}
	}
	m.Run(300 * time.Millisecond)
	expect("the border", 31, 24, blue)
	expect("the lower screen", 32, 215, blue)
	expect("the plotted point", 287, 199, red)
	expect("the paper beside it", 286, 199, yellow)
	expect("the user graphic", 32, 24, brightCyan)
	for _, want := range [][2]color.RGBA{{red, yellow}, {yellow, red}, {red, yellow}} {
		expect("the flashing ink", 40, 24, want[0])
		expect("the flashing paper", 44, 24, want[1])
		m.Run(16 * Computer().Screen.Frame)
	}
}

func TestBorderFollowsTheBeam(t *testing.T) {
	m := start(t, "10 PAUSE 1: BORDER 1: BORDER 2: BORDER 3: BORDER 4: BORDER 5: BORDER 6: BORDER 0: GO TO 10", machines.Options{})
	m.Run(time.Second)
	bands := map[color.RGBA]bool{}
	for y := range m.Picture().Rect.Dy() {
		bands[m.Picture().RGBAAt(0, y)] = true
	}
	if len(bands) < 5 {
		t.Errorf("the border has %d bands", len(bands))
	}
}
