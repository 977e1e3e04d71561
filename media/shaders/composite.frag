// A television's decoder: colour has less bandwidth than brightness and arrives
// a little late. It works on the signal, before the tube's gamma.
#include "common.inc"
uniform float bleed;
uniform float Detail; // below 1 if the picture has been made narrower

vec3 along(float pixels) {
	return texture2D(Texture, Place + vec2(pixels * Texel.x, 0.0)).rgb;
}

void main() {
	float reach = bleed * Detail;
	vec3 here = along(0.0);
	vec3 near = along(-1.3 * reach) + along(1.1 * reach);
	vec3 smeared = 0.28 * here + 0.24 * near + 0.15 * along(-3.2 * reach) + 0.09 * along(2.6 * reach);
	float brightness = dot(mix(here, near * 0.5, 0.15), LUMA);
	gl_FragColor = vec4(smeared + brightness - dot(smeared, LUMA), 1.0);
}
