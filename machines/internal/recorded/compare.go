package recorded

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"image"
	"image/color"
	"image/png"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"basic-cabinet/machines"
)

const (
	defaultTolerance = 0.05
	darkBelow        = 110 // grey level
)

func (c testCase) compare(t *testing.T, machine machines.Machine, id machines.ID, dir string, options Options) {
	var spans []machines.Span
	for _, text := range c.Peek {
		span, err := machines.ParseSpan(text)
		must(t, err)
		spans = append(spans, span)
	}
	got, want := machines.NewReport(id, machine, spans), c.Expect
	for _, field := range c.Compare {
		switch field {
		case "state":
			if got.State != want.State {
				t.Errorf("state %s %q, want %s %q", got.State, got.Error, want.State, want.Error)
			}
		case "error":
			if !slices.Equal(strings.Fields(got.Error), strings.Fields(want.Error)) {
				t.Errorf("error %q, want %q", got.Error, want.Error)
			}
		case "seconds":
			if ratio := got.Seconds / want.Seconds; !(math.Abs(ratio-1) <= cmp.Or(options.Tolerance, defaultTolerance)) {
				t.Errorf("took %.3f s, want %.3f s (ratio %.3f)", got.Seconds, want.Seconds, ratio)
			}
		case "text":
			compareText(t, got.Text, want.Text)
		case "memory":
			compareMemory(t, got.Memory, want.Memory, options.Mask)
		case "picture":
			comparePicture(t, machine.Picture(), filepath.Join(dir, c.Picture))
		default:
			t.Errorf("cannot compare %q", field)
		}
	}
	for _, words := range c.Shows {
		if !strings.Contains(strings.Join(got.Text, "\n"), words) {
			t.Errorf("%q is not on the screen", words)
		}
	}
}

// compareText lets a recorded non-ASCII character match anything: fonts differ.
func compareText(t *testing.T, got, want []string) {
	for y := range max(len(got), len(want)) {
		gotRow, wantRow := []rune(at(got, y, "")), []rune(at(want, y, ""))
		for x := range max(len(gotRow), len(wantRow)) {
			if r := at(wantRow, x, ' '); r < 127 && r != at(gotRow, x, ' ') {
				t.Errorf("row %d is %q, want %q", y, string(gotRow), string(wantRow))
				break
			}
		}
	}
}

func compareMemory(t *testing.T, got, want map[string]string, mask func(machines.Address) byte) {
	for key := range want {
		start, err := strconv.Atoi(key)
		must(t, err)
		gotBytes, err := hex.DecodeString(got[key])
		must(t, err)
		wantBytes, err := hex.DecodeString(want[key])
		must(t, err)
		if len(gotBytes) != len(wantBytes) {
			t.Fatalf("%d bytes at %s, want %d", len(gotBytes), key, len(wantBytes))
		}
		for i := range wantBytes {
			wrong := gotBytes[i] ^ wantBytes[i]
			if mask != nil {
				wrong &= mask(machines.Address(start + i))
			}
			if wrong != 0 {
				t.Errorf("memory at %d is %#02x, want %#02x", start+i, gotBytes[i], wantBytes[i])
				break
			}
		}
	}
}

func comparePicture(t *testing.T, got image.Image, wantFile string) {
	want, err := png.Decode(bytes.NewReader(readFile(t, wantFile)))
	must(t, err)
	if got.Bounds() != want.Bounds() {
		t.Fatalf("picture is %v, want %v", got.Bounds(), want.Bounds())
	}
	dark := func(c color.Color) bool { return color.GrayModel.Convert(c).(color.Gray).Y < darkBelow }
	wrong := 0
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			if dark(got.At(x, y)) != dark(want.At(x, y)) {
				wrong++
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%d pixels differ", wrong)
	}
}

func at[T any](items []T, i int, missing T) T {
	if i < len(items) {
		return items[i]
	}
	return missing
}
