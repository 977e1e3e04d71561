varying vec4 Colour;

// dithered adds less than half a step of noise, so that dark gradients do not band.
vec4 dithered(vec4 colour) {
	float noise = (fract(dot(Pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 270.0;
	return colour + vec4(vec3(noise), 0.0);
}
