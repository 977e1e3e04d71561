package games

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"
)

// emptyProgram ends as soon as it is run. CHAIN may name a line to start at, so it has the likely ones.
func emptyProgram() (listing []byte) {
	for line := 0; line <= 1000; line += 10 {
		listing = fmt.Appendf(listing, "%d END\r\n", line)
	}
	return listing
}

// filesInPlay returns the folder as the program sees it: its disk's menu, which would lead a visitor to other games or nowhere, only ends.
func (g *Game) filesInPlay() fs.FS {
	if g.DiskMenu == "" || g.Files == nil {
		return g.Files
	}
	return &standIn{FS: g.Files, name: g.DiskMenu, file: fstest.MapFS{g.DiskMenu: {Data: emptyProgram()}}}
}

// standIn is a folder with one file in place of any that has its name, in any letter case.
type standIn struct {
	fs.FS
	name string
	file fstest.MapFS
}

func (s *standIn) holder(name string) fs.FS {
	if name == s.name {
		return s.file
	}
	return s.FS
}

func (s *standIn) Open(name string) (fs.File, error)     { return s.holder(name).Open(name) }
func (s *standIn) Stat(name string) (fs.FileInfo, error) { return fs.Stat(s.holder(name), name) }

func (s *standIn) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.FS, folder)
	if err != nil || folder != "." {
		return entries, err
	}
	own, err := s.file.ReadDir(folder)
	others := slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), s.name) })
	return append(own, others...), err
}
