package render

import (
	"fmt"
	"image"

	"basic-cabinet/cabinet/internal/crt"
	"basic-cabinet/cabinet/internal/host/gles"
	"basic-cabinet/menu/ui"
)

const halveShader = "halve.frag"

// frameCountWrap keeps FrameCount exact in a shader's floats.
const frameCountWrap = 1 << 16

type ownShader struct {
	*crt.File
	program *gles.Program
}

// program compiles a built-in fragment shader when it is first wanted.
func (r *Renderer) program(name string) *gles.Program {
	program, tried := r.programs[name]
	if !tried {
		var err error
		if program, err = r.gl.NewProgram(crt.Source("monitor.vert"), crt.Source(name)); err != nil {
			r.problem(fmt.Errorf("the shader %s does not compile on this GPU, so a plainer one is used: %w", name, err))
		}
		r.programs[name] = program
	}
	return program
}

// preset returns the chosen preset, or else the best that this GPU compiles, or nil.
func (r *Renderer) preset(m ui.Monitor, small func(*crt.Preset) bool) *crt.Preset {
	chosen := r.library.Find(m.Look.Shader)
	if chosen == nil {
		chosen, r.usedAuto = r.library.Automatic(m.Kind, r.frame.SteppedDown), true
	}
	for _, preset := range [...]*crt.Preset{chosen, r.library.Find(crt.Cheap), r.library.Find(crt.None)} {
		compiles := r.program(preset.ScreenShader(small(preset))) != nil
		for _, pass := range preset.Passes {
			compiles = compiles && r.program(pass.Shader) != nil
		}
		if compiles {
			if other := preset.ScreenShader(!small(preset)); r.programs[other] == nil {
				r.upcoming = other
			}
			return preset
		}
	}
	return nil
}

// ownShader returns the owner's shader if the name is that of one that works.
func (r *Renderer) ownShader(path string) *ownShader {
	own, tried := r.files[path]
	if tried || !crt.IsFile(path) {
		return own
	}
	own, err := r.compileFile(path)
	if err != nil {
		r.problem(FileError{err})
	}
	r.files[path] = own
	return own
}

// ForgetFiles has the owner's shaders read again when they are next used.
func (r *Renderer) ForgetFiles() {
	for _, own := range r.files {
		if own != nil {
			r.gl.DeleteProgram(own.program)
		}
	}
	clear(r.files)
}

// A FileError is why an owner's shader cannot be used.
type FileError struct{ Cause error }

func (e FileError) Error() string { return fmt.Sprintf(`%v; "auto" is used instead`, e.Cause) }

func (r *Renderer) compileFile(path string) (*ownShader, error) {
	file, err := crt.LoadFile(path)
	if err != nil {
		return nil, err
	}
	program, err := r.gl.NewProgram(file.Vertex, file.Fragment)
	if err != nil {
		return nil, fmt.Errorf("%s does not compile: %w", path, err)
	}
	return &ownShader{file, program}, nil
}

func (r *Renderer) drawOwn(own *ownShader, picture *gles.Texture, m ui.Monitor) {
	program := own.program
	program.Use()
	program.Matrix("MVPMatrix", r.frame.matrix())
	picture.Bind(0, gles.Bilinear)
	setSizes(program, picture.Size, scaleOf(picture.Size, m.Rect))
	program.Vec2("InputSize", float32(picture.Size.X), float32(picture.Size.Y))
	program.Int("FrameCount", int(r.count%frameCountWrap))
	program.Int("FrameDirection", 1)
	for name := range own.Parameters {
		program.Float(name, float32(own.Value(name, m.Look.Parameters)))
	}
	r.gl.ReplaceDimmed(m.Brightness)
	r.drawQuad(m.Rect)
}

func scaleOf(picture image.Point, to ui.Rect) ui.Point {
	return ui.Point{X: to.W / float32(picture.X), Y: to.H / float32(picture.Y)}
}

// setSizes sets the uniforms of common.inc.
func setSizes(program *gles.Program, texture image.Point, scale ui.Point) {
	width, height := float32(texture.X), float32(texture.Y)
	program.Vec2("TextureSize", width, height)
	program.Vec2("Texel", 1/width, 1/height)
	program.Vec2("Scale", scale.X, scale.Y)
	program.Vec2("OutputSize", width*scale.X, height*scale.Y)
}

// drawQuad draws the whole picture with the program in use. The batch must be empty.
func (r *Renderer) drawQuad(to ui.Rect) {
	r.batch.quad(to, ui.Rect{W: 1, H: 1}, colour{1, 1, 1, 1})
	r.batch.draw(r.gl)
}
