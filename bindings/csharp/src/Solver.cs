namespace KillerSudoku;

/// <summary>The C functions that a puzzle and an exact-cover problem each have their own of.</summary>
internal sealed record SolverKind(
    string Name,
    Action<nint> Free,
    Func<nint, nint> ErrorMessage,
    Func<nint, long, Status> SetGuessBudget,
    Func<nint, long, Status> SetTimeLimit,
    Func<nint, nint, Status> SetCancelToken,
    Func<nint, ulong> LastGuesses,
    Func<nint, ulong> LastMicroseconds,
    Func<nint, int> LastStop);

/// <summary>The handle and limits of a puzzle or an exact-cover problem.</summary>
internal sealed class Solver(nint pointer, SolverKind kind)
{
    private const long TicksPerMicrosecond = 10;

    // These are read and written only while the handle is borrowed.
    private TimeSpan? timeLimit;
    private DateTimeOffset? deadline;

    public Handle Handle { get; } = new(pointer, kind.Free, kind.Name);

    public SolverKind Kind => kind;

    public Cost LastCost => Get(handle => new Cost(
        kind.LastGuesses(handle), new TimeSpan((long)kind.LastMicroseconds(handle) * TicksPerMicrosecond)));

    /// <summary>The time that a call which starts now may take.</summary>
    public long MicrosecondsLeft()
    {
        var untilDeadline = deadline - DateTimeOffset.UtcNow;
        var left = timeLimit is null || untilDeadline < timeLimit ? untilDeadline : timeLimit;
        return ToLimit(left?.Ticks / TicksPerMicrosecond);
    }

    public void SetGuessBudget(long? guesses) =>
        Change(handle => kind.SetGuessBudget(handle, ToLimit(guesses)));

    public void SetTimeLimit(TimeSpan? limit)
    {
        using var loan = Handle.Borrow();
        timeLimit = limit == Timeout.InfiniteTimeSpan ? null : limit;
    }

    public void SetDeadline(DateTimeOffset? time)
    {
        using var loan = Handle.Borrow();
        deadline = time;
    }

    public Solver Clone(Func<nint, nint> clone) =>
        Get(handle => new Solver(clone(handle), kind) { timeLimit = timeLimit, deadline = deadline });

    public T Get<T>(Func<nint, T> read)
    {
        using var loan = Handle.Borrow();
        return read(loan.Pointer);
    }

    public void Change(Func<nint, Status> change)
    {
        using var call = new Call(this);
        call.Check(change(call.Handle));
    }

    /// <summary>Only null lifts a limit, though the library would take -1 for none.</summary>
    private static long ToLimit(long? amount) => amount is { } left ? Math.Max(0, left) : Native.NoLimit;
}
