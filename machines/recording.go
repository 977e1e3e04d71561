package machines

import (
	"slices"
	"time"
)

type recording struct {
	script Script
	open   map[Key]int // index in script of each key that is down
}

// Record starts noting every key that the machine receives.
func (r *Runner) Record() { r.recording = &recording{open: map[Key]int{}} }

// Recording returns the keys noted since Record. Scheduled on a machine loaded
// with the same options, they repeat the run exactly.
func (r *Runner) Recording() Script {
	if r.recording == nil {
		return nil
	}
	script := slices.Clone(r.recording.script)
	for _, i := range r.recording.open {
		script[i].Held = r.now - script[i].At
	}
	return script
}

func (rec *recording) note(key Key, down bool, now time.Duration) {
	switch {
	case rec == nil:
	case down:
		rec.open[key] = len(rec.script)
		rec.script = append(rec.script, Press{At: now, Key: key})
	default:
		if i, ok := rec.open[key]; ok {
			rec.script[i].Held = now - rec.script[i].At
			delete(rec.open, key)
		}
	}
}
