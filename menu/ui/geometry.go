package ui

// A Point is a position or a size, in pixels.
type Point struct{ X, Y float32 }

// A Rect is an area, in pixels.
type Rect struct{ X, Y, W, H float32 }

// A Color is sRGB with straight alpha, each part from 0 to 1.
type Color struct{ R, G, B, A float32 }

// Right is the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center is the middle of the area.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves the sides in by dx, and the top and bottom by dy.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Moved is the area shifted.
func (r Rect) Moved(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Fit is the largest area of the aspect, width over height, centred in this one.
func (r Rect) Fit(aspect float32) Rect {
	width := min(r.W, r.H*aspect)
	return Around(r.Center(), width, width/aspect)
}

// CutTop splits off a strip of the height.
func (r Rect) CutTop(height float32) (top, rest Rect) {
	return Rect{r.X, r.Y, r.W, height}, Rect{r.X, r.Y + height, r.W, r.H - height}
}

// CutLeft splits off a strip of the width.
func (r Rect) CutLeft(width float32) (left, rest Rect) {
	return Rect{r.X, r.Y, width, r.H}, Rect{r.X + width, r.Y, r.W - width, r.H}
}

// Around is the area of a size about a centre.
func Around(center Point, width, height float32) Rect {
	return Rect{center.X - width/2, center.Y - height/2, width, height}
}

// Alpha is the colour made more transparent by a factor.
func (c Color) Alpha(factor float32) Color { return Color{c.R, c.G, c.B, c.A * factor} }

// Lit is the colour made darker or brighter by a factor.
func (c Color) Lit(factor float32) Color {
	return Color{min(c.R*factor, 1), min(c.G*factor, 1), min(c.B*factor, 1), c.A}
}

// Mix is the colour part of the way, from 0 to 1, to another.
func (c Color) Mix(to Color, part float32) Color {
	return Color{c.R + (to.R-c.R)*part, c.G + (to.G-c.G)*part, c.B + (to.B-c.B)*part, c.A + (to.A-c.A)*part}
}
