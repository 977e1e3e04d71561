package playtest

import (
	"cmp"
	"image"
	"slices"

	"basic-cabinet/machines"
	"basic-cabinet/menu/ui"
)

// This file is DEC-Man's rules, written afresh: the tests hold the listing to
// them, and search them for a way to win.

// The attributes by which the game knows its cells.
const (
	decmanFirstFloor = 64 // walls are below
	decmanPill       = 71
	decmanTeleporter = 128 // and above
)

var decmanWays = []struct {
	button ui.Button
	step   image.Point
}{{ui.Up, image.Pt(0, -1)}, {ui.Down, image.Pt(0, 1)}, {ui.Left, image.Pt(-1, 0)}, {ui.Right, image.Pt(1, 0)}}

// decmanCastle is the screen's attributes.
type decmanCastle [24][32]byte

func decmanSurvey(v *visitor) (castle decmanCastle) {
	for y := range castle {
		for x := range castle[y] {
			castle[y][x] = v.peek(machines.Address(22528 + 32*y + x))
		}
	}
	return castle
}

func (c *decmanCastle) open(at image.Point) bool { return c[at.Y][at.X] >= decmanFirstFloor }

// walk returns where a step leads, through the teleporter if need be.
func (c *decmanCastle) walk(from, step image.Point) (to image.Point, possible bool) {
	to = from.Add(step)
	if c[to.Y][to.X] >= decmanTeleporter {
		to.X = 31 - to.X + step.X
	}
	return to, c.open(to)
}

// nearestFirst lists the cells that can be reached, with their distances.
func (c *decmanCastle) nearestFirst(from image.Point) (cells []image.Point, distance map[image.Point]int) {
	cells, distance = []image.Point{from}, map[image.Point]int{from: 0}
	for i := 0; i < len(cells); i++ {
		for _, way := range decmanWays {
			to, possible := c.walk(cells[i], way.step)
			if _, seen := distance[to]; possible && !seen {
				cells, distance[to] = append(cells, to), distance[cells[i]]+1
			}
		}
	}
	return cells, distance
}

// decmanChase is where the two are.
type decmanChase struct {
	man, stinky, heading image.Point
}

func decmanPlaces(v *visitor) decmanChase {
	at := func(x, y string) image.Point { return image.Pt(v.number(x), v.number(y)) }
	return decmanChase{man: at("x", "y"), stinky: at("h", "g"), heading: at("n", "m")}
}

// hunt moves Stinky, and names the rule that decided how.
func (c *decmanCastle) hunt(s decmanChase) (after decmanChase, rule string) {
	vertical := image.Pt(0, cmp.Compare(s.man.Y, s.stinky.Y))
	horizontal := image.Pt(cmp.Compare(s.man.X, s.stinky.X), 0)
	switch {
	case vertical.Y != 0 && c.open(s.stinky.Add(vertical)):
		s.heading, rule = vertical, "closes the row"
	case horizontal.X != 0 && c.open(s.stinky.Add(horizontal)):
		s.heading, rule = horizontal, "closes the column"
	default:
		s.heading, rule = s.heading.Mul(-1), "backs up"
	}
	s.stinky = s.stinky.Add(s.heading)
	return s, rule
}

// A decmanPlan is one way of playing so far.
type decmanPlan struct {
	decmanChase
	pills    [24]uint32 // a bit for each that is left
	left     int
	merit    int
	button   ui.Button
	previous *decmanPlan
}

func (p *decmanPlan) hasPill(at image.Point) bool { return p.pills[at.Y]>>at.X&1 != 0 }

// solve finds a direction for each step that clears the castle, by a beam search.
func (c *decmanCastle) solve(start decmanChase) (buttons []ui.Button) {
	const beamWidth, mostSteps = 60, 900
	first := &decmanPlan{decmanChase: start}
	cells, _ := c.nearestFirst(start.man)
	around := map[image.Point][]image.Point{}
	for _, at := range cells {
		around[at], _ = c.nearestFirst(at)
		if c[at.Y][at.X] == decmanPill || at == start.stinky {
			first.pills[at.Y] |= 1 << at.X
			first.left++
		}
	}
	beam := []*decmanPlan{first}
	for step := 0; step < mostSteps && len(beam) > 0 && beam[0].left > 0; step++ {
		var next []*decmanPlan
		for _, plan := range beam {
			next = append(next, c.continuations(plan, around)...)
		}
		slices.SortStableFunc(next, func(a, b *decmanPlan) int { return b.merit - a.merit })
		seen := map[decmanChase]bool{}
		beam = slices.DeleteFunc(next, func(p *decmanPlan) bool {
			dropped := seen[p.decmanChase] || len(seen) == beamWidth
			if !dropped {
				seen[p.decmanChase] = true
			}
			return dropped
		})
	}
	if len(beam) == 0 || beam[0].left > 0 {
		return nil
	}
	for plan := beam[0]; plan != first; plan = plan.previous {
		buttons = append(buttons, plan.button)
	}
	slices.Reverse(buttons)
	return buttons
}

func (c *decmanCastle) continuations(plan *decmanPlan, around map[image.Point][]image.Point) (plans []*decmanPlan) {
	for _, way := range decmanWays {
		to, possible := c.walk(plan.man, way.step)
		if !possible || to == plan.stinky {
			continue
		}
		next := *plan
		next.man, next.button, next.previous = to, way.button, plan
		if next.hasPill(to) {
			next.pills[to.Y] &^= 1 << to.X
			next.left--
		}
		if next.decmanChase, _ = c.hunt(next.decmanChase); next.stinky != to {
			next.merit = -1000*next.left - slices.IndexFunc(around[to], next.hasPill)
			plans = append(plans, &next)
		}
	}
	return plans
}
