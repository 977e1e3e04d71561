package firmware

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"math/bits"

	"basic-cabinet/machines/internal/basic"
	"basic-cabinet/machines/internal/model200/number"
)

// numbers is the interpreter's arithmetic. A Single or Double value holds a
// number.Decimal; all arithmetic on either is done in 14 digits.
type numbers struct {
	in   *basic.Interpreter
	calc number.Calculator
}

// What moving and converting values costs, in cycles, around the arithmetic itself.
const (
	cyclesPerByteMoved = 40
	cyclesLoad         = 130
	cyclesChangeType   = 150 // choosing the conversion for an assignment
	cyclesCheckInteger = 92
	cyclesCheckDouble  = 76
	cyclesWiden        = 190
	cyclesHoldSingle   = 35
	cyclesHoldDouble   = 88

	cyclesPairIntegers = 173
	cyclesPairSingles  = 420
	cyclesPairMixed    = 740
	cyclesPairDoubles  = 780

	cyclesIntegerAdd      = 138
	cyclesIntegerSubtract = 262
	cyclesIntegerMultiply = 1320
	cyclesPerSetBit       = 14
	cyclesMultiplyByZero  = 64
	cyclesIntegerDivide   = 2480
	cyclesIntegerCompare  = 65
	cyclesRedoInDecimal   = 450
)

func decimalValue(t basic.Type, d number.Decimal) basic.Value {
	return basic.Value{Type: t, Bits: uint64(d)}
}

// settle charges for the calculator's work, and raises its error.
func (n *numbers) settle() {
	cycles, err := n.calc.Cycles, n.calc.Err
	n.calc = number.Calculator{}
	n.in.Charge(basic.Cycles(cycles))
	switch {
	case err == nil:
	case errors.Is(err, number.ErrOverflow):
		n.in.Fail(basic.Overflow)
	case errors.Is(err, number.ErrDivisionByZero):
		n.in.Fail(basic.DivisionByZero)
	default:
		n.in.Fail(basic.IllegalCall)
	}
}

func (n *numbers) result(t basic.Type, d number.Decimal) basic.Value {
	n.settle()
	return decimalValue(t, d)
}

// decimal returns a value's digits. The caller settles.
func (n *numbers) decimal(v basic.Value) number.Decimal {
	if v.Type == basic.Integer {
		return n.calc.FromInt(int(v.Integer()))
	}
	return number.Decimal(v.Bits)
}

// double is decimal, at the cost of CDBL.
func (n *numbers) double(v basic.Value) number.Decimal {
	if v.Type == basic.Double {
		n.calc.Cycles += cyclesCheckDouble
	} else {
		n.calc.Cycles += cyclesWiden
	}
	return n.decimal(v)
}

func (n *numbers) Whole(whole int) basic.Value {
	if basic.FitsInteger(whole) {
		return basic.IntegerValue(int16(whole))
	}
	return n.unsigned(whole)
}

// unsigned makes an address or a size, which is a Single even when it is small.
func (n *numbers) unsigned(whole int) basic.Value {
	return n.result(basic.Single, n.calc.FromInt(whole))
}

func (n *numbers) Int(v basic.Value) int16 {
	if v.Type == basic.Integer {
		n.in.Charge(cyclesCheckInteger)
		return v.Integer()
	}
	whole := n.calc.ToInt(number.Decimal(v.Bits))
	n.settle()
	return whole
}

// address takes 65536 off a number above 32767, in single precision, and cuts that to an integer.
func (n *numbers) address(v basic.Value) uint16 {
	const (
		signedLimit, addressSpace number.Decimal = 0x45_32768000000000, 0x45_65536000000000
		cyclesTest, cyclesWrap                   = 560, 480
	)
	if d := number.Decimal(v.Bits); v.Type != basic.Integer && !d.IsNegative() {
		n.calc.Cycles += cyclesTest
		if v.Type == basic.Double {
			d = n.calc.ToSingle(d)
		}
		if d >= addressSpace {
			n.calc.Err = number.ErrOverflow
		} else if d >= signedLimit {
			n.calc.Cycles += cyclesWrap
			d = n.calc.Add(d, addressSpace.Neg())
		}
		v = decimalValue(basic.Single, d)
	}
	return uint16(n.Int(v))
}

func (n *numbers) Convert(v basic.Value, to basic.Type) basic.Value {
	switch {
	case to == basic.Integer:
		return basic.IntegerValue(n.Int(v))
	case to == basic.Double:
		return n.result(to, n.double(v))
	case v.Type == basic.Double:
		return n.result(to, n.calc.ToSingle(number.Decimal(v.Bits)))
	}
	n.calc.Cycles += cyclesCheckDouble
	return n.result(to, n.decimal(v))
}

