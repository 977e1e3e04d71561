package spectrum

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"basic-cabinet/machines"
)

// exercise fails if a file makes the machine panic or lose track of time. A hang shows as one.
func exercise(t *testing.T, name string, data []byte) {
	const length = 2 * time.Second
	recognise(data)
	started, err := Computer().Start(machines.Program{Name: name, Data: data}, machines.Options{Speed: 2, Silent: true})
	if _, isLoadError := errors.AsType[*machines.LoadError](err); isLoadError {
		return
	} else if err != nil {
		t.Fatal(err)
	}
	m := started.(*machine)
	runner := machines.NewRunner(m, keyboard())
	runner.TypeKeys("1", machines.KeyEnter, "a", machines.KeyLeft, machines.KeyBackspace, "extend", "2", "edit", "y", machines.KeyEnter)
	advance(t, runner, length)
	m.Picture()
	m.Listing()
	m.Variables()
	m.Number("a")
	if running := m.Status().State == machines.Running; len(m.Text()) != 24 || m.Elapsed() > length || running && m.Elapsed() != length {
		t.Errorf("%v after %v", m.Status(), m.Elapsed())
	}
}

func examples(f *testing.F, pattern string) (contents [][]byte) {
	names, _ := filepath.Glob(filepath.Join("testdata", pattern))
	for i, name := range names {
		if i%7 != 0 && testing.Short() {
			continue
		}
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		contents = append(contents, data)
	}
	return contents
}

func FuzzFile(f *testing.F) {
	for _, data := range append(examples(f, "more/*.bas"), examples(f, "cases/*.t[az][px]")...) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { exercise(t, "fuzz", data) })
}

// FuzzStoredProgram runs bytes that no syntax check has seen, as a tape can hold.
func FuzzStoredProgram(f *testing.F) {
	for _, listing := range examples(f, "more/*.bas") {
		f.Add(programBytes(f, string(listing)))
	}
	f.Fuzz(func(t *testing.T, program []byte) { exercise(t, "fuzz.tap", programFile("fuzz", program).TAP()) })
}

// FuzzSystemVariables overwrites some of them, and then uses all of the firmware.
func FuzzSystemVariables(f *testing.F) {
	program := programBytes(f, `10 LET a$="ab": DIM a(2): LOAD ""CODE : GO SUB 30: INPUT "?";b: LIST : CLEAR : RUN
30 FOR i=1 TO 2: READ n: PRINT FN f(n);TAB 9;#0;a$'SCREEN$ (0,0): LET a$=a$+STR$ VAL "i": DRAW 5,5: NEXT i: LPRINT a(1): RETURN
40 DATA 1,2: DEF FN f(x)=x*2`)
	for offset := range byte(190) {
		if offset%7 == 0 || !testing.Short() {
			f.Add(offset, []byte{offset % 2 * 0xFF})
		}
	}
	f.Fuzz(func(t *testing.T, offset byte, values []byte) {
		exercise(t, "fuzz.tap", append(programFile("fuzz", program), codeFile("poke", 23552+uint16(offset), values...)...).TAP())
	})
}

func FuzzMachineCode(f *testing.F) {
	program := programBytes(f, `10 LOAD ""CODE : PRINT USR 40000: INPUT a: IF 1 THEN GO TO 10`)
	f.Add([]byte{0x3E, 0x41, 0xD7, 0xC9})                               // prints A
	f.Add([]byte{0xEF, 0xA4, 0x31, 0x04, 0x38, 0xC3, 0xA2, 0x2D})       // uses the calculator
	f.Add([]byte{0x3E, 0x9B, 0xED, 0x47, 0xED, 0x5E, 0xFB, 0x76, 0xC9}) // takes the interrupt
	f.Add([]byte{0x21, 0x46, 0x9C, 0x22, 0xBB, 0x5C, 0xD7, 0xC9})       // a channel that prints to itself
	f.Fuzz(func(t *testing.T, code []byte) {
		exercise(t, "fuzz.tap", append(programFile("fuzz", program), codeFile("code", 40000, code...)...).TAP())
	})
}

func TestAPromptThatNeedsAPromptRunsOutOfMemory(t *testing.T) {
	// The stream for prompts is sent to the upper screen, which is one row high.
	m := finish(t, "10 POKE 23568,6: POKE 23659,23: PRINT : PRINT 1")
	if status := m.Status(); !strings.HasPrefix(status.Message, "4 Out of memory") {
		t.Errorf("got %v", status)
	}
}
