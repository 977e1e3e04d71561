package guess

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheInstructionsAreWhatAGameGivesWhenAsked(t *testing.T) {
	t.Parallel()
	const (
		first  = "Six wells lie in a ring and one of them holds the bell of the old town."
		second = "Each pail that comes up dry makes the rope a little shorter than before."
		game   = `
			CLS:INPUT "WELL NUMBER";W:IF W<9 THEN 30
			PRINT "You must be mad to try and climb down a well with no rope, no lamp and no friend to help you.":END
			`
		printed  = `CLS:PRINT "` + first + `":K$=INPUT$(1):CLS:PRINT "` + second + `":K$=INPUT$(1):RETURN`
		fromFile = `OPEN "I",1,"RULES":WHILE NOT EOF(1):LINE INPUT #1,L$:PRINT L$:WEND:CLOSE:K$=INPUT$(1):RETURN`
	)
	for name, listing := range map[string]string{
		"an offer":    `INPUT "Instructions (Y/N)";A$` + "\n" + `IF A$="Y" THEN GOSUB 50` + game + printed,
		"a denial":    `INPUT "Do you know the rules (Y/N)";A$` + "\n" + `IF A$="N" THEN GOSUB 50` + game + printed,
		"a menu":      `PRINT "1) Play":PRINT "2) Help":K$=INPUT$(1)` + "\n" + `IF K$="2" THEN GOSUB 50 ELSE IF K$<>"1" THEN 10` + game + printed,
		"from a file": `INPUT "Instructions (Y/N)";A$` + "\n" + `IF A$="Y" THEN GOSUB 50` + game + fromFile,
	} {
		given := unmapped(t, "pc", listing)
		given.Files.(fstest.MapFS)["RULES"] = &fstest.MapFile{Data: []byte(first + "\r\n" + second + "\r\n")}
		got := mustMap(t, given).Instructions
		if !strings.HasPrefix(got, first) || !strings.Contains(got, second) || strings.Contains(got, "mad") {
			t.Errorf("%s: %q", name, got)
		}
	}
}
