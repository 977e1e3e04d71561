package menu

import (
	"cmp"
	"fmt"
	"time"

	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

const (
	longestCountdown = 10 * time.Second
	// The operator's menu locks after this, whatever the configuration says.
	operatorLock = time.Minute
)

// idleClock counts time without a press. Only presses reset it, so a jammed
// button or a drifting stick is no activity.
type idleClock struct {
	sincePress time.Duration
	onScreen   time.Duration // restarts too when idling changes the screen
	dark       bool
}

// wake reports whether the screen was dark.
func (c *idleClock) wake() (wasDark bool) {
	wasDark = c.dark
	*c = idleClock{}
	return wasDark
}

// An idleRule is what becomes of the present screen when nobody is there.
type idleRule struct {
	limit time.Duration // 0 if it stays
	// warning, if not empty, heads a countdown.
	warning string
	then    func()
}

func (d *Director) idleRule() idleRule {
	kiosk := d.Config.Kiosk
	switch name := d.screen.name(); {
	case d.visit != nil:
		return idleRule{kiosk.IdleReturn, "Still playing?", d.abandon}
	case name == attractScreen:
		return idleRule{}
	case name == carouselScreen:
		return idleRule{kiosk.AttractAfter, "", d.toAttract}
	case name == operatorScreen:
		return idleRule{min(operatorLock, cmp.Or(kiosk.IdleReturn, operatorLock)), "Locking this menu", d.toCarousel}
	case kiosk.AttractAfter > 0 && (kiosk.AttractAfter <= kiosk.IdleReturn || kiosk.IdleReturn == 0):
		return idleRule{kiosk.AttractAfter, "Still there?", d.toAttract}
	default:
		return idleRule{kiosk.IdleReturn, "Still there?", d.toCarousel}
	}
}

// secondsLeft is the number that the countdown shows, or 0 before it starts.
func (d *Director) secondsLeft(rule idleRule) int {
	left := rule.limit - d.idle.onScreen
	if rule.limit == 0 || rule.warning == "" || left > min(longestCountdown, rule.limit/2) {
		return 0
	}
	return int((left + time.Second - 1) / time.Second)
}

func (d *Director) passIdleTime(elapsed time.Duration) {
	if d.idle.dark {
		return
	}
	rule := d.idleRule()
	before := d.secondsLeft(rule)
	d.idle.sincePress += elapsed
	d.idle.onScreen += elapsed
	resting := d.screen.name() == carouselScreen || d.screen.name() == attractScreen
	switch blank := d.Config.Kiosk.BlankAfter; {
	case resting && blank > 0 && d.idle.sincePress >= blank:
		d.idle.dark = true
		d.Log.Info("blanked")
	case rule.limit > 0 && d.idle.onScreen >= rule.limit:
		d.idle.onScreen = 0
		rule.then()
	case d.secondsLeft(rule) != before:
		d.mixer.Play(chime.Tick)
	}
}

func (d *Director) drawCountdown(pen paint.Pen) {
	rule := d.idleRule()
	seconds := d.secondsLeft(rule)
	if seconds == 0 {
		return
	}
	area := ui.Around(paint.Pt(pen.Screen.W/2, 96), 540, 124)
	pen.Panel(area, paint.Warning)
	pen.Headline(fmt.Sprint(seconds), area.X+84, area.Center().Y, paint.Strong(56, paint.Warning).Aligned(paint.Center))
	pen.Text(rule.warning, area.X+164, area.Y+44, paint.Strong(28, paint.Ink).Within(360))
	pen.Text("Press any button to stay", area.X+164, area.Y+82, paint.Body(21, paint.Soft))
}
