namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestLimits()
    {
        using Puzzle puzzle = new(), shared = Build();
        puzzle.SetGuessBudget(10);
        Fails(Status.Stopped, () => puzzle.CountSolutions());
        Equal(puzzle.LastCost.Guesses, 10UL);
        puzzle.SetGuessBudget(null);
        puzzle.SetTimeLimit(TimeSpan.FromMilliseconds(1));
        Fails(Status.Stopped, () => puzzle.CountSolutions());
        puzzle.SetTimeLimit(null);
        Equal(puzzle.Solve().Status, Status.Ok);
        shared.SetThreads(2);
        Equal(shared.CountSolutions(), 288UL);
    }

    public static void TestOverrun()
    {
        using Puzzle easy = Small(), empty = new();
        using var cover = TwoCovers();
        // A microsecond is 10 ticks, and Timeout.InfiniteTimeSpan is -10,000.
        foreach (long ticks in new[] { 0, -1, -10, -9_999, -10_001, long.MinValue })
        {
            easy.SetTimeLimit(new TimeSpan(ticks));
            cover.SetTimeLimit(new TimeSpan(ticks));
            Stops(Stop.TimeLimit, () => easy.Solve());
            Stops(Stop.TimeLimit, () => easy.Clone().Solve());
            Stops(Stop.TimeLimit, () => cover.Solve());
        }
        easy.SetTimeLimit(Timeout.InfiniteTimeSpan);
        cover.SetTimeLimit(Timeout.InfiniteTimeSpan);
        foreach (long guesses in new[] { 0, -1, -2, long.MinValue })
        {
            easy.SetGuessBudget(guesses);
            empty.SetGuessBudget(guesses);
            cover.SetGuessBudget(guesses);
            Equal(easy.Solve().Status, Status.Ok);
            Stops(Stop.GuessBudget, () => empty.Solve());
            Stops(Stop.GuessBudget, () => cover.CountSolutions());
        }
    }

    public static void TestCancel()
    {
        using var puzzle = new Puzzle();
        // A cancel that comes before the first guess shows too little, so it is tried again later.
        for (int delay = 1; puzzle.LastCost.Guesses == 0; delay *= 2)
        {
            using var source = new CancellationTokenSource(delay);
            Thrown<OperationCanceledException>(() => puzzle.CountSolutions(cancellationToken: source.Token));
        }
        Thrown<OperationCanceledException>(() => puzzle.Solve(new CancellationToken(canceled: true)));
        Equal(puzzle.Solve().Status, Status.Ok);
    }

    public static void TestDeadline()
    {
        using Puzzle small = Small(), empty = new();
        var now = DateTimeOffset.UtcNow;
        foreach (var passed in new[] { now.AddSeconds(-1), now.AddYears(-100), DateTimeOffset.MinValue })
        {
            small.SetDeadline(passed);
            Stops(Stop.TimeLimit, () => small.Solve());
            Stops(Stop.TimeLimit, () => small.Clone().Solve());
        }
        foreach (var distant in new DateTimeOffset?[] { now.AddYears(1000), DateTimeOffset.MaxValue, null })
        {
            small.SetDeadline(distant);
            Equal(Digits(small.OnlySolution()), Solution);
        }
        empty.SetTimeLimit(TimeSpan.MaxValue);
        empty.SetDeadline(DateTimeOffset.UtcNow.AddMilliseconds(1));
        Stops(Stop.TimeLimit, () => empty.CountSolutions());
        empty.SetTimeLimit(TimeSpan.FromMilliseconds(1));
        foreach (var distant in new DateTimeOffset?[] { now.AddYears(1000), null })
        {
            empty.SetDeadline(distant);
            Stops(Stop.TimeLimit, () => empty.CountSolutions());
            Stops(Stop.TimeLimit, () => empty.Clone().CountSolutions());
        }
    }

    public static void TestWhichLimit()
    {
        using var puzzle = new Puzzle();
        puzzle.SetGuessBudget(10);
        Stops(Stop.GuessBudget, () => puzzle.CountSolutions());
        puzzle.SetGuessBudget(null);
        puzzle.SetTimeLimit(TimeSpan.Zero);
        Stops(Stop.TimeLimit, () => puzzle.CountSolutions());
        puzzle.SetTimeLimit(Timeout.InfiniteTimeSpan);
        using var source = new CancellationTokenSource(1);
        var cancel = Thrown<OperationCanceledException>(() => puzzle.CountSolutions(cancellationToken: source.Token));
        Equal(cancel.CancellationToken, source.Token);
    }
}
