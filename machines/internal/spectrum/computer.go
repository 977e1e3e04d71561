// Package spectrum will emulate the ZX Spectrum; so far it loads nothing.
package spectrum

import (
	"errors"

	"basic-cabinet/machines"
)

// Computer describes the ZX Spectrum.
func Computer() machines.Computer {
	return machines.Computer{
		ID:        "spectrum",
		Name:      "ZX Spectrum",
		Recognise: func([]byte) machines.Confidence { return machines.Foreign },
		Load: func(machines.Program, machines.Options) (machines.Machine, error) {
			return nil, errors.ErrUnsupported
		},
	}
}
