namespace KillerSudoku;

/// <summary>What a call came to. A later library may add more.</summary>
public enum Status
{
    /// <summary>The call did what was asked.</summary>
    Ok = 0,

    /// <summary>It is proven that there is no solution, or no further one.</summary>
    NoSolution = 1,

    /// <summary>There is more than one solution, where the call asked for exactly one.</summary>
    MultipleSolutions = 2,

    /// <summary>A limit or a cancel ended the call before the answer was known.</summary>
    Stopped = 3,

    /// <summary>An argument is out of range or of the wrong length.</summary>
    BadArgument = -1,

    /// <summary>A cage is malformed, or its cells cannot make its sum.</summary>
    BadCage = -2,

    /// <summary>An output buffer is too small.</summary>
    SmallBuffer = -3,

    /// <summary>Text is not a puzzle in any known format.</summary>
    BadText = -4,

    /// <summary>
    /// A puzzle has a rule that this library, or the format asked for, cannot hold.
    /// </summary>
    Unsupported = -5,

    /// <summary>The memory for a large table was refused.</summary>
    NoMemory = -6,

    /// <summary>A bug in the library. The message describes it; please report it.</summary>
    Internal = -7,

    /// <summary>The generator gave up on settings that it could not meet.</summary>
    Unattainable = -8,
}

/// <summary>A set of exceptions to the rules of a cage.</summary>
[Flags]
public enum CageOptions
{
    /// <summary>Neither.</summary>
    None = 0,

    /// <summary>A digit may repeat in the cage, where no other rule forbids it.</summary>
    Repeats = 1,

    /// <summary>The cage may share cells. Two cages may overlap if either allows it.</summary>
    Overlaps = 2,
}

/// <summary>The diagonals that hold every digit once.</summary>
[Flags]
public enum Diagonals
{
    /// <summary>Neither.</summary>
    None = 0,

    /// <summary>The diagonal from the top left.</summary>
    Main = 1,

    /// <summary>The diagonal from the bottom left.</summary>
    Anti = 2,
}

/// <summary>The shape of a house. A later library may add more.</summary>
public enum HouseKind
{
    /// <summary>A row.</summary>
    Row = 0,

    /// <summary>A column.</summary>
    Column = 100,

    /// <summary>A box or region.</summary>
    Box = 200,

    /// <summary>The diagonal from the top left.</summary>
    MainDiagonal = 300,

    /// <summary>The diagonal from the bottom left.</summary>
    AntiDiagonal = 301,
}

/// <summary>How far a conflict was narrowed down. A later library may add more.</summary>
public enum ConflictKind
{
    /// <summary>
    /// A conflict that needs every one of its cages and givens: without any one, the rest can hold.
    /// </summary>
    Minimal = 1,

    /// <summary>A conflict that might have shrunk further, had a limit not been reached.</summary>
    NotMinimal = 2,
}

/// <summary>The rule that entries break. A later library may add more.</summary>
public enum ViolationKind
{
    /// <summary>A digit stands more than once in a house.</summary>
    RepeatInHouse = 1,

    /// <summary>A digit stands more than once in a cage that allows no repeats.</summary>
    RepeatInCage = 2,

    /// <summary>A cage's digits total more than its sum.</summary>
    SumExceeded = 3,

    /// <summary>A full cage totals less than its sum.</summary>
    SumMissed = 4,

    /// <summary>No digits in a cage's empty cells could make up its sum.</summary>
    SumOutOfReach = 5,

    /// <summary>An entry differs from the given in its cell.</summary>
    GivenChanged = 6,
}

/// <summary>A way to write a puzzle as text.</summary>
public enum Format
{
    /// <summary>This library's JSON, on one line. It holds everything.</summary>
    Json = 0,

    /// <summary>
    /// The plain form, one cage a line, as in "15: r1c3 r1c4 r1c5". It holds everything.
    /// </summary>
    Text = 1,

    /// <summary>The "3x3::k:" line of the killer forums.</summary>
    Forum3x3k = 2,

    /// <summary>The constraint text of the Interactive Sudoku Solver.</summary>
    Iss = 3,

    /// <summary>A link that opens in f-puzzles.</summary>
    FPuzzles = 4,

    /// <summary>A link that opens in SudokuPad.</summary>
    SudokuPad = 5,
}

/// <summary>A field that describes a puzzle and never affects an answer.</summary>
public enum Info
{
    /// <summary>The puzzle's name in a collection.</summary>
    Id = 0,

    /// <summary>The puzzle's title.</summary>
    Title = 1,

    /// <summary>Who set the puzzle.</summary>
    Author = 2,

    /// <summary>The solution that came with the puzzle, a character per cell. Clear it before writing for a player.</summary>
    Solution = 3,

    /// <summary>Anything else, as a JSON object.</summary>
    Meta = 4,
}

/// <summary>A way to draw a puzzle.</summary>
public enum Picture
{
    /// <summary>
    /// An SVG document for print or the web. The puzzle's title and author are escaped.
    /// </summary>
    Svg = 0,

    /// <summary>
    /// Lines of box-drawing characters for a terminal. Newlines are its only control characters.
    /// </summary>
    Text = 1,
}

/// <summary>How far a hint goes.</summary>
public enum HintMode
{
    /// <summary>
    /// One step, which may only remove candidates. For an app that keeps pencil marks.
    /// </summary>
    Step = 0,

    /// <summary>The next step that places a digit, after those that it needs.</summary>
    Placement = 1,

    /// <summary>Every step to the solution.</summary>
    Path = 2,

