namespace KillerSudoku;

public sealed partial class Puzzle
{
    /// <summary>Finds a solution, without asking whether there are others.</summary>
    public Result<byte[]> Solve(CancellationToken cancellationToken = default) =>
        PerCell<byte>(Native.Solve, cancellationToken);

    /// <summary>Gives the solution of a puzzle that has exactly one.</summary>
    /// <exception cref="KillerException">With NoSolution or MultipleSolutions, for any other.</exception>
    public byte[] OnlySolution(CancellationToken cancellationToken = default) =>
        PerCell<byte>(Native.SolveUnique, cancellationToken).GetValueOrThrow();

    /// <summary>
    /// Says how many solutions there are. With MultipleSolutions, the value is one of them, so use
    /// <see cref="OnlySolution"/> to get a grid that is the answer.
    /// </summary>
    public Result<byte[]> SolveUnique(CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var grid = NewGrid<byte>(call);
        var result = call.Result(Native.SolveUnique(call.Handle, grid, grid.Size()), () => grid);
        return result.Status == Status.MultipleSolutions ? result with { Value = grid } : result;
    }

    /// <summary>Lists no solution, the only one, or two of several, to show where they differ.</summary>
    public IReadOnlyList<byte[]> SolveTwice(CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        byte[] one = NewGrid<byte>(call), other = NewGrid<byte>(call);
        var status = Native.SolveTwice(call.Handle, one, other, one.Size());
        return call.Result(status, () => one).Status switch
        {
            Status.Ok => [one],
            Status.MultipleSolutions => [one, other],
            _ => [],
        };
    }

    /// <summary>Counts solutions, no further than the limit.</summary>
    public ulong CountSolutions(ulong limit = ulong.MaxValue, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        call.Check(Native.CountSolutions(call.Handle, limit, out ulong count));
        return count;
    }

    /// <summary>Estimates the number of solutions from at least 2 random paths of the search.</summary>
    public Estimate EstimateSolutions(ulong samples, ulong seed, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        call.Check(Native.EstimateSolutions(call.Handle, samples, seed, out double count, out double error));
        return new(count, error);
    }

    /// <summary>Gives the next solution, or null when each has come once. A change starts again.</summary>
    public byte[]? NextSolution(CancellationToken cancellationToken = default) =>
        PerCell<byte>(Native.NextSolution, cancellationToken).Value;

    /// <summary>Makes <see cref="NextSolution"/> start again from the first solution.</summary>
    public void Rewind() => solver.Change(Native.Rewind);

    /// <summary>Finds every solution lazily, on a copy that is made when enumeration starts.</summary>
    public IEnumerable<byte[]> EnumerateSolutions(CancellationToken cancellationToken = default)
    {
        using var clone = Clone();
        while (clone.NextSolution(cancellationToken) is { } grid)
        {
            yield return grid;
        }
    }
}
