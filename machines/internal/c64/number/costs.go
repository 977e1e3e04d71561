package number

// What the steps of the arithmetic take, in processor cycles. The original works
// a bit at a time, so most of its time depends on the operands' bits.
const (
	costLoadLeft   = 89 // an operand from memory
	costLoadRight  = 80
	costStore      = 85 // rounding aside
	costMoveLeft   = 94 // the working value becomes the left operand; rounding aside
	costRound      = 25
	costRoundUp    = 24
	costNegate     = 25
	costSign       = 27
	costCompare    = 58
	costCompareTie = 15 // each mantissa byte that is equal

	costNormalise     = 31
	costNormaliseByte = 33
	costNormaliseBit  = 30
	costComplement    = 70

	costAddZero     = 88
	costAdd         = 32
	costAlign       = 25
	costAlignRight  = 17 // further, when the right operand is the smaller
	costShiftBit    = 46
	costShiftByte   = 43
	costSum         = 60
	costSumCarry    = 31
	costDifference  = 70
	costSubtract    = 20
	costTimesTen    = 22
	costDivideByTen = 24

	costMultiplyZero     = 20
	costMultiply         = 139
	costMultiplyByte     = 308
	costMultiplyZeroByte = 69
	costMultiplySetBit   = 37

	costDivide        = 150
	costDivideBit     = 39
	costDivideSetBit  = 44
	costDivideCompare = 8 // each byte of the remainder that is compared

	costFromInt   = 45
	costToInt     = 68
	costFloor     = 17
	costPlusSmall = 25
	costTerm      = 36 // of a polynomial, besides its product and sum
	costFunction  = 60 // the glue in one of the transcendental functions
	costRandom    = 95

	costParse         = 150
	costParseChar     = 46
	costParseSpace    = 21
	costParseDigit    = 40
	costParseScale    = 9
	costFormat        = 135
	costFormatZero    = 58
	costFormatScale   = 15
	costFormatDigit   = 67
	costFormatCount   = 49 // digits are found by counting additions
	costFormatTrimmed = 11
)
