package ui

// A Point is a position or a size, in pixels.
type Point struct{ X, Y float32 }

// A Rect is an area, in pixels.
type Rect struct{ X, Y, W, H float32 }

// A Color is sRGB with straight alpha, each part from 0 to 1.
type Color struct{ R, G, B, A float32 }
