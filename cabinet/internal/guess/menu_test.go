package guess

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"basic-cabinet/config/games"
	"basic-cabinet/machines"
	"basic-cabinet/menu/play"
)

// onDisk returns a PC game called road.bas, beside some other programs.
func onDisk(t *testing.T, listing string, others map[string]string) *games.Game {
	t.Helper()
	game := unmapped(t, "pc", listing)
	files := fstest.MapFS{"road.bas": game.Files.(fstest.MapFS)["p"]}
	for name, text := range others {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	game.Files, game.Program = files, "road.bas"
	return game
}

func TestAGameEndsAtItsDisksMenu(t *testing.T) {
	t.Parallel()
	const road = `X=40:FOR N=1 TO 200:K$=INKEY$:IF K$="z" THEN X=X-1 ELSE IF K$="x" THEN X=X+1
		PRINT TAB(X MOD 70);"*":NEXT
		RUN "NEXT"`
	const offer = "10 PRINT \"WHICH\":K$=INPUT$(1):IF K$=\"1\" THEN RUN \"road\"\n"
	longEnding := "1 RUN \"MENU\"\n"
	for line := 2; line < 60; line++ {
		longEnding += fmt.Sprintln(line, `PRINT "THAT WAS THE LAST OF THE ROAD, AND THE INN IS NEAR"`)
	}
	for _, c := range []struct {
		name, runs string
		others     map[string]string
		want       string
	}{
		{"one of three", "start", map[string]string{"Start.bas": offer + "20 RUN \"one\":RUN \"two\"", "one.bas": "1 END", "two.bas": "1 END"}, "Start.bas"},
		{"by its name", "A:MENU", map[string]string{"menu.bas": offer}, "menu.bas"},
		{"from a later part", "end", map[string]string{"end.bas": "10 RUN \"menu\"", "menu.bas": offer}, "menu.bas"},
		{"at one of its lines", "end", map[string]string{"end.bas": "10 CHAIN \"MENU\",1000"}, "MENU.BAS"},
		{"one that lists the disk", "end", map[string]string{"end.bas": longEnding, "menu.bas": "10 FILES:INPUT P$:RUN P$"}, "menu.bas"},
		{"left behind", "b:menu", nil, "MENU.BAS"},
		{"its own second half", "start", map[string]string{"start.bas": offer}, ""},
		{"a menu of its own", "menu", map[string]string{"menu.bas": "10 K$=INPUT$(1):RUN \"more\""}, ""},
	} {
		game := mustMap(t, onDisk(t, strings.Replace(road, "NEXT\"", c.runs+"\"", 1), c.others))
		session, err := play.Start(game, machines.Options{Silent: true})
		if err == nil {
			err = session.Run(time.Minute)
		}
		if err != nil {
			t.Fatal(err)
		}
		status := session.Machine().Status()
		if game.DiskMenu != c.want || (status.State == machines.Ended) != (c.want != "") {
			t.Errorf("%s: the menu is %q, and after a minute the game is %v", c.name, game.DiskMenu, status)
		}
	}
}

func TestATitleWhoseMenuIsMissingStillFails(t *testing.T) {
	t.Parallel()
	game := mustMap(t, onDisk(t, `PRINT "PRESS A KEY":K$=INPUT$(1):RUN "MENU"`, nil))
	if game.DiskMenu != "" || !strings.Contains(game.Failure, "File not found") {
		t.Errorf("menu %q, failure %q", game.DiskMenu, game.Failure)
	}
}

func TestAShortGameIsNotTakenForTheLoaderOfItsMenu(t *testing.T) {
	t.Parallel()
	const quiz = `PRINT "AGAIN (Y/N)?":K$=INPUT$(1):IF K$="y" THEN 10 ELSE IF K$<>"n" THEN 10
		RUN "MENU"`
	game := mustMap(t, onDisk(t, quiz, map[string]string{"menu.bas": `10 K$=INPUT$(1):RUN "ROAD"`}))
	if game.DiskMenu == "" || len(game.Prompts) != 1 {
		t.Errorf("menu %q, lists %v", game.DiskMenu, game.Prompts)
	}
}

func TestAMenusGamesAreNotItsMenu(t *testing.T) {
	t.Parallel()
	given := onDisk(t, `K$=INPUT$(1):RUN "ONE"`, map[string]string{
		"one.bas": `10 RUN "MENU":RUN "TWO":RUN "SIX"`, "two.bas": "1 END", "six.bas": "1 END",
	})
	files := given.Files.(fstest.MapFS)
	files["menu.bas"], given.Program = files["road.bas"], "menu.bas"
	if got := mustMap(t, given).DiskMenu; got != "" {
		t.Errorf("it ends at %q", got)
	}
}
