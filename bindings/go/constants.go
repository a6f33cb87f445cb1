// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package killer

// #include <killer.h>
import "C"

// Status is what a call came to.
type Status int32

// The values of [Status]. A later library may add more.
const (
	// The call did what was asked.
	OK Status = C.KILLER_OK
	// It is proven that there is no solution, or no further one.
	NoSolution Status = C.KILLER_NO_SOLUTION
	// There is more than one solution, where the call asked for exactly one.
	MultipleSolutions Status = C.KILLER_MULTIPLE_SOLUTIONS
	// The guess budget, time limit or cancel token ended the call before the answer was known.
	ErrStopped Status = C.KILLER_STOPPED
	// An argument is NULL, out of range or of the wrong length.
	ErrBadArgument Status = C.KILLER_ERROR_BAD_ARGUMENT
	// A cage is malformed, or its cells cannot make its sum.
	ErrBadCage Status = C.KILLER_ERROR_BAD_CAGE
	// An output buffer is too small.
	ErrSmallBuffer Status = C.KILLER_ERROR_SMALL_BUFFER
	// Text is not a puzzle in any known format.
	ErrBadText Status = C.KILLER_ERROR_BAD_TEXT
	// A puzzle has a rule that this library, or the format asked for, cannot hold.
	ErrUnsupported Status = C.KILLER_ERROR_UNSUPPORTED
	// Memory was refused. The handle stays usable.
	ErrNoMemory Status = C.KILLER_ERROR_NO_MEMORY
	// A bug in the library. The message describes it; please report it.
	ErrInternal Status = C.KILLER_ERROR_INTERNAL
	// The generator gave up on settings that it could not meet.
	ErrUnattainable Status = C.KILLER_ERROR_UNATTAINABLE
)

// Stop is the limit that ended a call.
type Stop int32

// The values of [Stop]. A later library may add more.
const (
	// The guess budget was spent.
	StopGuessBudget Stop = C.KILLER_STOP_GUESS_BUDGET
	// The time limit had passed.
	StopTimeLimit Stop = C.KILLER_STOP_TIME_LIMIT
	// The call was cancelled.
	StopCancelled Stop = C.KILLER_STOP_CANCELLED
)

// CageOptions is a set of exceptions to the rules of a cage. Combine them with |.
type CageOptions uint32

// The values of [CageOptions]. A later library may add more.
const (
	// A flag for a cage in which a digit may repeat, where no other rule forbids it.
	CageRepeats CageOptions = C.KILLER_CAGE_REPEATS
	// A flag for a cage that may share cells. Two cages may overlap if either has it.
	CageOverlaps CageOptions = C.KILLER_CAGE_OVERLAPS
)

// Diagonals is a set of diagonals that hold every digit once. Combine them with |.
type Diagonals uint32

// The values of [Diagonals]. A later library may add more.
const (
	// A flag for the diagonal from the top left.
	DiagonalMain Diagonals = C.KILLER_DIAGONAL_MAIN
	// A flag for the diagonal from the bottom left.
	DiagonalAnti Diagonals = C.KILLER_DIAGONAL_ANTI
)

// RuleKind is what a rule says of its cells.
type RuleKind int32

