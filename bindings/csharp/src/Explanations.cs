namespace KillerSudoku;

/// <summary>Cages, givens and rules that cannot hold together.</summary>
/// <param name="Kind">Whether every one is needed.</param>
/// <param name="Text">A sentence in the puzzle's language.</param>
/// <param name="Cages">The cages concerned.</param>
/// <param name="Givens">The cells of the givens concerned.</param>
/// <param name="Messages">The text in parts, as data.</param>
public sealed record Conflict(
    ConflictKind Kind,
    string Text,
    IReadOnlyList<int> Cages,
    IReadOnlyList<int> Givens,
    IReadOnlyList<KillerMessage> Messages)
{
    /// <summary>The rules concerned, as indices into <see cref="Puzzle.GetRules"/>.</summary>
    public IReadOnlyList<int> Rules { get; init; } = [];
}

/// <summary>A rule that a player's entries break.</summary>
/// <param name="Kind">The rule.</param>
/// <param name="Text">A sentence in the puzzle's language.</param>
/// <param name="Cells">The cells concerned.</param>
/// <param name="Cages">The cages concerned.</param>
/// <param name="Houses">The houses concerned.</param>
/// <param name="Messages">The text in parts, as data.</param>
public sealed record Violation(
    ViolationKind Kind,
    string Text,
    IReadOnlyList<int> Cells,
    IReadOnlyList<int> Cages,
    IReadOnlyList<House> Houses,
    IReadOnlyList<KillerMessage> Messages)
{
    /// <summary>The rules concerned, as indices into <see cref="Puzzle.GetRules"/>.</summary>
    public IReadOnlyList<int> Rules { get; init; } = [];
}

/// <summary>One deduction, or one mistake in a player's position.</summary>
/// <param name="Technique">The reasoning.</param>
/// <param name="Text">A sentence in the puzzle's language.</param>
/// <param name="Cells">The cells concerned.</param>
/// <param name="Cages">The cages concerned.</param>
/// <param name="Houses">The houses concerned.</param>
/// <param name="Placements">The digits that it places.</param>
/// <param name="Eliminations">The digits that it rules out.</param>
/// <param name="Roles">The cells to highlight.</param>
/// <param name="Messages">The text in parts, as data.</param>
public sealed record HintStep(
    Technique Technique,
    string Text,
    IReadOnlyList<int> Cells,
    IReadOnlyList<int> Cages,
    IReadOnlyList<House> Houses,
    IReadOnlyList<CellDigit> Placements,
    IReadOnlyList<CellDigit> Eliminations,
    IReadOnlyList<CellRole> Roles,
    IReadOnlyList<KillerMessage> Messages)
{
    /// <summary>The rules concerned, as indices into <see cref="Puzzle.GetRules"/>.</summary>
    public IReadOnlyList<int> Rules { get; init; } = [];

    /// <summary>For a mistake, those of its cells whose entry or pencil marks are wrong.</summary>
    public IReadOnlyList<int> Erasures { get; init; } = [];
}

/// <summary>A game part way through.</summary>
/// <param name="Entries">A digit per cell, with 0 for an empty one.</param>
/// <param name="Marks">Null, or a set per cell that is empty where the player has made no marks.</param>
public sealed record PlayerPosition(byte[] Entries, DigitSet[]? Marks = null);

/// <summary>What a player is told of a technique, in the puzzle's language.</summary>
/// <param name="Technique">The technique, or the kind of mistake.</param>
/// <param name="Title">Its name.</param>
/// <param name="Explanation">A sentence or two.</param>
public sealed record Lesson(Technique Technique, string Title, string Explanation);

/// <summary>How a player's entries stand against the rules.</summary>
/// <param name="Finished">Whether the grid is full and breaks no rule.</param>
/// <param name="Violations">The broken rules.</param>
public sealed record Check(bool Finished, IReadOnlyList<Violation> Violations);

/// <summary>The part that a cell plays in a step.</summary>
/// <param name="Cell">The cell.</param>
/// <param name="Role">Its part.</param>
public readonly record struct CellRole(int Cell, Role Role);

/// <summary>One sentence of a hint, a violation or a conflict.</summary>
/// <param name="Depth">How much it gives away.</param>
/// <param name="Key">Its name in the catalogue, such as "cannot_be". Later libraries may add keys.</param>
/// <param name="Sentence">In the puzzle's language.</param>
/// <param name="Arguments">What the sentence speaks of.</param>
public sealed record KillerMessage(
    Depth Depth,
    string Key,
    string Sentence,
    IReadOnlyList<MessageArgument> Arguments);

/// <summary>Something that a message speaks of.</summary>
/// <param name="Name">Its name in the catalogue.</param>
/// <param name="Kind">What the values are.</param>
/// <param name="Words">As it stands in the sentence.</param>
/// <param name="Values">As numbers.</param>
public sealed record MessageArgument(
    string Name,
    ArgumentKind Kind,
    string Words,
    IReadOnlyList<int> Values);
