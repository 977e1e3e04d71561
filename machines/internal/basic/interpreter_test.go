package basic

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"basic-cabinet/machines"
)

// A program's lines are numbered from 1; in its output | ends a line.
type program struct {
	source, want string
	typed        []string
}

func check(t *testing.T, names NameFormat, programs []program) {
	t.Helper()
	for _, p := range programs {
		if got, _ := newToy(names, p.source, p.typed...).run(10_000); got != p.want {
			t.Errorf("format %d: %s\n got %q\nwant %q", names, p.source, got, p.want)
		}
	}
}

func commonPrograms() []program {
	return []program{
		{source: `PRINT 2+3*4;-3^2;2^3^2;17 MOD 10\3;1<2<3;NOT 1=2;1 OR 2 AND 4;2>=2;1<>1`, want: " 14-9 64 2-1-1 1-1 0|"},
		{source: `PRINT 1,TAB(3)"A"SPC(2):PRINT`, want: " 1,<tab3>A<spc2>|"},
		{source: "FOR I=1 TO 2:FOR J%=2 TO 1 STEP -1:PRINT I*10+J%;:NEXT J%,I:PRINT I", want: " 12 11 22 21 3|"},
		{source: "N=N+1:FOR I=1 TO 5:IF N<100 THEN 1\nNEXT:PRINT N;I", want: " 100 6|"},
		{source: "ON 2 GOSUB 2,3:ON 0 GOTO 2:ON 3 GOTO 2,2:PRINT 9:END\nPRINT 2:RETURN\nPRINT 3:RETURN", want: " 3| 9|"},
		{source: "IF 0 THEN IF 1 THEN PRINT 1 ELSE PRINT 2 ELSE PRINT 3\nIF 1 THEN PRINT 4 ELSE PRINT 5", want: " 3| 4|"},
		{source: "GOSUB 1", want: "[7 in 1]"},
		{source: "GOTO 9", want: "[8 in 1]"},
		{source: "A=1 B", want: "[2 in 1]"},
		{source: "DIM A(2,3),S$(1):A(2,1)=7:X=1:S$(1)=\"Q\":PRINT A(2,1);A(1,2);S$(1);B(10):PRINT A(3,0)", want: " 7 0Q 0|[9 in 1]"},
		{source: "DIM A(1),B(2):B(2)=5:ERASE A:DIM A(9):PRINT B(2):DIM B(1)", want: " 5|[10 in 1]"},
		{source: `A$="HELLO":B$=A$+"!":MID$(A$,2)="IP":PRINT A$;LEFT$(B$,2);RIGHT$(B$,2);MID$(B$,3,2);INSTR(B$,"LO");"A"<"AB"`, want: "HIPLOHEO!LL 4-1|"},
		{source: `DIM S$(3):FOR N=1 TO 200:FOR I=0 TO 3:S$(I)=RIGHT$(S$(I)+STR$(N),8):NEXT:NEXT:PRINT S$(0);S$(3)`, want: " 199 200 199 200|"},
		{source: `A$=STRING$(200,65):A$=A$+A$`, want: "[15 in 1]"},
		{source: "READ A,B$,C$:RESTORE 3:READ D:PRINT A;B$;C$;D:READ E\nDATA 1, \"X,Y\",Z\nDATA 4", want: " 1X,YZ 4|[4 in 1]"},
		{source: "READ A\nDATA X", want: "[2 in 2]"},
		{source: "DEF FNA(X)=X*X+K:X=5:K=1:PRINT FNA(FNA(2));X:PRINT FNB(1)", want: " 26 5|[18 in 1]"},
		{source: "DEF FNA(X)=FNA(X):PRINT FNA(1)", want: "[7 in 1]"},
		{source: "ON ERROR GOTO 3:PRINT 6/D:ERROR 77:PRINT 1\nEND\nPRINT ERR;ERL;:IF D THEN RESUME NEXT ELSE D=2:RESUME", want: " 11 1 3| 77 1 1|"},
		{source: `PRINT "A";KEY$+KEY$;"B"`, typed: []string{"x", "y"}, want: "AxyB|"},
		{source: `LINE INPUT "N:";A$:PRINT A$`, typed: []string{" a,b"}, want: "N: a,b|"},
		{source: `PRINT USING "[###]";5;-5;1234;2.5;0`, want: "[  5][ -5][%1234][  3][  0]|"},
		{source: `PRINT USING "[##.##]";-.5;99.999;.004`, want: "[-0.50][%100.00][ 0.00]|"},
		{source: `PRINT USING "+#.# #.#- **$##.## #,###,### .##";1.26;-3;7.25;1234567;.256;`, want: "+1.3 3.0- ***$7.25 1,234,567 .26"},
		{source: `PRINT USING "##.##^^^^ .###^^^^ +#.#^^^^";234.56;888888;-.00123`, want: " 2.35E+02 .889E+06 -1.2E-03|"},
		{source: `PRINT USING "!\ \ X";"AB";"C":PRINT USING "X";1`, want: "AC   X|X[5 in 1]"},
		{source: "POKE 1025,1:POKE 1026,4:GOTO 0\nEND", want: "[8 in 1]"},
		{source: "GOTO 3\nGOTO 2\nPOKE 1025,1:GOTO 2", want: "the program has overwritten its own text or variables (line 3)"},
	}
}