// The values of [RuleKind]. A later library may add more.
const (
	// A sign between two neighbours: the first one's cage totals more than the second one's.
	RuleCageGreater RuleKind = C.KILLER_RULE_CAGE_GREATER
	// A sign between two neighbours: their cages total the same.
	RuleCageEqual RuleKind = C.KILLER_RULE_CAGE_EQUAL
	// As many cells as the side hold every digit once.
	RuleHouse RuleKind = C.KILLER_RULE_HOUSE
	// No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart, are
	// houses. It needs rectangular boxes.
	RuleWindoku RuleKind = C.KILLER_RULE_WINDOKU
	// No cells: those at the same place in each box are a house. It needs rectangular boxes.
	RuleDisjointGroups RuleKind = C.KILLER_RULE_DISJOINT_GROUPS
	// No cells: any two that are a chess knight's move apart differ.
	RuleAntiKnight RuleKind = C.KILLER_RULE_ANTI_KNIGHT
	// No cells: any two that are a chess king's move apart differ.
	RuleAntiKing RuleKind = C.KILLER_RULE_ANTI_KING
	// One cell is odd.
	RuleOdd RuleKind = C.KILLER_RULE_ODD
	// One cell is even.
	RuleEven RuleKind = C.KILLER_RULE_EVEN
	// The digits on a line rise from its first cell, the bulb.
	RuleThermometer RuleKind = C.KILLER_RULE_THERMOMETER
	// The first of two neighbours is greater than the second.
	RuleGreaterThan RuleKind = C.KILLER_RULE_GREATER_THAN
	// One cell is less than each neighbour that is not a minimum too.
	RuleMinimum RuleKind = C.KILLER_RULE_MINIMUM
	// One cell is greater than each neighbour that is not a maximum too.
	RuleMaximum RuleKind = C.KILLER_RULE_MAXIMUM
	// Two neighbours differ by the value, or by 1 if there is none.
	RuleWhiteDot RuleKind = C.KILLER_RULE_WHITE_DOT
	// One of two neighbours is the other times the value, or twice the other if there is none.
	RuleBlackDot RuleKind = C.KILLER_RULE_BLACK_DOT
	// Two neighbours total 10.
	RuleX RuleKind = C.KILLER_RULE_X
	// Two neighbours total 5.
	RuleV RuleKind = C.KILLER_RULE_V
	// Cells that follow each other on a line differ by at least the value. If there is none, that is
	// half the side, rounded up.
	RuleWhisper RuleKind = C.KILLER_RULE_WHISPER
	// A line reads the same from both ends.
	RulePalindrome RuleKind = C.KILLER_RULE_PALINDROME
	// No cells: neighbours never differ by 1.
	RuleNonConsecutive RuleKind = C.KILLER_RULE_NON_CONSECUTIVE
	// No cells: neighbours with no dot of either colour between them never differ by 1.
	RuleAllWhiteDots RuleKind = C.KILLER_RULE_ALL_WHITE_DOTS
	// No cells: of neighbours with no dot of either colour between them, neither is twice the other.
	RuleAllBlackDots RuleKind = C.KILLER_RULE_ALL_BLACK_DOTS
	// No cells: neighbours with no X or V between them total neither 10 nor 5.
	RuleAllXV RuleKind = C.KILLER_RULE_ALL_XV
	// A whole diagonal totals the value, and may repeat digits. The clue stands by the first cell.
	RuleLittleKiller RuleKind = C.KILLER_RULE_LITTLE_KILLER
	// The first cell of a line, the circle, is the total of the others, which may repeat digits.
	RuleArrow RuleKind = C.KILLER_RULE_ARROW
	// A line holds a run of different, consecutive digits in any order.
	RuleRenban RuleKind = C.KILLER_RULE_RENBAN
	// The cells total the value, each counted as often as it is listed, and may repeat digits. At
	// least one is listed twice.
	RuleWeightedSum RuleKind = C.KILLER_RULE_WEIGHTED_SUM
)

// HouseKind is the shape of a house.
type HouseKind int32

// The values of [HouseKind]. A later library may add more.
const (
	// A row.
	HouseRow HouseKind = C.KILLER_HOUSE_ROW
	// A column.
	HouseColumn HouseKind = C.KILLER_HOUSE_COLUMN
	// A box or region.
	HouseBox HouseKind = C.KILLER_HOUSE_BOX
	// The diagonal from the top left.
	HouseMainDiagonal HouseKind = C.KILLER_HOUSE_MAIN_DIAGONAL
	// The diagonal from the bottom left.
	HouseAntiDiagonal HouseKind = C.KILLER_HOUSE_ANTI_DIAGONAL
	// A house that a rule states, or a window of windoku. They are numbered in the order of the rules,
	// and the windows in reading order.
	HouseExtra HouseKind = C.KILLER_HOUSE_EXTRA
	// The cells at one place of each box, numbered in reading order.
	HouseDisjointGroup HouseKind = C.KILLER_HOUSE_DISJOINT_GROUP
)

// Depth is how much a message gives away.
type Depth int32

// The values of [Depth]. A later library may add more.
const (
	// Where to look, and with what technique. It gives nothing away.
	DepthNudge Depth = C.KILLER_DEPTH_NUDGE
	// The reasoning, up to its conclusion.
	DepthReason Depth = C.KILLER_DEPTH_REASON
	// The conclusion, or what is wrong.
	DepthAnswer Depth = C.KILLER_DEPTH_ANSWER
)

