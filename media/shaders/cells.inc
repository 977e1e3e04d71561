uniform float grid, contrast, red, green, blue;

const vec3 INK = vec3(0.012, 0.02, 0.045);
const float GAP = 0.16; // between cells, as a part of their pitch

// darkness is how far a picture's light asks a cell to turn.
float darkness(vec3 light) {
	return clamp((0.4 - dot(light, LUMA)) / 0.36, 0.0, 1.0);
}

// opacity allows for a cell that is off being still faintly there.
float opacity(float dark) {
	return mix(0.11, 1.0, dark * contrast);
}

// onCell is how much of this fragment is cell and not gap. A gap is a tent a
// whole number of display pixels wide, so it takes the same light wherever it
// falls among them.
float onCell() {
	vec2 fromGap = (0.5 - abs(fract(Place * TextureSize) - 0.5)) * Scale;
	vec2 reach = max(floor(GAP * Scale + 0.3), 1.0);
	vec2 visible = smoothstep(2.1, 4.5, Scale);
	vec2 cell = 1.0 - min(grid * visible * GAP * Scale / reach, 1.0) * max(1.0 - fromGap / reach, 0.0);
	return cell.x * cell.y;
}
