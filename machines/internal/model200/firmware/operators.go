package firmware

import (
	"cmp"
	"math/bits"

	"basic-cabinet/machines/internal/basic"
	"basic-cabinet/machines/internal/model200/number"
)

// What an operator costs, in cycles, before any decimal arithmetic.
const (
	cyclesHoldSingle = 35
	cyclesHoldDouble = 88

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
