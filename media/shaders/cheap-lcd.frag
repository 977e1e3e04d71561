// An LCD in one pass and one texture sample.
#include "common.inc"
#include "cells.inc"

void main() {
	vec3 reflector = vec3(red, green, blue);
	float dark = darkness(lightAt(Texture, sharpened(Place, Scale)));
	gl_FragColor = shown(mix(reflector * reflector, INK, opacity(dark) * onCell()), 1.0);
}
