package render

import (
	"basic-cabinet/cabinet/internal/host/gles"
	"basic-cabinet/menu/ui"
)

// A material is everything that triangles must share to be drawn in one call.
type material struct {
	program *gles.Program
	texture *gles.Texture
	scale   ui.Point // how sharply an image is enlarged
	opaque  bool
}

type batch struct {
	material material
	vertices []gles.Vertex
	indices  []uint16
}

type colour = [4]float32

func premultiplied(c ui.Color) colour {
	alpha := max(0, min(c.A, 1))
	return colour{c.R * alpha, c.G * alpha, c.B * alpha, alpha}
}

func (r *Renderer) atlasMaterial() material {
	return material{program: r.atlasShader, texture: r.atlasPage}
}

// use makes room for vertices of a material, and returns the index of the first.
func (r *Renderer) use(m material, vertices int) (first int) {
	if m != r.batch.material || len(r.batch.vertices)+vertices > gles.MaxVertices {
		r.flush()
		r.batch.material = m
	}
	return len(r.batch.vertices)
}

func (r *Renderer) flush() {
	if len(r.batch.indices) == 0 {
		return
	}
	m := r.batch.material
	m.program.Use()
	m.program.Matrix("MVPMatrix", r.frame.matrix())
	if m.texture != nil {
		m.texture.Bind(0, gles.Bilinear)
		setSizes(m.program, m.texture.Size, m.scale)
	}
	if m.opaque {
		r.gl.Replace()
	} else {
		r.gl.Blend()
	}
	r.batch.draw(r.gl)
}

func (b *batch) draw(gl *gles.Context) {
	gl.Draw(b.vertices, b.indices)
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

func (b *batch) quad(to, from ui.Rect, c colour) {
	first := len(b.vertices)
	b.vertices = append(b.vertices,
		gles.Vertex{X: to.X, Y: to.Y, U: from.X, V: from.Y, Colour: c},
		gles.Vertex{X: to.X + to.W, Y: to.Y, U: from.X + from.W, V: from.Y, Colour: c},
		gles.Vertex{X: to.X + to.W, Y: to.Y + to.H, U: from.X + from.W, V: from.Y + from.H, Colour: c},
		gles.Vertex{X: to.X, Y: to.Y + to.H, U: from.X, V: from.Y + from.H, Colour: c})
	b.fan(first, 4)
}

// fan fills a convex ring of vertices.
func (b *batch) fan(first, count int) {
	for i := first + 2; i < first+count; i++ {
		b.indices = append(b.indices, uint16(first), uint16(i-1), uint16(i))
	}
}

// band fills the space between a ring of vertices and the ring that follows it.
func (b *batch) band(first, count int) {
	for i := range count {
		outer, nextOuter := uint16(first+i), uint16(first+(i+1)%count)
		inner, nextInner := outer+uint16(count), nextOuter+uint16(count)
		b.indices = append(b.indices, outer, nextOuter, inner, inner, nextOuter, nextInner)
	}
}