// ArgumentKind is what the values of a message's argument are.
type ArgumentKind int32

// The values of [ArgumentKind]. A later library may add more.
const (
	// The values are cells.
	ArgumentCells ArgumentKind = C.KILLER_ARGUMENT_CELLS
	// The values are cages.
	ArgumentCages ArgumentKind = C.KILLER_ARGUMENT_CAGES
	// The values are houses: row i is i, column i is 100 + i, box i is 200 + i, the diagonals are 300
	// and 301, extra house i is 400 + i, and disjoint group i is 500 + i.
	ArgumentHouses ArgumentKind = C.KILLER_ARGUMENT_HOUSES
	// The values are digits.
	ArgumentDigits ArgumentKind = C.KILLER_ARGUMENT_DIGITS
	// The values are sums or differences.
	ArgumentTotals ArgumentKind = C.KILLER_ARGUMENT_TOTALS
	// The values are the digits of each combination, with a 0 after each.
	ArgumentCombinations ArgumentKind = C.KILLER_ARGUMENT_COMBINATIONS
	// The values are a cell, then its digit, for each.
	ArgumentPlacements ArgumentKind = C.KILLER_ARGUMENT_PLACEMENTS
	// The value is the number of a technique.
	ArgumentTechnique ArgumentKind = C.KILLER_ARGUMENT_TECHNIQUE
	// The values are rules, by index.
	ArgumentRules ArgumentKind = C.KILLER_ARGUMENT_RULES
)

// ConflictKind is whether a conflict needs all of its clues.
type ConflictKind int32

// The values of [ConflictKind]. A later library may add more.
const (
	// A conflict that needs every one of its clues: without any one, the rest can hold.
	ConflictMinimal ConflictKind = C.KILLER_CONFLICT_MINIMAL
	// A conflict that might have shrunk further, had the work not been cut short.
	ConflictNotMinimal ConflictKind = C.KILLER_CONFLICT_NOT_MINIMAL
)

// ViolationKind is the rule that a player's entries break.
type ViolationKind int32

// The values of [ViolationKind]. A later library may add more.
const (
	// A digit stands more than once in a house.
	ViolationRepeatInHouse ViolationKind = C.KILLER_VIOLATION_REPEAT_IN_HOUSE
	// A digit stands more than once in a cage that allows no repeats.
	ViolationRepeatInCage ViolationKind = C.KILLER_VIOLATION_REPEAT_IN_CAGE
	// A cage's digits total more than its sum.
	ViolationSumExceeded ViolationKind = C.KILLER_VIOLATION_SUM_EXCEEDED
	// A full cage totals less than its sum.
	ViolationSumMissed ViolationKind = C.KILLER_VIOLATION_SUM_MISSED
	// No digits in a cage's empty cells could make up its sum.
	ViolationSumOutOfReach ViolationKind = C.KILLER_VIOLATION_SUM_OUT_OF_REACH
	// An entry differs from the given in its cell.
	ViolationGivenChanged ViolationKind = C.KILLER_VIOLATION_GIVEN_CHANGED
	// No digits in the empty cells could keep a rule of the puzzle's list. A repeat in a house that
	// such a rule adds is a repeat in a house.
	ViolationRuleBroken ViolationKind = C.KILLER_VIOLATION_RULE_BROKEN
)

// Format is a form in which a puzzle can be written.
type Format int32

// The values of [Format]. A later library may add more.
const (
	// This library's JSON, on one line. It holds everything.
	FormatJSON Format = C.KILLER_FORMAT_JSON
	// The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything.
	FormatText Format = C.KILLER_FORMAT_TEXT
	// The "3x3::k:" line of the killer forums.
	Format3x3k Format = C.KILLER_FORMAT_3X3K
	// The constraint text of the Interactive Sudoku Solver.
	FormatISS Format = C.KILLER_FORMAT_ISS
	// A link that opens in f-puzzles.
	FormatFPuzzles Format = C.KILLER_FORMAT_FPUZZLES
	// A link that opens in SudokuPad.
	FormatSudokuPad Format = C.KILLER_FORMAT_SUDOKUPAD
)

// Info is a field of a puzzle's description.
type Info int32

