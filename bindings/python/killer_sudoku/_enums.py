# Code generated from killer.h by `make wrappers`. DO NOT EDIT.
# fmt: off
# ruff: noqa: E501

from enum import IntFlag

from ._named import Named


class Status(Named):
    """What a call came to."""

    OK = ('ok', 0)
    """The call did what was asked."""
    NO_SOLUTION = ('no_solution', 1)
    """It is proven that there is no solution, or no further one."""
    MULTIPLE_SOLUTIONS = ('multiple_solutions', 2)
    """There is more than one solution, where the call asked for exactly one."""
    STOPPED = ('stopped', 3)
    """The guess budget, time limit or cancel token ended the call before the answer was known."""
    BAD_ARGUMENT = ('bad_argument', -1)
    """An argument is NULL, out of range or of the wrong length."""
    BAD_CAGE = ('bad_cage', -2)
    """A cage is malformed, or its cells cannot make its sum."""
    SMALL_BUFFER = ('small_buffer', -3)
    """An output buffer is too small."""
    BAD_TEXT = ('bad_text', -4)
    """Text is not a puzzle in any known format."""
    UNSUPPORTED = ('unsupported', -5)
    """A puzzle has a rule that this library, or the format asked for, cannot hold."""
    NO_MEMORY = ('no_memory', -6)
    """Memory was refused. The handle stays usable."""
    INTERNAL = ('internal', -7)
    """A bug in the library. The message describes it; please report it."""
    UNATTAINABLE = ('unattainable', -8)
    """The generator gave up on settings that it could not meet."""


class Stop(Named):
    """The limit that ended a call."""

    GUESS_BUDGET = ('guess_budget', 1)
    """The guess budget was spent."""
    TIME_LIMIT = ('time_limit', 2)
    """The time limit had passed."""
    CANCELLED = ('cancelled', 3)
    """The call was cancelled."""


class CageOptions(IntFlag):
    """Exceptions to the rules of a cage."""

    REPEATS = 1
    """A flag for a cage in which a digit may repeat, where no other rule forbids it."""
    OVERLAPS = 2
    """A flag for a cage that may share cells. Two cages may overlap if either has it."""


class Diagonals(IntFlag):
    """Diagonals that hold every digit once."""

    MAIN = 1
    """A flag for the diagonal from the top left."""
    ANTI = 2
    """A flag for the diagonal from the bottom left."""


class RuleKind(Named):
    """What a rule says of its cells."""

    CAGE_GREATER = ('cage_greater', 1)
    """A sign between two neighbours: the first one's cage totals more than the second one's."""
    CAGE_EQUAL = ('cage_equal', 2)
    """A sign between two neighbours: their cages total the same."""
    HOUSE = ('house', 3)
    """As many cells as the side hold every digit once."""
    WINDOKU = ('windoku', 4)
    """No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart,
    are houses. It needs rectangular boxes."""
    DISJOINT_GROUPS = ('disjoint_groups', 5)
    """No cells: those at the same place in each box are a house. It needs rectangular boxes."""
    ANTI_KNIGHT = ('anti_knight', 6)
    """No cells: any two that are a chess knight's move apart differ."""
    ANTI_KING = ('anti_king', 7)
    """No cells: any two that are a chess king's move apart differ."""
    ODD = ('odd', 8)
    """One cell is odd."""
    EVEN = ('even', 9)
    """One cell is even."""
    THERMOMETER = ('thermometer', 10)
    """The digits on a line rise from its first cell, the bulb."""
    GREATER_THAN = ('greater_than', 11)
    """The first of two neighbours is greater than the second."""
    MINIMUM = ('minimum', 12)
    """One cell is less than each neighbour that is not a minimum too."""
    MAXIMUM = ('maximum', 13)
    """One cell is greater than each neighbour that is not a maximum too."""
    WHITE_DOT = ('white_dot', 14)
    """Two neighbours differ by the value, or by 1 if there is none."""
    BLACK_DOT = ('black_dot', 15)
    """One of two neighbours is the other times the value, or twice the other if there is none."""
    X = ('x', 16)
    """Two neighbours total 10."""
    V = ('v', 17)
    """Two neighbours total 5."""
    WHISPER = ('whisper', 18)
    """Cells that follow each other on a line differ by at least the value. If there is none, that
    is half the side, rounded up."""
    PALINDROME = ('palindrome', 19)
    """A line reads the same from both ends."""
    NON_CONSECUTIVE = ('non_consecutive', 20)
    """No cells: neighbours never differ by 1."""
    ALL_WHITE_DOTS = ('all_white_dots', 21)
    """No cells: neighbours with no dot of either colour between them never differ by 1."""
    ALL_BLACK_DOTS = ('all_black_dots', 22)
    """No cells: of neighbours with no dot of either colour between them, neither is twice the
    other."""
    ALL_XV = ('all_xv', 23)
    """No cells: neighbours with no X or V between them total neither 10 nor 5."""
    LITTLE_KILLER = ('little_killer', 24)
    """A whole diagonal totals the value, and may repeat digits. The clue stands by the first
    cell."""
    ARROW = ('arrow', 25)
    """The first cell of a line, the circle, is the total of the others, which may repeat digits."""
    RENBAN = ('renban', 26)
    """A line holds a run of different, consecutive digits in any order."""
    WEIGHTED_SUM = ('weighted_sum', 27)
    """The cells total the value, each counted as often as it is listed, and may repeat digits. At
    least one is listed twice."""


