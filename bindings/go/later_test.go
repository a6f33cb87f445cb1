package killer

import (
	"errors"
	"testing"
)

func TestLaterLibrary(t *testing.T) {
	if _, err := result(0, &Error{Status: -99}); !errors.Is(err, Status(-99)) {
		t.Errorf("an unknown error became %v", err)
	}
	if answer, err := result(0, &Error{Status: 99}); err != nil || answer.Status != 99 {
		t.Errorf("an unknown answer became %v, %v", answer, err)
	}
	if Status(-99).Error() == "" || Technique(99).String() != "Technique(99)" {
		t.Error("an unknown status or technique has no name")
	}
	if house := houseOf(917); house != (House{Kind: 900, Index: 17}) {
		t.Errorf("an unknown house became %v", house)
	}
}
