package trial

import (
	"slices"
	"strings"
	"unicode"

	"basic-cabinet/cabinet/internal/guess/pattern"
	"basic-cabinet/config"
)

var (
	namesRules = pattern.New(`(?i)instruc|istruz|\brules|directions|how to play|explanation|anleitung|regeln|erkl|r[eè]gles?\b|\bhelp\b`)
	// knowsRules matches a question to which No brings them.
	knowsRules = pattern.New(`(?i)\b(?:know|familiar|skip|without)\b`)
)

// Rules returns the pages that the game of the latest Check shows only to a player who asks for its instructions.
func (t *Tryout) Rules() ([][]string, error) {
	at := slices.IndexFunc(t.first, func(r *run) bool { return r.offer.prompt != nil })
	if at < 0 {
		return nil, nil
	}
	declined := t.first[at]
	r, err := t.play(plan{seed: declined.plan.seed, answer: declined.plan.answer, idle: true, asksAt: &declined.offer})
	if err != nil {
		return nil, err
	}
	return r.reading.pages, nil
}

// An offer is the first question of a run that would bring the instructions.
type offer struct {
	prompt *config.Prompt
	answer config.Answer
	// before is the screen at that question, and after the one at the next wait, once it was turned down.
	before, after []string
}

// answerForRules returns the one that asks for them, at a list that is shown under a question.
func answerForRules(prompt *config.Prompt, question string) (answer config.Answer, offered bool) {
	wanted := "Yes"
	if knowsRules().MatchString(question) {
		wanted = "No"
	}
	at := slices.IndexFunc(prompt.Answers, func(a config.Answer) bool {
		return namesRules().MatchString(a.Label) || a.Label == wanted && namesRules().MatchString(question)
	})
	if at < 0 {
		return answer, false
	}
	return prompt.Answers[at], true
}

// noteOffer is called before one is turned down.
func (pl *player) noteOffer(prompt *config.Prompt, answer config.Answer) {
	if pl.offer.prompt == nil && !pl.played {
		pl.offer = offer{prompt: prompt, answer: answer, before: pl.machine.Text()}
	}
}

// A reading gathers the rows that follow a request for the instructions.
type reading struct {
	isBegun, isOver bool
	pages           [][]string
	page            []string
	// screen is the latest, and known has the rows that are no news.
	screen []string
	known  map[string]bool
}

// readAtWait is called wherever the player is about to answer. It reports whether it has done so itself.
func (pl *player) readAtWait() (answered bool) {
	const mostPages = 12
	asked, r := pl.plan.asksAt, &pl.reading
	switch {
	case asked == nil:
		if pl.offer.prompt != nil && pl.offer.after == nil {
			pl.offer.after = pl.machine.Text()
		}
	case r.isBegun:
		r.endPage()
		r.isOver = pl.session.Prompt() == asked.prompt || asked.isBehind(r.screen) || len(r.pages) == mostPages
	case pl.session.Prompt() == asked.prompt:
		r.isBegun, r.known = true, map[string]bool{}
		for _, row := range slices.Concat(asked.before, asked.after) {
			r.known[gistOf(row)] = true
		}
		_ = pl.session.Answer(asked.answer) // what cannot be typed brings no pages
		return true
	}
	return r.isOver
}

// isBehind reports whether a screen has most of what came next for the player who did without.
func (o *offer) isBehind(screen []string) bool {
	has := func(rows []string, row string) bool {
		return slices.ContainsFunc(rows, func(other string) bool { return gistOf(other) == gistOf(row) })
	}
	news, shown := 0, 0
	for _, row := range o.after {
		if gistOf(row) == "" || has(o.before, row) || namesRules().MatchString(row) {
			continue
		}
		news++
		if has(screen, row) {
			shown++
		}
	}
	return 2*shown > news
}

// gistOf leaves out a row's numbers, which may be drawn by chance.
func gistOf(row string) string {
	return strings.Join(strings.FieldsFunc(row, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

// look keeps the rows that have scrolled away or been cleared since the last screen. Those that stay may be half printed.
func (r *reading) look(screen []string) {
	for _, row := range r.screen {
		stays := slices.ContainsFunc(screen, func(now string) bool { return strings.Contains(gistOf(now), gistOf(row)) })
		if !stays {
			r.keep(row)
		}
	}
	r.screen = screen
}

func (r *reading) keep(row string) {
	if gist := gistOf(row); !r.known[gist] && gist != "" {
		r.page, r.known[gist] = append(r.page, row), true
	}
}

func (r *reading) endPage() {
	for _, row := range r.screen {
		r.keep(row)
	}
	if len(r.page) > 0 {
		r.pages, r.page = append(r.pages, r.page), nil
	}
}
