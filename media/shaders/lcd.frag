// A reflective LCD, seen from near enough to make out its cells.
#include "common.inc"
#include "glass.inc"
#include "reflector.inc"

void main() {
	vec2 point = Place * 2.0 - 1.0;
	// A gap is a tent a whole number of display pixels wide, so it takes the same
	// light wherever it falls among them.
	vec2 fromGap = (0.5 - abs(fract(Place * TextureSize) - 0.5)) * Scale;
	vec2 reach = max(floor(GAP * Scale + 0.3), 1.0);
	vec2 visible = smoothstep(2.1, 4.5, Scale);
	vec2 cell = 1.0 - min(grid * visible * GAP * Scale / reach, 1.0) * max(1.0 - fromGap / reach, 0.0);

	float dark = texture2D(Texture, sharpened(Place, Scale)).a;
	float shaded = texture2D(Texture, Place - vec2(0.35, 0.5) * Texel).a;
	// A cell that is off is still faintly there.
	gl_FragColor = reflected(mix(0.11, 1.0, dark * contrast) * cell.x * cell.y, shaded, point);
}
