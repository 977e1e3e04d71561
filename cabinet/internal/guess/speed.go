package guess

import (
	"slices"
	"time"

	"basic-cabinet/cabinet/internal/guess/parse"
	"basic-cabinet/cabinet/internal/guess/pattern"
	"basic-cabinet/config"
)

// mayChooseSpeed is false for a computer that was built at one speed, whose games are all meant as they run.
func (w *work) mayChooseSpeed() bool {
	given := w.given
	isSettled := given.Stated.Speed || given.HasDemo() // which plays only at the speed that it was recorded at
	return given.Unmapped && !isSettled && len(given.Computer.LaterSpeeds) > 0
}

// modelFor returns the speed of the slowest model that is so many times as fast as the first, or else of the fastest.
func (w *work) modelFor(times float64) float64 {
	speeds := w.given.Computer.LaterSpeeds
	at, _ := slices.BinarySearch(speeds, times)
	return speeds[min(at, len(speeds)-1)]
}

// speedUpForDelays takes a later model for a program with empty loops that its author would not have sat through on the first.
func (w *work) speedUpForDelays() {
	// In passes, of which the first model makes some hundreds a second. Its own programs may hold one page for long.
	const bearable, long, endless, several = 6_000, 8_000, 20_000, 3
	if !w.mayChooseSpeed() {
		return
	}
	delays := slices.DeleteFunc(delaysIn(w.chooser.Program), func(passes float64) bool { return passes < long })
	if len(delays) >= several || len(delays) > 0 && slices.Max(delays) >= endless {
		w.game.Speed = w.modelFor(slices.Max(delays) / bearable)
	}
}

// delaysIn returns the passes of each loop that only counts.
func delaysIn(p *parse.Program) (delays []float64) {
	for at, s := range p.Statements {
		isEmpty := s.Is("FOR") && s.SkipTo == at+2 && p.Statements[at+1].Is("NEXT")
		if !isEmpty || len(s.Values) != 2 {
			continue
		}
		from, to := p.Evaluate(s.Values[0]), p.Evaluate(s.Values[1])
		if from.Certainty == parse.Exact && to.Certainty == parse.Exact {
			delays = append(delays, to.Number-from.Number)
		}
	}
	return delays
}

// The times that an action game may take to come round to its keys.
const (
	brisk = 200 * time.Millisecond
	// slow is too long for a game that is known to be for a later model, and crawling for one that may be.
	slow, crawling = 300 * time.Millisecond, 600 * time.Millisecond
)

// longestPeriod goes by what is known of the computer that a game was written on. ok is false if that was the first model.
func (w *work) longestPeriod() (period time.Duration, ok bool) {
	const firstModelsYears = 5
	game := &w.game
	switch {
	case game.LaterDisplay, game.Speed > 1, game.Year > game.Computer.Year+firstModelsYears:
		return slow, true
	case game.Year == 0:
		return crawling, true
	}
	return 0, false
}

// asksForSpeed is true of a list in a game that may only have been tried at its slowest.
func asksForSpeed(prompt config.Prompt) bool { return speedWords().MatchString(prompt.Title) }

var speedWords = pattern.New(`(?i)speed|delay|how fast|geschwindigkeit|tempo|vitesse|velocid|velocit`)

// speedUpForPlay tries an action game that is too slow to enjoy on a later model, and keeps that if it helps: the game may go by a clock.
func (w *work) speedUpForPlay(first *parse.Program) error {
	period := w.tryout.Period()
	longest, mayBeLater := w.longestPeriod()
	if !w.mayChooseSpeed() || !mayBeLater || period <= longest || slices.ContainsFunc(w.game.Prompts, asksForSpeed) {
		return nil
	}
	faster := *w
	faster.game.Speed = w.modelFor(w.game.Speed * float64(period) / float64(brisk))
	faster.read(first)
	err := faster.chooseControls()
	if err != nil {
		return err
	}
	then := faster.tryout.Period()
	if then > 0 && then <= min(longest, period*2/3) {
		*w = faster
	}
	return nil
}
