package render

import (
	"math"

	"basic-cabinet/cabinet/internal/host/atlas"
	"basic-cabinet/cabinet/internal/host/gles"
	"basic-cabinet/menu/ui"
)

const (
	// feather is how far a sharp edge fades to each side, in pixels. It is just
	// over a half, so that edges on whole pixels stay crisp.
	feather = 0.55
	// largeArea is where skipping the texture saves more than a draw call costs.
	largeArea       = 200 * 200
	mostCornerSteps = 32
	mostCorners     = 4096
)

// An outline is a Box's edge, from which rings of vertices are inset.
type outline struct {
	ui.Rect
	radius      float32
	steps       int // along each corner
	top, bottom colour
}

func (o *outline) vertices() int { return 4 * (o.steps + 1) }

// Box implements ui.Canvas.
func (r *Renderer) Box(box ui.Box) {
	fade := max(box.Blur, feather)
	if box.Top.A <= 0 && box.Bottom.A <= 0 || !r.visible(box.Rect, fade) {
		return
	}
	half := min(box.W, box.H) / 2
	o := outline{Rect: box.Rect, radius: max(0, min(box.Radius, half)), top: premultiplied(box.Top), bottom: premultiplied(box.Bottom)}
	if box.Blur > feather {
		o.radius = min(max(o.radius, box.Blur), half) // blurring rounds a corner
	}
	if o.radius > 0 {
		o.steps = min(2+int(1.6*math.Sqrt(float64(o.radius+fade))), mostCornerSteps)
	}

	// A shape thinner than its two fading edges never gets to be solid.
	stroked, thickness := box.Stroke > 0 && box.Stroke < half, 2*half
	if stroked {
		thickness = box.Stroke
	}
	solid, inset := min(thickness/(2*fade), 1), min(fade, thickness/2)
	if solid < 1 {
		solid = min(thickness/(fade+thickness/2), 1)
	}
	for i := range o.top {
		o.top[i], o.bottom[i] = o.top[i]*solid, o.bottom[i]*solid
	}

	count := o.vertices()
	first := r.use(r.atlasMaterial(), 4*count)
	r.ring(&o, -fade, atlas.RampClear)
	r.ring(&o, inset, atlas.RampSolid)
	r.batch.band(first, count)
	switch {
	case stroked:
		r.ring(&o, thickness-inset, atlas.RampSolid)
		r.ring(&o, min(thickness+fade, half), atlas.RampClear)
		r.batch.band(first+count, count)
		r.batch.band(first+2*count, count)
	case box.W*box.H < largeArea:
		r.batch.fan(first+count, count)
	default:
		first = r.use(material{program: r.fillShader, opaque: o.top[3] == 1 && o.bottom[3] == 1}, count)
		r.ring(&o, inset, atlas.RampSolid)
		r.batch.fan(first, count)
	}
}

// ring adds vertices clockwise round the outline, this far inside it.
func (r *Renderer) ring(o *outline, inset, ramp float32) {
	radius := max(o.radius-inset, 0)
	if o.steps == 0 {
		radius = 0
	}
	reach := inset + radius
	left, top, right, bottom := o.X+reach, o.Y+reach, o.X+o.W-reach, o.Y+o.H-reach
	turnSin, turnCos := math.Sincos(math.Pi / 2 / float64(max(o.steps, 1)))
	for _, corner := range [4]struct {
		x, y     float32
		cos, sin float64
	}{{left, top, -1, 0}, {right, top, 0, -1}, {right, bottom, 1, 0}, {left, bottom, 0, 1}} {
		cos, sin := corner.cos, corner.sin
		for range o.steps + 1 {
			vertex := gles.Vertex{X: corner.x + radius*float32(cos), Y: corner.y + radius*float32(sin), U: ramp, V: atlas.RampRow}
			down := max(0, min((vertex.Y-o.Y)/o.H, 1))
			for i := range vertex.Colour {
				vertex.Colour[i] = o.top[i] + (o.bottom[i]-o.top[i])*down
			}
			r.batch.vertices = append(r.batch.vertices, vertex)
			cos, sin = cos*turnCos-sin*turnSin, sin*turnCos+cos*turnSin
		}
	}
}

// Polygon implements ui.Canvas.
func (r *Renderer) Polygon(corners []ui.Point, fill ui.Color) {
	count := len(corners)
	if count < 3 || count > mostCorners || fill.A <= 0 {
		return
	}
	var twiceArea float32
	for i, a := range corners {
		b := corners[(i+1)%count]
		twiceArea += a.X*b.Y - b.X*a.Y
	}
	outwards := float32(math.Copysign(feather, float64(twiceArea)))
	first := r.use(r.atlasMaterial(), 2*count)
	for _, ring := range [2]struct{ offset, ramp float32 }{{outwards, atlas.RampClear}, {-outwards, atlas.RampSolid}} {
		for i, corner := range corners {
			mitre := mitre(corners[(i+count-1)%count], corner, corners[(i+1)%count])
			r.batch.vertices = append(r.batch.vertices, gles.Vertex{
				X: corner.X + mitre.X*ring.offset, Y: corner.Y + mitre.Y*ring.offset,
				U: ring.ramp, V: atlas.RampRow, Colour: premultiplied(fill),
			})
		}
	}
	r.batch.band(first, count)
	r.batch.fan(first+count, count)
}

// mitre is how a clockwise corner moves when both its edges move out by one.
func mitre(before, corner, after ui.Point) ui.Point {
	const sharpest = 0.1 // keeps a needle's point from shooting off
	a, b := normal(before, corner), normal(corner, after)
	spread := max(1+a.X*b.X+a.Y*b.Y, sharpest)
	return ui.Point{X: (a.X + b.X) / spread, Y: (a.Y + b.Y) / spread}
}

func normal(from, to ui.Point) ui.Point {
	x, y := to.X-from.X, to.Y-from.Y
	length := max(float32(math.Hypot(float64(x), float64(y))), 1e-6)
	return ui.Point{X: y / length, Y: -x / length}
}