    /// <summary>The solution in few words, for a forum.</summary>
    Walkthrough = 4,
}

/// <summary>The reasoning of a step, or the kind of a mistake. A later library may add more.</summary>
public enum Technique
{
    /// <summary>A mistake: entries break a rule.</summary>
    BrokenRule = 1,

    /// <summary>A mistake: an entry is not the solution's digit.</summary>
    WrongEntry = 2,

    /// <summary>A mistake: a cell's pencil marks leave out the solution's digit.</summary>
    WrongMarks = 3,

    /// <summary>A cage has one empty cell.</summary>
    LastCell = 4,

    /// <summary>A cell has one candidate.</summary>
    NakedSingle = 5,

    /// <summary>A digit has one place in a house.</summary>
    HiddenSingle = 6,

    /// <summary>A digit is in none of the combinations that make a cage's sum.</summary>
    CageSum = 7,

    /// <summary>A cage's combinations are matched with the candidates of its cells.</summary>
    CageCandidates = 8,

    /// <summary>The rule of 45 leaves one cell, inside or outside one or several houses.</summary>
    InnieOutie = 9,

    /// <summary>
    /// A digit that a cage must hold leaves the cells that see all its places there.
    /// </summary>
    RequiredDigit = 10,

    /// <summary>A digit's places in a box lie in one line.</summary>
    Pointing = 11,

    /// <summary>A digit's places in a line lie in one other house.</summary>
    Claiming = 12,

    /// <summary>Two to four cells of a house have only that many candidates between them.</summary>
    NakedSubset = 13,

    /// <summary>Two to four digits have only that many places in a house.</summary>
    HiddenSubset = 14,

    /// <summary>A digit's places in a house lie in one cage, which must then hold it.</summary>
    ConfinedDigit = 15,

    /// <summary>Two cages in a house, or a cage and a cell, cannot take the same digit.</summary>
    CompetingCages = 16,

    /// <summary>
    /// Two digits fit in only two cages of a house, and one of those cannot hold both.
    /// </summary>
    HiddenKillerPair = 17,

    /// <summary>
    /// A way to fill a cage would leave a house no place for a digit, or a cell no candidate.
    /// </summary>
    BlockedCombination = 18,

    /// <summary>The rule of 45 gives the sum of several cells, which then act as a cage.</summary>
    VirtualCage = 19,

    /// <summary>
    /// A part of a cage, real or virtual, has a known sum, and so the rest has too.
    /// </summary>
    CageSplit = 20,

    /// <summary>
    /// The rule of 45 gives the difference between cells inside and cells outside.
    /// </summary>
    InnieOutieDifference = 21,

    /// <summary>A cell sees every place that a digit has in a house.</summary>
    CommonPeer = 22,

    /// <summary>A digit's places in two rows lie in two columns, or the other way round.</summary>
    XWing = 23,

    /// <summary>
    /// A digit's places in three rows lie in three columns, or the other way round.
    /// </summary>
    Swordfish = 24,

    /// <summary>
    /// Whichever of its two candidates a cell takes, one of two others gets the same digit.
    /// </summary>
    XYWing = 25,

    /// <summary>
    /// A candidate is tried, and a short run of forced digits ends in a contradiction.
    /// </summary>
    Trial = 26,

    /// <summary>
    /// No short trial is found, so a digit is taken from the solution that a full search found.
    /// </summary>
    Search = 27,

    /// <summary>The rule of 45 leaves many cells, whose least and greatest totals bound each of them.</summary>
    TotalBounds = 28,

    /// <summary>A digit fits in only two cages of a house, so a combination without it gives it to the other.</summary>
    LockingOutCages = 29,

    /// <summary>Two or three cages in a house, real or virtual, are filled together.</summary>
    CombinedCages = 30,

    /// <summary>A candidate leads, by one link after another and with no branch, to its own contradiction.</summary>
    Chain = 31,

    /// <summary>A run of singles and last cells, which a walkthrough gives as one step.</summary>
    Singles = 32,
}

/// <summary>How hard a puzzle is for a person. A later library may add more.</summary>
public enum Difficulty
{
    /// <summary>Singles, cage sums and the plain rule of 45, with many ways forward.</summary>
    Easy = 1,

    /// <summary>Needs pencil marks and the commoner patterns.</summary>
    Medium = 2,

    /// <summary>
    /// Needs virtual cages or cages played against each other, or has few ways forward.
    /// </summary>
    Hard = 3,

    /// <summary>Needs the hardest techniques, or many hard steps, but no trial.</summary>
    Expert = 4,

    /// <summary>Needs a trial. No other difficulty does.</summary>
    Extreme = 5,
}

/// <summary>The symmetry of a new puzzle's cage outlines.</summary>
public enum Symmetry
{
    /// <summary>No symmetry is asked for.</summary>
    None = 0,

    /// <summary>The outlines are the same after a turn of 180 degrees.</summary>
    HalfTurn = 1,

    /// <summary>The outlines are the same after a turn of 90 degrees.</summary>
    QuarterTurn = 2,

    /// <summary>The outlines are the same when left and right change places.</summary>
    Mirror = 3,

    /// <summary>The outlines are the same when top and bottom change places.</summary>
    MirrorTopBottom = 4,

    /// <summary>The outlines are the same when mirrored in the diagonal from the top left.</summary>
    MirrorDiagonal = 5,

    /// <summary>The outlines are the same when mirrored in the diagonal from the bottom left.</summary>
    MirrorAntiDiagonal = 6,
}
