package killer

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, pattern string) (text string) {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, path := range paths {
		bytes, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text += string(bytes)
	}
	return text
}

// cgo takes the values from the header, so a constant can only be missing or wrongly paired.
func TestConstants(t *testing.T) {
	folder, err := exec.Command("pkg-config", "--variable=includedir", "killer").Output()
	if err != nil {
		t.Fatal(err)
	}
	header := read(t, filepath.Join(strings.TrimSpace(string(folder)), "killer.h"))
	if !strings.Contains(header, `KILLER_VERSION "`+Version()+`"`) {
		t.Errorf("the header is not of version %s", Version())
	}
	source, public := read(t, "*.go"), read(t, "constants.go")
	internal := regexp.MustCompile(`^(LIST_|SETTING_|NO_SUM|NO_LIMIT)`)
	unwrapped := regexp.MustCompile(`^(VERSION_|NOTE_|LIST_PLACE\b|END_OF_TEXT|DEPTH_|ARGUMENT_|ROLE_|LIST_VALUES|LIST_ROLES|PARTIAL_|LOOK_|REPAIR_|REDUCE_|SETTING_(?:M.._SCORE|REQUIRE|FORBID|MAX_TRIALS|JIGSAW|BEGINNER))`)
	matches := regexp.MustCompile(`#define KILLER_(\w+) -?\d`).FindAllStringSubmatch(header, -1)
	if len(matches) == 0 {
		t.Fatal("no constant was found in the header")
	}
	for _, match := range matches {
		name := match[1]
		goName := strings.NewReplacer("ERROR_", "Err", "STOPPED", "ErrStopped", "_", "").Replace(name)
		text, pattern := public, `(?i)\t`+goName+` \w+ = C\.KILLER_`+name+`\n`
		if internal.MatchString(name) {
			text, pattern = source, `C\.KILLER_`+name+`\b`
		}
		if !unwrapped.MatchString(name) && !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("KILLER_%s has no counterpart of the same name", name)
		}
	}
}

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
	if house := houseOf(417); house != (House{Kind: 417}) {
		t.Errorf("an unknown house became %v", house)
	}
}
