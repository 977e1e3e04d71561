// A cathode-ray tube, seen from near enough to make out its lines.
#include "common.inc"
#include "glass.inc"
#include "beam.inc"
#include "face.inc"
uniform float softness, mask;
// Stripes holds the mask's frequency, green's and blue's phases, and the slope
// that makes its triangle wave average to nothing.
uniform vec4 Stripes;

vec3 lineAt(vec2 left, float blend) {
	return mix(lightAt(Texture, left), lightAt(Texture, left + vec2(Texel.x, 0.0)), blend);
}

void main() {
	vec2 point = bulged();
	vec2 position = (point * 0.5 + 0.5) * TextureSize - 0.5;
	vec2 first = (floor(position) + 0.5) * Texel;
	vec2 between = fract(position);

	// An edge is never sharper than the display's own pixels can place it.
	vec2 edgeWidth = min(max(vec2(softness, 0.55), 1.7 / Scale), 1.0);
	vec2 blend = smoothstep(0.0, 1.0, (between - 0.5) / edgeWidth + 0.5);
	float wave = cos(TAU * between.y);
	vec3 light = mix(beam(lineAt(first, blend.x), wave), beam(lineAt(first + vec2(0.0, Texel.y), blend.x), wave), blend.y);

	// The stripes share light out among neighbours, as far as there is headroom.
	vec3 stripe = 1.0 - Stripes.w * abs(fract((Pixel.x - 0.5) * Stripes.x - vec3(0.0, Stripes.yz) + 0.5) - 0.5);
	light *= 1.0 + mask * stripe * (1.0 - 0.8 * light);
	gl_FragColor = face(light / (1.0 + 0.2 * mask * light), point);
}
