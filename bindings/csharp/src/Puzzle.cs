namespace KillerSudoku;

/// <summary>A grid's rules, and the limits of the calls made on it.</summary>
/// <remarks>
/// A cell is row * side + column, from 0. A grid has a digit per cell, with 0 for an empty one.
/// That there is no solution, or several, is a <see cref="Result{T}"/>. Bad input, and a limit that
/// was reached, throw <see cref="KillerException"/>. Any thread may use a puzzle, but calls take
/// turns: give each thread a <see cref="Clone"/> to work in parallel.
/// </remarks>
public sealed partial class Puzzle : IDisposable
{
    private static readonly SolverKind Kind = new(
        "KillerSudoku.Puzzle", Native.Free, Native.ErrorMessage,
        Native.SetGuessBudget, Native.SetTimeLimit, Native.SetCancelToken,
        Native.LastGuesses, Native.LastMicroseconds, Native.LastStop);

    private readonly Solver solver;

    /// <summary>Makes an empty 9x9.</summary>
    public Puzzle() : this(Library.Create(Native.New))
    {
    }

    /// <summary>Makes an empty grid whose side, 4 to 16, is the product. 1 row means no boxes.</summary>
    public Puzzle(int boxRows, int boxCols) : this(Library.Create(() => Native.NewSized(boxRows, boxCols)))
    {
        if (solver.Handle.IsInvalid)
        {
            throw new KillerException(Status.BadArgument, $"no grid has boxes of {boxRows} by {boxCols}");
        }
    }

    internal Puzzle(nint pointer) => solver = new(pointer, Kind);

    private Puzzle(Solver solver) => this.solver = solver;

    /// <summary>The number of rows, of columns and of digits.</summary>
    public int Side => solver.Get(Native.GetSide);

    /// <summary>The diagonals that hold every digit once.</summary>
    public Diagonals Diagonals
    {
        get => (Diagonals)solver.Get(Native.GetDiagonals);
        set => solver.Change(handle => Native.SetDiagonals(handle, (uint)value));
    }

    /// <summary>The cost of the last call that searched.</summary>
    public Cost LastCost => solver.LastCost;

    /// <summary>Makes a copy with the same limits, deadline and language.</summary>
    public Puzzle Clone() => new(solver.Clone(Native.Clone));

    /// <summary>Frees the puzzle now, after any call in progress. The collector would later.</summary>
    public void Dispose() => solver.Handle.DisposeInTurn();

    /// <summary>Adds a cage whose digits differ and total the sum, or <see cref="Cage.NoSum"/>.</summary>
    public void AddCage(int sum, ReadOnlySpan<int> cells, CageOptions options = CageOptions.None)
    {
        int[] copy = cells.ToArray();
        solver.Change(handle => Native.AddCageWith(handle, copy, copy.Size(), sum, (uint)options));
    }

    /// <summary>Removes a cage, and the signs beside it. The later cages and rules move down.</summary>
    public void RemoveCage(int cage) => solver.Change(handle => Native.RemoveCage(handle, cage));

    /// <summary>Adds a rule with the cells and value that its kind takes. A sign needs its two cages first.</summary>
    public void AddRule(RuleKind kind, ReadOnlySpan<int> cells = default, int value = Rule.NoValue)
    {
        int[] copy = cells.ToArray();
        solver.Change(handle => Native.AddRule(handle, (int)kind, copy, copy.Size(), value));
    }

    /// <summary>Removes a rule. The later ones move down by one.</summary>
    public void RemoveRule(int rule) => solver.Change(handle => Native.RemoveRule(handle, rule));

    /// <summary>Sets a given, or clears it with a digit of 0.</summary>
    public void SetCell(int cell, int digit) => solver.Change(handle => Native.SetCell(handle, cell, digit));

    /// <summary>Replaces the boxes with irregular regions, given as a number per cell.</summary>
    public void SetRegions(ReadOnlySpan<int> regions)
    {
        int[] copy = regions.ToArray();
        solver.Change(handle => Native.SetRegions(handle, copy, copy.Size()));
    }

    /// <summary>Lists the cages in the order they were added.</summary>
    public IReadOnlyList<Cage> GetCages()
    {
        using var call = new Call(solver);
        var cells = NewGrid<int>(call);
        var cages = new Cage[Native.GetCageCount(call.Handle)];
        for (int cage = 0; cage < cages.Length; cage++)
        {
            call.Check(Native.GetCage(
                call.Handle, cage, cells, cells.Size(), out nuint length, out int sum, out uint options));
            cages[cage] = new(sum, cells[..(int)length], (CageOptions)options);
        }
        return cages;
    }

    /// <summary>Lists the rules in the order they were added.</summary>
    public IReadOnlyList<Rule> GetRules()
    {
        using var call = new Call(solver);
        var buffer = NewGrid<int>(call);
        var rules = new Rule[Native.GetRuleCount(call.Handle)];
        for (int rule = 0; rule < rules.Length; rule++)
        {
            int kind = 0, value = Rule.NoValue;
            var cells = call.Sized((nint handle, int[] output, nuint capacity, out nuint length) =>
                Native.GetRule(handle, rule, out kind, output, capacity, out length, out value), buffer);
            rules[rule] = new((RuleKind)kind, cells.GetValueOrThrow(), value);
        }
        return rules;
    }

    /// <summary>Gives the digits that are set from the start.</summary>
    public byte[] GetGivens() => PerCell<byte>(Native.GetGivens).GetValueOrThrow();

    /// <summary>Gives the number of each cell's box or region, or -1 if there are no boxes.</summary>
    public int[] GetRegions() => PerCell<int>(Native.GetRegions).GetValueOrThrow();

    /// <summary>Sets the most guesses of each later call. Null is no limit, and 0 or less allows no guess.</summary>
    public void SetGuessBudget(long? guesses) => solver.SetGuessBudget(guesses);

    /// <summary>
    /// Sets the longest time of each later call. Null, or <see cref="Timeout.InfiniteTimeSpan"/>, is no
    /// limit. Any other time of zero or less stops every search at once.
    /// </summary>
    public void SetTimeLimit(TimeSpan? limit) => solver.SetTimeLimit(limit);

    /// <summary>
    /// Sets the time at which all later searches stop, or none with null. One that has passed stops
    /// them at once. The time limit holds too, and the sooner of the two wins.
    /// </summary>
    public void SetDeadline(DateTimeOffset? deadline) => solver.SetDeadline(deadline);

    /// <summary>Lets a long search or count use 1 to 256 threads. The default is 1.</summary>
    public void SetThreads(int threads) => solver.Change(handle => Native.SetThreads(handle, threads));

    private static T[] NewGrid<T>(Call call)
    {
        int side = Native.GetSide(call.Handle);
        return new T[side * side];
    }

    /// <summary>Calls a function that writes an element for each cell.</summary>
    private Result<T[]> PerCell<T>(Func<nint, T[], nuint, Status> write, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var grid = NewGrid<T>(call);
        return call.Result(write(call.Handle, grid, grid.Size()), () => grid);
    }

    /// <summary>Calls a function that writes a list and does not search.</summary>
    private T[] List<T>(Call.Writer<T> write)
    {
        using var call = new Call(solver);
        return call.Sized(write).GetValueOrThrow();
    }
}
