// Package play runs one game for a player or a demo: it turns the pad into the
// machine's keys, offers answers to prompts, hurries slow set-ups and reads the
// score, all by the rules in game.toml. It draws nothing.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"

	"basic-cabinet/config"
	"basic-cabinet/machines"
	"basic-cabinet/menu/ui"
)

// GameID names a game: its folder, or its file without the extension.
type GameID string

// A Game is a program with everything needed to show and play it.
type Game struct {
	ID GameID
	config.Game
	// Files is the game's folder.
	Files fs.FS
	// Command, if it has arguments, plays the game in place of a machine.
	Command ui.Command
	// Unmapped is set while no game.toml has given the controls, and none have been worked out.
	Unmapped bool
	// IsOriginal is set when the author's own program has taken the place of ours.
	IsOriginal bool
}

// Edition keeps the scores and files of an original apart from those of our remake.
func (g *Game) Edition() GameID {
	if g.IsOriginal {
		return g.ID + "@original"
	}
	return g.ID
}

// Credit says whose game it is, or is empty.
func (g *Game) Credit() string {
	credit := g.Author
	switch {
	case credit == "":
		return ""
	case g.IsOriginal:
		credit = "the original, by " + credit
	case g.Original != nil:
		credit = "after the game by " + credit
	default:
		credit = "by " + credit
	}
	if g.Year != 0 {
		credit += fmt.Sprintf(", %d", g.Year)
	}
	return credit
}

// WithOriginal returns the game as played with the author's own program.
func (g *Game) WithOriginal(files fs.FS, program string) *Game {
	original := *g
	original.Files, original.Program, original.Demo = files, program, ""
	original.Rules, original.IsOriginal = g.Original.Rules, true
	return &original
}

// Load starts a machine on the game's program. A zero Speed is the game's own.
func (g *Game) Load(options machines.Options) (machines.Machine, error) {
	if g.Computer.Load == nil {
		return nil, errors.New("this game runs in an outside command")
	}
	program := machines.Program{Name: path.Base(g.Program)}
	if options.Speed == 0 {
		options.Speed = g.Speed
	}
	options.Files, options.CapsLock = g.Files, g.CapsLock
	var err error
	if program.Data, err = ReadLimited(g.Files, g.Program, int64(cmp.Or(g.Computer.SizeLimit, machines.MaxProgramSize))); err != nil {
		return nil, err
	}
	return g.Computer.Start(program, options)
}

// ReadLimited reads a regular file, and refuses one past the limit without reading it.
func ReadLimited(files fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: not a regular file", name)
	case info.Size() > limit:
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d bytes", name, limit)
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
