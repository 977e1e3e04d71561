// A reflective LCD, seen from near enough to make out its cells.
#include "common.inc"
#include "glass.inc"
#include "cells.inc"
#include "reflector.inc"

void main() {
	float dark = texture2D(Texture, sharpened(Place, Scale)).a;
	gl_FragColor = reflected(opacity(dark) * onCell());
}
