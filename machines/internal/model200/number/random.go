package number

// A Seed is the state of RND, laid out as a Decimal whose first byte is unused.
// Programs POKE it, so its bytes need not be decimal digits.
type Seed uint64

// FirstSeed is what RUN and CLEAR set.
const FirstSeed Seed = 0x40649651372358

const (
	randomMultiplier register = 0x21132486540519
	randomIncrement  register = 0x14389820420821
)

// Rnd returns RND(x) and the new seed. A positive x takes a step, zero repeats
// the last number, and a negative x starts afresh from its own digits.
func (c *Calculator) Rnd(seed Seed, x Decimal) (Decimal, Seed) {
	const storeSeed = 360
	c.Cycles += cyclesLoad + 150
	if x.IsNegative() {
		c.Cycles += cyclesLoad
		seed = Seed(x)
	}
	if !x.IsZero() {
		c.Cycles += 3*cyclesLoad + storeSeed
		_, next := c.multiplyAdd(register(seed), randomMultiplier, randomIncrement)
		seed = Seed(next)
	}
	return c.normalise(0, exponentBias, register(seed)<<8), seed
}
