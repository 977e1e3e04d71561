// A reflective LCD, seen from too far away to make out its cells.
#include "common.inc"
#include "glass.inc"
#include "reflector.inc"
#include "average.inc"

void main() {
	float dark = average(Place).r;
	float shaded = texture2D(Texture, Place - vec2(0.35, 0.5) * Texel).a;
	gl_FragColor = reflected(mix(0.11, 1.0, dark * contrast), shaded, Place * 2.0 - 1.0);
}