class HouseKind(Named):
    """The shape of a house."""

    ROW = ('row', 0)
    """A row."""
    COLUMN = ('column', 100)
    """A column."""
    BOX = ('box', 200)
    """A box or region."""
    MAIN_DIAGONAL = ('main_diagonal', 300)
    """The diagonal from the top left."""
    ANTI_DIAGONAL = ('anti_diagonal', 301)
    """The diagonal from the bottom left."""
    EXTRA = ('extra', 400)
    """A house that a rule states, or a window of windoku. They are numbered in the order of the
    rules, and the windows in reading order."""
    DISJOINT_GROUP = ('disjoint_group', 500)
    """The cells at one place of each box, numbered in reading order."""


class Depth(Named):
    """How much a message gives away."""

    NUDGE = ('nudge', 1)
    """Where to look, and with what technique. It gives nothing away."""
    REASON = ('reason', 2)
    """The reasoning, up to its conclusion."""
    ANSWER = ('answer', 3)
    """The conclusion, or what is wrong."""


class ArgumentKind(Named):
    """What the values of a message's argument are."""

    CELLS = ('cells', 1)
    """The values are cells."""
    CAGES = ('cages', 2)
    """The values are cages."""
    HOUSES = ('houses', 3)
    """The values are houses: row i is i, column i is 100 + i, box i is 200 + i, the diagonals are
    300 and 301, extra house i is 400 + i, and disjoint group i is 500 + i."""
    DIGITS = ('digits', 4)
    """The values are digits."""
    TOTALS = ('totals', 5)
    """The values are sums or differences."""
    COMBINATIONS = ('combinations', 6)
    """The values are the digits of each combination, with a 0 after each."""
    PLACEMENTS = ('placements', 7)
    """The values are a cell, then its digit, for each."""
    TECHNIQUE = ('technique', 8)
    """The value is the number of a technique."""
    RULES = ('rules', 9)
    """The values are rules, by index."""


class ConflictKind(Named):
    """Whether a conflict needs all of its clues."""

    MINIMAL = ('minimal', 1)
    """A conflict that needs every one of its clues: without any one, the rest can hold."""
    NOT_MINIMAL = ('not_minimal', 2)
    """A conflict that might have shrunk further, had the work not been cut short."""


class ViolationKind(Named):
    """The rule that a player's entries break."""

    REPEAT_IN_HOUSE = ('repeat_in_house', 1)
    """A digit stands more than once in a house."""
    REPEAT_IN_CAGE = ('repeat_in_cage', 2)
    """A digit stands more than once in a cage that allows no repeats."""
    SUM_EXCEEDED = ('sum_exceeded', 3)
    """A cage's digits total more than its sum."""
    SUM_MISSED = ('sum_missed', 4)
    """A full cage totals less than its sum."""
    SUM_OUT_OF_REACH = ('sum_out_of_reach', 5)
    """No digits in a cage's empty cells could make up its sum."""
    GIVEN_CHANGED = ('given_changed', 6)
    """An entry differs from the given in its cell."""
    RULE_BROKEN = ('rule_broken', 7)
    """No digits in the empty cells could keep a rule of the puzzle's list. A repeat in a house that
    such a rule adds is a repeat in a house."""


class Format(Named):
    """A form in which a puzzle can be written."""

    JSON = ('json', 0)
    """This library's JSON, on one line. It holds everything."""
    TEXT = ('text', 1)
    """The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything."""
    FORUM_3X3K = ('3x3k', 2)
    """The "3x3::k:" line of the killer forums."""
    ISS = ('iss', 3)
    """The constraint text of the Interactive Sudoku Solver."""
    FPUZZLES = ('fpuzzles', 4)
    """A link that opens in f-puzzles."""
    SUDOKUPAD = ('sudokupad', 5)
    """A link that opens in SudokuPad."""


