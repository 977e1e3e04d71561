// The second half of the blur.
#include "common.inc"
uniform sampler2D Glow;

void main() {
	// Tall pixels, as in 640x200, would stretch the halo upwards.
	vec2 row = vec2(0.0, clamp(1.4 * TextureSize.y / TextureSize.x, 0.55, 1.0) / OutputSize.y);
	vec3 sum = 0.38 * lightAt(Glow, Place) +
		0.24 * (lightAt(Glow, Place - row) + lightAt(Glow, Place + row)) +
		0.07 * (lightAt(Glow, Place - 2.0 * row) + lightAt(Glow, Place + 2.0 * row));
	gl_FragColor = vec4(sqrt(sum), 1.0);
}
