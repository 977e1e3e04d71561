uniform sampler2D Glow;
uniform float glow, glass;

// face adds what the glass does to the phosphor's light: it scatters some,
// and reflects a lamp that is above and to the left.
vec4 face(vec3 light, vec2 point) {
	vec3 scattered = glow * 0.4 * lightAt(Glow, point * 0.5 + 0.5);
	light = (light + scattered * (1.0 - light)) * (1.0 - 0.12 * glow) * falloff(point);
	vec2 fromLamp = (point - vec2(-0.45, -0.75)) * vec2(0.7, 1.0);
	float sheen = 1.0 / (1.0 + 4.0 * dot(fromLamp, fromLamp));
	light += glass * (0.004 + 0.018 * sheen * sheen) * vec3(0.9, 1.0, 1.1);
	// Half a step of noise keeps the faint reflection from breaking into rings.
	float noise = (fract(dot(Pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
	float coverage = inside(point);
	return shown(light, coverage) + vec4(vec3(noise * coverage), 0.0);
}
