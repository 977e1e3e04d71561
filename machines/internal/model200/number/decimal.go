// Package number is the Model 200's floating point: 14 decimal digits, with the
// firmware's rounding, its inexact division and its polynomials.
//
// Every operation also counts the 8085 cycles that the firmware spends on those
// very digits, because a multiplication can take anything from 3 to 15 ms.
// Bytes that are not decimal digits, which programs POKE into the RND seed, go
// through addition and multiplication as they do on the real processor.
package number

import "errors"

// A Decimal is the eight bytes of a number, the first in the highest place: the
// sign and the exponent plus 64, then 14 BCD digits. Its value is 0.digits × 10^exponent.
// A single-precision number is a Decimal whose last eight digits are zero.
type Decimal uint64

const (
	signBit      Decimal = 1 << 63
	mantissaBits         = 56
	mantissaMask         = 1<<mantissaBits - 1
	exponentBias         = 64
	maxBiased            = 127
)

// The digits that each precision keeps.
const (
	SingleDigits = 6
	DoubleDigits = 14
)

// Some values.
const (
	Zero    Decimal = 0
	One     Decimal = 0x41_10000000000000
	half    Decimal = 0x40_50000000000000
	quarter Decimal = 0x40_25000000000000
)

// The ways an operation can fail.
var (
	ErrOverflow       = errors.New("overflow")
	ErrDivisionByZero = errors.New("division by zero")
	ErrDomain         = errors.New("argument outside the function's domain")
)

// IsZero looks at the first byte only, as the firmware does.
func (d Decimal) IsZero() bool { return d>>mantissaBits == 0 }

// IsNegative reports whether the sign bit is set.
func (d Decimal) IsNegative() bool { return d&signBit != 0 }

// Sign returns -1, 0 or 1.
func (d Decimal) Sign() int {
	switch {
	case d.IsZero():
		return 0
	case d.IsNegative():
		return -1
	}
	return 1
}

// Neg returns -d.
func (d Decimal) Neg() Decimal {
	if d.IsZero() {
		return Zero
	}
	return d ^ signBit
}

// Abs returns d without its sign.
func (d Decimal) Abs() Decimal { return d &^ signBit }

// Exponent is the number of digits before the point; it is negative below 0.1.
func (d Decimal) Exponent() int { return d.biased() - exponentBias }

// Digit returns the digit in a place of the mantissa, the first being 0.
func (d Decimal) Digit(place int) byte {
	return byte(d>>(mantissaBits-4-4*place)) & 0xF
}

// Significant counts the digits up to the last that is not zero.
func (d Decimal) Significant() int {
	count := DoubleDigits
	for count > 0 && d.Digit(count-1) == 0 {
		count--
	}
	return count
}

func (d Decimal) biased() int { return int(d.Abs() >> mantissaBits) }

func (d Decimal) mantissa() register { return register(d & mantissaMask) }

func pack(sign Decimal, biased int, mantissa register) Decimal {
	return sign&signBit | Decimal(biased)<<mantissaBits | Decimal(mantissa)
}

// A Calculator does arithmetic and keeps the bill. Its zero value is ready.
type Calculator struct {
	// Cycles grows by the time that each operation takes.
	Cycles int
	// Err is the first failure. The result of a failed operation is Zero.
	Err error
}

func (c *Calculator) fail(err error) Decimal {
	if c.Err == nil {
		c.Err = err
	}
	return Zero
}
