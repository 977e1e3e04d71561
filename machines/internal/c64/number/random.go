package number

import "math/bits"

// NextRandom is RND of a positive number. Its result is also the next seed.
func (u *Unit) NextRandom(seed Float) Float {
	u.Cycles += costLoadRight
	return u.SeedRandom(u.Add(u.fetched(randomOffset), u.Mul(u.fetched(randomFactor), seed)))
}

// SeedRandom is RND of a negative number, which it scrambles into a seed.
func (u *Unit) SeedRandom(x Float) Float {
	return u.fraction(bits.ReverseBytes32(x.mantissa()), byte(x.exponent()))
}

// ClockRandom is RND(0), made from the bytes of the first CIA's timer A and clock.
func (u *Unit) ClockRandom(timer uint16, tenths, seconds byte) Float {
	u.Cycles += costSign + costCompare
	return u.fraction(uint32(timer&0xFF)<<24|uint32(tenths)<<16|uint32(timer&0xFF00)|uint32(seconds), 0)
}

func (u *Unit) fraction(mantissa uint32, guard byte) Float {
	u.Cycles += costRandom
	return u.saved(u.normalise(false, exponentBias, uint64(mantissa)<<guardBits|uint64(guard)))
}
