namespace KillerSudoku;

public sealed partial class Puzzle
{
    /// <summary>Gives, for each cell, exactly the digits that occur there in some solution.</summary>
    public Result<DigitSet[]> FindCandidates(CancellationToken cancellationToken = default) =>
        PerCell<uint>(Native.Candidates, cancellationToken).Select(DigitSet.FromMasks);

    /// <summary>Finds why the puzzle has no solution, or gives null if it has one.</summary>
    public Conflict? FindConflict(CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        call.Check(Native.Conflict(call.Handle, out nint report));
        return Entry.TakeEach(report, entry => entry.ToConflict()).FirstOrDefault();
    }

    /// <summary>Checks a player's entries, which may leave out the givens, without solving.</summary>
    public Check Check(byte[] entries)
    {
        using var call = new Call(solver);
        call.Check(Native.CheckEntries(call.Handle, entries, entries.Size(), out nint report, out int finished));
        return new(finished != 0, Entry.TakeEach(report, entry => entry.ToViolation()));
    }

    /// <summary>Lists the cells whose entries break no rule yet, but differ from the solution.</summary>
    public Result<int[]> FindWrongEntries(byte[] entries, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        return call.Sized((nint handle, int[] cells, nuint capacity, out nuint length) =>
            Native.WrongEntries(handle, entries, entries.Size(), cells, capacity, out length));
    }

    /// <summary>Gives, for each empty cell, the digits that stand in no cell that it sees.</summary>
    public DigitSet[] PencilMarks(byte[] entries) => DigitSet.FromMasks(PerCell<uint>(
        (handle, sets, size) => Native.PencilMarks(handle, entries, entries.Size(), sets, size)).GetValueOrThrow());

    /// <summary>Lists each set of count different digits of this grid that totals the sum.</summary>
    public DigitSet[] SumCombinations(int count, int sum) =>
        DigitSet.FromMasks(List((nint handle, uint[] sets, nuint capacity, out nuint length) =>
            Native.SumCombinations(handle, count, sum, sets, capacity, out length)));

    /// <summary>
    /// Lists the digit sets that can fill a cage, given the entries in it and those that its cells
    /// see. Pencil marks are a set per cell, which is empty where the player has made none.
    /// </summary>
    public DigitSet[] CageCombinations(int cage, byte[] entries, DigitSet[]? marks = null) =>
        DigitSet.FromMasks(List((nint handle, uint[] sets, nuint capacity, out nuint length) =>
            Native.CageCombinations(
                handle, cage, entries, entries.Size(), DigitSet.ToMasks(marks), marks.Size(),
                sets, capacity, out length)));
}
