namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestGenerate()
    {
        using var puzzle = new Puzzle(2, 3);
        string Make(ulong index)
        {
            Same(puzzle.Generate(new(Difficulty.Easy), 7, index).Value, puzzle.Solve().GetValueOrThrow());
            Equal((puzzle.CountSolutions(), puzzle.Grade().GetValueOrThrow().Difficulty), (1UL, Difficulty.Easy));
            return puzzle.Write(Format.Text);
        }
        string text = Make(0);
        Equal(Make(0) == text && Make(1) != text, true);
        Same(puzzle.Solve().Value, puzzle.Harden(new(), 7, 100).GetValueOrThrow());
        Fails(Status.BadArgument, () => puzzle.Generate(new(MinCageSize: 5, MaxCageSize: 3), 7));
    }

    public static void TestWishes()
    {
        static Puzzle Made(Settings settings, int boxRows = 3)
        {
            var puzzle = new Puzzle(boxRows, 3);
            puzzle.Generate(settings, seed: 7).GetValueOrThrow();
            return puzzle;
        }
        static Grade Graded(Settings settings) => Made(settings).Grade().GetValueOrThrow();

        Equal(Made(new() { Beginner = true }).GetGivens().Any(digit => digit != 0), true);
        Equal(Made(new() { Jigsaw = true }, boxRows: 2).GetRegions().SequenceEqual(new Puzzle(2, 3).GetRegions()), false);
        Equal(Made(new() { GreaterThan = true }, boxRows: 2).GetRules().Count > 0, true);
        var grade = Graded(new() { MinScore = 40, MaxScore = 45, Require = [Technique.InnieOutie], Forbid = [Technique.VirtualCage] });
        Equal(grade.Score is >= 40 and <= 45, true);
        Same(grade.Steps.Keys.Intersect([Technique.InnieOutie, Technique.VirtualCage]), [Technique.InnieOutie]);
        Equal(Graded(new(Difficulty.Extreme) { MaxTrials = 1 }).Steps[Technique.Trial], 1);
        Fails(Status.BadArgument, () => Made(new(Difficulty.Extreme) { MaxTrials = 0 }));
        Fails(Status.BadArgument, () => Made(new() { Require = [Technique.InnieOutie, 0] }));
        Fails(Status.BadArgument, () => Made(new() { Forbid = [0] }));
    }

    public static void TestFill()
    {
        using var puzzle = Build([.. SmallCages.Select(cage => cage with { Sum = Cage.NoSum })]);
        Same(puzzle.Fill(new(), seed: 1).Value, puzzle.OnlySolution());
        Equal(puzzle.Grade().GetValueOrThrow().Difficulty, Difficulty.Easy);
        SameCages(puzzle.GetCages().Zip(SmallCages, (filled, small) => filled with { Sum = small.Sum }), SmallCages);
    }

    public static void TestRepair()
    {
        var repair = Loose().Repair(seed: 1);
        Equal(repair is { Status: Status.MultipleSolutions, Text.Length: > 0, Suggestions.Count: > 0 }, true);
        Same(repair.Cells, [2, 3, 9, 10, 11, 13, 15]);
        foreach (var (text, cells, puzzle) in repair.Suggestions)
        {
            Equal((text.Length > 0, cells.Count > 0, puzzle.CountSolutions()), (true, true, 1UL));
        }
        Equal(Broken().Repair(seed: 1).Status, Status.NoSolution);
        Equal(Small().Repair(seed: 1) is { Status: Status.Ok, Suggestions: [] }, true);
    }

    public static void TestReduce()
    {
        using var puzzle = Small();
        var (removed, redundant) = puzzle.Reduce(Difficulty.Extreme, seed: 1).GetValueOrThrow();
        Equal(removed is { Cages.Count: > 0, Givens: [] } && redundant.Cages.Count > 0, true);
        Equal(removed.Cages.Count, SmallCages.Length - puzzle.GetCages().Count);
        Equal(Digits(puzzle.OnlySolution()), Solution);
        using var hidden = Small();
        var sums = hidden.Reduce(new Settings(Difficulty.Extreme) { HideSums = true }, seed: 1).GetValueOrThrow();
        Equal(sums.Removed.Cages.Count > 0 && hidden.GetCages().Count == SmallCages.Length, true);
        Equal(Loose().Reduce(Difficulty.Extreme, seed: 1).Status, Status.MultipleSolutions);
    }
}
