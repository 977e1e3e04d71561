package render

import (
	"image"

	"golang.org/x/image/draw"

	"basic-cabinet/cabinet/internal/host/gles"
	"basic-cabinet/menu/ui"
)

// imageKey names an image at one of its sizes. ES 2 has no mipmaps for
// arbitrary sizes, so an image that is shown small is reduced here.
type imageKey struct {
	source   *ui.Image
	halvings int
}

type cachedImage struct {
	texture *gles.Texture
	drawn   uint64
}

// Image implements ui.Canvas.
func (r *Renderer) Image(source *ui.Image, part image.Rectangle, to ui.Rect, tint ui.Color) {
	if source.Blocky {
		to = rectOf(snap(to))
	}
	if part.Empty() || source.Pixels.Rect.Empty() || tint.A <= 0 || !r.visible(to, 0) {
		return
	}
	scale := ui.Point{X: to.W / float32(part.Dx()), Y: to.H / float32(part.Dy())}
	key, size := imageKey{source: source}, source.Pixels.Rect.Size()
	for shown := max(scale.X, scale.Y); shown < 0.5 && min(size.X, size.Y) > 1 || max(size.X, size.Y) > r.gl.MaxTextureSize(); shown *= 2 {
		key.halvings++
		size = size.Add(image.Pt(1, 1)).Div(2)
	}
	cached := r.images[key]
	if cached == nil {
		cached = &cachedImage{texture: r.gl.NewTexture(size)}
		cached.texture.Upload(resized(source.Pixels, size))
		r.images[key] = cached
	}
	cached.drawn = r.count
	if !source.Blocky || key.halvings > 0 {
		scale = ui.Point{X: 1, Y: 1}
	}
	r.use(material{program: r.imageShader, texture: cached.texture, scale: scale}, 4)
	r.batch.quad(to, within(part, source.Pixels.Rect), premultiplied(tint))
}

func resized(picture *image.RGBA, size image.Point) *image.RGBA {
	if size == picture.Rect.Size() {
		return picture
	}
	smaller := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(smaller, smaller.Rect, picture, picture.Rect, draw.Src, nil)
	return smaller
}