// The values of [Info]. A later library may add more.
const (
	// The puzzle's name in a collection.
	InfoID Info = C.KILLER_INFO_ID
	// The puzzle's title.
	InfoTitle Info = C.KILLER_INFO_TITLE
	// Who set the puzzle.
	InfoAuthor Info = C.KILLER_INFO_AUTHOR
	// The solution that came with the puzzle: a character per cell, with "A" to "G" for 10 to 16 and
	// "." for none. Generating sets it, so clear it before writing a puzzle for a player.
	InfoSolution Info = C.KILLER_INFO_SOLUTION
	// Anything else, as a JSON object.
	InfoMeta Info = C.KILLER_INFO_META
	// A name for the puzzle's rules, such as "3f9a-0c12-77be-d410", which cannot be set. Copies that
	// are turned or mirrored, or have their digits complemented or their cages in another order, share
	// it. It is the same in every release.
	InfoFingerprint Info = C.KILLER_INFO_FINGERPRINT
)

// NoteKind is what a reader saw and did not use as a rule.
type NoteKind int32

// The values of [NoteKind]. A later library may add more.
const (
	// Why the text could not be read.
	NoteError NoteKind = C.KILLER_NOTE_ERROR
	// The title, which may name a variant.
	NoteTitle NoteKind = C.KILLER_NOTE_TITLE
	// Rules in words.
	NoteRules NoteKind = C.KILLER_NOTE_RULES
	// Other text around the puzzle or in it.
	NoteText NoteKind = C.KILLER_NOTE_TEXT
	// Lines, shapes, colours or cages that are only drawn.
	NoteDrawing NoteKind = C.KILLER_NOTE_DRAWING
	// Digits that are not marked as given, such as a player's.
	NoteEntries NoteKind = C.KILLER_NOTE_ENTRIES
	// A solution that breaks the rules as they were read.
	NoteSolution NoteKind = C.KILLER_NOTE_SOLUTION
	// How the text was understood, where it could be read in more than one way.
	NoteLayout NoteKind = C.KILLER_NOTE_LAYOUT
)

// Picture is a kind of picture.
type Picture int32

// The values of [Picture]. A later library may add more.
const (
	// An SVG document for print or the web. The puzzle's title and author are escaped.
	PictureSVG Picture = C.KILLER_PICTURE_SVG
	// Lines of box-drawing characters for a terminal. Newlines are its only control characters.
	PictureText Picture = C.KILLER_PICTURE_TEXT
)

// Look is a set of changes to the look of an SVG picture. Combine them with |.
type Look uint32

// The values of [Look]. A later library may add more.
const (
	// Every line and digit is pure black, and tints are grey, for printing with one ink.
	LookBlack Look = C.KILLER_LOOK_BLACK
	// Cages are shaded, so that those which touch differ.
	LookTinted Look = C.KILLER_LOOK_TINTED
)

// HintMode is how far a hint goes.
type HintMode int32

// The values of [HintMode]. A later library may add more.
const (
	// One step toward a placement, which may only remove candidates. For an app that keeps pencil
	// marks.
	HintStep HintMode = C.KILLER_HINT_STEP
	// The shortest explanation of any digit: a step that places it, after those that it needs. Past
	// 600 words, or the time limit, it is a KILLER_TECHNIQUE_SEARCH that gives only the digit.
	HintPlacement HintMode = C.KILLER_HINT_PLACEMENT
	// Every step to the solution, always the easiest next. This is the path that a grade measures.
	HintPath HintMode = C.KILLER_HINT_PATH
	// The solution in few words, for a forum: only steps that are used, each under the name of its
	// technique, with each sum derived once and each run of singles as one step.
	HintWalkthrough HintMode = C.KILLER_HINT_WALKTHROUGH
)

// Role is the part that a cell plays in a step.
type Role int32

// The values of [Role]. A later library may add more.
const (
	// The step fills the cell or takes candidates from it, or it is mistaken.
	RoleTarget Role = C.KILLER_ROLE_TARGET
	// An empty cell that the reason is about.
	RolePremise Role = C.KILLER_ROLE_PREMISE
	// A filled cell whose digit the reason counts, or that rules out a candidate that it speaks of.
	RoleWitness Role = C.KILLER_ROLE_WITNESS
	// Any other cell of the cages, rules and houses that are used.
	RoleArea Role = C.KILLER_ROLE_AREA
)

