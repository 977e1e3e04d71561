package play

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"
	"unicode"

	"basic-cabinet/config"
	"basic-cabinet/config/games"
	"basic-cabinet/machines"
	"basic-cabinet/machines/limited"
	"basic-cabinet/menu/records"
)

const (
	// A larger folder is not the game's own, but a games folder that a bare file lies in.
	longestListing = 256
	// So many letters from the pad into an INPUT may be a word.
	shortestWord = 3

	// Play has begun in earnest once burstPresses come within burstLength. A replay starts runUp before that.
	burstPresses = 4
	burstLength  = 6 * time.Second
	runUp        = 1500 * time.Millisecond
)

// A tape notes what a run depends on besides its keys, which the Runner notes.
type tape struct {
	start records.Replay
	files *notedFiles

	letters int // given to an INPUT by the pad
	typed   bool
	typedAt time.Duration
}

// StartTaped is Start for a run whose scores are to have replays. An outside emulator need
// not repeat itself, and a changed program is nobody's game, so those are not taped.
func StartTaped(game *games.Game, options machines.Options, release string) (*Session, error) {
	changed := len(game.Edits) > 0
	if game.Kind != games.BuiltIn || game.Score == nil || changed {
		return Start(game, options)
	}
	t := &tape{files: &notedFiles{FS: game.Files, read: map[string]records.Digest{}}}
	t.start = records.Replay{Release: release, Setup: setupOf(game), Seed: options.Seed, Speed: game.Speed}
	if options.Speed != 0 {
		t.start.Speed = options.Speed
	}
	if options.Saves != nil {
		t.start.Saves = records.SavedFiles(options.Saves)
	}
	taped := *game
	taped.Files = t.files
	s, err := Start(&taped, options)
	if err == nil {
		s.Game, s.tape = game, t
		s.Runner.Record()
	}
	return s, err
}

// setupOf sums up what in a game.toml decides a run or its score, but for the speed, which a replay brings along.
func setupOf(game *games.Game) records.Digest {
	rule := game.Score
	if rule == nil {
		return ""
	}
	var lines config.LineRange
	if rule.OverLines != nil {
		lines = *rule.OverLines
	}
	var screen string
	if rule.Screen != nil {
		screen = rule.Screen.String()
	}
	setup := fmt.Appendf(nil, "%q %q %v %v %q %q %v %v %v %v", game.Computer.ID, game.Program, game.CapsLock, game.JoystickRange,
		rule.Variable, screen, rule.Scale, rule.Offset, lines, rule.OverAt)
	for _, at := range rule.StartAt {
		setup = fmt.Append(setup, at)
	}
	if game.EarlyKeyboard {
		setup = append(setup, " early"...)
	}
	if game.DiskDrive {
		setup = append(setup, " drive"...)
	}
	if game.Paddles {
		setup = append(setup, " paddles"...)
	}
	if game.Forerunner {
		setup = append(setup, " forerunner"...)
	}
	if game.LaterDisplay {
		setup = append(setup, " display"...)
	}
	if game.DiskMenu != "" {
		setup = fmt.Appendf(setup, " menu %q", game.DiskMenu)
	}
	return digestOf(setup)
}

func digestOf(data []byte) records.Digest {
	return records.Digest(fmt.Sprintf("%.12x", sha256.Sum256(data)))
}

// digestOfFile is empty for a file that no machine could read.
func digestOfFile(files fs.FS, name string) records.Digest {
	data, err := limited.ReadFile(files, name, machines.MaxProgramSize)
	if err != nil {
		return ""
	}
	return digestOf(data)
}

// notedFiles is a game's folder that notes what is asked of it.
type notedFiles struct {
	fs.FS
	read    map[string]records.Digest
	listing []string
}

func (n *notedFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(n.FS, name) }

func (n *notedFiles) Open(name string) (fs.File, error) {
	if _, known := n.read[name]; !known {
		n.read[name] = digestOfFile(n.FS, name)
	}
	return n.FS.Open(name)
}

func (n *notedFiles) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(n.FS, name)
	if name == "." && n.listing == nil && len(entries) <= longestListing {
		for _, entry := range entries {
			if entry.Type().IsRegular() {
				n.listing = append(n.listing, entry.Name())
			}
		}
	}
	return entries, err
}

// NoteTyped is told of each key from a keyboard, real or on the screen. A run with text in it is not shown in public.
func (s *Session) NoteTyped(key machines.Key) {
	if _, rest := key.Modifier(); len(rest) == 1 {
		s.noteText()
	}
}

// noteSpelling watches for a pad whose buttons are letters being used to answer an INPUT.
func (s *Session) noteSpelling(key machines.Key) {
	_, rest := key.Modifier()
	isLetter := len(rest) == 1 && unicode.IsLetter(rune(rest[0]))
	if s.tape == nil || !isLetter || s.listener == nil || s.listener.Waiting() != machines.WaitingForLine {
		return
	}
	s.tape.letters++
	if s.tape.letters >= shortestWord {
		s.noteText()
	}
}

// offersAlphabet reports whether a prompt has single letters enough to spell anything with.
func offersAlphabet(prompt *config.Prompt) bool {
	const fewest = 20
	if prompt == nil {
		return false
	}
	isOther := func(a config.Answer) bool { return len(a.Type) != 1 || !unicode.IsLetter(rune(a.Type[0])) }
	return len(slices.DeleteFunc(slices.Clone(prompt.Answers), isOther)) >= fewest
}

func (s *Session) noteText() {
	if s.tape != nil && !s.tape.typed {
		s.tape.typed, s.tape.typedAt = true, s.Runner.Now()
	}
}

// Replay returns the run up to the round with this score: the best that has been taken, or
// else the one in play. It is nil if there is none, or if the run is untaped or past the limits.
func (s *Session) Replay(score games.Score) *records.Replay {
	if s.tape == nil {
		return nil
	}
	shown, counts := s.scores.standing()
	if s.hasBest && s.best.score == score {
		shown, counts = s.best, true
	}
	if !counts || shown.score != score {
		return nil
	}
	keys := s.Runner.Changes()
	if after := slices.IndexFunc(keys, func(change machines.KeyChange) bool { return change.At > shown.Read }); after >= 0 {
		keys = keys[:after]
	}
	replay := s.tape.start
	replay.Score, replay.Round, replay.Keys = score, shown.Round, keys
	replay.Round.From = startOfPlay(shown.Round, keys)
	replay.Files, replay.Listing = maps.Clone(s.tape.files.read), s.tape.files.listing
	replay.Typed = s.tape.typed && s.tape.typedAt <= shown.Read
	if replay.Check() != nil {
		return nil
	}
	return &replay
}

// startOfPlay passes over the time that the player took to read the titles, but never over half of their play.
func startOfPlay(round records.Round, keys []machines.KeyChange) time.Duration {
	var presses []time.Duration
	for _, change := range keys {
		if change.Down && change.At >= round.From {
			presses = append(presses, change.At)
		}
	}
	if len(presses) == 0 {
		return round.From
	}
	start, halfWay := presses[0], (presses[0]+round.Read)/2
	for i := 0; i+burstPresses <= len(presses) && presses[i] <= halfWay; i++ {
		if presses[i+burstPresses-1]-presses[i] <= burstLength {
			start = presses[i]
			break
		}
	}
	return max(start-runUp, round.From)
}
