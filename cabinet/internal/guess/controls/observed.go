package controls

import (
	"slices"

	"basic-cabinet/cabinet/internal/guess/keyflow"
	"basic-cabinet/cabinet/internal/guess/parse"
	"basic-cabinet/machines"
)

// observed is what playing the game has shown. It outweighs what the listing only suggests.
type observed struct {
	// inPlay has the statements that read the player in the game's own loop, and beforePlay those that did only on the way there.
	inPlay, beforePlay map[machines.Position]bool
	ways               map[machines.Key]Direction
	// paddle has the ways of the keys that turn one.
	paddle map[machines.Key]Direction
	// unlisted has the keys that do something, though no statement is seen to test them.
	unlisted *keyflow.Reader
}

func (c *Chooser) ranIn(reader *keyflow.Reader, positions map[machines.Position]bool) bool {
	// A subroutine that reads for several callers runs for a menu and for the game.
	return !reader.Shared && slices.ContainsFunc(reader.Statements, func(at parse.Index) bool { return positions[c.Program.Statements[at].Position] })
}

func (c *Chooser) ranInPlay(reader *keyflow.Reader) bool { return c.ranIn(reader, c.observed.inPlay) }

// isMenu reports whether a reader that does not stand still is a menu's all the same, in a program whose game is elsewhere.
func (c *Chooser) isMenu(reader *keyflow.Reader) bool {
	if !reader.IsMenu || c.ranInPlay(reader) {
		return false
	}
	isOtherLoop := func(r *keyflow.Reader) bool {
		return r.Steers() || r.Waits == nil && !r.IsMenu && !c.Program.DrainsKeys(r.Statements)
	}
	return slices.ContainsFunc(c.Readers, isOtherLoop) && !c.othersOnlyPause(reader) || len(c.joysticks()) > 0
}

// othersOnlyPause reports whether the other loops heed only keys that this reader has too, and comes back from.
// Those loops are then the moves, such as a jump, that its other keys start.
func (c *Chooser) othersOnlyPause(reader *keyflow.Reader) bool {
	var heeded []keyflow.Response
	for _, other := range c.Readers {
		if other != reader && other.Waits == nil {
			heeded = append(heeded, other.Responses...)
		}
	}
	isNew := func(r keyflow.Response) bool {
		return !slices.ContainsFunc(reader.Responses, func(own keyflow.Response) bool { return own.Key == r.Key && !own.Leaves })
	}
	return len(heeded) > 0 && !slices.ContainsFunc(heeded, isNew)
}

// isInLoop reports whether a reader is taken to be in the game's own loop.
func (c *Chooser) isInLoop(reader *keyflow.Reader) bool {
	cameBefore := c.ranIn(reader, c.observed.beforePlay) && !c.ranInPlay(reader) && !c.othersOnlyPause(reader)
	return reader.Waits == nil && !c.isMenu(reader) && !cameBefore && !editsLine(reader)
}

// NoteReaders takes the statements that a run saw reading the player in play, and only before it.
func (c *Chooser) NoteReaders(inPlay, beforePlay map[machines.Position]bool) {
	c.observed.inPlay, c.observed.beforePlay = inPlay, beforePlay
}

// playKeys returns the keys that are known to do something in play.
func (c *Chooser) playKeys() (all []keyflow.Response) {
	for _, reader := range c.Readers {
		if !c.isInLoop(reader) && !c.ranInPlay(reader) {
			continue
		}
		for _, r := range reader.Responses {
			if !hasKey(all, r.Key) {
				all = append(all, r)
			}
		}
	}
	return all
}
