package number

// The firmware has two accumulators, so a formula spends some of its time in
// copying eight bytes to and fro.
const (
	cyclesLoad     = 418  // a constant, or one accumulator into the other
	cyclesSave     = 522  // onto the stack and, later, off it
	cyclesExchange = 1016 // an accumulator with the top of the stack
)

const (
	turnsPerRadian Decimal = 0x40_15915494309190
	halfPi         Decimal = 0x41_15707963267949
	sixthPi        Decimal = 0x40_52359877559830
	tanTwelfthPi   Decimal = 0x40_26794919243112
	rootThree      Decimal = 0x41_17320508075689
	rootTen        Decimal = 0x41_31622776601684
	lnTen          Decimal = 0x41_23025850929940
	log10E         Decimal = 0x40_43429448190324
	twiceLog10E    Decimal = 0x40_86858896380650
)

// Polynomials, highest coefficient first. Read-only.
var (
	sineSeries = []Decimal{
		0xC0_69215692291809, 0x41_38172886385771, 0xC2_15094499474801, 0x42_42058689667355,
		0xC2_76705859683291, 0x42_81605249275513, 0xC2_41341702240398, 0x41_62831853071796,
	}
	arctangentSeries = []Decimal{
		0xBF_52086939040000, 0x3F_75307149134800, 0xBF_90813432247050, 0x40_11110794184029,
		0xC0_14285708554884, 0x40_19999999948967, 0xC0_33333333333160, One,
	}
	logNumerator   = []Decimal{0xC0_71433382153226, 0x41_62503651127908, 0xC2_13682370241503, 0x41_85167319872389}
	logDenominator = []Decimal{One, 0xC2_13210478350156, 0x42_47925256043873, 0xC2_64906682740943, 0x42_29415750172323}
	expOdd         = []Decimal{0x42_18312360159275, 0x43_83140672129371, 0x44_51780919915162}
	expEven        = []Decimal{One, 0x43_15937415236031, 0x44_27093169408516, 0x44_44976335574058}
)

func (c *Calculator) polynomial(x Decimal, coefficients []Decimal) Decimal {
	const perTerm = 2*cyclesLoad + 130
	c.Cycles += perTerm * len(coefficients)
	sum := coefficients[0]
	for _, coefficient := range coefficients[1:] {
		sum = c.Add(c.Mul(sum, x), coefficient)
	}
	return sum
}

// oddPolynomial returns x × P(x²).
func (c *Calculator) oddPolynomial(x Decimal, coefficients []Decimal) Decimal {
	c.Cycles += cyclesSave + cyclesLoad
	return c.Mul(c.polynomial(c.Mul(x, x), coefficients), x)
}

// Sin returns the sine of x radians.
func (c *Calculator) Sin(x Decimal) Decimal {
	c.Cycles += cyclesLoad
	return c.sineOfTurns(c.Mul(x, turnsPerRadian))
}

// Cos returns the cosine of x radians.
func (c *Calculator) Cos(x Decimal) Decimal {
	c.Cycles += 2 * cyclesLoad
	return c.sineOfTurns(c.Sub(c.Mul(x, turnsPerRadian).Abs(), quarter).Neg())
}

func (c *Calculator) sineOfTurns(turns Decimal) Decimal {
	const threeQuarters Decimal = 0x40_75000000000000
	if turns.IsNegative() {
		return c.sineOfTurns(turns.Abs()).Neg()
	}
	c.Cycles += cyclesSave + cyclesLoad
	fraction := c.Sub(turns, c.Floor(turns))
	switch {
	case fraction >= threeQuarters:
		c.Cycles += cyclesLoad
		fraction = c.Sub(fraction, One)
	case fraction >= quarter:
		c.Cycles += 2 * cyclesLoad
		fraction = c.Sub(half, fraction)
	}
	return c.oddPolynomial(fraction, sineSeries)
}

// Tan returns the tangent of x radians.
func (c *Calculator) Tan(x Decimal) Decimal {
	c.Cycles += cyclesSave + cyclesExchange
	cosine := c.Cos(x)
	if cosine.IsZero() {
		return c.fail(ErrOverflow)
	}
	return c.Div(c.Sin(x), cosine)
}

