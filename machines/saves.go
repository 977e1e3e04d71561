package machines

import (
	"errors"
	"maps"
	"slices"
)

// Limits on what one game may write.
const (
	MaxSavedFiles = 32
	MaxSavedBytes = 1 << 20 // all files together
)

// ErrSavesFull is returned by a write that would pass a limit.
var ErrSavesFull = errors.New("the game's saved files are at their limit")

// Saves holds the files that a program has written. Names are opaque keys,
// never host paths. No method may block.
type Saves interface {
	// Names returns the files' names in sorted order.
	Names() []string
	// Read returns a file's content, which the caller must not change.
	Read(name string) (data []byte, ok bool)
	// Write replaces a file with a copy of data.
	Write(name string, data []byte) error
	Remove(name string)
}

// MemorySaves is a Saves that forgets. Its zero value is empty and ready.
type MemorySaves struct {
	files map[string][]byte
	bytes int
}

// Names implements Saves.
func (s *MemorySaves) Names() []string { return slices.Sorted(maps.Keys(s.files)) }

// Read implements Saves.
func (s *MemorySaves) Read(name string) ([]byte, bool) {
	data, ok := s.files[name]
	return data, ok
}

// Write implements Saves.
func (s *MemorySaves) Write(name string, data []byte) error {
	old, exists := s.files[name]
	total := s.bytes - len(old) + len(data)
	if total > MaxSavedBytes || !exists && len(s.files) >= MaxSavedFiles {
		return ErrSavesFull
	}
	if s.files == nil {
		s.files = map[string][]byte{}
	}
	s.files[name], s.bytes = slices.Clone(data), total
	return nil
}

// Remove implements Saves.
func (s *MemorySaves) Remove(name string) {
	s.bytes -= len(s.files[name])
	delete(s.files, name)
}
