// A cathode-ray tube, seen from too far away to make out its lines.
#include "common.inc"
#include "glass.inc"
#include "face.inc"
#include "average.inc"

void main() {
	vec2 point = bulged();
	gl_FragColor = face(average(point * 0.5 + 0.5), point);
}
