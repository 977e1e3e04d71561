uniform sampler2D Glow;
uniform float glow, glass;

// face adds what the glass does to the phosphor's light: it scatters some,
// and reflects a lamp that is above and to the left.
vec4 face(vec3 light, vec2 point) {
	light = mix(light, lightAt(Glow, point * 0.5 + 0.5), glow * 0.3) * falloff(point);
	vec2 fromLamp = (point - vec2(-0.45, -0.75)) * vec2(0.7, 1.0);
	float sheen = 1.0 / (1.0 + 4.0 * dot(fromLamp, fromLamp));
	light += glass * (0.006 + 0.03 * sheen * sheen) * vec3(0.9, 1.0, 1.1);
	// Half a step of noise keeps the faint reflection from breaking into rings.
	float noise = (fract(dot(Pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
	float coverage = inside(point);
	return shown(light, coverage) + vec4(vec3(noise * coverage), 0.0);
}
