// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package killer

var namesOfStatus = names[Status]{
	OK:                "ok",
	NoSolution:        "no_solution",
	MultipleSolutions: "multiple_solutions",
	ErrStopped:        "stopped",
	ErrBadArgument:    "bad_argument",
	ErrBadCage:        "bad_cage",
	ErrSmallBuffer:    "small_buffer",
	ErrBadText:        "bad_text",
	ErrUnsupported:    "unsupported",
	ErrNoMemory:       "no_memory",
	ErrInternal:       "internal",
	ErrUnattainable:   "unattainable",
}

// MarshalText gives the value's name, such as "ok".
func (v Status) MarshalText() ([]byte, error) { return namesOfStatus.text(v) }

// UnmarshalText takes a name or a number.
func (v *Status) UnmarshalText(text []byte) error {
	return namesOfStatus.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Status) UnmarshalJSON(data []byte) error {
	return namesOfStatus.parseJSON(data, v)
}

var namesOfStop = names[Stop]{
	StopGuessBudget: "guess_budget",
	StopTimeLimit:   "time_limit",
	StopCancelled:   "cancelled",
}

// MarshalText gives the value's name, such as "guess_budget".
func (v Stop) MarshalText() ([]byte, error) { return namesOfStop.text(v) }

// UnmarshalText takes a name or a number.
func (v *Stop) UnmarshalText(text []byte) error {
	return namesOfStop.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Stop) UnmarshalJSON(data []byte) error {
	return namesOfStop.parseJSON(data, v)
}

var namesOfRuleKind = names[RuleKind]{
	RuleCageGreater:    "cage_greater",
	RuleCageEqual:      "cage_equal",
	RuleHouse:          "house",
	RuleWindoku:        "windoku",
	RuleDisjointGroups: "disjoint_groups",
	RuleAntiKnight:     "anti_knight",
	RuleAntiKing:       "anti_king",
	RuleOdd:            "odd",
	RuleEven:           "even",
	RuleThermometer:    "thermometer",
	RuleGreaterThan:    "greater_than",
	RuleMinimum:        "minimum",
	RuleMaximum:        "maximum",
	RuleWhiteDot:       "white_dot",
	RuleBlackDot:       "black_dot",
	RuleX:              "x",
	RuleV:              "v",
	RuleWhisper:        "whisper",
	RulePalindrome:     "palindrome",
	RuleNonConsecutive: "non_consecutive",
	RuleAllWhiteDots:   "all_white_dots",
	RuleAllBlackDots:   "all_black_dots",
	RuleAllXV:          "all_xv",
	RuleLittleKiller:   "little_killer",
	RuleArrow:          "arrow",
	RuleRenban:         "renban",
	RuleWeightedSum:    "weighted_sum",
}

// MarshalText gives the value's name, such as "cage_greater".
func (v RuleKind) MarshalText() ([]byte, error) { return namesOfRuleKind.text(v) }

// UnmarshalText takes a name or a number.
func (v *RuleKind) UnmarshalText(text []byte) error {
	return namesOfRuleKind.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *RuleKind) UnmarshalJSON(data []byte) error {
	return namesOfRuleKind.parseJSON(data, v)
}

var namesOfHouseKind = names[HouseKind]{
	HouseRow:           "row",
	HouseColumn:        "column",
	HouseBox:           "box",
	HouseMainDiagonal:  "main_diagonal",
	HouseAntiDiagonal:  "anti_diagonal",
	HouseExtra:         "extra",
	HouseDisjointGroup: "disjoint_group",
}

// MarshalText gives the value's name, such as "row".
func (v HouseKind) MarshalText() ([]byte, error) { return namesOfHouseKind.text(v) }

// UnmarshalText takes a name or a number.
func (v *HouseKind) UnmarshalText(text []byte) error {
	return namesOfHouseKind.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *HouseKind) UnmarshalJSON(data []byte) error {
	return namesOfHouseKind.parseJSON(data, v)
}

var namesOfDepth = names[Depth]{
	DepthNudge:  "nudge",
	DepthReason: "reason",
	DepthAnswer: "answer",
}

// MarshalText gives the value's name, such as "nudge".
func (v Depth) MarshalText() ([]byte, error) { return namesOfDepth.text(v) }

// UnmarshalText takes a name or a number.
func (v *Depth) UnmarshalText(text []byte) error {
	return namesOfDepth.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Depth) UnmarshalJSON(data []byte) error {
	return namesOfDepth.parseJSON(data, v)
}

var namesOfArgumentKind = names[ArgumentKind]{
	ArgumentCells:        "cells",
	ArgumentCages:        "cages",
	ArgumentHouses:       "houses",
	ArgumentDigits:       "digits",
	ArgumentTotals:       "totals",
	ArgumentCombinations: "combinations",
	ArgumentPlacements:   "placements",
	ArgumentTechnique:    "technique",
	ArgumentRules:        "rules",
}

