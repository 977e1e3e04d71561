// A tube in one pass and one texture sample.
#include "common.inc"
#include "glass.inc"
#include "beam.inc"

void main() {
	vec2 point = bulged();
	vec2 place = point * 0.5 + 0.5;
	vec3 light = lightAt(Texture, sharpened(place, Scale * 0.6));
	// A smoothed triangle is within 2% of the cosine.
	float ramp = abs(fract(place.y * TextureSize.y) * 2.0 - 1.0);
	float wave = 1.0 - ramp * ramp * (6.0 - 4.0 * ramp);
	vec2 margin = (1.0 - abs(point)) * OutputSize * 0.5;
	gl_FragColor = shown(beam(light, wave) * falloff(point), clamp(min(margin.x, margin.y) + 0.5, 0.0, 1.0));
}
