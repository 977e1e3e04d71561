uniform float curvature, corner, vignette;

// bulged returns the point of the picture, from -1 to 1, that shows at this
// fragment. The middle of each edge stays put and the corners draw in.
vec2 bulged() {
	vec2 level = Place * 2.0 - 1.0;
	return level * (1.0 + curvature * level.yx * level.yx);
}

// inside is how much of this fragment the picture's rounded outline covers.
float inside(vec2 point) {
	float radius = corner * OutputSize.y + 0.5;
	vec2 beyond = (abs(point) - 1.0) * OutputSize * 0.5 + radius;
	return clamp(radius + 0.5 - length(max(beyond, 0.0)), 0.0, 1.0);
}

float falloff(vec2 point) {
	vec2 squared = point * point;
	return 1.0 - vignette * (0.25 * (squared.x + squared.y) + 0.5 * squared.x * squared.y);
}
