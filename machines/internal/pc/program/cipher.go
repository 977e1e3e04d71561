package program

// SAVE with P hides each byte under two keys and two counters.
var (
	longKey  = [...]byte{0xA9, 0x84, 0x8D, 0xCD, 0x75, 0x83, 0x43, 0x63, 0x24, 0x83, 0x19, 0xF7, 0x9A}
	shortKey = [...]byte{0x1E, 0x1D, 0xC4, 0x77, 0x26, 0x97, 0xE0, 0x74, 0x59, 0x88, 0x7C}
)

func cipherStep(i int) (mask, long, short byte) {
	l, s := i%len(longKey), i%len(shortKey)
	return longKey[l] ^ shortKey[s], byte(len(longKey) - l), byte(len(shortKey) - s)
}

func decipher(hidden []byte) []byte {
	plain := make([]byte, len(hidden))
	for i, c := range hidden {
		mask, long, short := cipherStep(i)
		plain[i] = ((c - short) ^ mask) + long
	}
	return plain
}

// Encipher hides an Image, for a protected file.
func Encipher(plain []byte) []byte {
	hidden := make([]byte, len(plain))
	for i, c := range plain {
		mask, long, short := cipherStep(i)
		hidden[i] = ((c - long) ^ mask) + short
	}
	return hidden
}
