package config

import (
	"regexp"
	"time"

	"basic-cabinet/machines"
)

// Rules are how a program is played.
type Rules struct {
	Speed    float64
	CapsLock bool
	// EarlyKeyboard is for a program that reads the keyboard as the computer's first boards gave it.
	EarlyKeyboard bool
	// DiskDrive is for a program that keeps files, on a computer that may have no drive.
	DiskDrive bool
	// Paddles has the joysticks turn a pair of those.
	Paddles bool
	// Forerunner has a Model 200 pass for a Model 100.
	Forerunner bool
	// LaterDisplay gives the PC an EGA.
	LaterDisplay bool
	// DiskMenu is the file that the program runs when it is over. The game ends there.
	DiskMenu string
	Gating   Gating
	Controls Controls
	Player2  Controls // empty if every pad is player 1
	// MoreKeys have no button, and are picked from a list.
	MoreKeys []Binding
	// JoystickRange is what an analogue joystick reads. The zero value is the computer's own.
	JoystickRange machines.JoystickRange
	Prompts       []Prompt
	Score         *ScoreRule
	// FastForward hurries the machine while any one of its rules holds.
	FastForward []FastForward
	// Tweaks belong to one listing, so an original has none of its remake's.
	Tweaks []Tweak
}

// Gating is how many ways the stick goes.
type Gating int

// The gatings.
const (
	FourWay  Gating = 4 // one direction at a time, the latest
	EightWay Gating = 8
)

// DefaultRules are those of a game.toml that sets none.
func DefaultRules() Rules { return Rules{Speed: 1, Gating: EightWay} }

// A Prompt lets the pad pick an answer while the program waits with Screen on show,
// within Lines, and in a loop through ReadAt. Any two of the three may be nil.
type Prompt struct {
	Screen *regexp.Regexp
	Lines  *LineRange
	// ReadAt has the statements that read the answer, in a loop that may be slow or range far.
	ReadAt []machines.Position
	// StartAt and OverAt are for a subroutine that waits for several questions.
	// This is its question from one of the first statements until one of the others.
	StartAt, OverAt []machines.Position
	// InPlay keeps the list open after an answer, for a game that is played by picking keys.
	InPlay bool
	// Keyboard offers the on-screen keyboard in place of Answers, where a program has an INPUT routine of its own.
	Keyboard bool
	Title    string
	Answers  []Answer
}

// An Answer is one choice of a Prompt.
type Answer struct {
	Label string
	Type  string
	// Key, if set, is pressed in place of typing, as for a function key.
	Key machines.Key
}

// A ScoreRule reads the score from a running program.
type ScoreRule struct {
	// The score is in Variable, or in the first group of Screen.
	Variable string
	Screen   *regexp.Regexp
	// What is read is multiplied by Scale, and Offset is added.
	Scale, Offset float64
	// A round is over when Over is on the screen, when one of OverLines or of the
	// statements OverAt runs, or when the program ends.
	Over      *regexp.Regexp
	OverLines *LineRange
	OverAt    []machines.Position
	// StartAt is for a Variable that has other uses: it is the score only from one of these statements until the round is over.
	StartAt    []machines.Position
	LowestWins bool
	// Versus names a variable that is not 0 in a two-player round, which enters no table.
	Versus string
	// Edition counts, from 1, the game's ways of scoring. Each has tables of its own.
	Edition int
}

// A FastForward holds while all the conditions that it sets do.
type FastForward struct {
	Lines  *LineRange
	Screen *regexp.Regexp
	// Busy holds once the program has not looked at any key or joystick for this long.
	Busy time.Duration
}

func (r *Rules) read(t *table, keyboard machines.Keyboard) {
	number(t, "speed", &r.Speed, 0.01, machines.MaxSpeed)
	t.flag("caps_lock", &r.CapsLock)
	t.flag("early_keyboard", &r.EarlyKeyboard)
	t.flag("disk_drive", &r.DiskDrive)
	t.flag("paddles", &r.Paddles)
	t.flag("model100", &r.Forerunner)
	t.flag("ega", &r.LaterDisplay)
	t.localFile("disk_menu", &r.DiskMenu)
	numberOf(t, "gating", &r.Gating, FourWay, EightWay)
	t.joystickRange("joystick_range", &r.JoystickRange)
	t.within("controls", func(t *table) {
		r.Controls, r.MoreKeys = t.controls(keyboard), t.moreKeys(keyboard)
		t.within("player2", func(t *table) { r.Player2 = t.controls(keyboard) })
	})
	if t.has("prompt") {
		r.Prompts = nil
	}
	if t.has("fast_forward") {
		r.FastForward = nil
	}
	if t.has("tweak") {
		r.Tweaks = nil
	}
	t.each("tweak", func(t *table) {
		if tweak, ok := t.tweak(); ok {
			r.Tweaks = append(r.Tweaks, tweak)
		}
	})
	t.each("prompt", func(t *table) {
		if prompt, ok := t.prompt(keyboard); ok {
			r.Prompts = append(r.Prompts, prompt)
		}
	})
	t.within("score", func(t *table) { r.Score = t.scoreRule() })
	t.each("fast_forward", func(t *table) {
		var rule FastForward
		t.lineRange("lines", &rule.Lines)
		t.pattern("screen", &rule.Screen)
		t.duration("busy", &rule.Busy)
		if rule == (FastForward{}) {
			t.complain("", "needs lines, screen or busy")
			return
		}
		r.FastForward = append(r.FastForward, rule)
	})
}

