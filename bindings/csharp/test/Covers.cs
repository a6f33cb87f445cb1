namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestExactCover()
    {
        using var cover = TwoCovers();
        string[] covers = ["0 1", "2 3"];
        static string Options(int[]? options) => string.Join(" ", options ?? []);
        Equal(covers.Contains(Options(cover.Solve().Value)), true);
        Equal((cover.CountSolutions(), cover.CountSolutions(limit: 1)), (2UL, 1UL));
        for (int round = 0; round < 2; round++)
        {
            Same(covers.Select(_ => Options(cover.NextSolution())).OrderBy(options => options), covers);
            Equal(cover.NextSolution(), null);
            cover.Rewind();
        }
        Equal(new ExactCover(1).Solve().Status, Status.NoSolution);
        Same(new ExactCover(0).Solve().Value, []);
        Fails(Status.BadArgument, () => cover.AddOption([4]));
        Fails(Status.BadArgument, () => new ExactCover(-1).Dispose());
        cover.Dispose();
        Thrown<ObjectDisposedException>(() => cover.Solve());
    }

    public static void TestExactCoverLimits()
    {
        using ExactCover cover = TwoCovers(), endless = new(100);
        cover.SetTimeLimit(TimeSpan.Zero);
        Stops(Stop.TimeLimit, () => cover.Solve());
        cover.SetTimeLimit(null);
        cover.SetDeadline(DateTimeOffset.MinValue);
        Stops(Stop.TimeLimit, () => cover.NextSolution());
        cover.SetDeadline(null);
        Equal(cover.CountSolutions(), 2UL);

        for (int option = 0; option < 200; option++)
        {
            endless.AddOption([option / 2]);
        }
        endless.SetGuessBudget(10);
        Stops(Stop.GuessBudget, () => endless.CountSolutions());
        Equal(endless.LastCost.Guesses, 10UL);
        endless.SetGuessBudget(null);
        using var source = new CancellationTokenSource(10);
        Thrown<OperationCanceledException>(() => endless.CountSolutions(cancellationToken: source.Token));
    }

    private static ExactCover TwoCovers()
    {
        var cover = new ExactCover(primary: 3, secondary: 1);
        Array.ForEach<int[]>([[0, 3], [1, 2], [0, 1], [2], [1, 2, 3]], items => cover.AddOption(items));
        return cover;
    }
}
