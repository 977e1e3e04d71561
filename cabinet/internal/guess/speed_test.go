package guess

import "testing"

func TestAGameForAFasterModelGetsOne(t *testing.T) {
	t.Parallel()
	const (
		steers = `K$=INKEY$:X=X+(K$="z")-(K$="x"):` + drawsOnPC
		crawls = "\nFOR I=1 TO 120:A=SQR(I)*I:NEXT\n" + steers + ":GOTO 20"
		ambles = "\nFOR I=1 TO 42:A=SQR(I)*I:NEXT\n" + steers + ":GOTO 20"
	)
	for _, c := range []struct {
		name, machine, listing string
		want                   float64
	}{
		{"it crawls", "pc", "CLS" + crawls, 8},
		{"it crawled when it was new", "pc", "REM (c) 1983 Ann Coder" + crawls, 1},
		{"it has speeds of its own", "pc", `INPUT "SPEED (1-5)";S` + crawls, 1},
		{"it ambles", "pc", "CLS" + ambles, 1},
		{"it ambles, and is of a later day", "pc", "REM (c) 1994 Ann Coder" + ambles, 2},
		{"it ambles on an EGA", "pc", "SCREEN 7" + ambles, 2},
		{"it goes by the clock", "pc", "CLS\nW=TIMER:WHILE TIMER<W+1:WEND\n" + steers + ":GOTO 20", 1},
		{"an endless delay", "pc", `PRINT "TITLE":D=40000!:FOR I=1 TO D:NEXT:INPUT A`, 8},
		{"one long delay", "pc", `PRINT "TITLE":FOR I=1 TO 10000:NEXT:INPUT A`, 1},
		{"a computer of one speed", "c64", `print "title":for i=1 to 40000:next:input a`, 1},
	} {
		if got := mustMap(t, unmapped(t, c.machine, c.listing)).Speed; got != c.want {
			t.Errorf("%s: the speed is %v, want %v", c.name, got, c.want)
		}
	}
	stated, recorded := unmapped(t, "pc", "CLS"+crawls), unmapped(t, "pc", "CLS"+crawls)
	stated.Stated.Speed, recorded.Demo = true, "demo.keys"
	if one, other := mustMap(t, stated).Speed, mustMap(t, recorded).Speed; one != 1 || other != 1 {
		t.Errorf("a stated speed of 1 became %v, and that of a demo %v", one, other)
	}
}