func (t *table) prompt(keyboard machines.Keyboard) (p Prompt, ok bool) {
	t.pattern("screen", &p.Screen)
	t.lineRange("lines", &p.Lines)
	t.positions("read_at", &p.ReadAt)
	t.positions("start_at", &p.StartAt)
	t.positions("over_at", &p.OverAt)
	if t.has("over_at") && !t.has("start_at") {
		t.complain("over_at", "needs start_at")
	}
	t.flag("in_play", &p.InPlay)
	t.flag("keyboard", &p.Keyboard)
	t.text("title", &p.Title)
	t.each("answers", func(t *table) {
		var answer Answer
		t.text("type", &answer.Type)
		t.machineKey("key", keyboard, &answer.Key)
		answer.Label = answer.Type + string(answer.Key)
		t.text("label", &answer.Label)
		if (answer.Type != "") == t.has("key") {
			t.complain("", `needs type, the text to send, such as "1\n", or else one key`)
			return
		}
		for _, char := range answer.Type {
			if _, ok := keyFor(keyboard, char); !ok && keyboard.KeyFor != nil {
				t.complain("type", "this computer cannot type %q", char)
				return
			}
		}
		p.Answers = append(p.Answers, answer)
	})
	hasPlace := t.has("screen") || t.has("lines") || t.has("read_at")
	switch {
	case p.Keyboard && t.has("answers"):
		t.complain("keyboard", "takes the place of answers, so leave one out")
	case p.Keyboard && !hasPlace:
		t.complain("", "needs screen, lines or read_at")
	case !p.Keyboard && (!hasPlace || !t.has("answers")):
		t.complain("", "needs screen and answers, or lines and answers, or read_at and answers")
	}
	isPlaced := p.Screen != nil || p.Lines != nil || p.ReadAt != nil
	offersOneThing := p.Keyboard != (len(p.Answers) > 0)
	return p, isPlaced && offersOneThing
}

func (t *table) scoreRule() *ScoreRule {
	rule := &ScoreRule{Scale: 1, Edition: 1}
	t.text("variable", &rule.Variable)
	t.pattern("screen", &rule.Screen)
	number(t, "scale", &rule.Scale, -1e6, 1e6)
	number(t, "offset", &rule.Offset, -1e9, 1e9)
	t.pattern("over", &rule.Over)
	t.lineRange("over_lines", &rule.OverLines)
	t.positions("over_at", &rule.OverAt)
	t.positions("start_at", &rule.StartAt)
	t.flag("lowest_wins", &rule.LowestWins)
	t.text("versus", &rule.Versus)
	number(t, "edition", &rule.Edition, 1, 9999)
	switch {
	case t.has("variable") == t.has("screen"):
		t.complain("", "needs either variable or screen")
	case rule.Screen != nil && rule.Screen.NumSubexp() == 0:
		t.complain("screen", `needs brackets round the number, as in 'SCORE:\s*(\d+)'`)
	case rule.Screen != nil || rule.Variable != "":
		return rule
	}
	return nil
}

// positions reads pairs of a line and a statement within it, which a game.toml counts from 1.
func (t *table) positions(key string, into *[]machines.Position) {
	const wanted = "a list of lines, each with one of its statements, such as [[40, 3], [90, 1]]"
	pairs, _ := decode[[][2]uint16](t, key, wanted)
	for _, pair := range pairs {
		if pair[1] == 0 {
			t.complain(key, "must be %s", wanted)
			return
		}
		*into = append(*into, machines.Position{Line: machines.LineNumber(pair[0]), Statement: int(pair[1]) - 1})
	}
}

func (t *table) joystickRange(key string, into *machines.JoystickRange) {
	const wanted = "three rising numbers from 0 to 255, such as [5, 60, 120]"
	values, ok := decode[[3]uint8](t, key, wanted)
	switch {
	case !ok:
	case values[0] >= values[1] || values[1] >= values[2]:
		t.complain(key, "must be %s", wanted)
	default:
		*into = machines.JoystickRange{Low: values[0], Centre: values[1], High: values[2]}
	}
}
