package guess

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"basic-cabinet/machines"
)

// The weight of each kind of evidence that a key goes a certain way.
const (
	byKeyName     = 9
	byInstruction = 6
	byWholeLayout = 5
	byMovement    = 4
	byHalfLayout  = 3
	byOpposition  = 2
	inGameLoop    = 2
)

// layouts are the customary keys for up, down, left and right. Read-only.
var layouts = []string{
	"w s a d", "q a o p", "i k j l", "i m j k", "i m j l", "8 2 4 6", "8 5 4 6", "7 6 5 8", "9 8 6 7", "4 3 1 2",
	"a z , .", "a z n m", "a z k l", "q z i p", "q a n m", "w z a s", "w x a d", "w z a d", "e x s d", "e d s f",
	"k m z x", "p l z x", "' / z x", "@ / : ;", "u d l r", "n s w e", "u n h j", "k j h l", "i , j l",
}

// steering is the keys for the four directions; any may be missing.
type steering struct {
	options [directions]*option
	// corners are the diagonals, clockwise from up-right; it has all four or none.
	corners [4]*option
	weight  int
}

func (s steering) hasOpposite(way option) bool {
	return slices.ContainsFunc(s.options[:], func(o *option) bool { return o != nil && opposed(*o, way) })
}

func (s steering) uses(key machines.Key) bool {
	return slices.ContainsFunc(s.options[:], func(o *option) bool { return o != nil && o.key == key })
}

// worksAt reports whether a site takes these directions. Digits may be a menu's instead.
func (s steering) worksAt(at *site) bool {
	shared := 0
	for _, o := range at.options {
		if slices.ContainsFunc(s.options[:], func(way *option) bool {
			return way != nil && way.key == o.key && (!isDigit(o.key) || way.outcome == o.outcome)
		}) {
			shared++
		}
	}
	return shared >= 2 || len(calculatedSteering(at.arithmetic)) > 0
}

func isDigit(key machines.Key) bool { return len(key) == 1 && key >= "0" && key <= "9" }

// A ballot gathers the evidence about a set of keys that are read together.
type ballot struct {
	options []option
	votes   [][directions]int
	corners [4]*option
	waits   bool
}

func (b *ballot) index(key machines.Key) int {
	return slices.IndexFunc(b.options, func(o option) bool { return o.key == key })
}

// steer returns the best-supported directions: those of the game's loop, or of a place that waits.
func (g *guesser) steer() (best steering) {
	loop := &ballot{}
	ballots := []*ballot{loop}
	for _, s := range g.sites {
		options := s.options
		if calculated := calculatedSteering(s.arithmetic); len(calculated) > 0 && (len(options) < 2 || len(options) > mostAnswers) {
			options = calculated
		}
		if s.waits != nil {
			ballots = append(ballots, &ballot{options: options, waits: true})
			continue
		}
		for _, o := range options {
			if i := loop.index(o.key); i < 0 {
				loop.options = append(loop.options, o)
			} else {
				loop.options[i].changes = slices.Concat(loop.options[i].changes, o.changes)
			}
		}
	}
	for _, b := range ballots {
		b.options = slices.DeleteFunc(slices.Clone(b.options), func(o option) bool { return o.quits })
		b.votes = make([][directions]int, len(b.options))
		b.weighNames(g.meanings)
		b.weighMovement(g.axes, g.keyboard)
		b.weighLayouts()
		if s := b.count(); s.weight > best.weight {
			best = s
		}
	}
	return best
}

// calculatedSteering looks for a layout that arithmetic on the keys' codes turns into opposite steps.
func calculatedSteering(all []option) []option {
	b := ballot{options: all}
	for _, layout := range layouts {
		var options []option
		for key := range strings.FieldsSeq(layout) {
			if i := b.index(machines.Key(key)); i >= 0 {
				options = append(options, all[i])
			}
		}
		if len(options) == int(directions) && opposed(options[up], options[down]) && opposed(options[left], options[right]) {
			return options
		}
	}
	return nil
}