class Info(Named):
    """A field of a puzzle's description."""

    ID = ('id', 0)
    """The puzzle's name in a collection."""
    TITLE = ('title', 1)
    """The puzzle's title."""
    AUTHOR = ('author', 2)
    """Who set the puzzle."""
    SOLUTION = ('solution', 3)
    """The solution that came with the puzzle: a character per cell, with "A" to "G" for 10 to 16
    and "." for none. Generating sets it, so clear it before writing a puzzle for a player."""
    META = ('meta', 4)
    """Anything else, as a JSON object."""
    FINGERPRINT = ('fingerprint', 5)
    """A name for the puzzle's rules, such as "3f9a-0c12-77be-d410", which cannot be set. Copies
    that are turned or mirrored, or have their digits complemented or their cages in another order,
    share it. It is the same in every release."""


class NoteKind(Named):
    """What a reader saw and did not use as a rule."""

    ERROR = ('error', 1)
    """Why the text could not be read."""
    TITLE = ('title', 2)
    """The title, which may name a variant."""
    RULES = ('rules', 3)
    """Rules in words."""
    TEXT = ('text', 4)
    """Other text around the puzzle or in it."""
    DRAWING = ('drawing', 5)
    """Lines, shapes, colours or cages that are only drawn."""
    ENTRIES = ('entries', 6)
    """Digits that are not marked as given, such as a player's."""
    SOLUTION = ('solution', 7)
    """A solution that breaks the rules as they were read."""
    LAYOUT = ('layout', 8)
    """How the text was understood, where it could be read in more than one way."""


class Picture(Named):
    """A kind of picture."""

    SVG = ('svg', 0)
    """An SVG document for print or the web. The puzzle's title and author are escaped."""
    TEXT = ('text', 1)
    """Lines of box-drawing characters for a terminal. Newlines are its only control characters."""


class Look(IntFlag):
    """Changes to the look of an SVG picture."""

    BLACK = 1
    """Every line and digit is pure black, and tints are grey, for printing with one ink."""
    TINTED = 2
    """Cages are shaded, so that those which touch differ."""


class HintMode(Named):
    """How far a hint goes."""

    STEP = ('step', 0)
    """One step toward a placement, which may only remove candidates. For an app that keeps pencil
    marks."""
    PLACEMENT = ('placement', 1)
    """The shortest explanation of any digit: a step that places it, after those that it needs. Past
    600 words, or the time limit, it is a KILLER_TECHNIQUE_SEARCH that gives only the digit."""
    PATH = ('path', 2)
    """Every step to the solution, always the easiest next. This is the path that a grade
    measures."""
    WALKTHROUGH = ('walkthrough', 4)
    """The solution in few words, for a forum: only steps that are used, each under the name of its
    technique, with each sum derived once and each run of singles as one step."""


class Role(Named):
    """The part that a cell plays in a step."""

    TARGET = ('target', 1)
    """The step fills the cell or takes candidates from it, or it is mistaken."""
    PREMISE = ('premise', 2)
    """An empty cell that the reason is about."""
    WITNESS = ('witness', 3)
    """A filled cell whose digit the reason counts, or that rules out a candidate that it speaks
    of."""
    AREA = ('area', 4)
    """Any other cell of the cages, rules and houses that are used."""