// Atn returns the arctangent in radians.
func (c *Calculator) Atn(x Decimal) Decimal {
	switch {
	case x.IsZero():
		return Zero
	case x.IsNegative():
		return c.Atn(x.Abs()).Neg()
	case x.Exponent() > 0:
		c.Cycles += 4 * cyclesLoad
		return c.Sub(halfPi, c.smallArctangent(c.Div(One, x)))
	}
	return c.smallArctangent(x)
}

func (c *Calculator) smallArctangent(x Decimal) Decimal {
	c.Cycles += cyclesLoad
	if c.Compare(x, tanTwelfthPi) > 0 {
		c.Cycles += cyclesSave + cyclesExchange + 4*cyclesLoad
		reduced := c.Div(c.Sub(c.Mul(x, rootThree), One), c.Add(x, rootThree))
		return c.Add(c.oddPolynomial(reduced, arctangentSeries), sixthPi)
	}
	return c.oddPolynomial(x, arctangentSeries)
}

// Log returns the natural logarithm.
func (c *Calculator) Log(x Decimal) Decimal {
	if x.Sign() <= 0 {
		return c.fail(ErrDomain)
	}
	c.Cycles += 5*cyclesSave + 2*cyclesExchange + 6*cyclesLoad
	scaled, decades := pack(0, exponentBias+1, x.mantissa()), x.Exponent()-1
	if c.Compare(scaled, rootTen) > 0 {
		scaled, decades = pack(0, exponentBias, x.mantissa()), decades+1
	}
	z := c.Div(c.Sub(scaled, One), c.Add(scaled, One))
	square := c.Mul(z, z)
	ratio := c.Div(c.polynomial(square, logNumerator), c.polynomial(square, logDenominator))
	common := c.Mul(c.Add(c.Mul(ratio, square), twiceLog10E), z)
	return c.Mul(c.Add(c.FromInt(decades), common), lnTen)
}

// Exp returns e to the power of x.
func (c *Calculator) Exp(x Decimal) Decimal {
	c.Cycles += cyclesSave + 2*cyclesLoad
	common := c.Mul(x, log10E)
	decades := int(c.ToInt(common))
	switch {
	case decades < -128:
		return Zero
	case decades > 127:
		return c.fail(ErrOverflow)
	}
	c.Cycles += 3*cyclesSave + cyclesExchange + 6*cyclesLoad
	fraction := c.Sub(common, c.FromInt(decades))
	upperHalf := c.Compare(fraction, half) >= 0
	if upperHalf {
		c.Cycles += 2 * cyclesLoad
		fraction = c.Sub(fraction, half)
	}
	odd := c.oddPolynomial(fraction, expOdd)
	even := c.polynomial(c.Mul(fraction, fraction), expEven)
	power := c.Div(c.Add(even, odd), c.Sub(even, odd))
	if upperHalf {
		power = c.Mul(power, rootTen)
	}
	switch biased := power.biased() + decades; {
	case biased < 0 || biased > maxBiased:
		return c.fail(ErrOverflow)
	case biased == 0:
		return Zero
	default:
		return pack(0, biased, power.mantissa())
	}
}

// Sqr returns the square root, by seven of Newton's steps.
func (c *Calculator) Sqr(x Decimal) Decimal {
	const steps, firstPairShift = 7, mantissaBits - 8
	switch x.Sign() {
	case 0:
		return Zero
	case -1:
		return c.fail(ErrDomain)
	}
	c.Cycles += 2*cyclesLoad + steps*(2*cyclesSave+2*cyclesLoad+90)
	firstPair := x.mantissa()>>firstPairShift>>2&0x33 + 0x10
	root := pack(0, (x.biased()+1)/2+exponentBias/2, firstPair<<firstPairShift|x.mantissa()&(1<<firstPairShift-1))
	for range steps {
		root = c.Mul(c.Add(c.Div(x, root), root), half)
	}
	return root
}
