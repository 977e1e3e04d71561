package menu

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"basic-cabinet/config/games"
	"basic-cabinet/machines"
	"basic-cabinet/menu/ui"
)

func TestFromTheCarouselIntoAGameAndOut(t *testing.T) {
	r := newRig(t, "", tally(t, "one"), tally(t, "two"))
	r.tap(ui.Left, ui.Start)
	r.wantWords("Count", "Add ten", "Finish")
	r.tap(ui.B, ui.A, ui.A, ui.Start, ui.Up, ui.Up, ui.A, ui.B, ui.B, ui.Start, ui.Down, ui.A)
	want := "carousel one,card two,carousel two,card two,play two,pause two,card two,pause two,play two,pause two,carousel two"
	if diff := cmp.Diff(want, strings.Join(r.screens, ",")); diff != "" {
		t.Error(diff)
	}
	if atEvent := r.scores.Games["two"].Total(); atEvent.Plays != 1 || atEvent.Seconds < 0.2 || atEvent.Seconds > 0.5 {
		t.Errorf("the statistics are %+v", atEvent)
	}
}

func TestTheMachineRunsInTheFrameOfThePress(t *testing.T) {
	r := newRig(t, "", tally(t, "one"))
	r.tap(ui.A)
	r.hold(pad1, ui.A)
	r.Update(frame)
	r.look()
	if r.session().Machine().Elapsed() != frame || len(r.canvas.monitors) != 1 || r.canvas.monitors[0].Brightness != 1 {
		t.Errorf("the first frame has %+v", r.canvas.monitors)
	}
}

func TestAKeyboardWorksTheMenusAndTypes(t *testing.T) {
	r := newRig(t, "", echo(t, "[controls]\nleft = 'o'"))
	r.key("enter", '\n')
	r.key("enter", '\n')
	r.wait(time.Second)
	r.key("1", '!')
	r.key("q", 'q')
	r.key("left", 0)
	r.wait(time.Second)
	if r.gameScreen() != "!qo" {
		t.Errorf("the machine was given %q", r.gameScreen())
	}
	r.key("f12", 0)
	r.want("pause")
	r.wantWords("Enter", "Esc")
}

func TestTwoPadsAreTwoPlayers(t *testing.T) {
	r := newRig(t, "", echo(t, "[controls]\na = '1'\n[controls.player2]\na = '2'"))
	press := func(pads ...ui.PadID) {
		for _, pad := range pads {
			r.tapOn(pad, ui.A)
			r.wait(time.Second)
		}
	}
	press(pad2, pad2, pad1, pad2) // whoever starts the game is player 1
	r.hold(pad2, ui.Left)
	r.let(pad2, ui.Left)
	r.Handle(ui.Event{Kind: ui.Unplugged, Pad: pad2})
	r.want("pause")
	press(pad1, pad1, 3) // a pad plugged in again takes the empty seat
	if r.gameScreen() != "2121" {
		t.Errorf("the machine was given %q", r.gameScreen())
	}
}

func TestTheChooserAnswersAPrompt(t *testing.T) {
	r := newRig(t, "", newGame(t, "ask", `10 INPUT "SKILL";S:CLS:PRINT S*2`+"\n20 GOTO 20", `[[prompt]]
screen = 'SKILL'
title = "How hard?"
answers = [{ label = "Easy", type = "1\n" }, { label = "Hard", type = "8\n" }]`))
	r.tap(ui.A, ui.A)
	r.wait(2 * time.Second)
	r.wantWords("How hard?", "Easy", "Hard")
	r.tap(ui.Down, ui.A)
	r.wait(2 * time.Second)
	if r.gameScreen() != "16" || strings.Contains(r.look(), "How hard?") {
		t.Errorf("the game shows %q under %q", r.gameScreen(), r.look())
	}
}

func TestTheKeyboardOffersItselfForAnInput(t *testing.T) {
	r := newRig(t, "", newGame(t, "ask", `10 INPUT N$:CLS:PRINT "HI ";N$`+"\n20 GOTO 20", ""))
	r.tap(ui.A, ui.A)
	r.until("keyboard", 2*time.Second)
	r.tap(ui.B)
	r.wait(3 * time.Second)
	r.want("play") // put away, it stays away
	r.tap(ui.Start, ui.Up, ui.A)
	r.want("keyboard")
	r.tap(ui.Y, ui.A, ui.Right, ui.A, ui.A, ui.X, ui.Start)
	r.wait(time.Second)
	if r.gameScreen() != "HI Yu" {
		t.Errorf("the game shows %q", r.gameScreen())
	}
}

func TestAnAnswerThatAListLacksCanBeTyped(t *testing.T) {
	const list = "[[prompt]]\nlines = [10, 10]\nanswers = [{ type = \"a\\n\" }, { type = \"b\\n\" }]\n"
	r := newRig(t, "", newGame(t, "ask", `10 INPUT N$:CLS:PRINT "HI ";N$`+"\n20 GOTO 20", list))
	r.tap(ui.A, ui.A)
	r.wait(2 * time.Second)
	r.wantWords("Type")
	r.tap(ui.X)
	r.wait(3 * time.Second)
	r.want("keyboard")
	r.tap(ui.A, ui.Start)
	r.until("play", 2*time.Second)
	if r.gameScreen() != "HI y" {
		t.Errorf("the game shows %q", r.gameScreen())
	}
}