class Technique(Named):
    """The reasoning of a step, or the kind of a mistake."""

    BROKEN_RULE = ('broken_rule', 1)
    """A mistake: entries break a rule."""
    WRONG_ENTRY = ('wrong_entry', 2)
    """A mistake: an entry is not the solution's digit."""
    WRONG_MARKS = ('wrong_marks', 3)
    """A mistake: a cell's pencil marks leave out the solution's digit."""
    LAST_CELL = ('last_cell', 4)
    """A cage has one empty cell."""
    NAKED_SINGLE = ('naked_single', 5)
    """A cell has one candidate."""
    HIDDEN_SINGLE = ('hidden_single', 6)
    """A digit has one place in a house."""
    CAGE_SUM = ('cage_sum', 7)
    """A digit is in none of the combinations that make a cage's sum."""
    CAGE_CANDIDATES = ('cage_candidates', 8)
    """A cage's combinations are matched with the candidates of its cells."""
    INNIE_OUTIE = ('innie_outie', 9)
    """The rule of 45 leaves one cell, inside or outside one or several houses."""
    REQUIRED_DIGIT = ('required_digit', 10)
    """A digit that a cage must hold leaves the cells that see all its places there."""
    POINTING = ('pointing', 11)
    """A digit's places in a box lie in one line."""
    CLAIMING = ('claiming', 12)
    """A digit's places in a line lie in one other house."""
    NAKED_SUBSET = ('naked_subset', 13)
    """Two to four cells of a house have only that many candidates between them."""
    HIDDEN_SUBSET = ('hidden_subset', 14)
    """Two to four digits have only that many places in a house."""
    CONFINED_DIGIT = ('confined_digit', 15)
    """A digit's places in a house lie in one cage, which must then hold it."""
    COMPETING_CAGES = ('competing_cages', 16)
    """Two cages in a house, or a cage and a cell, cannot take the same digit."""
    HIDDEN_KILLER_PAIR = ('hidden_killer_pair', 17)
    """Two digits fit in only two cages of a house, and one of those cannot hold both."""
    BLOCKED_COMBINATION = ('blocked_combination', 18)
    """A way to fill a cage would leave a house no place for a digit, or a cell no candidate."""
    VIRTUAL_CAGE = ('virtual_cage', 19)
    """The rule of 45 gives the sum of several cells, which then act as a cage."""
    CAGE_SPLIT = ('cage_split', 20)
    """A part of a cage, real or virtual, has a known sum, and so the rest has too."""
    INNIE_OUTIE_DIFFERENCE = ('innie_outie_difference', 21)
    """The rule of 45 gives the difference between cells inside and cells outside."""
    COMMON_PEER = ('common_peer', 22)
    """A cell sees every place that a digit has in a house."""
    X_WING = ('x_wing', 23)
    """A digit's places in two rows lie in two columns, or the other way round."""
    SWORDFISH = ('swordfish', 24)
    """A digit's places in three rows lie in three columns, or the other way round."""
    XY_WING = ('xy_wing', 25)
    """Whichever of its two candidates a cell takes, one of two others gets the same digit."""
    TRIAL = ('trial', 26)
    """A candidate is tried, and a short run of forced digits ends in a contradiction."""
    SEARCH = ('search', 27)
    """No short trial is found, so a digit is taken from the solution that a full search found."""
    TOTAL_BOUNDS = ('total_bounds', 28)
    """The rule of 45 leaves many cells, whose least and greatest totals bound each of them."""
    LOCKING_OUT_CAGES = ('locking_out_cages', 29)
    """A digit fits in only two cages of a house, so a combination without it gives it to the
    other."""
    COMBINED_CAGES = ('combined_cages', 30)
    """Two or three cages in a house, real or virtual, are filled together."""
    CHAIN = ('chain', 31)
    """A candidate leads, by one link after another and with no branch, to its own contradiction."""
    SINGLES = ('singles', 32)
    """A run of singles and last cells, which a walkthrough gives as one step."""
    ALLOWED_DIGITS = ('allowed_digits', 33)
    """A rule allows a cell only some digits, as odd and even do."""
    RELATED_CELLS = ('related_cells', 34)
    """A rule relates two cells, as a dot or a thermometer does, and a digit has no partner."""
    CLUE_SUM = ('clue_sum', 35)
    """A clue, such as a sign between cages, an arrow or an X, fixes or bounds a total."""
    DIGIT_RUN = ('digit_run', 36)
    """A renban line has few runs of digits left."""
    COMBINED_SUMS = ('combined_sums', 37)
    """The total from a clue is added to or taken from a cage, another clue or the rule of 45."""


class Difficulty(Named):
    """How hard a puzzle is for a person."""

    EASY = ('easy', 1)
    """Singles, cage sums and the plain rule of 45, with many ways forward."""
    MEDIUM = ('medium', 2)
    """Needs pencil marks and the commoner patterns."""
    HARD = ('hard', 3)
    """Needs virtual cages or cages played against each other, or has few ways forward."""
    EXPERT = ('expert', 4)
    """Needs the hardest techniques, or many hard steps, but no trial."""
    EXTREME = ('extreme', 5)
    """Needs a trial. No other difficulty does."""


class Symmetry(Named):
    """The symmetry of the cages' outlines."""

    NONE = ('none', 0)
    """No symmetry is asked for."""
    HALF_TURN = ('half_turn', 1)
    """The outlines are the same after a turn of 180 degrees."""
    QUARTER_TURN = ('quarter_turn', 2)
    """The outlines are the same after a turn of 90 degrees."""
    MIRROR = ('mirror', 3)
    """The outlines are the same when left and right change places."""
    MIRROR_TOP_BOTTOM = ('mirror_top_bottom', 4)
    """The outlines are the same when top and bottom change places."""
    MIRROR_DIAGONAL = ('mirror_diagonal', 5)
    """The outlines are the same when mirrored in the diagonal from the top left."""
    MIRROR_ANTI_DIAGONAL = ('mirror_anti_diagonal', 6)
    """The outlines are the same when mirrored in the diagonal from the bottom left."""
