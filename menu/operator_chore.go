package menu

import (
	"fmt"
	"time"

	"basic-cabinet/menu/internal/paint"
	"basic-cabinet/menu/ui"
)

// A chore is slow work for the operator, done away from the frame loop. It goes
// on to its end even if the panel is closed.
type chore struct {
	done   chan choreResult
	result *choreResult
	age    time.Duration
}

type choreResult struct {
	message string
	err     error
}

func (o *operator) runChore(title string, work func() (string, error)) {
	c := &chore{done: make(chan choreResult, 1)}
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				c.done <- choreResult{err: fmt.Errorf("it broke down: %v", cause)}
			}
		}()
		message, err := work()
		c.done <- choreResult{message, err}
	}()
	o.openPanel(title, c)
}

func (c *chore) handle(ui.Event) bool { return false }
func (c *chore) close()               {}

func (c *chore) update(elapsed time.Duration) bool {
	c.age += elapsed
	select {
	case result := <-c.done:
		c.result = &result
	default:
	}
	return false
}

func (c *chore) draw(pen paint.Pen, area ui.Rect) {
	switch {
	case c.result == nil:
		pen.Faded(0.7+0.3*paint.Wave(c.age, time.Second)).Paragraph("Working…", area, paint.Strong(26, paint.Soft))
	case c.result.err != nil:
		pen.Paragraph(sentence(c.result.err.Error()), area, paint.Strong(26, paint.Warning))
	default:
		pen.Paragraph(c.result.message, area, paint.Strong(26, paint.Ink))
	}
	pen.Hints(paint.Press(ui.B, "Back"))
}
