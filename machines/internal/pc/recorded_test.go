package pc

import (
	"testing"

	"basic-cabinet/machines/internal/recorded"
)

func TestRecordedCases(t *testing.T) {
	recorded.Check(t, Computer(), "testdata/cases", recorded.Options{})
}