// opposed reports whether two keys change one variable by as much in opposite ways.
func opposed(a, b option) bool {
	return slices.ContainsFunc(a.changes, func(c change) bool { return slices.Contains(b.changes, change{c.variable, -c.by}) })
}

func (b *ballot) weighNames(meanings map[machines.Key]string) {
	for i, o := range b.options {
		for d := range directions {
			if string(o.key) == d.String() {
				b.votes[i][d] += byKeyName
			} else if strings.EqualFold(meanings[o.key], d.String()) {
				b.votes[i][d] += byInstruction
			}
		}
	}
}

func (b *ballot) weighMovement(known axes, keyboard machines.Keyboard) {
	var all []change
	for _, o := range b.options {
		all = append(all, o.changes...)
	}
	firstPair := map[string][2]int{} // by the variable that it changes
	for i, o := range b.options {
		if slices.Contains([]machines.Key{machines.KeySpace, machines.KeyEnter, machines.KeyEscape, machines.KeyBackspace}, o.key) {
			continue
		}
		changes := o.changes
		if j := slices.IndexFunc(changes, func(c change) bool { return isAddress(c.variable, all) }); j >= 0 {
			changes = changes[j : j+1]
		}
		var ways []direction
		for _, c := range changes {
			isUndone := slices.ContainsFunc(all, func(other change) bool { return other.variable == c.variable && other.by*c.by < 0 })
			if d, ok := known.of(c, all); ok && isUndone && !slices.Contains(ways, d) {
				ways = append(ways, d)
			}
		}
		if len(ways) == 1 {
			b.votes[i][ways[0]] += byMovement
		}
		slices.Sort(ways)
		for corner, parts := range [][]direction{{up, right}, {down, right}, {down, left}, {up, left}} {
			if slices.Equal(ways, parts) && b.corners[corner] == nil {
				b.corners[corner] = &b.options[i]
			}
		}
		// Keys that undo each other steer, and how they lie on the keyboard says which way.
		j := slices.IndexFunc(b.options, func(other option) bool { return opposed(o, other) })
		if j < 0 {
			continue
		}
		pair, variable := [2]int{min(i, j), max(i, j)}, o.changes[0].variable
		if firstPair[variable] = cmp.Or(firstPair[variable], pair); firstPair[variable] == pair && len(ways) == 0 && !(isDigit(o.key) && b.countsUp()) {
			b.votes[i][wayFrom(keyboard, b.options[j].key, o.key)] += byOpposition
		}
	}
}

func wayFrom(keyboard machines.Keyboard, from, to machines.Key) direction {
	locate := func(key machines.Key) (row, column float64) {
		for r, caps := range keyboard.Rows {
			if c := slices.IndexFunc(caps, func(c machines.KeyCap) bool { return c.Key == key || c.Shifted == key }); c >= 0 {
				return float64(r), float64(c)
			}
		}
		return 0, 0
	}
	fromRow, fromColumn := locate(from)
	row, column := locate(to)
	switch {
	case row != fromRow && math.Abs(column-fromColumn) <= 2 && row < fromRow, from == "f7" && to < from:
		return up
	case row != fromRow && math.Abs(column-fromColumn) <= 2:
		return down
	case column < fromColumn:
		return left
	}
	return right
}

