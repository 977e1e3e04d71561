package firmware

import (
	"encoding/binary"
	"errors"
	"math"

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

func (n *numbers) Parse(text []byte, _ basic.Type) (basic.Value, int) {
	if len(text) == 0 { // VAL("") is a common idle loop, and returns at once
		return basic.IntegerValue(0), 0
	}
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
