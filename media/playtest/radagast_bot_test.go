package playtest

import (
	"testing"
	"time"

	"basic-cabinet/machines"
	"basic-cabinet/menu/ui"
)

// What Radagast's listing puts where.
const (
	radagastScreen    = 52224
	radagastSleighRow = 10
	radagastNewestRow = 23
	radagastColumns   = 38

	radagastRing   = 97
	radagastSpider = 98

	radagastRowLine   = 120 // its second statement prints a row
	radagastCrashLine = 710
)

// A radagastRider steers by what is on the screen, once for each row.
type radagastRider struct {
	*visitor
	rowsRidden, crashes int
	// worth is how much the rider wants to run into a cell that is not plain path.
	worth map[byte]int
}

// radagastRide starts the game at a skill and waits until the path moves.
func radagastRide(t *testing.T, skill string, seed machines.Seed) *radagastRider {
	r := &radagastRider{visitor: visit(t, "radagast", seed), worth: map[byte]int{radagastRing: 50}}
	r.Observe(func(at machines.Position) {
		switch at {
		case machines.Position{Line: radagastRowLine, Statement: 1}:
			r.rowsRidden++
		case machines.Position{Line: radagastCrashLine}:
			r.crashes++
		}
	})
	r.choose(skill)
	r.nextRow()
	return r
}

func (r *radagastRider) cell(row, column int) byte {
	return r.peek(machines.Address(radagastScreen + 40*row + column))
}

func (r *radagastRider) column() int { return r.number("b") - radagastScreen - 40*radagastSleighRow }

func radagastIsPath(cell byte) bool { return cell >= 94 && cell <= 96 }

// nextRow waits until the path has moved up a row, or the ride is over.
func (r *radagastRider) nextRow() {
	r.t.Helper()
	rows, crashes := r.rowsRidden, r.crashes
	r.until("the next row", 3*time.Second, func() bool { return r.rowsRidden > rows || r.crashes > crashes })
}

// plan returns the step, -1, 0 or 1, that begins the best way through the rows in sight.
func (r *radagastRider) plan() (step int) {
	const fatal, effort = -1000, 2
	var best [radagastColumns + 2]int // by column + 1: what the rows below are worth from there
	choose := func(column int) (step, worth int) {
		worth = best[column+1]
		for _, side := range []int{-1, 1} {
			if w := best[column+1+side] - effort; w > worth {
				step, worth = side, w
			}
		}
		return step, worth
	}
	for row := radagastNewestRow; row > radagastSleighRow; row-- {
		next := [len(best)]int{0: 100 * fatal, len(best) - 1: 100 * fatal}
		for column := range radagastColumns {
			_, onward := choose(column)
			cell := r.cell(row, column)
			worth, wanted := r.worth[cell]
			switch {
			case radagastIsPath(cell):
				if !radagastIsPath(r.cell(row, column-1)) || !radagastIsPath(r.cell(row, column+1)) {
					worth = -1 // a good player leaves some room
				}
			case !wanted:
				worth = fatal * (radagastNewestRow + 1 - row)
			case cell != radagastRing:
				onward = 0 // the ride ends there
			}
			next[column+1] = worth + onward
		}
		best = next
	}
	step, _ = choose(r.column())
	return step
}

// steer holds the pad one way for one row.
func (r *radagastRider) steer(step int) {
	r.t.Helper()
	r.SetButton(0, ui.Left, step < 0)
	r.SetButton(0, ui.Right, step > 0)
	r.nextRow()
}

// rideUntil plays well until something happens, within so many rows.
func (r *radagastRider) rideUntil(what string, rows int, happened func() bool) {
	r.t.Helper()
	for limit := r.rowsRidden + rows; !happened(); r.steer(r.plan()) {
		if r.rowsRidden > limit || r.BetweenRounds() {
			r.t.Fatalf("the ride ended at row %d before %s:\n%s", r.rowsRidden, what, r.text())
		}
	}
	r.let(ui.Left, ui.Right)
}

// rideRows plays well for so many rows, calling each after every one.
func (r *radagastRider) rideRows(rows int, each func()) {
	r.t.Helper()
	end := r.rowsRidden + rows
	r.rideUntil("the last row", rows, func() bool {
		each()
		return r.rowsRidden >= end
	})
}

// crash steers one way until the ride is over.
func (r *radagastRider) crash(step int) {
	r.t.Helper()
	for crashes, limit := r.crashes, r.rowsRidden+2*radagastColumns; r.crashes == crashes; r.steer(step) {
		if r.rowsRidden > limit {
			r.t.Fatalf("still riding at column %d", r.column())
		}
	}
	r.let(ui.Left, ui.Right)
}

// path returns the first column and the width of the path in a row, with what lies on it.
func (r *radagastRider) path(row int) (left, width int) {
	for column := range 40 {
		if cell := r.cell(row, column); radagastIsPath(cell) || cell == radagastRing || cell == radagastSpider {
			if width++; width == 1 {
				left = column
			}
		}
	}
	return left, width
}

// listen lets time pass and returns how busy the sound was, as the mean change
// between samples: for noise that rises with pitch and loudness alike.
func (r *radagastRider) listen(d time.Duration) float64 {
	var change, count float64
	for range d / frame {
		r.wait(frame)
		samples := r.Sound()
		for i := 1; i < len(samples); i++ {
			change += float64(max(int(samples[i])-int(samples[i-1]), int(samples[i-1])-int(samples[i])))
			count++
		}
	}
	return change / count
}
