package headless

import (
	"encoding/binary"

	"basic-cabinet/machines"
)

// encodeWAV wraps samples as a mono 16-bit PCM file.
func encodeWAV(samples []int16) []byte {
	const (
		formatSize  = 16
		pcm         = 1
		channels    = 1
		sampleBytes = 2
		headerRest  = 36 // from "WAVE" to the first sample
	)
	le := binary.LittleEndian
	dataSize := uint32(len(samples) * sampleBytes)
	out := le.AppendUint32([]byte("RIFF"), headerRest+dataSize)
	out = le.AppendUint32(append(out, "WAVEfmt "...), formatSize)
	out = le.AppendUint16(out, pcm)
	out = le.AppendUint16(out, channels)
	out = le.AppendUint32(out, machines.SampleRate)
	out = le.AppendUint32(out, machines.SampleRate*sampleBytes)
	out = le.AppendUint16(out, sampleBytes)
	out = le.AppendUint16(out, 8*sampleBytes)
	out = le.AppendUint32(append(out, "data"...), dataSize)
	for _, sample := range samples {
		out = le.AppendUint16(out, uint16(sample))
	}
	return out
}
