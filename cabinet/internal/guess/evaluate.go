package guess

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// doubt is how far a value can be trusted.
type doubt uint8

const (
	exact   doubt = iota
	typical       // the variable had this value once
	unknown       // a stand-in; as a condition, it may go either way
)

// standIn is the value of an unknown number: well inside any screen.
const standIn = 10

// A value is a number or a text. Texts have one byte a character.
type value struct {
	number float64
	text   string
	isText bool
	keyed  bool // it depends on the key pressed
	doubt  doubt
}

func (v value) withNumber(n float64) value {
	v.number, v.text, v.isText = n, "", false
	return v
}

func (v value) withText(text string) value {
	v.number, v.text, v.isText = 0, text, true
	return v
}

// A binding is the newest link in a chain of the variables that hold something of the key.
type binding struct {
	name  string
	value value
	older *binding
}

func (b *binding) find(name string) (value, bool) {
	for ; b != nil; b = b.older {
		if b.name == name {
			return b.value, b.value.keyed
		}
	}
	return value{}, false
}

func (t *trial) variable(name string, bound *binding) value {
	if v, ok := bound.find(name); ok {
		return v
	}
	if v, ok := t.settings[name]; ok {
		return v
	}
	if v, ok := t.seen[name]; ok {
		return v
	}
	return value{number: standIn, isText: strings.Contains(name, "$"), doubt: unknown}
}

func (t *trial) evaluate(e *expr, bound *binding) value {
	switch e.kind {
	case numberToken:
		return value{number: e.number}
	case textToken:
		return value{text: e.text, isText: true}
	}
	var result value
	var room [3]value
	operands := room[:0]
	for _, operand := range e.operands {
		v := t.evaluate(operand, bound)
		operands, result.keyed, result.doubt = append(operands, v), result.keyed || v.keyed, max(result.doubt, v.doubt)
	}
	switch {
	case e.kind == nameToken:
		if whole, ok := bound.find(e.text); ok && whole.isText {
			return whole // a slice of one character
		}
		return t.variable(e.variable(), bound)
	case len(operands) == 2 && isRelation(e.token):
		return t.compare(e.text, operands[0], operands[1], result)
	case len(operands) == 2 && precedenceOf(e.token) > 0:
		return t.operate(e.text, operands[0], operands[1], result)
	}
	return t.call(e.text, room, len(operands), result)
}

func (t *trial) truth(holds bool) float64 {
	switch {
	case !holds:
		return 0
	case t.sinclair:
		return 1
	}
	return -1
}

// compare takes a comparison that it cannot settle as true, which is right for
// the usual guard against leaving the screen.
func (t *trial) compare(relation string, a, b, result value) value {
	isEquality := relation == "=" || relation == "<>"
	if result.doubt == unknown || result.doubt == typical && !(result.keyed && isEquality) {
		result.doubt = unknown
		return result.withNumber(t.truth(true))
	}
	order := cmp.Or(cmp.Compare(a.text, b.text), cmp.Compare(a.number, b.number))
	holds := strings.Contains(relation, "<=>"[order+1:order+2])
	if result.doubt = exact; result.keyed {
		t.decide(t.truth(holds))
		t.tests = t.tests || !a.isText || a.text != "" && b.text != ""
	}
	return result.withNumber(t.truth(holds))
}

func (t *trial) operate(operator string, a, b, result value) value {
	isZero := func(v value) bool { return v.doubt == exact && !v.isText && v.number == 0 }
	isTrue := func(v value) bool { return v.doubt == exact && v.number == t.truth(true) }
	if (operator == "AND" || operator == "*") && (isZero(a) || isZero(b)) || operator == "OR" && (isTrue(a) || isTrue(b)) {
		result.doubt = exact
	}
	x, y := a.number, b.number
	switch {
	case a.isText && operator == "+":
		const longest = 255
		text := a.text + b.text
		if a.keyed && a.text != "" {
			result.doubt = a.doubt // what follows only guards ASC against an empty text
		}
		return result.withText(text[:min(len(text), longest)])
	case t.sinclair && operator == "AND" && y == 0:
		result.isText = a.isText
		return result
	case t.sinclair && operator == "OR" && y != 0:
		return result.withNumber(1)
	case t.sinclair && (operator == "AND" || operator == "OR"):
		result.number, result.text, result.isText = x, a.text, a.isText
		return result
	}
	return result.withNumber(arithmetic(operator, x, y))
}

