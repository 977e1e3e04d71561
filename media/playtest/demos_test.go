package playtest

import (
	"testing"
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/media"
	"basic-cabinet/menu/play"
)

// A change to a listing or to a machine's timing needs new demos: see media/games/README.md.
func TestEachDemoReplaysToItsScore(t *testing.T) {
	for _, id := range media.GameIDs() {
		t.Run(id, func(t *testing.T) {
			game := builtIn(t, id)
			demo, err := game.LoadDemo()
			must(t, err)
			for _, refresh := range []time.Duration{time.Second / 60, time.Second / 13} {
				session, err := play.StartDemo(game, demo, true)
				must(t, err)
				for machine := session.Machine(); machine.Elapsed() < demo.Length && machine.Status().State == machines.Running; {
					must(t, session.Run(min(refresh, demo.Length-machine.Elapsed())))
				}
				if got := session.Demo().Score; got != demo.Score || got <= 0 {
					t.Errorf("in frames of %v it scores %d, want %d", refresh, got, demo.Score)
				}
			}
		})
	}
}
