package killer

// #include <killer.h>
import "C"

// Settings say what kind of puzzle to make. A field left at its zero value takes the library's
// default.
type Settings struct {
	// Difficulty is the grade that the puzzle must get. The default is medium, or easy on a 4x4.
	Difficulty Difficulty
	Symmetry   Symmetry
	// MinCageSize and MaxCageSize bound the cells in a cage. The defaults are 2 and 9.
	MinCageSize, MaxCageSize int
	// Givens is the exact number of givens.
	Givens int
	// MinScore and MaxScore bound the grade's score. Either takes the place of Difficulty.
	MinScore, MaxScore int
	// Require and Forbid are the techniques that the grade must list, and must not.
	Require, Forbid TechniqueSet
	// MaxTrials bounds the steps by trial or search, as in AtMost(1). The default is no bound.
	MaxTrials Bound
	// Jigsaw gives each puzzle irregular regions of its own in the place of the boxes.
	Jigsaw bool
	// Beginner makes the defaults those for a first puzzle: easy, with a fifth of the digits given,
	// and with only singles and cage sums.
	Beginner bool
}

// A Bound is a highest number, which may be 0. The zero Bound is none.
type Bound struct {
	Value int
	Set   bool
}

// AtMost gives the bound of this number.
func AtMost(value int) Bound { return Bound{value, true} }

// The number of every technique, in any version of the library, is below this.
const techniqueLimit = 256

// A TechniqueSet is a set of techniques. Unlike a slice, it can be compared with ==.
type TechniqueSet [techniqueLimit / 8]uint8

// TechniquesOf gives the set of these techniques. If one is unknown, the call that uses the set
// gives [ErrBadArgument].
func TechniquesOf(techniques ...Technique) (set TechniqueSet) {
	for _, technique := range techniques {
		if technique <= 0 || technique >= techniqueLimit {
			technique = techniqueLimit - 1 // It fits, and is just as unknown.
		}
		set[technique/8] |= 1 << (technique % 8)
	}
	return set
}

// Has reports whether the technique is in the set.
func (s TechniqueSet) Has(technique Technique) bool {
	return technique > 0 && technique < techniqueLimit && s[technique/8]&(1<<(technique%8)) != 0
}

// native makes a copy for the library, which the caller frees.
func (s Settings) native() *C.killer_settings {
	settings := C.killer_settings_new()
	sendIf := func(isSet bool, key C.int32_t, value int) {
		if isSet {
			// This fails only for an unknown key. Values are checked when they are used.
			C.killer_settings_set(settings, key, narrow(value))
		}
	}
	for key, value := range map[C.int32_t]int{
		C.KILLER_SETTING_DIFFICULTY:    int(s.Difficulty),
		C.KILLER_SETTING_SYMMETRY:      int(s.Symmetry),
		C.KILLER_SETTING_MIN_CAGE_SIZE: s.MinCageSize,
		C.KILLER_SETTING_MAX_CAGE_SIZE: s.MaxCageSize,
		C.KILLER_SETTING_GIVENS:        s.Givens,
		C.KILLER_SETTING_MIN_SCORE:     s.MinScore,
		C.KILLER_SETTING_MAX_SCORE:     s.MaxScore,
	} {
		sendIf(value != 0, key, value)
	}
	sendIf(s.MaxTrials != Bound{}, C.KILLER_SETTING_MAX_TRIALS, s.MaxTrials.Value)
	sendIf(s.Jigsaw, C.KILLER_SETTING_JIGSAW, 1)
	sendIf(s.Beginner, C.KILLER_SETTING_BEGINNER, 1)
	for technique := range Technique(techniqueLimit) {
		sendIf(s.Require.Has(technique), C.KILLER_SETTING_REQUIRE, int(technique))
		sendIf(s.Forbid.Has(technique), C.KILLER_SETTING_FORBID, int(technique))
	}
	return settings
}
