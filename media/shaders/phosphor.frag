// One phosphor that lights at once and fades slowly. Alpha remembers its level.
#include "common.inc"
uniform sampler2D History;
uniform float Elapsed; // seconds since History was drawn
uniform float persistence, red, green, blue;

void main() {
	// By luminance alone, a game in reds and blues would be too dim to play.
	vec3 light = lightAt(Texture, Place);
	float driven = sqrt(mix(dot(light, LUMA), max(light.r, max(light.g, light.b)), 0.3));
	// Eight bits would round a slow fade to a standstill, so it always loses a step.
	float left = texture2D(History, Place).a * exp(-4.0 * Elapsed / max(persistence, 0.001)) - 1.0 / 255.0;
	float level = max(driven, left);
	vec3 colour = vec3(red, green, blue) * level;
	gl_FragColor = vec4(mix(colour, vec3(level), 0.12 * level * level), level);
}
