uniform float scanlines, swell;
// Resolved falls to 0 as the lines come too close for the display to show
// them without moire.
uniform float Resolved;

// beam shapes a line's light; wave is 1 along its middle and -1 between lines.
// A pure cosine has no harmonics to beat against the display's pixels. Bright
// light gets a shallower wave, which is a wider beam, and never clips.
vec3 beam(vec3 light, float wave) {
	vec3 depth = scanlines * Resolved * (1.0 - swell * light);
	return light * (1.0 + depth * wave) / (1.0 + depth * light * light);
}
