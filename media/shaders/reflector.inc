uniform float shadow;

// reflected is the room's light, back from the reflector through cells this dark.
vec4 reflected(float dark) {
	vec2 point = Place * 2.0 - 1.0;
	float shaded = texture2D(Texture, Place - vec2(0.35, 0.5) * Texel).a;
	vec3 reflector = vec3(red, green, blue);
	// The lamp is above and to the left, so the frame shades those two edges.
	vec2 fromFrame = min((point + 1.0) * OutputSize / OutputSize.y * vec2(26.0, 18.0), 1.0);
	vec2 lit = 1.0 - 0.6 * shadow * (1.0 - fromFrame) * (1.0 - fromFrame);
	float lamp = falloff(point) * lit.x * lit.y * (1.03 - vignette * 0.2 * (point.y + 0.4 * point.x));
	float grain = 1.0 + 0.03 * (fract(52.982919 * fract(dot(Pixel, vec2(0.06711056, 0.00583715)))) - 0.5);
	vec3 light = reflector * reflector * lamp * grain * (1.0 - shadow * shaded);
	return shown(mix(light, INK, dark), inside(point));
}
