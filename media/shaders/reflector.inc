uniform float grid, shadow, contrast, red, green, blue;

const vec3 INK = vec3(0.012, 0.02, 0.045);
const float GAP = 0.16; // between cells, as a part of their pitch

// reflected is the room's light, back from the reflector through cells this
// dark, whose shadow on it is this deep.
vec4 reflected(float dark, float shaded, vec2 point) {
	vec3 reflector = vec3(red, green, blue);
	// The lamp is above and to the left, so the frame shades those two edges.
	vec2 fromFrame = min((point + 1.0) * OutputSize / OutputSize.y * vec2(26.0, 18.0), 1.0);
	vec2 lit = 1.0 - 0.6 * shadow * (1.0 - fromFrame) * (1.0 - fromFrame);
	float lamp = falloff(point) * lit.x * lit.y * (1.03 - vignette * 0.2 * (point.y + 0.4 * point.x));
	float grain = 1.0 + 0.03 * (fract(52.982919 * fract(dot(Pixel, vec2(0.06711056, 0.00583715)))) - 0.5);
	vec3 light = reflector * reflector * lamp * grain * (1.0 - shadow * shaded);
	return shown(mix(light, INK, dark), inside(point));
}
