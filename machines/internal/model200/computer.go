// Package model200 will emulate the TRS-80 Model 200; so far it loads nothing.
package model200

import (
	"errors"

	"basic-cabinet/machines"
)

// Computer describes the TRS-80 Model 200.
func Computer() machines.Computer {
	return machines.Computer{
		ID:        "model200",
		Name:      "TRS-80 Model 200",
		Recognise: func([]byte) machines.Confidence { return machines.Foreign },
		Load: func(machines.Program, machines.Options) (machines.Machine, error) {
			return nil, errors.ErrUnsupported
		},
	}
}