func arithmetic(operator string, x, y float64) float64 {
	switch operator {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "AND":
		return float64(whole(x) & whole(y))
	case "OR":
		return float64(whole(x) | whole(y))
	case "XOR":
		return float64(whole(x) ^ whole(y))
	case "/":
		return x / cmp.Or(y, 1)
	case `\`:
		return math.Trunc(x / cmp.Or(y, 1))
	case "MOD":
		return math.Mod(x, cmp.Or(y, 1))
	}
	return math.Pow(x, y)
}

// whole converts in the same way on every processor, whatever the number.
func whole(n float64) int {
	if math.Abs(n) < 1<<30 {
		return int(n)
	}
	return 0
}

func (t *trial) call(function string, operands [3]value, count int, result value) value {
	a, b := operands[0], operands[1]
	clamp := func(n float64) int { return min(max(whole(n), 0), len(a.text)) }
	switch function {
	case "INKEY$", "INPUT$":
		if count < 2 {
			t.read |= keys
			return value{text: t.press.text, isText: true, keyed: true}
		}
	case "PEEK", "IN", "INP", "STICK", "STRIG":
		if n, device := t.port(function, whole(a.number)&0xFFFF, t.press); device != 0 && a.doubt != unknown {
			t.read |= device
			return value{number: float64(n), keyed: true}
		}
		return value{number: standIn, doubt: unknown}
	case "-":
		return result.withNumber(-a.number)
	case "+", "INT":
		return result.withNumber(math.Floor(a.number))
	case "ABS":
		return result.withNumber(math.Abs(a.number))
	case "SGN":
		return result.withNumber(float64(cmp.Compare(a.number, 0)))
	case "PI":
		return result.withNumber(math.Pi)
	case "NOT":
		if result.doubt == unknown {
			return result.withNumber(t.truth(true))
		} else if t.sinclair {
			return result.withNumber(t.truth(a.number == 0))
		}
		return result.withNumber(float64(^whole(a.number)))
	case "ASC", "CODE":
		t.counts = t.counts || a.keyed
		return result.withNumber(float64((a.text + "\x00")[0]))
	case "CVI":
		pair := a.text + "\x00\x00"
		return result.withNumber(float64(pair[0]) + 256*float64(pair[1]))
	case "VAL":
		t.digits = t.digits || a.keyed
		return result.withNumber(numberOf(a.text))
	case "LEN":
		return result.withNumber(float64(len(a.text)))
	case "CHR$":
		return result.withText(string([]byte{byte(whole(a.number))}))
	case "STR$":
		return result.withText(strconv.Itoa(whole(a.number)))
	case "LEFT$":
		return result.withText(a.text[:clamp(b.number)])
	case "RIGHT$":
		return result.withText(a.text[len(a.text)-clamp(b.number):])
	case "MID$":
		if count < 3 {
			return result.withText(a.text[clamp(b.number-1):])
		}
		return result.withText(a.text[clamp(b.number-1):max(clamp(b.number-1+operands[2].number), clamp(b.number-1))])
	case "INSTR":
		if count == 3 {
			a, b = b, operands[2]
		}
		if result.number = float64(strings.Index(a.text, b.text) + 1); result.keyed && result.doubt != unknown {
			result.doubt, t.tests = exact, true
			t.decide(result.number)
		}
		return result
	}
	return value{number: standIn, isText: strings.HasSuffix(function, "$"), doubt: unknown}
}
