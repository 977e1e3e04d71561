package kiosk

import (
	"errors"
	"os"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// ErrOperatorQuit is returned by Run when the operator quits a cabinet that
// systemd would otherwise restart.
var ErrOperatorQuit = errors.New("the operator has quit")

// A service keeps systemd informed. Without systemd it does nothing.
type service struct {
	supervised bool
	feedEvery  time.Duration // 0 without a watchdog
	fedAt      time.Time
}

func newService() *service {
	limit, _ := daemon.SdWatchdogEnabled(false) // a malformed setting is no watchdog
	return &service{supervised: os.Getenv("NOTIFY_SOCKET") != "", feedEvery: limit / 4}
}

// tell has nobody to complain to if it fails; systemd then acts on our silence.
func (s *service) tell(state string) { _, _ = daemon.SdNotify(false, state) }

// feedWatchdog is called by the frame loop, so a frozen loop is a starved watchdog.
func (s *service) feedWatchdog() {
	if s.feedEvery > 0 && time.Since(s.fedAt) >= s.feedEvery {
		s.fedAt = time.Now()
		s.tell(daemon.SdNotifyWatchdog)
	}
}
