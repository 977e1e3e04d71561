package kiosk

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

const systemctlPatience = 20 * time.Second

// system does the operator's chores. It implements menu.System.
type system struct{ *kiosk }

func (s system) Quit() { s.quit() }

func (s system) Reboot() (string, error)   { return "Restarting…", systemctl("reboot") }
func (s system) PowerOff() (string, error) { return "Powering off…", systemctl("poweroff") }

func (s system) ImportGames() (string, error)  { return "", errors.ErrUnsupported }
func (s system) ExportScores() (string, error) { return "", errors.ErrUnsupported }

func (s system) Problems() []string { return slices.Concat(s.problems, s.bezels.problems()) }

func systemctl(verb string) error {
	ctx, cancel := context.WithTimeout(context.Background(), systemctlPatience)
	defer cancel()
	if said, err := exec.CommandContext(ctx, "systemctl", "--no-ask-password", verb).CombinedOutput(); err != nil {
		return fmt.Errorf("systemctl %s failed: %s (%w)", verb, strings.TrimSpace(string(said)), err)
	}
	return nil
}
