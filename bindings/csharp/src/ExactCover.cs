namespace KillerSudoku;

/// <summary>
/// Chooses options so that each primary item is in exactly one of them, and each secondary item in
/// at most one.
/// </summary>
/// <remarks>
/// Items count from 0, the primary ones first. Options count from 0, as added. A cover lists its
/// options in rising order. Errors, limits and threads are as for a <see cref="Puzzle"/>.
/// </remarks>
public sealed class ExactCover : IDisposable
{
    private static readonly SolverKind Kind = new(
        "KillerSudoku.ExactCover", Native.CoverFree, Native.CoverErrorMessage,
        Native.CoverSetGuessBudget, Native.CoverSetTimeLimit, Native.CoverSetCancelToken,
        Native.CoverLastGuesses, Native.CoverLastMicroseconds, Native.CoverLastStop);

    private readonly Solver solver;

    // Holds any cover, so that no search is run twice.
    private readonly int[] buffer;

    /// <summary>Makes a problem with no options and up to 1,048,576 items in all.</summary>
    public ExactCover(int primary, int secondary = 0)
    {
        solver = new(Library.Create(() => Native.CoverNew(primary, secondary)), Kind);
        if (solver.Handle.IsInvalid)
        {
            throw new KillerException(
                Status.BadArgument, $"cannot make a problem of {primary} primary and {secondary} secondary items");
        }
        buffer = new int[primary];
    }

    /// <inheritdoc cref="Puzzle.LastCost"/>
    public Cost LastCost => solver.LastCost;

    /// <summary>Frees the problem now, after any call in progress. The collector would later.</summary>
    public void Dispose() => solver.Handle.DisposeInTurn();

    /// <summary>Adds the next option, whose items differ and include a primary one.</summary>
    public void AddOption(ReadOnlySpan<int> items)
    {
        int[] copy = items.ToArray();
        solver.Change(handle => Native.CoverAddOption(handle, copy, copy.Size()));
    }

    /// <summary>Finds a cover, without asking whether there are others.</summary>
    public Result<int[]> Solve(CancellationToken cancellationToken = default) =>
        Options(Native.CoverSolve, cancellationToken);

    /// <summary>Counts covers, no further than the limit.</summary>
    public ulong CountSolutions(ulong limit = ulong.MaxValue, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        call.Check(Native.CoverCountSolutions(call.Handle, limit, out ulong count));
        return count;
    }

    /// <summary>Gives the next cover, or null when each has come once. A change starts again.</summary>
    public int[]? NextSolution(CancellationToken cancellationToken = default) =>
        Options(Native.CoverNextSolution, cancellationToken).Value;

    /// <summary>Makes <see cref="NextSolution"/> start again from the first cover.</summary>
    public void Rewind() => solver.Change(Native.CoverRewind);

    /// <inheritdoc cref="Puzzle.SetGuessBudget"/>
    public void SetGuessBudget(long? guesses) => solver.SetGuessBudget(guesses);

    /// <inheritdoc cref="Puzzle.SetTimeLimit"/>
    public void SetTimeLimit(TimeSpan? limit) => solver.SetTimeLimit(limit);

    /// <inheritdoc cref="Puzzle.SetDeadline"/>
    public void SetDeadline(DateTimeOffset? deadline) => solver.SetDeadline(deadline);

    private Result<int[]> Options(Call.Writer<int> write, CancellationToken cancellationToken)
    {
        using var call = new Call(solver, cancellationToken);
        return call.Sized(write, buffer);
    }
}
