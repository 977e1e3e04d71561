package host

import (
	"image"
	"time"

	"basic-cabinet/menu/ui"
)

// OpenOffscreen opens a Host that draws into memory at Options.Size, for
// screenshots and tests. It uses no display, sound or pad, and "auto" never
// steps down unless Run is called.
func OpenOffscreen(options Options) (*Host, error) {
	options.Windowed, options.Silent, options.WaitForDisplay = true, true, false
	return open(options, offscreenDriver)
}

// Step updates the App and draws it, and returns when the frame is finished.
// The error is GL's, and means a fault in the drawing code.
func (h *Host) Step(app ui.App, elapsed time.Duration) error {
	app.Update(elapsed)
	h.draw(app, elapsed)
	gl := h.screen.renderer.GL()
	gl.Finish()
	return gl.Err()
}

// Screenshot returns what the latest Step drew.
func (h *Host) Screenshot() *image.RGBA { return h.screen.renderer.GL().ReadScreen(h.screen.size()) }
