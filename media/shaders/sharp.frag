// Flat pixels of even size at any scale.
#include "common.inc"

void main() {
	gl_FragColor = vec4(texture2D(Texture, sharpened(Place, Scale)).rgb * Brightness, 1.0);
}