// MarshalText gives the value's name, such as "cells".
func (v ArgumentKind) MarshalText() ([]byte, error) { return namesOfArgumentKind.text(v) }

// UnmarshalText takes a name or a number.
func (v *ArgumentKind) UnmarshalText(text []byte) error {
	return namesOfArgumentKind.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *ArgumentKind) UnmarshalJSON(data []byte) error {
	return namesOfArgumentKind.parseJSON(data, v)
}

var namesOfConflictKind = names[ConflictKind]{
	ConflictMinimal:    "minimal",
	ConflictNotMinimal: "not_minimal",
}

// MarshalText gives the value's name, such as "minimal".
func (v ConflictKind) MarshalText() ([]byte, error) { return namesOfConflictKind.text(v) }

// UnmarshalText takes a name or a number.
func (v *ConflictKind) UnmarshalText(text []byte) error {
	return namesOfConflictKind.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *ConflictKind) UnmarshalJSON(data []byte) error {
	return namesOfConflictKind.parseJSON(data, v)
}

var namesOfViolationKind = names[ViolationKind]{
	ViolationRepeatInHouse: "repeat_in_house",
	ViolationRepeatInCage:  "repeat_in_cage",
	ViolationSumExceeded:   "sum_exceeded",
	ViolationSumMissed:     "sum_missed",
	ViolationSumOutOfReach: "sum_out_of_reach",
	ViolationGivenChanged:  "given_changed",
	ViolationRuleBroken:    "rule_broken",
}

// MarshalText gives the value's name, such as "repeat_in_house".
func (v ViolationKind) MarshalText() ([]byte, error) { return namesOfViolationKind.text(v) }

// UnmarshalText takes a name or a number.
func (v *ViolationKind) UnmarshalText(text []byte) error {
	return namesOfViolationKind.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *ViolationKind) UnmarshalJSON(data []byte) error {
	return namesOfViolationKind.parseJSON(data, v)
}

var namesOfFormat = names[Format]{
	FormatJSON:      "json",
	FormatText:      "text",
	Format3x3k:      "3x3k",
	FormatISS:       "iss",
	FormatFPuzzles:  "fpuzzles",
	FormatSudokuPad: "sudokupad",
}

// MarshalText gives the value's name, such as "json".
func (v Format) MarshalText() ([]byte, error) { return namesOfFormat.text(v) }

// UnmarshalText takes a name or a number.
func (v *Format) UnmarshalText(text []byte) error {
	return namesOfFormat.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Format) UnmarshalJSON(data []byte) error {
	return namesOfFormat.parseJSON(data, v)
}

var namesOfInfo = names[Info]{
	InfoID:          "id",
	InfoTitle:       "title",
	InfoAuthor:      "author",
	InfoSolution:    "solution",
	InfoMeta:        "meta",
	InfoFingerprint: "fingerprint",
}

// MarshalText gives the value's name, such as "id".
func (v Info) MarshalText() ([]byte, error) { return namesOfInfo.text(v) }

// UnmarshalText takes a name or a number.
func (v *Info) UnmarshalText(text []byte) error {
	return namesOfInfo.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Info) UnmarshalJSON(data []byte) error {
	return namesOfInfo.parseJSON(data, v)
}

var namesOfNoteKind = names[NoteKind]{
	NoteError:    "error",
	NoteTitle:    "title",
	NoteRules:    "rules",
	NoteText:     "text",
	NoteDrawing:  "drawing",
	NoteEntries:  "entries",
	NoteSolution: "solution",
	NoteLayout:   "layout",
}

// MarshalText gives the value's name, such as "error".
func (v NoteKind) MarshalText() ([]byte, error) { return namesOfNoteKind.text(v) }

// UnmarshalText takes a name or a number.
func (v *NoteKind) UnmarshalText(text []byte) error {
	return namesOfNoteKind.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *NoteKind) UnmarshalJSON(data []byte) error {
	return namesOfNoteKind.parseJSON(data, v)
}

var namesOfPicture = names[Picture]{
	PictureSVG:  "svg",
	PictureText: "text",
}

// MarshalText gives the value's name, such as "svg".
func (v Picture) MarshalText() ([]byte, error) { return namesOfPicture.text(v) }

// UnmarshalText takes a name or a number.
func (v *Picture) UnmarshalText(text []byte) error {
	return namesOfPicture.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Picture) UnmarshalJSON(data []byte) error {
	return namesOfPicture.parseJSON(data, v)
}

var namesOfHintMode = names[HintMode]{
	HintStep:        "step",
	HintPlacement:   "placement",
	HintPath:        "path",
	HintWalkthrough: "walkthrough",
}

// MarshalText gives the value's name, such as "step".
func (v HintMode) MarshalText() ([]byte, error) { return namesOfHintMode.text(v) }

