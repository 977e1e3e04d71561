package number

// What the steps of the arithmetic take, in processor cycles. The original works
// a bit at a time, so most of its time depends on the operands' bits.
const (
	costLoadLeft   = 89 // an operand from memory
	costLoadRight  = 80
	costStore      = 85 // rounding aside
	costMoveLeft   = 89 // the working value becomes the left operand; rounding aside
	costRound      = 25
	costRoundUp    = 24
	costNegate     = 25
	costSign       = 27
	costCompare    = 58
	costCompareTie = 15 // each mantissa byte that is equal

	costNormalise     = 31
	costNormaliseByte = 33
	costNormaliseBit  = 30
	costComplement    = 71

	costAddZero     = 88
	costAdd         = 32
	costAlign       = 18
	costAlignRight  = 17 // further, when the right operand is the smaller
	costShiftBit    = 47
	costLongShift   = 29 // of eight places or more
	costShiftByte   = 46
	costSum         = 60
	costSumCarry    = 31
	costDifference  = 71
	costSubtract    = 20
	costTimesTen    = 17
	costDivideByTen = 24

	costMultiplyZero     = 20
	costMultiply         = 139
	costMultiplyByte     = 308
	costMultiplyZeroByte = 69
	costMultiplySetBit   = 37

	costDivide        = 150
	costDivideBit     = 41
	costDivideSetBit  = 39
	costDivideCompare = 8 // each byte of the remainder that is compared

	costFromInt   = 54
	costToInt     = 40
	costToIntZero = 48
	costFloor     = 6
	costPlusSmall = 25
	costTerm      = 36 // of a polynomial, besides its product and sum
	costFunction  = 60 // the glue in one of the transcendental functions
	costRandom    = 92

	costParse         = 145
	costParseChar     = 46
	costParseSpace    = 21
	costParseExponent = 35
	costParseScale    = 9
	costFormat        = 135
	costFormatZero    = 58
	costFormatScale   = 15
	costFormatDigit   = 76
	costFormatCount   = 49 // digits are found by counting additions
	costFormatTrimmed = 11
)
