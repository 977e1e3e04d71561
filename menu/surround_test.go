package menu

import (
	"math"
	"testing"

	"basic-cabinet/menu/ui"
)

func TestThePictureKeepsItsShape(t *testing.T) {
	for _, game := range builtInGames(t) {
		for _, size := range []ui.Point{{X: 640, Y: 480}, {X: 1920, Y: 1080}, {X: 1080, Y: 1920}} {
			for setting, whole := range map[string]bool{"false": false, "true": true} {
				r := newRig(t, "[display]\ninteger_scaling = "+setting, game)
				r.canvas.size = size
				r.tap(ui.A, ui.A)
				r.want("play")
				monitor := r.canvas.monitors[0]
				glass := monitor.Rect
				scale := float64(glass.H) / float64(monitor.Picture.Rect.Dy())
				fills := math.Abs(float64(min(size.X-glass.W, size.Y-glass.H))) < 1
				if math.Abs(float64(glass.W/glass.H)-game.Computer.Screen.Aspect) > 0.001 || glass.X < 0 || glass.Y < 0 ||
					whole && math.Abs(scale-math.Round(scale)) > 0.001 || !whole && !fills {
					t.Errorf("%s on %v, integer %v: the glass is %v", game.ID, size, whole, glass)
				}
			}
		}
	}
}

func TestTheRoomBesideThePictureShowsControlsAndScores(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 720, Y: 1280}} {
		r := newRig(t, "", builtInGames(t)[0])
		r.canvas.size = size
		r.tap(ui.A, ui.A)
		r.wantWords("CONTROLS", "Steer", "BEST SCORES")
	}
}
