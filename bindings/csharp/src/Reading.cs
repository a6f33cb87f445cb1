namespace KillerSudoku;

/// <summary>A puzzle that was read from text.</summary>
/// <param name="Puzzle">Yours to dispose of.</param>
/// <param name="Notes">Show them if the puzzle has no solution or several.</param>
public sealed record Reading(Puzzle Puzzle, IReadOnlyList<Note> Notes);

/// <summary>Something in a text that was seen and not used as a rule.</summary>
/// <param name="Kind">What it is.</param>
/// <param name="Text">An English sentence.</param>
public sealed record Note(NoteKind Kind, string Text);

/// <summary>One of the puzzles in a text of many.</summary>
/// <param name="Reading">Null if it could not be read.</param>
/// <param name="Error">Why and where it could not be read, or else null.</param>
public sealed record ReadAttempt(Reading? Reading, KillerException? Error);
