package render

import (
	"image"
	"maps"
	"slices"
	"time"

	"basic-cabinet/cabinet/internal/crt"
	"basic-cabinet/cabinet/internal/host/gles"
	"basic-cabinet/menu/ui"
)

// afterglow is how long passes with a History keep running once the picture stands still.
const afterglow = 2 * time.Second

// A monitor is what one ui.Monitor keeps between frames.
type monitor struct {
	drawn   uint64
	serial  uint64
	limiter crt.FlashLimiter
	picture *gles.Texture

	// The rest is rebuilt when the recipe changes.
	recipe     recipe
	stages     []stage
	parameters map[string]float64
	fresh      bool          // the stages hold nothing yet
	unsettled  time.Duration // the stages must run for this much longer
}

type recipe struct {
	preset  *crt.Preset
	reduced image.Point // the picture's size after halving
}

// A stage is a halving or one of the preset's passes.
type stage struct {
	program         *gles.Program
	name            string // of the sampler by which later shaders read it
	output, history *gles.Texture
}

const pictureSampler = "Texture"

func (m *monitor) free() {
	m.picture.Delete()
	m.freeStages()
}

func (m *monitor) freeStages() {
	for _, s := range m.stages {
		s.output.Delete()
		s.history.Delete()
	}
	m.stages, m.recipe = m.stages[:0], recipe{}
}

// Monitor implements ui.Canvas.
func (r *Renderer) Monitor(wanted ui.Monitor) {
	if wanted.Picture == nil || wanted.Picture.Rect.Empty() || !r.visible(wanted.Rect, 0) {
		return
	}
	r.flush()
	m := r.monitors[wanted.ID]
	if m == nil {
		m = &monitor{}
		r.monitors[wanted.ID] = m
	}
	elapsed := r.frame.Elapsed
	if m.drawn == r.count {
		elapsed = 0 // it is drawn twice, perhaps as a reflection
	}
	m.drawn = r.count
	changed := r.upload(m, wanted, elapsed)
	if own := r.ownShader(wanted.Look.Shader); own != nil {
		r.drawOwn(own, m.picture, wanted)
		return
	}

	reduced := crt.Reduced(m.picture.Size, wanted.Rect)
	small := func(p *crt.Preset) bool { return p.IsSmall(scaleOf(m.picture.Size, wanted.Rect)) }
	preset := r.preset(wanted, small)
	if preset == nil {
		return
	}
	if next := (recipe{preset, reduced}); next != m.recipe {
		r.buildStages(m, next)
	}
	if !maps.Equal(m.parameters, wanted.Look.Parameters) {
		m.parameters, changed = maps.Clone(wanted.Look.Parameters), true
	}
	if changed || m.fresh || m.unsettled > 0 {
		r.runStages(m, elapsed, changed)
	}

	program := r.program(preset.ScreenShader(small(preset)))
	filter := gles.Bilinear
	if preset.Nearest {
		filter = gles.Nearest
	}
	scale := r.prepare(program, m, m.stages, wanted.Rect, filter)
	program.Matrix("MVPMatrix", r.frame.matrix())
	program.Float("Brightness", wanted.Brightness)
	program.Float("Resolved", crt.Resolved(scale.Y))
	program.Vec4("Stripes", crt.Stripes(wanted.Rect.H))
	r.gl.Blend()
	r.drawQuad(wanted.Rect)
}

// upload brings the picture's texture up to date, and reports whether it had to.
func (r *Renderer) upload(m *monitor, wanted ui.Monitor, elapsed time.Duration) bool {
	m.limiter.Pass(elapsed)
	if m.picture != nil && m.serial == wanted.Serial && !m.limiter.Holding() {
		return false
	}
	picture := wanted.Picture
	if r.frame.ReduceFlashing {
		picture = m.limiter.Limit(picture)
	} else {
		m.limiter = crt.FlashLimiter{}
	}
	limit := r.gl.MaxTextureSize()
	size := image.Pt(min(picture.Rect.Dx(), limit), min(picture.Rect.Dy(), limit))
	if m.picture == nil || m.picture.Size != size {
		m.free()
		m.picture = r.gl.NewTexture(size)
	}
	m.picture.Upload(resized(picture, size))
	m.serial = wanted.Serial
	return true
}

func (r *Renderer) buildStages(m *monitor, next recipe) {
	m.freeStages()
	m.recipe, m.fresh = next, true
	size := m.picture.Size
	for size != next.reduced && r.program(halveShader) != nil {
		size = crt.HalveTowards(size, next.reduced)
		m.stages = append(m.stages, stage{program: r.program(halveShader), name: pictureSampler, output: r.gl.NewTexture(size)})
	}
	for _, pass := range next.preset.Passes {
		shrink := max(pass.Shrink, 1)
		s := stage{program: r.program(pass.Shader), name: pass.Output}
		s.output = r.gl.NewTexture(size.Add(image.Pt(shrink-1, shrink-1)).Div(shrink))
		if s.program.Has("History") {
			s.history = r.gl.NewTexture(s.output.Size)
		}
		m.stages = append(m.stages, s)
	}
}

func (r *Renderer) runStages(m *monitor, elapsed time.Duration, changed bool) {
	if len(m.stages) == 0 {
		return
	}
	m.unsettled -= elapsed
	if changed && slices.ContainsFunc(m.stages, func(s stage) bool { return s.history != nil }) {
		m.unsettled = afterglow
	}
	if m.fresh {
		elapsed = time.Minute // so that whatever is in History has faded
	}
	r.gl.NoScissor()
	r.gl.Replace()
	for i := range m.stages {
		s := &m.stages[i]
		if s.history != nil {
			s.output, s.history = s.history, s.output
		}
		s.output.DrawTo()
		r.gl.Clear(0) // spares a tiling GPU from loading the old content
		whole := rectOf(image.Rectangle{Max: s.output.Size})
		r.prepare(s.program, m, m.stages[:i], whole, gles.Bilinear)
		if s.history != nil {
			s.history.Bind(historyUnit, gles.Nearest)
			s.program.Int("History", historyUnit)
		}
		s.program.Matrix("MVPMatrix", projection(s.output.Size, image.Point{}, image.Pt(1, 0), image.Pt(0, 1)))
		s.program.Float("Elapsed", float32(elapsed.Seconds()))
		s.program.Float("Detail", float32(m.recipe.reduced.X)/float32(m.picture.Size.X))
		r.drawQuad(whole)
	}
	m.fresh = false
	r.gl.DrawToScreen(r.frame.Size)
	r.gl.Scissor(r.frame.scissor(r.clip))
}

// The texture units. The picture, as the latest stage has left it, is on unit 0.
const (
	historyUnit = 1
	extraUnit   = 2 // a preset has one other output at a time, such as Glow
)

// prepare puts a program in use with the outputs of earlier stages and the
// preset's parameters, and returns the scale at which it will draw.
func (r *Renderer) prepare(program *gles.Program, m *monitor, earlier []stage, to ui.Rect, filter gles.Filter) ui.Point {
	program.Use()
	picture := m.picture
	for _, s := range earlier {
		if s.name == pictureSampler {
			picture = s.output
		} else {
			s.output.Bind(extraUnit, gles.Bilinear)
			program.Int(s.name, extraUnit)
		}
	}
	picture.Bind(0, filter)
	scale := scaleOf(picture.Size, to)
	setSizes(program, picture.Size, scale)
	for name := range r.library.Parameters {
		if program.Has(name) {
			program.Float(name, float32(r.library.Value(m.recipe.preset, name, m.parameters)))
		}
	}
	return scale
}