// UnmarshalText takes a name or a number.
func (v *HintMode) UnmarshalText(text []byte) error {
	return namesOfHintMode.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *HintMode) UnmarshalJSON(data []byte) error {
	return namesOfHintMode.parseJSON(data, v)
}

var namesOfRole = names[Role]{
	RoleTarget:  "target",
	RolePremise: "premise",
	RoleWitness: "witness",
	RoleArea:    "area",
}

// MarshalText gives the value's name, such as "target".
func (v Role) MarshalText() ([]byte, error) { return namesOfRole.text(v) }

// UnmarshalText takes a name or a number.
func (v *Role) UnmarshalText(text []byte) error {
	return namesOfRole.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Role) UnmarshalJSON(data []byte) error {
	return namesOfRole.parseJSON(data, v)
}

var namesOfTechnique = names[Technique]{
	TechniqueBrokenRule:           "broken_rule",
	TechniqueWrongEntry:           "wrong_entry",
	TechniqueWrongMarks:           "wrong_marks",
	TechniqueLastCell:             "last_cell",
	TechniqueNakedSingle:          "naked_single",
	TechniqueHiddenSingle:         "hidden_single",
	TechniqueCageSum:              "cage_sum",
	TechniqueCageCandidates:       "cage_candidates",
	TechniqueInnieOutie:           "innie_outie",
	TechniqueRequiredDigit:        "required_digit",
	TechniquePointing:             "pointing",
	TechniqueClaiming:             "claiming",
	TechniqueNakedSubset:          "naked_subset",
	TechniqueHiddenSubset:         "hidden_subset",
	TechniqueConfinedDigit:        "confined_digit",
	TechniqueCompetingCages:       "competing_cages",
	TechniqueHiddenKillerPair:     "hidden_killer_pair",
	TechniqueBlockedCombination:   "blocked_combination",
	TechniqueVirtualCage:          "virtual_cage",
	TechniqueCageSplit:            "cage_split",
	TechniqueInnieOutieDifference: "innie_outie_difference",
	TechniqueCommonPeer:           "common_peer",
	TechniqueXWing:                "x_wing",
	TechniqueSwordfish:            "swordfish",
	TechniqueXYWing:               "xy_wing",
	TechniqueTrial:                "trial",
	TechniqueSearch:               "search",
	TechniqueTotalBounds:          "total_bounds",
	TechniqueLockingOutCages:      "locking_out_cages",
	TechniqueCombinedCages:        "combined_cages",
	TechniqueChain:                "chain",
	TechniqueSingles:              "singles",
	TechniqueAllowedDigits:        "allowed_digits",
	TechniqueRelatedCells:         "related_cells",
	TechniqueClueSum:              "clue_sum",
	TechniqueDigitRun:             "digit_run",
	TechniqueCombinedSums:         "combined_sums",
}

// MarshalText gives the value's name, such as "broken_rule".
func (v Technique) MarshalText() ([]byte, error) { return namesOfTechnique.text(v) }

// UnmarshalText takes a name or a number.
func (v *Technique) UnmarshalText(text []byte) error {
	return namesOfTechnique.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Technique) UnmarshalJSON(data []byte) error {
	return namesOfTechnique.parseJSON(data, v)
}

var namesOfDifficulty = names[Difficulty]{
	DifficultyEasy:    "easy",
	DifficultyMedium:  "medium",
	DifficultyHard:    "hard",
	DifficultyExpert:  "expert",
	DifficultyExtreme: "extreme",
}

// MarshalText gives the value's name, such as "easy".
func (v Difficulty) MarshalText() ([]byte, error) { return namesOfDifficulty.text(v) }

// UnmarshalText takes a name or a number.
func (v *Difficulty) UnmarshalText(text []byte) error {
	return namesOfDifficulty.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Difficulty) UnmarshalJSON(data []byte) error {
	return namesOfDifficulty.parseJSON(data, v)
}

var namesOfSymmetry = names[Symmetry]{
	SymmetryNone:               "none",
	SymmetryHalfTurn:           "half_turn",
	SymmetryQuarterTurn:        "quarter_turn",
	SymmetryMirror:             "mirror",
	SymmetryMirrorTopBottom:    "mirror_top_bottom",
	SymmetryMirrorDiagonal:     "mirror_diagonal",
	SymmetryMirrorAntiDiagonal: "mirror_anti_diagonal",
}

// MarshalText gives the value's name, such as "none".
func (v Symmetry) MarshalText() ([]byte, error) { return namesOfSymmetry.text(v) }

// UnmarshalText takes a name or a number.
func (v *Symmetry) UnmarshalText(text []byte) error {
	return namesOfSymmetry.parse(text, v)
}

// UnmarshalJSON takes a name or a number.
func (v *Symmetry) UnmarshalJSON(data []byte) error {
	return namesOfSymmetry.parseJSON(data, v)
}
