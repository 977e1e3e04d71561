// Averages pixels in pairs, across, down or both, for a very small monitor.
#include "common.inc"

void main() {
	vec2 reach = (1.0 - step(0.9, Scale)) * 0.5 * Texel;
	vec2 other = vec2(reach.x, -reach.y);
	vec3 sum = lightAt(Texture, Place - reach) + lightAt(Texture, Place + reach) +
		lightAt(Texture, Place - other) + lightAt(Texture, Place + other);
	gl_FragColor = vec4(sqrt(sum * 0.25), 1.0);
}
