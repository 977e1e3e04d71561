// Liquid crystal that takes time to turn. Alpha is how dark a cell is, and the
// colour is its square root, for lightAt.
#include "common.inc"
#include "cells.inc"
uniform sampler2D History;
uniform float Elapsed; // seconds since History was drawn
uniform float persistence;

void main() {
	float wanted = darkness(lightAt(Texture, Place));
	float was = texture2D(History, Place).a;
	float gap = abs(wanted - was);
	float rate = wanted > was ? 8.0 : 4.0; // darkening is driven, clearing is not
	// Eight bits would round a slow turn to a standstill, so it always gains a step.
	float turn = gap * (1.0 - exp(-rate * Elapsed / max(persistence, 0.001))) + 1.0 / 255.0;
	float dark = was + sign(wanted - was) * min(turn, gap);
	gl_FragColor = vec4(vec3(sqrt(dark)), dark);
}
