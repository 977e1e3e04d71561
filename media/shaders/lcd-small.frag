// A reflective LCD, seen from too far away to make out its cells.
#include "common.inc"
#include "glass.inc"
#include "cells.inc"
#include "reflector.inc"
#include "average.inc"

void main() {
	gl_FragColor = reflected(opacity(average(Place).r));
}
