package killer

// #include <killer.h>
import "C"

// Status is what a call came to. It is also an error, for use with [errors.Is]. A later library
// may add more.
type Status int32

// The values of [Status].
const (
	// The call did what was asked.
	OK Status = C.KILLER_OK
	// It is proven that there is no solution, or no further one.
	NoSolution Status = C.KILLER_NO_SOLUTION
	// There is more than one solution, where the call asked for exactly one.
	MultipleSolutions Status = C.KILLER_MULTIPLE_SOLUTIONS
	// A limit or a cancel ended the call before the answer was known.
	ErrStopped Status = C.KILLER_STOPPED
	// An argument is out of range or of the wrong length.
	ErrBadArgument Status = C.KILLER_ERROR_BAD_ARGUMENT
	// A cage is malformed, or its cells cannot make its sum.
	ErrBadCage Status = C.KILLER_ERROR_BAD_CAGE
	// An output buffer is too small.
	ErrSmallBuffer Status = C.KILLER_ERROR_SMALL_BUFFER
	// Text is not a puzzle in any known format.
	ErrBadText Status = C.KILLER_ERROR_BAD_TEXT
	// A puzzle has a rule that this library, or the format asked for, cannot hold.
	ErrUnsupported Status = C.KILLER_ERROR_UNSUPPORTED
	// The memory for a large table was refused.
	ErrNoMemory Status = C.KILLER_ERROR_NO_MEMORY
	// A bug in the library. The message describes it; please report it.
	ErrInternal Status = C.KILLER_ERROR_INTERNAL
	// The generator gave up on settings that it could not meet.
	ErrUnattainable Status = C.KILLER_ERROR_UNATTAINABLE
)

// CageOptions is a set of exceptions to the rules of a cage. Combine them with |.
type CageOptions uint32

// The values of [CageOptions].
const (
	// A digit may repeat in the cage, where no other rule forbids it.
	CageRepeats CageOptions = C.KILLER_CAGE_REPEATS
	// The cage may share cells. Two cages may overlap if either allows it.
	CageOverlaps CageOptions = C.KILLER_CAGE_OVERLAPS
)

// Diagonals is the diagonals that hold every digit once. Combine them with |.
type Diagonals uint32

// The values of [Diagonals].
const (
	// The diagonal from the top left.
	DiagonalMain Diagonals = C.KILLER_DIAGONAL_MAIN
	// The diagonal from the bottom left.
	DiagonalAnti Diagonals = C.KILLER_DIAGONAL_ANTI
)

// HouseKind is the shape of a house. A later library may add more.
type HouseKind int32

// The values of [HouseKind].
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
)

// ConflictKind is how far a conflict was narrowed down. A later library may add more.
type ConflictKind int32

// The values of [ConflictKind].
const (
	// A conflict that needs every one of its cages and givens: without any one, the rest can hold.
	ConflictMinimal ConflictKind = C.KILLER_CONFLICT_MINIMAL
	// A conflict that might have shrunk further, had a limit not been reached.
	ConflictNotMinimal ConflictKind = C.KILLER_CONFLICT_NOT_MINIMAL
)

// ViolationKind is the rule that entries break. A later library may add more.
type ViolationKind int32

// The values of [ViolationKind].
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
)

// Format is a way to write a puzzle as text.
type Format int32

// The values of [Format].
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

// Info is a field that describes a puzzle and never affects an answer.
type Info int32

// The values of [Info].
const (
	// The puzzle's name in a collection.
	InfoID Info = C.KILLER_INFO_ID
	// The puzzle's title.
	InfoTitle Info = C.KILLER_INFO_TITLE
	// Who set the puzzle.
	InfoAuthor Info = C.KILLER_INFO_AUTHOR
	// The solution that came with the puzzle, a character per cell. Clear it before writing for a player.
	InfoSolution Info = C.KILLER_INFO_SOLUTION
	// Anything else, as a JSON object.
	InfoMeta Info = C.KILLER_INFO_META
)

// Picture is a way to draw a puzzle.
type Picture int32

// The values of [Picture].
const (
	// An SVG document for print or the web. The puzzle's title and author are escaped.
	PictureSVG Picture = C.KILLER_PICTURE_SVG
	// Lines of box-drawing characters for a terminal. Newlines are its only control characters.
	PictureText Picture = C.KILLER_PICTURE_TEXT
)

// HintMode is how far a hint goes.
type HintMode int32

// The values of [HintMode].
const (
	// One step, which may only remove candidates. For an app that keeps pencil marks.
	HintStep HintMode = C.KILLER_HINT_STEP
	// The next step that places a digit, after those that it needs.
	HintPlacement HintMode = C.KILLER_HINT_PLACEMENT
	// Every step to the solution.
	HintPath HintMode = C.KILLER_HINT_PATH
	// The solution in few words, for a forum.
	HintWalkthrough HintMode = C.KILLER_HINT_WALKTHROUGH
)

// Technique is the reasoning of a step, or the kind of a mistake. A later library may add more.
type Technique int32

// The values of [Technique].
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
)

// Difficulty is how hard a puzzle is for a person. A later library may add more.
type Difficulty int32

// The values of [Difficulty].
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

// Symmetry is the symmetry of a new puzzle's cage outlines.
type Symmetry int32

// The values of [Symmetry].
const (
	// No symmetry is asked for.
	SymmetryNone Symmetry = C.KILLER_SYMMETRY_NONE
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
