package main

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"basic-cabinet/cabinet/internal/headless"
	"basic-cabinet/machines"
	"basic-cabinet/machines/catalog"
)

func runCommand() *cobra.Command {
	var (
		job     headless.Job
		machine string
		options machines.Options
	)
	command := &cobra.Command{
		Use:  "run FILE",
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			computer, err := catalog.Find(machine)
			if err != nil {
				return err
			}
			data, err := os.ReadFile(args[0])
			if err != nil {
				return err
			}
			options.Files, options.Silent = os.DirFS(filepath.Dir(args[0])), job.WAV == ""
			started, err := computer.Start(machines.Program{Name: filepath.Base(args[0]), Data: data}, options)
			if err != nil {
				return err
			}
			return job.Run(computer, started, command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.Bool("headless", false, "run with no window, as fast as possible")
	flags.StringVar(&machine, "machine", "", "the computer")
	flags.Uint32Var((*uint32)(&options.Seed), "seed", 0, "seed")
	flags.Float64Var(&options.Speed, "speed", 1, "processor multiplier")
	flags.Float64Var(&job.Seconds, "seconds", 10, "emulated seconds")
	flags.StringVar(&job.Keys, "keys", "", "keys file")
	flags.StringArrayVar(&job.Peeks, "peek", nil, "ADDRESS:LENGTH")
	flags.StringVar(&job.Screenshot, "screenshot", "", "PNG file")
	flags.StringVar(&job.WAV, "wav", "", "WAV file")
	flags.StringVar(&job.Report, "report", "-", "report file")
	return command
}
