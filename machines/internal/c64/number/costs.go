package number

// What the steps of the arithmetic take, in processor cycles. The original works
// a bit at a time, so most of its time depends on the operands' bits.
const (
	costLoadLeft   = 89 // an operand from memory
	costLoadRight  = 80
	costStore      = 85 // rounding aside
	costMoveLeft   = 92 // the working value becomes the left operand; rounding aside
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
	costAlign       = 25
	costAlignRight  = 17 // further, when the right operand is the smaller
	costShiftBit    = 46
	costShiftByte   = 45
	costSum         = 60
	costSumCarry    = 31
	costDifference  = 71
	costSubtract    = 20
	costTimesTen    = 17
	costDivideByTen = 24

	costMultiplyZero     = 20
	costMultiply         = 139
	costMultiplyByte     = 309
	costMultiplyZeroByte = 69
	costMultiplySetBit   = 37

	costDivide        = 150
	costDivideBit     = 41
	costDivideSetBit  = 42
	costDivideCompare = 8 // each byte of the remainder that is compared

	costFromInt   = 51
	costToInt     = 62
	costFloor     = 11
	costPlusSmall = 25
	costTerm      = 36 // of a polynomial, besides its product and sum
	costFunction  = 60 // the glue in one of the transcendental functions
	costRandom    = 92

	costParse         = 134
	costParseChar     = 46
	costParseSpace    = 21
	costParseExponent = 35
	costParseScale    = 9
	costFormat        = 135
	costFormatZero    = 58
	costFormatScale   = 15
	costFormatDigit   = 69
	costFormatCount   = 49 // digits are found by counting additions
	costFormatTrimmed = 11
)
