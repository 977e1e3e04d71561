package basic

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"basic-cabinet/machines"
)

// toy is the smallest dialect that exercises the interpreter: host floats, a
// transcript for a screen, and queued lines for a keyboard.
type toy struct {
	*Interpreter
	out   strings.Builder
	typed []string
}

const toyWords = "END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM ON DEFINT DEF PRINT " +
	"ELSE ERROR RESUME WHILE WEND SWAP ERASE LINE POKE KEY$ TAB( SPC( TO FN THEN NOT STEP USING ERR ERL " +
	`+ - * / ^ \ MOD AND OR XOR > = < LEN STRING$ STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ INSTR`

func newToy(names NameFormat, source string, typed ...string) *toy {
	t := &toy{typed: typed}
	modern := names == LongNames
	d := Dialect{
		Numbers: toyNumbers{t},
		Layout: Layout{
			Text: 2, Variables: 4, Arrays: 6, ArraysEnd: 8, StringFloor: 8, StringTop: 10, StringBottom: 12,
			Temporaries: 20, TemporaryCount: 8, Names: names, SingleSize: 4,
			Stack: StackLayout{Size: 200, For: 18, Gosub: 7, While: 7},
		},
		Rules: Rules{
			DefaultType: Single, HugeArray: OutOfMemory, MidStatement: true, IntegerCounters: true, RestoreTakesLine: true,
			PairedLoops: modern, WholeLineInput: modern, UsingExtras: modern,
		},
		Costs:     Costs{Statement: 100, LinePassed: 10, VariablePassed: 1},
		Message:   func(code ErrorCode, line machines.LineNumber) string { return fmt.Sprintf("[%d in %d]", code, line) },
		Character: func(code byte) (uint16, rune) { return uint16(code), rune(code) },
	}
	if names != FlaggedNames {
		d.Layout.Parameters, d.Layout.ParameterBytes = 100, 150
	}
	own := map[string]Keyword{
		"PRINT": {Statement: func() { t.PrintItems(t) }},
		"INPUT": {Statement: func() { t.Input(t) }},
		"LINE":  {Statement: func() { t.ExpectWord("INPUT"); t.LineInput(t) }},
		"POKE":  {Statement: func() { at := t.Int(); t.Expect(','); t.memory[Address(at)] = t.Byte() }},
		"KEY$":  {Function: t.key},
	}
	for i, name := range strings.Fields(toyWords) {
		keyword := own[name]
		keyword.Name, keyword.Token = name, Token(0x80+i)
		d.Keywords = append(d.Keywords, keyword)
	}
	t.Interpreter = New(d, new(Memory))
	t.load(source)
	return t
}

func (t *toy) load(source string) {
	const start = 0x401
	var pairs []string
	for _, keyword := range t.Keywords {
		pairs = append(pairs, keyword.Name, string([]byte{byte(keyword.Token)}))
	}
	tokenise, at := strings.NewReplacer(pairs...), Address(start)
	for i, line := range strings.Split(source, "\n") {
		parts := strings.Split(strings.ReplaceAll(line, "ELSE", ":ELSE"), `"`)
		for j := 0; j < len(parts); j += 2 {
			parts[j] = tokenise.Replace(parts[j])
		}
		next := at + lineHeaderSize + Address(copy(t.memory[at+lineHeaderSize:], strings.Join(parts, `"`))) + 1
		t.setPointer(at, next)
		t.setPointer(at+2, Address(i+1))
		at = next
	}
	t.setPointer(t.Layout.Text, start)
	t.setPointer(t.Layout.Variables, at+2)
	t.setPointer(t.Layout.StringTop, at+1000)
	t.Restart()
}

// run returns the transcript, with any error's message, and the cycles spent.
func (t *toy) run(steps int) (string, Cycles) {
	var spent Cycles
	for ; steps > 0 && t.Status().State == machines.Running; steps-- {
		spent += t.Step()
	}
	return t.out.String() + t.Status().Message, spent
}

func (t *toy) key() Value {
	v, ok := t.Awaited()
	if !ok {
		t.Await(t)
	}
	return v
}

