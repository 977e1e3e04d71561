package guess

import (
	"strings"
	"testing"
	"time"

	"basic-cabinet/config"
	"basic-cabinet/machines"
	"basic-cabinet/menu/play"
)

func TestTypedAnswersAreOfferedAndUnderstood(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, listing, want, shows string }{
		{"commands", `GOSUB 90:INPUT "YOUR MOVE";O$
			IF O$="N" OR O$="NORTH" THEN PRINT "GOING":GOTO 10
			IF O$="XYZZY" THEN PRINT "POOF":GOTO 10
			IF O$="S" OR O$="SOUTH" THEN PRINT "BACK":GOTO 10
			IF O$="QUIT" THEN END
			IF O$="MAP" THEN PRINT "A MAP":GOTO 10
			IF O$="F" THEN PRINT "A FLASH"
			GOTO 10
			PRINT "GO NORTH OR SOUTH, OR QUIT.":PRINT "F - FLARE":RETURN`, "North South Map F", "GOING"},
		{"moves that share a routine", `INPUT O$:IF O$="N" OR O$="S" OR O$="E" OR O$="W" THEN X=X+(O$="W")-(O$="E"):PRINT "MOVED"
			GOTO 10`, "North South East West", "MOVED"},
		{"alternatives that a table holds", `READ L$:INPUT "LENGTH (SHORT, MEDIUM OR LONG)";A$
			IF A$=L$ THEN PRINT "BRIEF"
			INPUT B:DATA SHORT`, "Short Medium Long", "BRIEF"},
		{"alternatives of which one is tested", `INPUT "ARE YOU A KING OR QUEEN";A$
			IF LEFT$(A$,1)="k" THEN PRINT "SIRE"
			INPUT B`, "King Queen", "SIRE"},
		{"a small word beside capitals", `INPUT "HEADS OR TAILS";A$
			IF A$="heads" THEN PRINT "CALLED"
			INPUT B$:IF B$="GO" OR B$="STAY" THEN 10`, "Heads Tails", "CALLED"},
		{"a stake", `INPUT "PLACE YOUR BET";B:IF B>50 THEN 10
			PRINT "STAKED";B:INPUT B`, "5 10 25 50", "STAKED 5"},
		{"a board's squares", `INPUT "SQUARE";S:IF S>6 OR S<0 THEN 10
			PRINT "TAKEN";S:INPUT S`, "1 2 3 4 5 6 0", "TAKEN 1"},
		{"numbers after their words", `INPUT "WHICH -- OAK(1), ASH(2)";S:IF S>2 OR S<1 THEN 10
			PRINT "FELLED":INPUT S`, "1: Oak 2: Ash", "FELLED"},
		{"numbers either side of nought", `INPUT "GAS";S:IF ABS(S)>10 THEN 10`, "none", ""},
		{"too many numbers", `INPUT "GUESS";S:IF S>100 OR S<1 THEN 10`, "none", ""},
		{"a number, and then Enter", `INPUT "WHICH ROW, AND PRESS ENTER";R:PRINT:PRINT:PRINT:PRINT:PRINT R`, "none", ""},
		{"a riddle", `INPUT "WHAT HAS KEYS";A$:IF A$="PIANO" OR A$="A PIANO" THEN PRINT "RIGHT"`, "none", ""},
		{"no alternatives", `INPUT "ENTER FILE OR DEVICE";A$:PRINT A$`, "none", ""},
		{"a code", `INPUT "A 4-DIGIT CODE (1-6)";A$:PRINT A$`, "none", ""},
	} {
		session, err := play.Start(mustMap(t, unmapped(t, "pc", c.listing)), machines.Options{Silent: true})
		if err == nil {
			err = session.Run(time.Second)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := listOpenIn(session); got != c.want {
			t.Errorf("%s: the list is %q, want %q", c.name, got, c.want)
		}
		if session.Prompt() == nil {
			continue
		}
		err = session.Answer(session.Prompt().Answers[0])
		if err == nil {
			err = session.Run(3 * time.Second)
		}
		screen := strings.Join(session.Machine().(machines.TextScreen).Text(), "\n")
		if err != nil || !strings.Contains(screen, c.shows) {
			t.Errorf("%s: the first answer gives %q, %v", c.name, strings.TrimSpace(screen), err)
		}
	}
}

func TestAGameThatKnowsItsWordsInCapitalsGetsTheLock(t *testing.T) {
	t.Parallel()
	const asks = `INPUT "WHAT NOW";C$:V$=LEFT$(C$,3)` + "\n"
	for tests, want := range map[string]bool{
		`IF V$="GET" OR V$="DRO" THEN BEEP`: true,
		`IF V$="get" OR V$="dro" THEN BEEP`: false,
		`IF V$="GET" OR V$="get" THEN BEEP`: false,
	} {
		if got := mustMap(t, unmapped(t, "pc", asks+tests)).CapsLock; got != want {
			t.Errorf("%s: caps lock is %v", tests, got)
		}
	}
	answered := unmapped(t, "pc", asks+`IF V$="GET" THEN BEEP`)
	answered.Prompts = []config.Prompt{{Lines: &config.LineRange{First: 10, Last: 10}, Answers: []config.Answer{{Label: "Get", Type: "GET\n"}}}}
	if mustMap(t, answered).CapsLock {
		t.Error("an owner's answers would come out in small letters")
	}
}
