package guess

import (
	"regexp"
	"slices"

	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// portInData matches machine code, in DATA, that loads from a C64's joystick port.
var portInData = regexp.MustCompile(`\b17[234],([01]),220\b`)

// joystick returns the prefix of the keys of the joystick that the program reads, or "".
func (g *guesser) joystick() machines.Key {
	var read devices
	for _, s := range g.statements {
		read |= s.reads
	}
	// Machine code shows only in a run. A Spectrum's second joystick is its keyboard.
	if g.scout.reads[machines.Joystick1] > 0 {
		read |= joystick1
	}
	if g.scout.reads[machines.Joystick2] > 0 && !g.sinclair {
		read |= joystick2
	}
	if g.petscii && read&(joystick1|joystick2) == 0 {
		data := ""
		for _, s := range g.statements {
			for _, t := range s.tokens {
				if s.verb == "DATA" {
					data += "," + t.text
				}
			}
		}
		for _, m := range portInData.FindAllStringSubmatch(regexp.MustCompile(`[ ,]+`).ReplaceAllString(data, ","), -1) {
			read |= map[string]devices{"0": joystick2, "1": joystick1}[m[1]]
		}
	}
	switch {
	case read&joystick2 != 0 && (g.petscii || read&joystick1 == 0):
		return "joy2-"
	case read&joystick1 != 0:
		return "joy1-"
	}
	return ""
}

// stickGating is four-way if a diagonal does nothing where its two parts each do something.
func (g *guesser) stickGating() config.Gating {
	const steps = 60
	gating := config.EightWay
	for at, s := range g.statements {
		if s.reads&(joystick1|joystick2) == 0 {
			continue
		}
		outcome := func(stick int) uint64 {
			return g.try(at, press{stick: stick}, steps, func(place) bool { return true }).outcome
		}
		// No stick can go up and down at once, so no program has a use for that.
		inert := []uint64{outcome(0), outcome(1<<up | 1<<down)}
		switch {
		case slices.Contains(inert, outcome(1<<left)):
		case slices.Contains(inert, outcome(1<<left|1<<up)):
			gating = config.FourWay
		default:
			return config.EightWay
		}
	}
	return gating
}
