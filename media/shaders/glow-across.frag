// The first half of a wide blur, drawn at a quarter of the picture's size.
#include "common.inc"

void main() {
	vec3 sum = vec3(0.0);
	for (int i = -4; i < 4; i++) {
		float x = (float(i) + 0.5) * 2.0;
		vec2 place = Place + vec2(x * Texel.x, 0.0);
		vec2 row = vec2(0.0, Texel.y);
		sum += (8.0 - abs(x)) * (lightAt(Texture, place - row) + lightAt(Texture, place + row));
	}
	gl_FragColor = vec4(sqrt(sum / 64.0), 1.0);
}
