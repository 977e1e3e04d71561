package playtest

import (
	"slices"
	"testing"
	"time"

	"basic-cabinet/menu/ui"
)

// A dodgeMove is what the bot does for one tick.
type dodgeMove struct {
	dx, dy int
	jump   bool
}

var dodgeMoves = []dodgeMove{{dx: -1}, {dx: 1}, {dy: -1}, {dy: 1}, {}, {jump: true}, {dx: -1, jump: true}, {dx: 1, jump: true}}

type dodgeState struct {
	dodgeCell
	lift int
}

// A dodgeMap is the level with its walls, for planning without the jetpack.
type dodgeMap [dodgeWidth + 2][dodgeHeight + 2]byte

func (p dodgePlayer) readMap() *dodgeMap {
	m := new(dodgeMap)
	for x := range m {
		for y := range m[x] {
			m[x][y] = p.glyph(1, dodgeCell{x, y})
		}
	}
	return m
}

func (m *dodgeMap) solid(x, y int) bool {
	return x < 1 || x > dodgeWidth || y < 1 || slices.Contains([]byte{dodgePlatform, dodgeBeltLeft, dodgeBeltRight}, m[x][y])
}

func (m *dodgeMap) stands(x, y int) bool {
	return m.solid(x, y+1) || m[x][y] == dodgeLadder || m[x][y+1] == dodgeLadder
}

func (m *dodgeMap) after(s dodgeState, move dodgeMove) (next dodgeState, possible bool) {
	if move.jump {
		if !m.stands(s.x, s.y) {
			return s, false
		}
		s.lift = 4
	}
	if move.dy != 0 {
		return dodgeState{dodgeCell{s.x, s.y + move.dy}, 0}, m[s.x][s.y+max(move.dy, 0)] == dodgeLadder && !m.solid(s.x, s.y+move.dy)
	}
	if !m.solid(s.x+move.dx, s.y) {
		s.x += move.dx
	}
	switch {
	case s.lift == 0 && !m.stands(s.x, s.y):
		s.y++
	case s.lift > 0 && m.solid(s.x, s.y-1):
		s.lift = 0
	case s.lift > 0:
		s.y, s.lift = s.y-1, s.lift-1
	}
	return s, true
}

// search goes breadth first, and returns the first move towards the nearest goal.
func (m *dodgeMap) search(from dodgeState, goal func(dodgeCell) bool, avoid func(at dodgeCell, steps int) bool) (dodgeMove, bool) {
	type node struct {
		dodgeState
		first dodgeMove
		steps int
	}
	var seen [dodgeWidth + 1][dodgeHeight + 1][5]bool
	for queue := []node{{dodgeState: from}}; len(queue) > 0; queue = queue[1:] {
		for _, move := range dodgeMoves {
			n := queue[0]
			next, possible := m.after(n.dodgeState, move)
			if !possible || seen[next.x][next.y][next.lift] || avoid(next.dodgeCell, n.steps) {
				continue
			}
			if seen[next.x][next.y][next.lift] = true; n.steps == 0 {
				n.first = move
			}
			if goal(next.dodgeCell) {
				return n.first, true
			}
			queue = append(queue, node{next, n.first, n.steps + 1})
		}
	}
	return dodgeMove{}, false
}

// hunt plays well for a while, and calls watch after every tick.
func (p dodgePlayer) hunt(d time.Duration, watch func()) {
	level := p.readMap()
	buttons := map[dodgeMove]ui.Button{{dx: -1}: ui.Left, {dx: 1}: ui.Right, {dy: -1}: ui.Up, {dy: 1}: ui.Down}
	var held dodgeMove
	for end := p.clock + d; p.clock < end && p.number("health") > 0; watch() {
		wanted := p.find(dodgeChocolate, dodgeMarbles, dodgeHeart, dodgeJetpack)
		enemies := p.find(dodgeCar, dodgeMissile, dodgeMonster, dodgeRobot, dodgeBarrel)
		move, _ := level.search(dodgeState{p.where("p"), p.number("lift")},
			func(at dodgeCell) bool { return slices.Contains(wanted, at) },
			func(at dodgeCell, steps int) bool {
				return steps < 5 && slices.ContainsFunc(enemies, func(e dodgeCell) bool {
					return at.y >= e.y && at.y <= e.y+steps%2 && max(at.x-e.x, e.x-at.x) <= min(steps, 1)
				})
			})
		if direction := (dodgeMove{dx: move.dx, dy: move.dy}); direction != held {
			if button, ok := buttons[direction]; ok {
				p.hold(button)
			}
			if button, ok := buttons[held]; ok {
				p.let(button)
			}
			held = direction
		}
		if move.jump {
			p.hold(ui.A)
		}
		p.ticks(1)
		p.let(ui.A)
	}
}

func TestDodgeEveryFloorCanBeReachedWithoutFuel(t *testing.T) {
	for _, name := range []string{"Girders", "Factory", "Rooftops", "Cellar"} {
		level := dodgePlayer{visit(t, "dodge", 1)}.begin(name).readMap()
		reached := map[dodgeCell]bool{}
		level.search(dodgeState{dodgeCell: dodgeStart}, func(at dodgeCell) bool { reached[at] = true; return false }, func(dodgeCell, int) bool { return false })
		for x := 1; x <= dodgeWidth; x++ {
			for y := 1; y <= dodgeHeight; y++ {
				if !level.solid(x, y) && level.solid(x, y+1) && !reached[dodgeCell{x, y}] {
					t.Errorf("%s: column %d of row %d is out of reach", name, x, y)
				}
			}
		}
	}
}

func TestDodgeBotScoresAndIsHealedByHearts(t *testing.T) {
	p := dodgePlayer{visit(t, "dodge", 2017)}.begin("Girders")
	health, healed := 10, false
	p.hunt(80*time.Second, func() {
		healed = healed || p.number("health") == health+1
		health = p.number("health")
	})
	if demo := p.keepAsDemo(); demo.Score < 3000 || health == 0 || !healed {
		t.Errorf("the bot scored %d and has health %d; healed: %v", demo.Score, health, healed)
	}
}