func (t *toy) Poll() bool {
	line, ok := t.Line()
	if ok {
		t.DeliverString(line)
	}
	return ok
}

func (t *toy) PrintText(text []byte)     { t.out.Write(text) }
func (t *toy) PrintNumber(digits []byte) { t.out.Write(digits) }
func (t *toy) NextZone()                 { t.out.WriteByte(',') }
func (t *toy) Tab(column int)            { fmt.Fprintf(&t.out, "<tab%d>", column) }
func (t *toy) Spaces(count int)          { fmt.Fprintf(&t.out, "<spc%d>", count) }
func (t *toy) EndLine()                  { t.out.WriteByte('|') }
func (t *toy) Complain(c Complaint)      { t.out.WriteString([]string{"redo ", "extra "}[c]) }

func (t *toy) Ask(p Prompt) {
	t.out.Write(p.Text)
	if p.More {
		t.out.WriteByte('?')
	}
	if p.Question {
		t.out.WriteByte('?')
	}
}

func (t *toy) Line() ([]byte, bool) {
	if len(t.typed) == 0 {
		return nil, false
	}
	line := t.typed[0]
	t.typed = t.typed[1:]
	return []byte(line), true
}

func single(x float64) Value { return Value{Single, uint64(math.Float32bits(float32(x)))} }

func float(v Value) float64 {
	if v.Type == Integer {
		return float64(v.Integer())
	}
	return float64(math.Float32frombits(uint32(v.Bits)))
}

func (t *toy) Whole(n int) Value                     { return single(float64(n)) }
func (t *toy) Hold(v Value) Value                    { return v }
func (t *toy) Compare(a, b Value) int                { return cmp.Compare(float(a), float(b)) }
func (t *toy) Sign(v Value) int                      { return cmp.Compare(float(v), 0) }
func (t *toy) Negate(v Value) Value                  { return single(0 - float(v)) }
func (t *toy) Format(dst []byte, v Value) []byte     { return fmt.Appendf(dst, "% g", float32(float(v))) }
func (t *toy) Inspect(k Type, stored []byte) float64 { return float(toyNumbers{t}.Load(k, stored)) }

func (t *toy) Convert(v Value, to Type) Value {
	if to == Integer {
		return IntegerValue(int16(float(v)))
	}
	return single(float(v))
}

// toyNumbers adds the methods whose names the embedded interpreter also has.
type toyNumbers struct{ *toy }

func (toyNumbers) Int(v Value) int16 { return int16(float(v)) }

func (toyNumbers) Load(k Type, stored []byte) Value {
	if k == Integer {
		return Value{Integer, uint64(binary.LittleEndian.Uint16(stored))}
	}
	return Value{Single, uint64(binary.LittleEndian.Uint32(stored))}
}

func (t *toy) Store(v Value, k Type, stored []byte) {
	copy(stored, binary.LittleEndian.AppendUint64(nil, t.Convert(v, k).Bits))
}

func (t *toy) Arithmetic(op Operator, left, right Value) Value {
	a, b := float(left), float(right)
	if op >= IntegerDivide {
		n, _ := op.OnIntegers(int16(a), int16(b))
		return t.Whole(n)
	}
	if op == Divide && b == 0 {
		t.Fail(DivisionByZero)
	}
	return single([]float64{Add: a + b, Subtract: a - b, Multiply: a * b, Divide: a / b, Power: math.Pow(a, b)}[op])
}

var toyNumber = regexp.MustCompile(`^-?[0-9]*\.?[0-9]*`)

func (t *toy) Parse(text []byte, _ Type) (Value, int) {
	digits := toyNumber.Find(text[:min(len(text), 40)])
	x, _ := strconv.ParseFloat(string(digits), 64)
	return single(x), len(digits)
}

func (t *toy) Decimal(dst []byte, v Value) Decimal {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(float(v)), 'e', 6, 64), "e")
	point, _ := strconv.Atoi(exponent)
	digits := strings.TrimRight(strings.Replace(mantissa, ".", "", 1), "0")
	return Decimal{Digits: append(dst, digits...), Point: point + 1, Negative: float(v) < 0, Letter: 'E'}
}
