// Package headless runs a machine with no window and writes out what it did.
package headless

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"math"
	"os"
	"time"

	"basic-cabinet/machines"
)

// Limits on one run.
const (
	maxSeconds    = 7 * 24 * 3600
	maxWAVSeconds = 3600
)

// A Job is what to run and which files to write; empty names are skipped.
type Job struct {
	Seconds    float64
	Keys       string   // a file of timed presses
	Peeks      []string // ADDRESS:LENGTH
	Screenshot string
	WAV        string
	Report     string // "-" is standard output
}

// Run drives a machine from time zero. A BASIC error is a result, not an error.
func (j Job) Run(computer machines.Computer, machine machines.Machine, stdout io.Writer) error {
	if !(j.Seconds >= 0 && j.Seconds <= maxSeconds) {
		return fmt.Errorf("--seconds must be between 0 and %d", maxSeconds)
	}
	if j.WAV != "" && j.Seconds > maxWAVSeconds {
		return fmt.Errorf("--wav records at most %d seconds", maxWAVSeconds)
	}
	var spans []machines.Span
	for _, text := range j.Peeks {
		span, err := machines.ParseSpan(text)
		if err != nil {
			return fmt.Errorf("--peek: %w", err)
		}
		spans = append(spans, span)
	}
	runner := machines.NewRunner(machine, computer.Keyboard)
	if err := j.scheduleKeys(runner, computer.Keyboard); err != nil {
		return err
	}
	var samples []int16
	left := time.Duration(math.Round(j.Seconds * float64(time.Second)))
	for ; left > 0 && machine.Status().State == machines.Running; left -= time.Second {
		if err := runner.Advance(min(left, time.Second)); err != nil {
			return err
		}
		if j.WAV != "" {
			samples = append(samples, runner.Sound()...)
		}
	}
	if j.WAV != "" {
		if err := os.WriteFile(j.WAV, encodeWAV(samples), 0o644); err != nil {
			return err
		}
	}
	if err := j.writeScreenshot(machine); err != nil {
		return err
	}
	return j.writeReport(machines.NewReport(computer.ID, machine, spans), stdout)
}

func (j Job) scheduleKeys(runner *machines.Runner, keyboard machines.Keyboard) error {
	if j.Keys == "" {
		return nil
	}
	text, err := os.ReadFile(j.Keys)
	if err != nil {
		return err
	}
	script, err := machines.ParseScript(j.Keys, string(text), keyboard)
	runner.Schedule(script)
	return err
}

func (j Job) writeScreenshot(machine machines.Machine) error {
	if j.Screenshot == "" {
		return nil
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, machine.Picture()); err != nil {
		return err
	}
	return os.WriteFile(j.Screenshot, encoded.Bytes(), 0o644)
}

func (j Job) writeReport(report machines.Report, stdout io.Writer) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(report); err != nil {
		return err
	}
	if j.Report == "-" {
		_, err := encoded.WriteTo(stdout)
		return err
	}
	return os.WriteFile(j.Report, encoded.Bytes(), 0o644)
}
