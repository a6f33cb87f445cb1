package killer

// #include <killer.h>
import "C"

import "cmp"

// Settings say what kind of puzzle to make. A field left at its zero value takes the library's
// default.
type Settings struct {
	// Difficulty is the grade that the puzzle must get. The default is the one that Require needs,
	// or else medium, or easy on a 4x4.
	Difficulty Difficulty
	// Symmetry is that of the cages' outlines. The default is a half turn where there can be one.
	Symmetry Symmetry
	// MinCageSize and MaxCageSize bound the cells in a cage. The defaults are 2 and 9.
	MinCageSize, MaxCageSize int
	// Givens is the exact number of givens.
	Givens int
	// MinScore and MaxScore bound the grade's score. Either takes the place of Difficulty.
	MinScore, MaxScore int
	// Require and Forbid are the techniques that the grade must list, and must not.
	Require, Forbid []Technique
	// MaxTrials bounds the steps by trial or search, as in AtMost(1). The default is three trials
	// and no search.
	MaxTrials Bound
	// Jigsaw gives each puzzle irregular regions of its own in the place of the boxes.
	Jigsaw bool
	// Beginner makes the defaults those for a first puzzle: easy, with a fifth of the digits given,
	// and with only singles and cage sums.
	Beginner bool
	// GreaterThan leaves some cages without a sum, and adds signs that compare their totals.
	GreaterThan bool
	// HideSums makes ReduceWith take only a cage's sum, and leave its outline.
	HideSums bool
}

// A Bound is a highest number, which may be 0. The zero Bound takes the default.
type Bound struct {
	Value int
	Set   bool
}

// AtMost gives the bound of this number.
func AtMost(value int) Bound { return Bound{value, true} }

// TechniquesOf gives a list for the Require or Forbid of [Settings].
func TechniquesOf(techniques ...Technique) []Technique { return techniques }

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
		C.KILLER_SETTING_MIN_CAGE_SIZE: s.MinCageSize,
		C.KILLER_SETTING_MAX_CAGE_SIZE: s.MaxCageSize,
		C.KILLER_SETTING_GIVENS:        s.Givens,
		C.KILLER_SETTING_MIN_SCORE:     s.MinScore,
		C.KILLER_SETTING_MAX_SCORE:     s.MaxScore,
	} {
		sendIf(value != 0, key, value)
	}
	sendIf(s.MaxTrials != Bound{}, C.KILLER_SETTING_MAX_TRIALS, s.MaxTrials.Value)
	sendIf(s.Symmetry != 0, C.KILLER_SETTING_SYMMETRY, int(s.Symmetry))
	sendIf(s.Symmetry == SymmetryNone, C.KILLER_SETTING_SYMMETRY, C.KILLER_SYMMETRY_NONE)
	sendIf(s.HideSums, C.KILLER_SETTING_HIDE_SUMS, 1)
	sendIf(s.Jigsaw, C.KILLER_SETTING_JIGSAW, 1)
	sendIf(s.Beginner, C.KILLER_SETTING_BEGINNER, 1)
	sendIf(s.GreaterThan, C.KILLER_SETTING_GREATER_THAN, 1)
	for key, techniques := range map[C.int32_t][]Technique{
		C.KILLER_SETTING_REQUIRE: s.Require,
		C.KILLER_SETTING_FORBID:  s.Forbid,
	} {
		for _, technique := range techniques {
			// The library would take 0 as an order to empty the list, but it refuses -1.
			C.killer_settings_set(settings, key, C.int32_t(cmp.Or(technique, -1)))
		}
	}
	return settings
}
