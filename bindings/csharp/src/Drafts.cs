namespace KillerSudoku;

/// <summary>What is wrong with a draft, and how to make it unique.</summary>
/// <param name="Status">Ok if it needs no repair, or else NoSolution or MultipleSolutions.</param>
/// <param name="Text">A sentence in the puzzle's language.</param>
/// <param name="Cells">With MultipleSolutions, the cells where they differ.</param>
/// <param name="Suggestions">The best first.</param>
public sealed record Repair(
    Status Status,
    string Text,
    IReadOnlyList<int> Cells,
    IReadOnlyList<Suggestion> Suggestions)
{
    internal static Repair Of(Entry[] entries)
    {
        var finding = entries[0];
        var suggestions = entries.Where(entry => entry.Kind == Native.RepairSuggestion);
        var status = finding.Kind switch
        {
            Native.RepairUnique => Status.Ok,
            Native.RepairNoSolution => Status.NoSolution,
            Native.RepairMultipleSolutions => Status.MultipleSolutions,
            _ => throw new KillerException(Status.Unsupported, finding.Text),
        };
        return new(status, finding.Text, finding.Cells, [.. suggestions.Select(entry => entry.ToSuggestion())]);
    }
}

/// <summary>A change that makes a draft unique.</summary>
/// <param name="Text">A sentence in the puzzle's language.</param>
/// <param name="Cells">The cells of the clues that change.</param>
/// <param name="Puzzle">The changed draft, which has no limits and is yours to dispose of.</param>
public sealed record Suggestion(string Text, IReadOnlyList<int> Cells, Puzzle Puzzle);

/// <summary>The clues that a puzzle could do without.</summary>
/// <param name="Removed">Those that went.</param>
/// <param name="Redundant">Those without any one of which it was still unique, though perhaps far harder.</param>
public sealed record Reduction(Clues Removed, Clues Redundant)
{
    internal static Reduction Of(Entry[] entries) => new(
        entries.First(entry => entry.Kind == Native.ReduceRemoved).ToClues(),
        entries.First(entry => entry.Kind == Native.ReduceRedundant).ToClues());
}

/// <summary>Some of a puzzle's cages, givens and rules.</summary>
/// <param name="Cages">By their numbers from before any was removed.</param>
/// <param name="Givens">The cells of the givens.</param>
public sealed record Clues(IReadOnlyList<int> Cages, IReadOnlyList<int> Givens)
{
    /// <summary>The rules, by their numbers from before any was removed.</summary>
    public IReadOnlyList<int> Rules { get; init; } = [];
}