func unpack(t basic.Type, stored []byte) basic.Value {
	switch t {
	case basic.Integer:
		return basic.IntegerValue(int16(binary.LittleEndian.Uint16(stored)))
	case basic.Single:
		return basic.Value{Type: t, Bits: uint64(binary.BigEndian.Uint32(stored)) << 32}
	}
	return basic.Value{Type: t, Bits: binary.BigEndian.Uint64(stored)}
}

func pack(v basic.Value, stored []byte) {
	switch v.Type {
	case basic.Integer:
		binary.LittleEndian.PutUint16(stored, uint16(v.Bits))
	case basic.Single:
		binary.BigEndian.PutUint32(stored, uint32(v.Bits>>32))
	default:
		binary.BigEndian.PutUint64(stored, v.Bits)
	}
}

func (n *numbers) Load(t basic.Type, stored []byte) basic.Value {
	n.in.Charge(basic.Cycles(cyclesLoad + cyclesPerByteMoved*len(stored)))
	return unpack(t, stored)
}

func (n *numbers) Store(v basic.Value, t basic.Type, stored []byte) {
	if v.Type != t {
		n.in.Charge(cyclesChangeType)
		v = n.Convert(v, t)
	}
	n.in.Charge(basic.Cycles(cyclesPerByteMoved * len(stored)))
	pack(v, stored)
}

func (n *numbers) Hold(v basic.Value) basic.Value {
	switch v.Type {
	case basic.Single:
		n.in.Charge(cyclesHoldSingle)
	case basic.Double:
		n.in.Charge(cyclesHoldDouble)
	}
	return v
}

// pair brings two operands, not both integers, to a common type.
func (n *numbers) pair(left, right basic.Value) (a, b number.Decimal) {
	switch {
	case left.Type == basic.Double:
		n.calc.Cycles += cyclesPairDoubles
		return n.decimal(left), n.double(right)
	case right.Type == basic.Double:
		n.calc.Cycles += cyclesPairMixed
		return n.double(left), n.decimal(right)
	case left.Type == basic.Integer:
		n.calc.Cycles += cyclesPairMixed
	default:
		n.calc.Cycles += cyclesPairSingles
		if right.Type == basic.Integer {
			n.calc.Cycles += cyclesWiden / 2
		}
	}
	return n.decimal(left), n.decimal(right)
}

func (n *numbers) Arithmetic(op basic.Operator, left, right basic.Value) basic.Value {
	switch {
	case op == basic.IntegerDivide || op == basic.Modulo:
		return n.divideIntegers(op, n.Int(left), n.Int(right))
	case left.Type == basic.Integer && right.Type == basic.Integer:
		return n.onIntegers(op, left.Integer(), right.Integer())
	}
	a, b := n.pair(left, right)
	if left.Type == basic.Double || right.Type == basic.Double {
		return n.onDecimals(op, a, b)
	}
	return n.onSingles(op, a, b)
}

// onSingles has the operands in the opposite accumulators, which changes the time.
func (n *numbers) onSingles(op basic.Operator, a, b number.Decimal) basic.Value {
	const cyclesTurnForDivision, cyclesTurnForPower = 130, 1540
	switch op {
	case basic.Subtract:
		return n.onDecimals(basic.Add, b.Neg(), a)
	case basic.Divide:
		n.calc.Cycles += cyclesTurnForDivision
	case basic.Power:
		n.calc.Cycles += cyclesTurnForPower
	default:
		a, b = b, a
	}
	return n.onDecimals(op, a, b)
}

func (n *numbers) onDecimals(op basic.Operator, a, b number.Decimal) basic.Value {
	switch op {
	case basic.Add:
		a = n.calc.Add(a, b)
	case basic.Subtract:
		a = n.calc.Sub(a, b)
	case basic.Multiply:
		a = n.calc.Mul(a, b)
	case basic.Divide:
		a = n.calc.Div(a, b)
	case basic.Power:
		return n.power(n.calc.Pow(a, b))
	}
	return n.result(basic.Double, a)
}

// power keeps a result an integer where the firmware's own would be.
func (n *numbers) power(d number.Decimal, isInteger bool) basic.Value {
	v := n.result(basic.Double, d)
	if whole, _ := d.Whole(); isInteger {
		return basic.IntegerValue(int16(whole))
	}
	return v
}

