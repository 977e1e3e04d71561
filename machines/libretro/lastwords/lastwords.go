// Package lastwords keeps the end of a child process's complaints, to explain
// its failure without letting it flood our log.
package lastwords

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
)

const (
	keptBytes   = 1024
	quotedRunes = 200
)

// A Writer is a child's standard error. The zero value is ready.
type Writer struct {
	mutex sync.Mutex
	tail  []byte
}

func (w *Writer) Write(text []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.tail = append(w.tail, text...)
	w.tail = w.tail[:copy(w.tail, w.tail[max(0, len(w.tail)-keptBytes):])]
	return len(text), nil
}

// Line returns the last line that is not blank.
func (w *Writer) Line() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	text := strings.TrimSpace(strings.ToValidUTF8(string(w.tail), ""))
	return fmt.Sprintf("%.*s", quotedRunes, strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:]))
}

// Explain turns the error of exec.Cmd.Wait into a sentence about the named program.
func (w *Writer) Explain(name string, err error) error {
	how := "failed: " + err.Error()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		how = fmt.Sprintf("ended with status %d", exit.ExitCode())
		if status, ok := exit.Sys().(syscall.WaitStatus); ok && status.Signaled() {
			how = fmt.Sprintf("crashed (%v)", status.Signal())
		}
	}
	if line := w.Line(); line != "" {
		how += ": " + line
	}
	return errors.New(name + " " + how)
}
