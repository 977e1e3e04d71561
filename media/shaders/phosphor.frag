// One phosphor that lights at once and fades slowly. Alpha remembers its level.
#include "common.inc"
uniform sampler2D History;
uniform float Elapsed; // seconds since History was drawn
uniform float persistence, red, green, blue;

void main() {
	// Blue counts for more than the eye gives it, or blue things would vanish.
	float driven = sqrt(dot(lightAt(Texture, Place), vec3(0.3, 0.55, 0.15)));
	// Eight bits would round a slow fade to a standstill, so it always loses a step.
	float left = texture2D(History, Place).a * exp(-4.0 * Elapsed / max(persistence, 0.001)) - 1.0 / 255.0;
	float level = max(driven, left);
	vec3 colour = vec3(red, green, blue) * level;
	gl_FragColor = vec4(mix(colour, vec3(level), 0.12 * level * level), level);
}