func TestEveryLayoutRunsTheCommonLanguage(t *testing.T) {
	for _, names := range []NameFormat{FlaggedNames, TypedNames, LongNames} {
		check(t, names, commonPrograms())
	}
}

func TestOlderRules(t *testing.T) {
	check(t, TypedNames, []program{
		{source: "FOR I=5 TO 1:PRINT I;:NEXT:ABC=1:ABD=2:PRINT ABC", want: " 5 2|"},
		{source: `INPUT "N";A,B:PRINT A;B`, typed: []string{"x", "1", "2,3"}, want: "N?redo N???extra  1 2|"},
		{source: "A=9:INPUT A:PRINT A", typed: []string{""}, want: "? 9|"},
	})
}

func TestNewerRules(t *testing.T) {
	check(t, LongNames, []program{
		{source: "FOR I=5 TO 1:FOR J=1 TO 2:PRINT 0:NEXT J,I:ABC=1:ABD=2:PRINT I;ABC", want: " 5 1|"},
		{source: "FOR I=1 TO 2", want: "[26 in 1]"},
		{source: "WHILE I<2:I=I+1:WHILE 0:PRINT 0:WEND\nPRINT I;:WEND:WEND", want: " 1 2[30 in 2]"},
		{source: `DEF FNP$(S$,N)=LEFT$(S$,N):DEF FNB=N:DEF FNC(N)=FNB+N:N=10:PRINT FNP$("XYZ",2);FNC(1)`, want: "XY 11|"},
		{source: `INPUT "N",A,B$:PRINT A;B$`, typed: []string{"1", "1,x,y", "2,z"}, want: "Nredo Nredo N 2z|"},
	})
}

func TestSearchesAreCharged(t *testing.T) {
	_, near := newToy(TypedNames, "GOTO 2\nEND").run(10)
	_, far := newToy(TypedNames, "GOTO 5\nEND\nEND\nEND\nEND").run(10)
	if near != 200 || far != 230 {
		t.Errorf("a near jump costs %d and one past three lines %d, want 200 and 230", near, far)
	}
}

func TestInspector(t *testing.T) {
	m := newToy(LongNames, "TALLY=12:A$=\"HI\":DIM V%(2):V%(1)=3\nIF TALLY THEN INPUT X ELSE REM NO")
	var visited []machines.Position
	view := m.Inspector()
	view.Trace(func(p machines.Position) { visited = append(visited, p) })
	m.run(20)
	if got := view.Position(); got != (machines.Position{Line: 2, Statement: 1}) || len(visited) != 6 || m.Waiting() != machines.WaitingForLine {
		t.Errorf("at %v after %v, waiting %v", got, visited, m.Waiting())
	}
	want := []machines.Variable{{Name: "TALLY", Value: "12"}, {Name: "A$", Value: `"HI"`}, {Name: "V%(2)", Value: "0 3 0"}}
	if diff := cmp.Diff(want, view.Variables()); diff != "" {
		t.Error(diff)
	}
	if n, ok := view.Number("tally"); !ok || n != 12 {
		t.Errorf("tally is %v, %v", n, ok)
	}
	line := view.Listing()[1]
	if got := line.String(); got != "IF TALLY THEN INPUT X ELSE REM NO" || line.Cells[14].Statement != 1 || line.Cells[14].Syntax != machines.Keyword {
		t.Errorf("listed %q, with INPUT as %+v", got, line.Cells[14])
	}
}

// FuzzInterpreter checks that no program, however it POKEs itself, panics or hangs.
func FuzzInterpreter(f *testing.F) {
	for i, p := range commonPrograms() {
		f.Add(uint8(i), p.source)
	}
	f.Fuzz(func(t *testing.T, format uint8, source string) {
		if len(source) > 2000 || strings.Count(source, "\n") > 100 {
			t.Skip()
		}
		m := newToy(NameFormat(format%3), source, "1", "a,b")
		m.run(300)
		before := m.Status()
		m.Listing()
		m.Variables()
		m.Position()
		if m.Status() != before {
			t.Errorf("looking changed the status from %v to %v", before, m.Status())
		}
	})
}