func TestTheEndOrAnErrorOffersAnotherGo(t *testing.T) {
	for listing, words := range map[string]string{"10 END": "has ended", "10 PRINT 1/0": "?/0 Error in 10"} {
		r := newRig(t, "", newGame(t, "short", listing, ""))
		r.tap(ui.A, ui.A)
		r.until("notice", 3*time.Second)
		r.wantWords(words, "Another go")
		r.wait(time.Second)
		r.tap(ui.A)
		r.until("notice", 3*time.Second)
		r.wait(time.Second)
		r.tap(ui.B)
		r.want("carousel")
		if r.scores.Games["short"].Total().Plays != 2 {
			t.Errorf("%s was played %+v", listing, r.scores.Games["short"].Total())
		}
	}
}

// faulty is a machine that panics in one of its methods after a second.
type faulty struct {
	machines.Machine
	in string
}

func (f faulty) trip(method string) {
	if f.in == method && f.Elapsed() > time.Second {
		panic("short circuit")
	}
}

func (f faulty) Run(d time.Duration)  { f.trip("Run"); f.Machine.Run(d) }
func (f faulty) Picture() *image.RGBA { f.trip("Picture"); return f.Machine.Picture() }

func TestAPanicReturnsToTheCarousel(t *testing.T) {
	for _, method := range []string{"Run", "Picture"} {
		game := tally(t, "bad")
		load := game.Computer.Load
		game.Computer.Load = func(p machines.Program, o machines.Options) (machines.Machine, error) {
			machine, err := load(p, o)
			return faulty{machine, method}, err
		}
		r := newRig(t, "", game, tally(t, "good"))
		r.tap(ui.A, ui.A)
		r.wait(4 * time.Second) // the preview trips too
		r.look()
		if r.at() != "carousel bad" || len(r.errors) != 2 || !strings.Contains(r.errors[0], "faulty.trip") || len(r.canvas.monitors) != 1 {
			t.Errorf("in %s: %q, %d monitors, errors %q", method, r.screens, len(r.canvas.monitors), r.errors)
		}
	}
}

func TestTheCodeViewStepsAndSlows(t *testing.T) {
	r := newRig(t, "", newGame(t, "count", "10 N=N+1:M=N*2\n20 GOTO 10", ""))
	r.tap(ui.A, ui.A, ui.Start, ui.Down, ui.Down, ui.Down, ui.A)
	r.want("code")
	machine := r.session().Machine()
	before := machine.Elapsed()
	r.wait(time.Second)
	if machine.Elapsed() != before {
		t.Errorf("it opened running, for %v", machine.Elapsed()-before)
	}
	r.tap(ui.Right, ui.Right)
	before = machine.Elapsed()
	r.wait(time.Second)
	if machine.Elapsed()-before != time.Second/10 {
		t.Errorf("a second of slow motion ran %v", machine.Elapsed()-before)
	}
	next := map[machines.Position]machines.Position{{Line: 10}: {Line: 10, Statement: 1}, {Line: 10, Statement: 1}: {Line: 20}, {Line: 20}: {Line: 10}}
	r.tap(ui.A)
	for inspector, i := machine.(machines.Inspector), 0; i < 7; i++ {
		from := inspector.Position()
		r.tap(ui.A)
		if inspector.Position() != next[from] {
			t.Fatalf("a step from %v led to %v", from, inspector.Position())
		}
		n, _ := inspector.Number("n")
		r.wantWords(fmt.Sprintf("N %v", n))
	}
}

func outsideGame(command string) *games.Game {
	return &games.Game{ID: "outside", Kind: games.External, Command: games.Command{Args: []string{command}}}
}

func TestAnOutsideCommandAlwaysEnds(t *testing.T) {
	for way, end := range map[string]func(*rig){
		"by itself":      func(r *rig) { r.child.done = true },
		"Back and Start": func(r *rig) { r.hold(pad1, ui.Start, ui.Back) },
		"idling":         func(*rig) {},
	} {
		t.Run(way, func(t *testing.T) {
			game := outsideGame("emulator")
			game.Emulator = "emulator"
			r := newRig(t, "[kiosk]\nidle_return = 5", game)
			r.tap(ui.A, ui.A, ui.Start)
			r.want("play")
			end(r)
			r.until("carousel", 6*time.Second)
			if !r.child.done {
				t.Error("the child is still running")
			}
		})
	}
}

func TestAnOutsideCommandsFailureIsTold(t *testing.T) {
	missing, crashing := outsideGame("missing"), outsideGame("emulator")
	missing.Emulator, crashing.Emulator = "x", "x"
	r := newRig(t, "", missing, crashing)
	r.tap(ui.A, ui.A)
	r.wantWords("could not start", "missing: not found")
	r.wait(time.Second)
	r.tap(ui.A, ui.Right, ui.A, ui.A)
	r.child.done, r.child.err = true, errors.New("signal: aborted")
	r.wait(frame)
	if r.at() != "carousel outside" || len(r.problems()) != 2 {
		t.Errorf("%q, %q", r.screens, r.problems())
	}
}

func TestAListThatTheGameIsPlayedFromStaysOpen(t *testing.T) {
	const listing = "10 K$=INKEY$:T=T+VAL(K$):PRINT@0,T:FOR W=1 TO 300:NEXT:GOTO 10"
	r := newRig(t, "", newGame(t, "sum", listing, `[[prompt]]
read_at = [[10, 1]]
in_play = true
title = "Add what?"
answers = [{ type = "1" }, { type = "7" }]`))
	r.tap(ui.A, ui.A)
	r.wait(4 * time.Second)
	r.tap(ui.A)
	r.wantWords("Add what?")
	r.tap(ui.Down, ui.A)
	r.wait(4 * time.Second)
	r.wantWords("Add what?")
	if r.gameScreen() != "8" {
		t.Errorf("the game shows %q", r.gameScreen())
	}
}
