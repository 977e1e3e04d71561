// bell weighs four pixels in a row by their distance from a position that is
// offset past the second.
vec4 bell(float offset, float scale) {
	vec4 reach = (vec4(-1.0, 0.0, 1.0, 2.0) - offset) / clamp(1.45 / scale, 0.9, 2.0);
	vec4 weights = max(1.0 - reach * reach, 0.0);
	weights *= weights * weights;
	return weights / dot(weights, vec4(1.0));
}

vec3 rowAverage(vec2 second, vec4 weights) {
	vec2 next = vec2(Texel.x, 0.0);
	return weights.x * lightAt(Texture, second - next) + weights.y * lightAt(Texture, second) +
		weights.z * lightAt(Texture, second + next) + weights.w * lightAt(Texture, second + 2.0 * next);
}

// average is the light of all the picture's pixels under this fragment, for a
// picture that is shown at about its own size or smaller.
vec3 average(vec2 place) {
	vec2 position = place * TextureSize - 0.5;
	vec2 second = (floor(position) + 0.5) * Texel;
	vec4 across = bell(fract(position.x), Scale.x);
	vec4 down = bell(fract(position.y), Scale.y);
	vec2 next = vec2(0.0, Texel.y);
	return down.x * rowAverage(second - next, across) + down.y * rowAverage(second, across) +
		down.z * rowAverage(second + next, across) + down.w * rowAverage(second + 2.0 * next, across);
}
