package number

import (
	"math"
	"strconv"
)

// Append writes d as STR$ does: a sign or a space, no leading zero, and the
// exponent form below .01 and from 1E+14.
func (c *Calculator) Append(text []byte, d Decimal) []byte {
	const zero, base, perTrailingZero, exponentForm = 370, 3050, 30, 140
	if d.IsZero() {
		c.Cycles += zero
		return append(text, " 0"...)
	}
	sign := byte(' ')
	if d.IsNegative() {
		sign = '-'
	}
	text = append(text, sign)
	significant, point := d.Significant(), d.Exponent()
	if point >= -1 && point <= DoubleDigits {
		c.Cycles += base + perTrailingZero*(DoubleDigits-max(significant, point))
		return appendFixed(text, d, significant, point)
	}
	c.Cycles += base + perTrailingZero*(DoubleDigits-significant) + exponentForm
	text = append(appendFixed(text, d, significant, 1), 'E')
	power, powerSign := point-1, byte('+')
	if power < 0 {
		power, powerSign = -power, '-'
	}
	return append(text, powerSign, '0'+byte(power/10), '0'+byte(power%10))
}

func appendFixed(text []byte, d Decimal, significant, point int) []byte {
	for place := min(point, 0); place < max(significant, point); place++ {
		if place == point {
			text = append(text, '.')
		}
		if place < 0 {
			text = append(text, '0')
		} else {
			text = append(text, '0'+d.Digit(place))
		}
	}
	return text
}

// String is d as BASIC prints it, without the spaces around it.
func (d Decimal) String() string {
	text := new(Calculator).Append(nil, d)
	if text[0] == ' ' {
		text = text[1:]
	}
	return string(text)
}

// Float returns the nearest float64, for showing a value; arithmetic never uses it.
func (d Decimal) Float() float64 {
	value, err := strconv.ParseFloat(d.String(), 64)
	if err != nil {
		return math.NaN() // POKEd digits
	}
	return value
}
