package guess

import (
	"regexp"
	"slices"
	"strings"

	"basic-cabinet/config"
	"basic-cabinet/machines"
)

// portInData matches machine code, in DATA, that loads from a C64's joystick port.
var portInData = regexp.MustCompile(`\b17[234][ ,]+([01])[ ,]+220\b`)

// joysticks returns the prefixes of the keys of the joysticks that the program reads, the first player's first.
func (g *guesser) joysticks() []machines.Key {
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
		var data strings.Builder
		for _, s := range g.statements {
			for _, t := range s.tokens {
				if s.verb == "DATA" {
					data.WriteString("," + t.text)
				}
			}
		}
		for _, m := range portInData.FindAllStringSubmatch(data.String(), -1) {
			read |= map[string]devices{"0": joystick2, "1": joystick1}[m[1]]
		}
	}
	switch {
	case read&joystick1 != 0 && read&joystick2 != 0 && g.petscii:
		return []machines.Key{"joy2-", "joy1-"}
	case read&joystick1 != 0:
		return []machines.Key{"joy1-"}
	case read&joystick2 != 0:
		return []machines.Key{"joy2-"}
	}
	return nil
}

func stickControls(port machines.Key) config.Controls {
	controls := config.Controls{"a": {Key: port + "fire", Label: "Fire"}}
	for d := range directions {
		controls[config.Control(d.String())] = config.Binding{Key: port + machines.Key(d.String()), Label: "Move"}
	}
	return controls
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
			return g.try(origin{at, nil, func(place) bool { return true }}, press{stick: stick}, steps).outcome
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
