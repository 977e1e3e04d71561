varying vec2 Place;
varying vec2 Pixel;
uniform sampler2D Texture;
uniform vec2 TextureSize; // of the picture, in its own pixels
uniform vec2 Texel;       // 1 / TextureSize
uniform vec2 OutputSize;  // of the glass, in the display's pixels
uniform vec2 Scale;       // OutputSize / TextureSize
uniform float Brightness;

const float TAU = 6.2831853;
const vec3 LUMA = vec3(0.299, 0.587, 0.114);

// Light is added and averaged as light. Squaring stands in for the display's
// gamma: it is near enough, and far cheaper than pow.
vec3 lightAt(sampler2D picture, vec2 place) {
	vec3 colour = texture2D(picture, place).rgb;
	return colour * colour;
}

// shown encodes light for the display, with premultiplied alpha.
vec4 shown(vec3 light, float coverage) {
	return vec4(sqrt(light) * Brightness, 1.0) * coverage;
}

// sharpened moves a place so that one bilinear sample gives flat pixels with
// edges that are 1/steepness of a pixel wide.
vec2 sharpened(vec2 place, vec2 steepness) {
	vec2 position = place * TextureSize;
	vec2 edge = floor(position + 0.5);
	return (edge + clamp((position - edge) * max(steepness, 1.0), -0.5, 0.5)) * Texel;
}
