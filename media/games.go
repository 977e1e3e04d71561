// Package media holds what is built into the binary: the games here, and the
// shaders and fonts in the packages below.
package media

import (
	"embed"
	"io/fs"
)

//go:embed games
var files embed.FS

// GameIDs returns the built-in games, in the order of the carousel.
func GameIDs() []string { return []string{"radagast", "dec-man", "dodge", "oktogonia", "numaze"} }

// Game returns a built-in game's folder: its game.toml, listing and demo.
func Game(id string) (fs.FS, error) { return fs.Sub(files, "games/"+id) }