func (n *numbers) onIntegers(op basic.Operator, a, b int16) basic.Value {
	n.calc.Cycles += cyclesPairIntegers
	switch {
	case op == basic.Power:
		return n.power(n.calc.IntPow(a, b))
	case op == basic.Add:
		n.calc.Cycles += cyclesIntegerAdd
	case op == basic.Subtract:
		n.calc.Cycles += cyclesIntegerSubtract
	case op == basic.Multiply && b == 0:
		n.calc.Cycles += cyclesMultiplyByZero
	case op == basic.Multiply:
		n.calc.Cycles += cyclesIntegerMultiply + cyclesPerSetBit*bits.OnesCount16(uint16(max(b, -b)))
	}
	if exact, ok := op.OnIntegers(a, b); ok && basic.FitsInteger(exact) {
		n.settle()
		return basic.IntegerValue(int16(exact))
	}
	n.calc.Cycles += cyclesRedoInDecimal
	return n.onDecimals(op, n.calc.FromInt(int(a)), n.calc.FromInt(int(b)))
}

func (n *numbers) divideIntegers(op basic.Operator, a, b int16) basic.Value {
	exact, ok := op.OnIntegers(a, b)
	if !ok {
		n.in.Fail(basic.DivisionByZero)
	}
	n.in.Charge(cyclesIntegerDivide)
	return n.Whole(exact)
}

func (n *numbers) Compare(left, right basic.Value) int {
	const cyclesSaved = 200 // singles are compared where they lie, without widening
	if left.Type == basic.Integer && right.Type == basic.Integer {
		n.in.Charge(cyclesPairIntegers + cyclesIntegerCompare)
		return cmp.Compare(left.Integer(), right.Integer())
	}
	order := n.calc.Compare(n.pair(left, right))
	if left.Type != basic.Double && right.Type != basic.Double {
		n.calc.Cycles -= cyclesSaved
		if left.Type == right.Type {
			n.calc.Cycles -= 2 * cyclesSaved
		}
	}
	n.settle()
	return order
}

// StepCounter is NEXT. It stores a Single's sum cut to six digits, not rounded.
func (n *numbers) StepCounter(stored []byte, step, limit basic.Value) int {
	const cyclesSingle, cyclesDouble = 900, 1950
	if step.Type == basic.Single {
		n.calc.Cycles += cyclesSingle
	} else {
		n.calc.Cycles += cyclesDouble
	}
	sum := n.calc.Add(number.Decimal(step.Bits), number.Decimal(unpack(step.Type, stored).Bits))
	pack(n.result(step.Type, sum), stored)
	order := n.calc.Compare(number.Decimal(unpack(step.Type, stored).Bits), number.Decimal(limit.Bits))
	n.settle()
	return order
}

func (n *numbers) Sign(v basic.Value) int {
	const cyclesDecimal = 30
	if v.Type == basic.Integer {
		return cmp.Compare(v.Integer(), 0)
	}
	n.in.Charge(cyclesDecimal)
	return number.Decimal(v.Bits).Sign()
}

func (n *numbers) Negate(v basic.Value) basic.Value {
	const cyclesInteger = 100
	if v.Type == basic.Integer {
		n.in.Charge(cyclesInteger)
		return n.Whole(-int(v.Integer()))
	}
	return decimalValue(v.Type, number.Decimal(v.Bits).Neg())
}

func (n *numbers) Parse(text []byte, _ basic.Type) (basic.Value, int) {
	numeral := n.calc.Parse(text)
	n.settle()
	whole, small := numeral.Value.Whole()
	switch {
	case numeral.Kind == number.Double:
		return decimalValue(basic.Double, numeral.Value), numeral.Length
	case numeral.Kind == number.Integer, small && whole == math.MinInt16 && numeral.Value.Significant() == 5:
		return basic.IntegerValue(int16(whole)), numeral.Length
	}
	return decimalValue(basic.Single, numeral.Value), numeral.Length
}

func (n *numbers) Format(text []byte, v basic.Value) []byte {
	text = n.calc.Append(text, n.double(v))
	n.settle()
	return text
}

func (n *numbers) Decimal(digits []byte, v basic.Value) basic.Decimal {
	const cyclesLayOut = 6900
	d := n.double(v)
	n.calc.Cycles += cyclesLayOut
	n.settle()
	if d.IsZero() {
		return basic.Decimal{Digits: digits, Letter: 'E'}
	}
	for place := range d.Significant() {
		digits = append(digits, '0'+d.Digit(place))
	}
	return basic.Decimal{Digits: digits, Point: d.Exponent(), Precision: number.DoubleDigits, Negative: d.IsNegative(), Letter: 'E'}
}

func (n *numbers) Inspect(t basic.Type, stored []byte) float64 {
	v := unpack(t, stored)
	if t == basic.Integer {
		return float64(v.Integer())
	}
	return number.Decimal(v.Bits).Float()
}
