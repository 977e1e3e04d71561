// The menus' shapes, type and images.
attribute vec4 VertexCoord;
attribute vec4 TexCoord;
attribute vec4 COLOR; // premultiplied
uniform mat4 MVPMatrix;
varying vec2 Place;
varying vec2 Pixel;
varying vec4 Colour;

void main() {
	Place = TexCoord.xy;
	Pixel = VertexCoord.xy;
	Colour = COLOR;
	gl_Position = MVPMatrix * VertexCoord;
}
