// Cabinet turns a computer and a gamepad into an arcade cabinet of BASIC games.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"basic-cabinet/cabinet/internal/kiosk"
	"basic-cabinet/machines/libretro"
)

// version is set by the linker in a packaged build.
var version string

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "cabinet:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	common := &commonFlags{}
	var window windowFlags
	root := &cobra.Command{
		Use:   "cabinet",
		Short: "An arcade cabinet of BASIC games",
		Long: "BASIC Cabinet shows a fullscreen carousel of BASIC games, each on its own emulated\n" +
			"computer, to be played with a gamepad. With no command it starts the carousel.",
		Version: buildVersion(), SilenceUsage: true, SilenceErrors: true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
		PersistentPreRunE: func(*cobra.Command, []string) error { return common.check() },
		RunE: func(command *cobra.Command, _ []string) error {
			options, err := window.options(common, command.ErrOrStderr())
			if err != nil {
				return err
			}
			return kiosk.Run(command.Context(), options)
		},
	}
	common.register(root)
	window.register(root)
	root.AddCommand(runCommand(common), listCommand(common), checkCommand(common), scoresCommand(common))
	root.AddCommand(&cobra.Command{
		Use: libretro.ChildCommand, Hidden: true,
		RunE: func(*cobra.Command, []string) error { return libretro.Serve() },
	})
	return root
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "unknown"
}