// Technique is the reasoning of a step, or the kind of a mistake.
type Technique int32

// The values of [Technique]. A later library may add more.
const (
	// A mistake: entries break a rule.
	TechniqueBrokenRule Technique = C.KILLER_TECHNIQUE_BROKEN_RULE
	// A mistake: an entry is not the solution's digit.
	TechniqueWrongEntry Technique = C.KILLER_TECHNIQUE_WRONG_ENTRY
	// A mistake: a cell's pencil marks leave out the solution's digit.
	TechniqueWrongMarks Technique = C.KILLER_TECHNIQUE_WRONG_MARKS
	// A cage has one empty cell.
	TechniqueLastCell Technique = C.KILLER_TECHNIQUE_LAST_CELL
	// A cell has one candidate.
	TechniqueNakedSingle Technique = C.KILLER_TECHNIQUE_NAKED_SINGLE
	// A digit has one place in a house.
	TechniqueHiddenSingle Technique = C.KILLER_TECHNIQUE_HIDDEN_SINGLE
	// A digit is in none of the combinations that make a cage's sum.
	TechniqueCageSum Technique = C.KILLER_TECHNIQUE_CAGE_SUM
	// A cage's combinations are matched with the candidates of its cells.
	TechniqueCageCandidates Technique = C.KILLER_TECHNIQUE_CAGE_CANDIDATES
	// The rule of 45 leaves one cell, inside or outside one or several houses.
	TechniqueInnieOutie Technique = C.KILLER_TECHNIQUE_INNIE_OUTIE
	// A digit that a cage must hold leaves the cells that see all its places there.
	TechniqueRequiredDigit Technique = C.KILLER_TECHNIQUE_REQUIRED_DIGIT
	// A digit's places in a box lie in one line.
	TechniquePointing Technique = C.KILLER_TECHNIQUE_POINTING
	// A digit's places in a line lie in one other house.
	TechniqueClaiming Technique = C.KILLER_TECHNIQUE_CLAIMING
	// Two to four cells of a house have only that many candidates between them.
	TechniqueNakedSubset Technique = C.KILLER_TECHNIQUE_NAKED_SUBSET
	// Two to four digits have only that many places in a house.
	TechniqueHiddenSubset Technique = C.KILLER_TECHNIQUE_HIDDEN_SUBSET
	// A digit's places in a house lie in one cage, which must then hold it.
	TechniqueConfinedDigit Technique = C.KILLER_TECHNIQUE_CONFINED_DIGIT
	// Two cages in a house, or a cage and a cell, cannot take the same digit.
	TechniqueCompetingCages Technique = C.KILLER_TECHNIQUE_COMPETING_CAGES
	// Two digits fit in only two cages of a house, and one of those cannot hold both.
	TechniqueHiddenKillerPair Technique = C.KILLER_TECHNIQUE_HIDDEN_KILLER_PAIR
	// A way to fill a cage would leave a house no place for a digit, or a cell no candidate.
	TechniqueBlockedCombination Technique = C.KILLER_TECHNIQUE_BLOCKED_COMBINATION
	// The rule of 45 gives the sum of several cells, which then act as a cage.
	TechniqueVirtualCage Technique = C.KILLER_TECHNIQUE_VIRTUAL_CAGE
	// A part of a cage, real or virtual, has a known sum, and so the rest has too.
	TechniqueCageSplit Technique = C.KILLER_TECHNIQUE_CAGE_SPLIT
	// The rule of 45 gives the difference between cells inside and cells outside.
	TechniqueInnieOutieDifference Technique = C.KILLER_TECHNIQUE_INNIE_OUTIE_DIFFERENCE
	// A cell sees every place that a digit has in a house.
	TechniqueCommonPeer Technique = C.KILLER_TECHNIQUE_COMMON_PEER
	// A digit's places in two rows lie in two columns, or the other way round.
	TechniqueXWing Technique = C.KILLER_TECHNIQUE_X_WING
	// A digit's places in three rows lie in three columns, or the other way round.
	TechniqueSwordfish Technique = C.KILLER_TECHNIQUE_SWORDFISH
	// Whichever of its two candidates a cell takes, one of two others gets the same digit.
	TechniqueXYWing Technique = C.KILLER_TECHNIQUE_XY_WING
	// A candidate is tried, and a short run of forced digits ends in a contradiction.
	TechniqueTrial Technique = C.KILLER_TECHNIQUE_TRIAL
	// No short trial is found, so a digit is taken from the solution that a full search found.
	TechniqueSearch Technique = C.KILLER_TECHNIQUE_SEARCH
	// The rule of 45 leaves many cells, whose least and greatest totals bound each of them.
	TechniqueTotalBounds Technique = C.KILLER_TECHNIQUE_TOTAL_BOUNDS
	// A digit fits in only two cages of a house, so a combination without it gives it to the other.
	TechniqueLockingOutCages Technique = C.KILLER_TECHNIQUE_LOCKING_OUT_CAGES
	// Two or three cages in a house, real or virtual, are filled together.
	TechniqueCombinedCages Technique = C.KILLER_TECHNIQUE_COMBINED_CAGES
	// A candidate leads, by one link after another and with no branch, to its own contradiction.
	TechniqueChain Technique = C.KILLER_TECHNIQUE_CHAIN
	// A run of singles and last cells, which a walkthrough gives as one step.
	TechniqueSingles Technique = C.KILLER_TECHNIQUE_SINGLES
	// A rule allows a cell only some digits, as odd and even do.
	TechniqueAllowedDigits Technique = C.KILLER_TECHNIQUE_ALLOWED_DIGITS
	// A rule relates two cells, as a dot or a thermometer does, and a digit has no partner.
	TechniqueRelatedCells Technique = C.KILLER_TECHNIQUE_RELATED_CELLS
	// A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total.
	TechniqueClueSum Technique = C.KILLER_TECHNIQUE_CLUE_SUM
	// A renban line has few runs of digits left.
	TechniqueDigitRun Technique = C.KILLER_TECHNIQUE_DIGIT_RUN
	// The total from a clue is added to or taken from a cage, another clue or the rule of 45.
	TechniqueCombinedSums Technique = C.KILLER_TECHNIQUE_COMBINED_SUMS
)

