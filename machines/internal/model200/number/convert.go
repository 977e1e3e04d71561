package number

import "math"

// FromInt converts an integer of at most five digits. The firmware finds each
// digit by repeated subtraction, and stops when only zeros are left.
func (c *Calculator) FromInt(n int) Decimal {
	const (
		zero, base, negate            = 187, 275, 145
		perLeadingZero, perDigit, per = 192, 280, 32
	)
	if n == 0 {
		c.Cycles += zero
		return Zero
	}
	c.Cycles += base
	var sign Decimal
	if n < 0 {
		n, sign = -n, signBit
		c.Cycles += negate
	}
	var mantissa register
	length := 0
	for power := 10000; power > 0; power /= 10 {
		digit := n / power
		switch {
		case digit == 0 && length == 0:
			c.Cycles += perLeadingZero
			continue
		case n != 0:
			c.Cycles += perDigit + per*digit
		}
		length++
		mantissa |= register(digit) << (mantissaBits - 4*length)
		n %= power
	}
	return pack(sign, exponentBias+length, mantissa)
}

// Whole returns the whole part of d, if it has at most five digits.
func (d Decimal) Whole() (n int, ok bool) {
	const mostDigits = 5
	if d.IsZero() {
		return 0, true
	}
	if d.Exponent() > mostDigits {
		return 0, false
	}
	for place := range d.Exponent() {
		n = 10*n + int(d.Digit(place))
	}
	return n * d.Sign(), true
}

// ToInt cuts d towards zero, as CINT and every integer argument do.
func (c *Calculator) ToInt(d Decimal) int16 {
	n, ok := c.tryInt(d)
	if !ok {
		c.fail(ErrOverflow)
	}
	return n
}

func (c *Calculator) tryInt(d Decimal) (int16, bool) {
	const fraction, base, perDigit, negate = 275, 336, 200, 130
	n, ok := d.Whole()
	switch {
	case !ok || n < math.MinInt16 || n > math.MaxInt16:
		return 0, false
	case n == 0:
		c.Cycles += fraction
	case n < 0:
		c.Cycles += negate
		fallthrough
	default:
		c.Cycles += base + perDigit*d.Exponent()
	}
	return int16(n), true
}

// ToSingle rounds to six digits, half up.
func (c *Calculator) ToSingle(d Decimal) Decimal {
	const cycles, droppedBits = 330, 4 * (DoubleDigits - SingleDigits)
	c.Cycles += cycles
	if d.IsZero() {
		return Zero
	}
	mantissa := d.mantissa() >> droppedBits
	if d.Digit(SingleDigits) >= 5 {
		mantissa = mantissa.plus(1)
	}
	return c.carried(d, d.biased(), mantissa<<droppedBits)
}

// Fix drops the fraction.
func (c *Calculator) Fix(d Decimal) Decimal {
	const base, perDigit = 175, 58
	c.Cycles += base
	switch dropped := DoubleDigits - d.Exponent(); {
	case d.Exponent() <= 0:
		return Zero
	case dropped > 0:
		c.Cycles += perDigit * (dropped + 1) / 2
		return d >> (4 * dropped) << (4 * dropped)
	}
	return d
}

// Floor is INT: the greatest whole number that is not above d.
func (c *Calculator) Floor(d Decimal) Decimal {
	const watchDropped = 350
	whole := c.Fix(d)
	if !d.IsNegative() || whole == d {
		return whole
	}
	if whole.IsZero() {
		return One.Neg()
	}
	c.Cycles += watchDropped
	return c.Add(whole, One.Neg())
}
