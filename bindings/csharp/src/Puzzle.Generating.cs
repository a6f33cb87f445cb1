namespace KillerSudoku;

public sealed partial class Puzzle
{
    /// <summary>
    /// Replaces the clues and description with those of puzzle number index in the series that the
    /// seed names, and gives its only solution. The size, diagonals, extra houses, anti-knight and
    /// anti-king stay, and so do the regions unless the settings ask for a jigsaw.
    /// </summary>
    public Result<byte[]> Generate(
        Settings settings, ulong seed, ulong index = 0, CancellationToken cancellationToken = default) =>
        With(settings, native => PerCell<byte>(
            (handle, grid, size) => Native.Generate(handle, native, seed, index, grid, size),
            cancellationToken));

    /// <summary>
    /// Changes the cages of a unique puzzle so that it takes more guesses, and gives its solution,
    /// which stays the same. It works for about effort guesses, or until a limit or a cancel, and
    /// keeps the hardest puzzle so far.
    /// </summary>
    public Result<byte[]> Harden(
        Settings settings, ulong seed, ulong effort, CancellationToken cancellationToken = default) =>
        With(settings, native => PerCell<byte>(
            (handle, grid, size) => Native.Harden(handle, native, seed, effort, grid, size),
            cancellationToken));

    /// <summary>
    /// Gives a sum to each cage that has none, so that the puzzle is unique and grades as the
    /// settings ask, and gives its solution.
    /// </summary>
    public Result<byte[]> Fill(Settings settings, ulong seed, CancellationToken cancellationToken = default) =>
        With(settings, native => PerCell<byte>(
            (handle, grid, size) => Native.Fill(handle, native, seed, grid, size),
            cancellationToken));

    /// <summary>Finds a few small changes that make a draft unique, and leaves it as it is.</summary>
    public Repair Repair(ulong seed, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        call.Check(Native.Repair(call.Handle, seed, out nint report));
        return Entry.Take(report, KillerSudoku.Repair.Of);
    }

    /// <summary>
    /// Removes as many clues as it can while the puzzle stays unique and no harder than the difficulty.
    /// </summary>
    public Result<Reduction> Reduce(Difficulty difficulty, ulong seed, CancellationToken cancellationToken = default)
    {
        using var call = new Call(solver, cancellationToken);
        var status = Native.Reduce(call.Handle, (int)difficulty, seed, out nint report);
        return call.Result(status, () => Entry.Take(report, Reduction.Of));
    }

    /// <summary>The same, by the settings' Difficulty, MaxTrials, Symmetry and HideSums.</summary>
    public Result<Reduction> Reduce(Settings settings, ulong seed, CancellationToken cancellationToken = default) =>
        With(settings, native =>
        {
            using var call = new Call(solver, cancellationToken);
            var status = Native.ReduceWith(call.Handle, native, seed, out nint report);
            return call.Result(status, () => Entry.Take(report, Reduction.Of));
        });

    private static T With<T>(Settings settings, Func<nint, T> body)
    {
        _ = settings ?? throw new ArgumentNullException(nameof(settings));
        nint native = Native.SettingsNew();
        try
        {
            settings.CopyTo(native);
            return body(native);
        }
        finally
        {
            Native.SettingsFree(native);
        }
    }
}
