package intake

import (
	"slices"

	"basic-cabinet/cabinet/internal/library"
)

// withoutTools passes over the business and utility programs that share a disk with games.
// Where there is nothing else, or the programs are few, they are what the owner has picked.
func (op *operation) withoutTools(found []*candidate) []*candidate {
	const fewest = 4
	isTool := func(c *candidate) bool { return c.program.IsTool }
	others := slices.DeleteFunc(slices.Clone(found), isTool)
	if len(found) < fewest || len(others) == 0 {
		return found
	}
	for _, c := range found {
		if isTool(c) {
			op.passOver(library.Skip{Path: c.program.Path, Why: "no game: it seems to be a tool; add it by itself to have it"})
		}
	}
	return others
}