// Difficulty is how hard a puzzle is for a person.
type Difficulty int32

// The values of [Difficulty]. A later library may add more.
const (
	// Singles, cage sums and the plain rule of 45, with many ways forward.
	DifficultyEasy Difficulty = C.KILLER_DIFFICULTY_EASY
	// Needs pencil marks and the commoner patterns.
	DifficultyMedium Difficulty = C.KILLER_DIFFICULTY_MEDIUM
	// Needs virtual cages or cages played against each other, or has few ways forward.
	DifficultyHard Difficulty = C.KILLER_DIFFICULTY_HARD
	// Needs the hardest techniques, or many hard steps, but no trial.
	DifficultyExpert Difficulty = C.KILLER_DIFFICULTY_EXPERT
	// Needs a trial. No other difficulty does.
	DifficultyExtreme Difficulty = C.KILLER_DIFFICULTY_EXTREME
)

// Symmetry is the symmetry of the cages' outlines.
type Symmetry int32

// The values of [Symmetry]. A later library may add more.
const (
	// No symmetry is asked for.
	SymmetryNone Symmetry = -1
	// The outlines are the same after a turn of 180 degrees.
	SymmetryHalfTurn Symmetry = C.KILLER_SYMMETRY_HALF_TURN
	// The outlines are the same after a turn of 90 degrees.
	SymmetryQuarterTurn Symmetry = C.KILLER_SYMMETRY_QUARTER_TURN
	// The outlines are the same when left and right change places.
	SymmetryMirror Symmetry = C.KILLER_SYMMETRY_MIRROR
	// The outlines are the same when top and bottom change places.
	SymmetryMirrorTopBottom Symmetry = C.KILLER_SYMMETRY_MIRROR_TOP_BOTTOM
	// The outlines are the same when mirrored in the diagonal from the top left.
	SymmetryMirrorDiagonal Symmetry = C.KILLER_SYMMETRY_MIRROR_DIAGONAL
	// The outlines are the same when mirrored in the diagonal from the bottom left.
	SymmetryMirrorAntiDiagonal Symmetry = C.KILLER_SYMMETRY_MIRROR_ANTI_DIAGONAL
)
