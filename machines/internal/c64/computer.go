// Package c64 will emulate the Commodore 64; so far it loads nothing.
package c64

import (
	"errors"

	"basic-cabinet/machines"
)

// Computer describes the Commodore 64.
func Computer() machines.Computer {
	return machines.Computer{
		ID:        "c64",
		Name:      "Commodore 64",
		Recognise: func([]byte) machines.Confidence { return machines.Foreign },
		Load: func(machines.Program, machines.Options) (machines.Machine, error) {
			return nil, errors.ErrUnsupported
		},
	}
}
