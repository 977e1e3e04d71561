package pad

import (
	"math"

	"basic-cabinet/menu/ui"
)

// DefaultDeadZone is the part of a stick's travel that counts as rest.
const DefaultDeadZone = 0.4

// A stick on a boundary must not chatter, so leaving takes more than entering.
const (
	letGoFraction = 0.75              // of the dead zone
	sectorWidth   = math.Pi / 4       // eight equal sectors
	sectorOverlap = math.Pi / 180 * 6 // beyond a sector's edge
)

// sectors lists the directions clockwise from the right.
var sectors = [8]ui.Buttons{
	1 << ui.Right, 1<<ui.Right | 1<<ui.Down, 1 << ui.Down, 1<<ui.Down | 1<<ui.Left,
	1 << ui.Left, 1<<ui.Left | 1<<ui.Up, 1 << ui.Up, 1<<ui.Up | 1<<ui.Right,
}

// A stick turns an analogue position into one of eight directions.
type stick struct {
	pushed bool
	sector int
}

// move takes a position from -1 to 1, with y downwards.
func (s *stick) move(x, y, deadZone float64) ui.Buttons {
	if s.pushed {
		deadZone *= letGoFraction
	}
	if math.Hypot(x, y) < deadZone {
		s.pushed = false
		return 0
	}
	angle := math.Atan2(y, x)
	astray := math.Abs(math.Remainder(angle-float64(s.sector)*sectorWidth, 2*math.Pi))
	if !s.pushed || astray > sectorWidth/2+sectorOverlap {
		s.sector = int(math.Round(angle/sectorWidth)) & (len(sectors) - 1)
	}
	s.pushed = true
	return sectors[s.sector]
}