// weighLayouts favours the custom that fits best, and that agrees most with the other evidence.
func (b *ballot) weighLayouts() {
	var best [directions]int
	bestFit, bestWeight := 0, 0
	for _, layout := range layouts {
		var at [directions]int
		agreement := 0
		for d, key := range strings.Fields(layout) {
			if at[d] = b.index(machines.Key(key)); at[d] >= 0 {
				agreement += 2*b.votes[at[d]][d] - slices.Max(b.votes[at[d]][:])
			}
		}
		undo := func(d direction) bool {
			return at[d] >= 0 && at[d+1] >= 0 && opposed(b.options[at[d]], b.options[at[d+1]])
		}
		differ := func(d direction) bool {
			return at[d] >= 0 && at[d+1] >= 0 && b.options[at[d]].outcome != b.options[at[d+1]].outcome || undo(d)
		}
		for _, d := range []direction{up, left} {
			if undo(d) {
				agreement += byMovement
			}
		}
		// A menu's 1, 2, 3 and a list of commands hold customary keys by chance.
		isMenu := isDigit(machines.Key(layout[:1])) && b.countsUp() || b.waits && len(b.options) > mostAnswers
		weight := 0
		switch sparse := !b.waits && len(b.options) <= mostAnswers || len(b.options) == 2 && layout[0] > '9'; {
		case isMenu && (agreement <= 0 || at[left] == b.index("1") && b.index("6") >= 0):
		case differ(up) && differ(left):
			weight = byWholeLayout
		case differ(left) && (sparse || agreement > 0):
			weight = byHalfLayout
		case differ(up) && (sparse && !b.waits || agreement > 0):
			weight, at[left], at[right] = byHalfLayout-1, -1, -1
		}
		if fit := 4*weight + agreement; weight > 0 && fit > bestFit {
			best, bestFit, bestWeight = at, fit, weight
		}
	}
	for d, i := range best {
		if i >= 0 && bestWeight > 0 {
			b.votes[i][d] += bestWeight
		}
	}
}

// countsUp reports whether the keys start 1, 2, 3 as a menu's do, rather than lie round the 5 of a keypad.
func (b *ballot) countsUp() bool {
	has := func(key machines.Key) bool { return b.index(key) >= 0 }
	return has("1") && has("2") && (b.waits || has("3")) && (has("5") || !has("6") && (b.waits || !has("4") || len(b.options) > 6))
}

// count gives out the directions, strongest evidence first.
func (b *ballot) count() (s steering) {
	if !slices.Contains(b.corners[:], nil) {
		for _, corner := range b.corners {
			b.votes[b.index(corner.key)] = [directions]int{}
		}
		if !slices.ContainsFunc(b.votes, func(votes [directions]int) bool { return slices.Max(votes[:]) >= byMovement }) {
			// A game of diagonals alone is played with the stick turned by 45 degrees.
			return steering{options: [directions]*option{b.corners[0], b.corners[2], b.corners[3], b.corners[1]}, weight: int(directions) * byWholeLayout}
		}
		// Telling a diagonal from a straight takes the pad a moment, which an action game cannot spare.
		if b.waits {
			s.corners = b.corners
		}
	}
	type claim struct {
		option    int
		direction direction
	}
	var claims []claim
	for i := range b.options {
		for d := range directions {
			if b.votes[i][d] > 0 {
				claims = append(claims, claim{i, d})
			}
		}
	}
	votes := func(c claim) int { return b.votes[c.option][c.direction] }
	slices.SortStableFunc(claims, func(x, y claim) int { return cmp.Compare(votes(y), votes(x)) })
	found := 0
	for _, c := range claims {
		if o := &b.options[c.option]; s.options[c.direction] == nil && !s.uses(o.key) {
			s.options[c.direction], s.weight, found = o, s.weight+votes(c), found+1
		}
	}
	// A direction with no way back was a coincidence.
	for d, o := range s.options {
		if o != nil && found < 3 && s.options[direction(d).opposite()] == nil && string(o.key) != direction(d).String() {
			s.options[d], s.weight = nil, s.weight-b.votes[b.index(o.key)][d]
		}
	}
	found = len(slices.DeleteFunc(slices.Clone(s.options[:]), func(o *option) bool { return o == nil }))
	switch {
	case !b.waits:
		s.weight += inGameLoop * found
	case found < 2 || s.weight <= 2*byOpposition:
		return steering{}
	}
	return s
}
