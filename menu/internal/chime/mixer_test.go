package chime

import (
	"slices"
	"testing"
	"time"

	"basic-cabinet/machines"
)

const frame = time.Second / 60

func TestPausingAndVolumeMakeNoClick(t *testing.T) {
	var m Mixer
	var heard []int16
	loud := slices.Repeat([]int16{12000}, machines.SampleRate/60)
	for i := range 60 {
		game := loud
		if i/7%2 == 1 {
			game = nil
		}
		heard = append(heard, m.Mix(frame, game, 100-i/10%2*100)...)
	}
	for i := 1; i < len(heard); i++ {
		if step := heard[i] - heard[i-1]; step > 200 || step < -200 {
			t.Fatalf("sample %d jumps by %d", i, step)
		}
	}
	if slices.Max(heard) < 11900 || len(heard) < machines.SampleRate-1 || len(heard) > machines.SampleRate+1 {
		t.Errorf("%d samples, peaking at %d", len(heard), slices.Max(heard))
	}
}

func TestAChimeSoundsAndEnds(t *testing.T) {
	var m Mixer
	m.Play(Choose)
	if first, second := slices.Max(m.Mix(time.Second, nil, 100)), slices.Max(m.Mix(time.Second, nil, 100)); first < 2000 || second != 0 {
		t.Errorf("the first second peaks at %d, the next at %d", first, second)
	}
}
