// Letters and the edges of shapes, whose coverage is in the atlas.
#include "common.inc"
#include "canvas.inc"

void main() {
	gl_FragColor = dithered(Colour * texture2D(Texture, Place).a);
}
