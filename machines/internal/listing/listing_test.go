package listing

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryWayOfSavingGivesTheSameLines(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("10 £ \r\n\r\n20 B")
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{"10 £ \n\n20 B\n", "\ufeff10 £ \r\n \r\n\t20 B", "10 £ \r\r20 B\r\x1ajunk\xff", utf16} {
		lines, isUTF8 := Split([]byte(saved))
		if diff := cmp.Diff([]Line{{1, "10 £ "}, {3, "20 B"}}, lines); diff != "" || !isUTF8 {
			t.Errorf("%q: UTF-8 %v\n%s", saved, isUTF8, diff)
		}
	}
}

func TestNativeBytesAreKept(t *testing.T) {
	if lines, isUTF8 := Split([]byte("10 \xdb")); isUTF8 || lines[0].Text != "10 \xdb" {
		t.Errorf("got %v, UTF-8 %v", lines, isUTF8)
	}
}
