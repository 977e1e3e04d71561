package number

import "math"

// Pow returns base to a power. A whole exponent is done by repeated squaring,
// any other through logarithms. isInteger says that the work was all in integers.
func (c *Calculator) Pow(base, exponent Decimal) (power Decimal, isInteger bool) {
	if exponent.IsZero() || base.IsZero() {
		return c.trivialPower(exponent.Sign()), true
	}
	c.Cycles += cyclesSave
	n, isWhole := c.exactInt(exponent)
	if !isWhole {
		c.Cycles += cyclesLoad + cyclesExchange
		return c.Exp(c.Mul(c.Log(base), exponent)), false
	}
	if whole, isWhole := c.exactInt(base); isWhole {
		return c.IntPow(whole, n)
	}
	c.Cycles += 4 * cyclesLoad
	return c.reciprocalIf(n < 0, c.squareAndMultiply(One, base, magnitude(n))), false
}

// IntPow is Pow for two integers. It stays with the quicker integer
// multiplication for as long as the products fit.
func (c *Calculator) IntPow(base, exponent int16) (power Decimal, isInteger bool) {
	const setUp, perBit, perProduct, giveUp = 150, 90, 1450, 2600
	if exponent == 0 || base == 0 {
		return c.trivialPower(int(exponent)), true
	}
	c.Cycles += setUp
	fits := func(n int) bool { return n >= math.MinInt16 && n <= math.MaxInt16 }
	result, square, rest := 1, int(base), magnitude(exponent)
	for ; rest > 0; rest >>= 1 {
		nextResult, nextSquare, products := result, square, 0
		if rest&1 == 1 {
			nextResult, products = result*square, products+1
		}
		if rest > 1 {
			nextSquare, products = square*square, products+1
		}
		if !fits(nextResult) || !fits(nextSquare) {
			c.Cycles += giveUp
			return c.reciprocalIf(exponent < 0, c.squareAndMultiply(c.FromInt(result), c.FromInt(square), rest)), false
		}
		c.Cycles += perBit + perProduct*products
		result, square = nextResult, nextSquare
	}
	if exponent < 0 {
		return c.reciprocalIf(true, c.FromInt(result)), false
	}
	return new(Calculator).FromInt(result), true
}

// trivialPower is the power when the base or the exponent is zero.
func (c *Calculator) trivialPower(exponentSign int) Decimal {
	const cycles = 100
	c.Cycles += cycles
	switch {
	case exponentSign == 0:
		return One
	case exponentSign < 0:
		return c.fail(ErrDivisionByZero)
	}
	return Zero
}

func magnitude(n int16) int { return max(int(n), -int(n)) }

func (c *Calculator) exactInt(d Decimal) (int16, bool) {
	c.Cycles += cyclesLoad + cyclesSave + 100
	if c.Compare(c.Floor(d), d) != 0 {
		return 0, false
	}
	return c.tryInt(d)
}

func (c *Calculator) squareAndMultiply(result, square Decimal, exponent int) Decimal {
	const perBit = 100
	for ; exponent > 0; exponent >>= 1 {
		c.Cycles += perBit
		if exponent&1 == 1 {
			c.Cycles += cyclesLoad
			result = c.Mul(result, square)
		}
		if exponent > 1 {
			c.Cycles += cyclesSave + 3*cyclesLoad
			square = c.Mul(square, square)
		}
	}
	return result
}

func (c *Calculator) reciprocalIf(wanted bool, d Decimal) Decimal {
	switch {
	case !wanted:
		return d
	case d.IsZero():
		return c.fail(ErrOverflow)
	}
	c.Cycles += 2 * cyclesLoad
	return c.Div(One, d)
}
