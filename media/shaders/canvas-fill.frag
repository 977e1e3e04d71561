// The inside of a large shape, which needs no texture.
#include "common.inc"
#include "canvas.inc"

void main() {
	gl_FragColor = dithered(Colour);
}
