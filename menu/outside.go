package menu

import (
	"time"

	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

// outside waits while another program has the screen. The director still sees
// the pads, so idling, the turn's clock and Back+Start can end it.
type outside struct {
	*visit
	child ui.Child
}

func (v *visit) launch() {
	child, err := v.Launcher.Launch(v.game.Command)
	if err != nil {
		v.cannotStart(err)
		return
	}
	v.count(1)
	v.show(&outside{v, child})
}

func (o *outside) name() screenName { return playScreen }
func (o *outside) press(ui.Button)  {}
func (o *outside) draw(paint.Pen)   {}
func (o *outside) close()           { o.child.Stop() }

func (o *outside) update(elapsed time.Duration) {
	o.played += elapsed
	done, err := o.child.Done()
	if !done {
		return
	}
	o.idle.onScreen = 0
	o.toCarousel()
	if err != nil {
		o.noteFault(o.game, err.Error(), "")
		o.say("Sorry, that game broke down")
	}
}
