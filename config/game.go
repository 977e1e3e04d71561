package config

import (
	"io/fs"
	"path"
	"strings"

	"basic-cabinet/machines"
)

// Game is the content of a game.toml.
type Game struct {
	Title  string
	Author string
	Year   int
	URL    string
	Story  string // a sentence or two for the card
	Goal   string // one short line

	// Computer is what runs the game. Its ID is empty if the file names none.
	Computer machines.Computer
	// Emulator names an outside emulator that runs it in place of a built-in machine.
	Emulator string
	// Program and Demo are files in the game's folder.
	Program, Demo string
	Look          Look
	Bezel         string

	Rules
	// Original, if set, makes this a remake "after the game by" Author.
	Original *Original
}

// Original is how to play the author's own version of a game.
type Original struct {
	Files []string // the names it goes by
	Rules          // controls and gating are the remake's, unless given
}

// ParseGame reads a game.toml. If it names no machine, its keys are not checked.
func ParseGame(file string, data []byte, known Known) (Game, []Problem) {
	return Game{Rules: DefaultRules()}.Overlaid(file, data, known)
}

// Overlaid returns the game with whatever a game.toml sets in place of its own.
func (g Game) Overlaid(file string, data []byte, known Known) (Game, []Problem) {
	top, ok := parse(file, data)
	if !ok {
		return g, top.doc.result()
	}
	top.label("title", &g.Title)
	top.label("author", &g.Author)
	number(top, "year", &g.Year, 1950, 2200)
	top.text("url", &g.URL)
	top.text("story", &g.Story)
	top.text("goal", &g.Goal)
	g.readComputer(top, known)
	top.localFile("program", &g.Program)
	top.localFile("demo", &g.Demo)
	top.look(&g.Look, known)
	top.hostPath("bezel", &g.Bezel)
	g.Rules.read(top, g.Computer.Keyboard)
	top.within("original", func(t *table) {
		g.Original = &Original{Rules: DefaultRules()}
		g.Original.Controls, g.Original.Gating = g.Controls, g.Gating
		t.texts("files", &g.Original.Files)
		g.Original.read(t, g.Computer.Keyboard)
	})
	top.finish()
	return g, top.doc.result()
}

func (g *Game) readComputer(t *table, known Known) {
	find := func(key string, lookUp func(string) (machines.Computer, error)) (name string) {
		if t.text(key, &name); name == "" {
			return ""
		}
		if lookUp == nil {
			t.complain(key, "there is no %s %q", key, name)
		} else if computer, err := lookUp(name); err != nil {
			t.complain(key, "%v", err)
		} else {
			g.Computer = computer
		}
		return name
	}
	find("machine", known.Machine)
	g.Emulator = strings.ToLower(find("emulator", known.Emulator))
}

// localFile reads the name of a file that must be within the game's folder.
func (t *table) localFile(key string, into *string) {
	var name string
	if t.text(key, &name); name == "" {
		return
	}
	if clean := path.Clean(strings.ReplaceAll(name, `\`, "/")); fs.ValidPath(clean) {
		*into = clean
	} else {
		t.complain(key, "%q is outside the game's folder", name)
	}
}
