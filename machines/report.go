package machines

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// The largest span a report shows: all of the PC's address space.
const addressSpace = 1 << 20

// A Report is a machine at one moment, as a headless run prints it.
type Report struct {
	Machine ID                `json:"machine"`
	State   State             `json:"state"`
	Error   string            `json:"error"`
	Seconds float64           `json:"seconds"`
	Text    []string          `json:"text"`
	Memory  map[string]string `json:"memory"` // decimal address to hex bytes

	Explanation string `json:"explanation,omitempty"` // of the error
}

// A Span is a run of addresses.
type Span struct {
	Start  Address
	Length uint32
}

// ParseSpan reads ADDRESS:LENGTH, both in decimal.
func ParseSpan(text string) (Span, error) {
	first, second, _ := strings.Cut(text, ":")
	start, startErr := strconv.ParseUint(first, 10, 32)
	length, lengthErr := strconv.ParseUint(second, 10, 32)
	if startErr != nil || lengthErr != nil || start+length > addressSpace {
		return Span{}, fmt.Errorf("%q is not ADDRESS:LENGTH, in decimal and within %d bytes", text, addressSpace)
	}
	return Span{Address(start), uint32(length)}, nil
}

// NewReport describes the machine as it is now.
func NewReport(id ID, machine Machine, spans []Span) Report {
	status := machine.Status()
	report := Report{
		Machine: id, State: status.State, Error: status.Message, Seconds: machine.Elapsed().Seconds(),
		Text: []string{}, Memory: map[string]string{}, Explanation: status.Explanation,
	}
	if screen, ok := machine.(TextScreen); ok {
		report.Text = screen.Text()
	}
	if memory, ok := machine.(MemoryReader); ok {
		for _, span := range spans {
			data := make([]byte, span.Length)
			for i := range data {
				data[i] = memory.Peek(span.Start + Address(i))
			}
			report.Memory[fmt.Sprint(span.Start)] = hex.EncodeToString(data)
		}
	}
	return report
}
