namespace KillerSudoku;

public sealed partial class Puzzle
{
    /// <summary>
    /// Gives the position after a step, and leaves the old one as it was. A placed digit leaves the marks
    /// that see it, an unmarked cell that loses a candidate gets its others, and a mistake is erased.
    /// </summary>
    public PlayerPosition ApplyStep(HintStep step, PlayerPosition position)
    {
        int[] changes =
        [
            .. step.Erasures.SelectMany(cell => new[] { cell, 0 }),
            .. step.Eliminations.SelectMany(lost => new[] { lost.Cell, -lost.Digit }),
            .. step.Placements.SelectMany(placed => new[] { placed.Cell, placed.Digit }),
        ];
        byte[] grid = [.. position.Entries];
        uint[] masks = DigitSet.ToMasks(position.Marks) ?? new uint[grid.Length];
        solver.Change(handle =>
            Native.ApplyStep(handle, changes, changes.Size(), grid, grid.Size(), masks, masks.Size()));
        return new(grid, DigitSet.FromMasks(masks));
    }

    /// <summary>Gives a step by one technique, or none if the position has none of that kind.</summary>
    public Result<HintStep[]> HintByTechnique(
        Technique technique, byte[] entries, DigitSet[]? marks = null, bool partialMarks = false,
        CancellationToken cancellationToken = default) =>
        Hint((HintMode)(Native.ByTechnique | (int)technique), entries, marks, partialMarks, cancellationToken);

    /// <summary>Names and explains every technique, the easiest first, and then the kinds of mistake.</summary>
    public Lesson[] GetTechniques()
    {
        using var call = new Call(solver);
        call.Check(Native.Techniques(call.Handle, out nint report));
        return Entry.TakeEach(report, entry => entry.ToLesson());
    }

    /// <summary>Lists the positions on the easiest path in which the technique is the easiest way on.</summary>
    public Result<PlayerPosition[]> Practice(Technique technique, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var status = Native.Practice(call.Handle, (int)technique, out nint report);
        return call.Result(status, () => Entry.TakeEach(report, entry => entry.ToPosition()));
    }
}
