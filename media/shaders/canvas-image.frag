// An image, smooth at a Scale of 1 and blocky at its true scale.
#include "common.inc"
#include "canvas.inc"

void main() {
	gl_FragColor = Colour * texture2D(Texture, sharpened(Place, Scale));
}
