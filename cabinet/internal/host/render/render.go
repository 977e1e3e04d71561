// Package render implements ui.Canvas on OpenGL ES 2. Shapes are triangles whose
// edges fade along a ramp in the type atlas, so that shapes and letters share
// one cheap shader and one batch. Monitors go through the presets of package crt.
package render

import (
	"fmt"
	"image"
	"time"

	"basic-cabinet/cabinet/internal/crt"
	"basic-cabinet/cabinet/internal/host/atlas"
	"basic-cabinet/cabinet/internal/host/gles"
	"basic-cabinet/menu/ui"
)

// How many frames an image or a monitor may go undrawn before its textures are freed.
const (
	imagePatience   = 120
	monitorPatience = 30
)

// A Frame is the circumstances of one picture.
type Frame struct {
	View
	Elapsed        time.Duration // since the last
	ReduceFlashing bool
	// SteppedDown makes the shader "auto" mean the cheap one.
	SteppedDown bool
}

// A Renderer is a ui.Canvas between Begin and End. It lasts as long as the GL
// context in which it was made.
type Renderer struct {
	gl      *gles.Context
	library *crt.Library
	problem func(error)

	frame    Frame
	count    uint64 // of frames
	clip     image.Rectangle
	usedAuto bool

	batch                                batch
	fillShader, atlasShader, imageShader *gles.Program

	atlas     *atlas.Atlas
	atlasPage *gles.Texture
	images    map[imageKey]*cachedImage
	monitors  map[ui.MonitorID]*monitor
	programs  map[string]*gles.Program // by fragment shader; nil if it failed
	files     map[string]*ownShader    // by path; nil if it failed
	// upcoming is a shader that a monitor will want when it changes size. One is
	// compiled in each frame after the first, so that starting a game does not stall.
	upcoming string
}

// New prepares the current GL context. A shader that cannot be used is reported
// to problem, once, and another takes its place.
func New(library *crt.Library, problem func(error)) (*Renderer, error) {
	r := &Renderer{
		gl: gles.NewContext(), library: library, problem: problem,
		images: map[imageKey]*cachedImage{}, monitors: map[ui.MonitorID]*monitor{},
		programs: map[string]*gles.Program{}, files: map[string]*ownShader{},
	}
	for name, program := range map[string]**gles.Program{
		"canvas-fill.frag": &r.fillShader, "canvas-atlas.frag": &r.atlasShader, "canvas-image.frag": &r.imageShader,
	} {
		var err error
		if *program, err = r.gl.NewProgram(crt.Source("canvas.vert"), crt.Source(name)); err != nil {
			return nil, fmt.Errorf("the shader %s does not compile: %w", name, err)
		}
	}
	r.atlasPage = r.gl.NewAlphaTexture(image.Pt(atlas.Width, atlas.Height))
	r.atlas = atlas.New(page{r})
	return r, nil
}

// GL returns the context, for reading back and asking about.
func (r *Renderer) GL() *gles.Context { return r.gl }

// Begin starts a black frame.
func (r *Renderer) Begin(frame Frame) {
	r.frame, r.usedAuto = frame, false
	r.count++
	r.gl.DrawToScreen(frame.Size)
	r.gl.NoScissor()
	r.gl.Clear(1)
	r.Clip(ui.Rect{})
}

// End finishes the frame, and reports whether any monitor's shader was "auto".
func (r *Renderer) End() (usedAuto bool) {
	r.flush()
	if r.upcoming != "" && r.count > 1 {
		r.program(r.upcoming)
		r.upcoming = ""
	}
	for key, cached := range r.images {
		if r.count-cached.drawn > imagePatience {
			cached.texture.Delete()
			delete(r.images, key)
		}
	}
	for id, m := range r.monitors {
		if r.count-m.drawn > monitorPatience {
			m.free()
			delete(r.monitors, id)
		}
	}
	return r.usedAuto
}

// Size implements ui.Canvas.
func (r *Renderer) Size() ui.Point {
	whole := rectOf(r.frame.canvas())
	return ui.Point{X: whole.W, Y: whole.H}
}

// Clip implements ui.Canvas.
func (r *Renderer) Clip(area ui.Rect) {
	r.flush()
	r.clip = r.frame.canvas()
	if area != (ui.Rect{}) {
		r.clip = r.clip.Intersect(snap(area))
	}
	r.gl.Scissor(r.frame.scissor(r.clip))
}

// visible reports whether any of an area, grown by a margin, is inside the clip.
func (r *Renderer) visible(area ui.Rect, margin float32) bool {
	clip := rectOf(r.clip)
	return area.W > 0 && area.H > 0 &&
		area.X-margin < clip.X+clip.W && area.X+area.W+margin > clip.X &&
		area.Y-margin < clip.Y+clip.H && area.Y+area.H+margin > clip.Y
}

// Measure implements ui.Canvas.
func (r *Renderer) Measure(text string, style ui.TextStyle) float32 {
	return r.atlas.Measure(text, style)
}

// Text implements ui.Canvas.
func (r *Renderer) Text(text string, origin ui.Point, style ui.TextStyle) {
	if style.Color.A <= 0 {
		return
	}
	colour, whole := premultiplied(style.Color), image.Rect(0, 0, atlas.Width, atlas.Height)
	r.atlas.Set(text, origin, style, func(to ui.Rect, from image.Rectangle) {
		r.use(r.atlasMaterial(), 4)
		r.batch.quad(to, within(from, whole), colour)
	})
}

// page lets the atlas fill its texture.
type page struct{ *Renderer }

func (p page) Upload(patch *image.Alpha) { p.atlasPage.UploadAlpha(patch) }
func (p page) Evict()                    { p.flush() }
