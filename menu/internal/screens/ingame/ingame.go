// Package ingame is the screens of a visit: play, and all that is opened over it.
package ingame

import (
	"time"

	"github.com/sirupsen/logrus"

	"basic-cabinet/config"
	"basic-cabinet/config/games"
	"basic-cabinet/menu/internal/chime"
	"basic-cabinet/menu/internal/input"
	"basic-cabinet/menu/internal/screen"
	"basic-cabinet/menu/internal/screens/editor"
	"basic-cabinet/menu/internal/visit"
	"basic-cabinet/menu/records"
	"basic-cabinet/menu/ui"
)

// A panel that has just appeared ignores a button that was being mashed for the game.
const mashGuard = 300 * time.Millisecond

// Screens opens them, and gives each its part of what is here.
type Screens struct {
	Config   *config.Cabinet
	Launcher ui.Launcher
	Input    input.Reader
	Chimes   chime.Player
	Log      logrus.FieldLogger
	Visits   visit.Needs

	Scores  func() *records.Scores
	Blocked *records.BlockList
	// Bezel returns the picture in a file, or nil if there is none yet.
	Bezel func(path string) *ui.Image
	// Say shows a message for a few seconds, on whatever screen.
	Say func(string)
	// Carousel follows a visit. It calls End.
	Carousel screen.Next

	visit        *visit.Visit
	child        ui.Child // while an outside command has the screen
	leaving      bool     // the visit is over but for its initials
	lastInitials string
	editor       *editor.Screens // once the visitor has opened it
	keyTray      *tray           // likewise
	changeFirst  bool            // the editor opens as soon as the machine is on
}

// routes are where one screen of a visit can lead. Each is a screen.Next.
type routes interface {
	resume() screen.Screen
	pause() screen.Screen
	moreKeys() screen.Screen
	offerKeyboard() screen.Screen
	typeAnswer() screen.Screen
	switchOn() screen.Screen
	announceEnd() screen.Screen
	leave() screen.Screen
	breakDown() screen.Screen
}

// Begin starts a visit, and returns its first screen.
func (s *Screens) Begin(game *games.Game) screen.Screen {
	s.visit, s.leaving = visit.Begin(game, s.Visits), false
	return s.restart()
}

// Visit returns the one under way, or nil.
func (s *Screens) Visit() *visit.Visit { return s.visit }

// End finishes the visit, if there is one. Its screen has been closed.
func (s *Screens) End() {
	if ended := s.visit; ended != nil {
		s.visit, s.child, s.editor, s.keyTray, s.changeFirst = nil, nil, nil, nil, false
		ended.End()
	}
}

// Abandon leaves the game at once. Its score counts, without initials.
func (s *Screens) Abandon() screen.Next {
	if s.child != nil {
		s.child.Stop() // its screen leaves when it has gone
		return nil
	}
	return s.Carousel
}

// PassTime runs the turn's clock.
func (s *Screens) PassTime(elapsed time.Duration) screen.Next {
	if s.visit == nil || s.leaving {
		return nil
	}
	s.visit.PassTime(elapsed)
	if left, length := s.visit.Turn(); length == 0 || left > 0 {
		return nil
	}
	if s.child != nil {
		return s.Abandon()
	}
	return func() screen.Screen {
		return s.leaveFor(timeUpGuard, func() screen.Screen {
			s.Say("Time is up: next player, please")
			return s.Carousel()
		})
	}
}

func (s *Screens) leave() screen.Screen { return s.leaveFor(mashGuard, s.Carousel) }

// leaveFor asks for initials if the visit's best score has made a table, and then goes on.
func (s *Screens) leaveFor(guard time.Duration, then screen.Next) screen.Screen {
	s.leaving = true
	s.visit.EndRound()
	if best := s.visit.Best(); best.InTables() {
		return s.initials(best, guard, then)
	}
	return then()
}

// BrokeDown is what a visitor is told of a fault that ends a game.
const BrokeDown = "Sorry, that game broke down"

func (s *Screens) breakDown() screen.Screen {
	s.Say(BrokeDown)
	return s.Carousel()
}
