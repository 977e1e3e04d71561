// Package pc will emulate the IBM PC; so far it loads nothing.
package pc

import (
	"errors"

	"basic-cabinet/machines"
)

// Computer describes the IBM PC.
func Computer() machines.Computer {
	return machines.Computer{
		ID:        "pc",
		Name:      "IBM PC",
		Recognise: func([]byte) machines.Confidence { return machines.Foreign },
		Load: func(machines.Program, machines.Options) (machines.Machine, error) {
			return nil, errors.ErrUnsupported
		},
	}
}
