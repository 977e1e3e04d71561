package crt

import (
	"image"

	"basic-cabinet/menu/ui"
)

// leastScale is the most that the shaders can shrink a picture without aliasing.
const leastScale = 0.65

// Reduced returns the size to which a picture must be halved, across and down
// separately, before it is shown in an area.
func Reduced(picture image.Point, to ui.Rect) image.Point {
	reduce := func(size int, shown float32) int {
		for size > 1 && shown < leastScale*float32(size) {
			size = half(size)
		}
		return size
	}
	return image.Pt(reduce(picture.X, to.W), reduce(picture.Y, to.H))
}

// HalveTowards returns the next size on the way to one that Reduced gave.
func HalveTowards(size, reduced image.Point) image.Point {
	return image.Pt(max(half(size.X), reduced.X), max(half(size.Y), reduced.Y))
}

func half(size int) int { return (size + 1) / 2 }

// IsSmall reports whether the preset's Small shader suits a scale, which is in
// pixels of the display to a pixel of the picture.
func (p *Preset) IsSmall(scale ui.Point) bool { return scale.Y < p.SmallBelow || scale.X < 1 }

// ScreenShader returns Small or Screen.
func (p *Preset) ScreenShader(small bool) string {
	if small {
		return p.Small
	}
	return p.Screen
}

// Resolved is how much of the scanlines' depth is shown at this many pixels to
// a line. Near two, lines and pixels would beat in broad bands.
func Resolved(scale float32) float32 {
	const lost, whole = 2.1, 2.9
	x := max(0, min((scale-lost)/(whole-lost), 1))
	return x * x * (3 - 2*x)
}

// Stripes returns the mask for glass of this height in pixels, as tube.frag
// takes it. Its pitch is whole pixels of the display, so it cannot beat with them.
func Stripes(height float32) [4]float32 {
	switch {
	case height < 850:
		return [4]float32{1.0 / 2, 1.0 / 2, 0, 4} // magenta and green
	case height < 1700:
		return [4]float32{1.0 / 3, 1.0 / 3, 2.0 / 3, 4.5}
	}
	return [4]float32{1.0 / 6, 1.0 / 3, 2.0 / 3, 4}
}
