package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"basic-cabinet/cabinet/internal/doctor"
	"basic-cabinet/cabinet/internal/host"
	"basic-cabinet/cabinet/internal/kiosk"
	"basic-cabinet/cabinet/internal/store"
)

func doctorCommand(common *commonFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Report on display, sound, pads and permissions, with remedies",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			s, err := common.setUp(false)
			if err != nil {
				return err
			}
			where, quiet := common.places(), newLogger(io.Discard, common.logFormat)
			state := store.Open(where.State, quiet)
			defer state.Close()

			options := kiosk.DeviceOptions(s.config, state)
			options.Log = quiet
			devices, displayErr := host.Open(options)
			if displayErr != nil {
				options.WaitForDisplay = true // opens all the rest
				if devices, err = host.Open(options); err != nil {
					return err
				}
			}
			findings := doctor.Devices(devices.Report(), displayErr)
			devices.Close()

			findings = append(findings, doctor.Groups(os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""))
			findings = append(findings, doctor.State(where.State, state.Problems())...)
			for _, problem := range s.problems {
				findings = append(findings, doctor.Finding{Subject: "configuration", Found: problem.Error(), Remedy: `Mend it, then run "cabinet check".`})
			}
			findings = append(findings, doctor.Finding{Subject: "configuration", Found: where.Config}, doctor.Finding{Subject: "games folder", Found: where.Games})
			if problems := doctor.Print(command.OutOrStdout(), findings); problems > 0 {
				return fmt.Errorf("problems found: %d", problems)
			}
			return nil
		},
	}
}
