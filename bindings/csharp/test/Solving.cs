namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestSolve()
    {
        Equal(Digits(Small().Solve().Value), Solution);
        Equal(Small().SolveUnique().Status, Status.Ok);
        Same(Small().SolveTwice().Select(Digits), [Solution]);
        var several = Loose().SolveUnique();
        Equal((several.Status, LooseSolutions.Contains(Digits(several.Value))), (Status.MultipleSolutions, true));
        Equal(Loose().SolveTwice().Select(Digits).Intersect(LooseSolutions).Count(), 2);
        Equal(Broken().Solve() is { Status: Status.NoSolution, Value: null, Message.Length: > 0 }, true);
        Same(Broken().SolveTwice(), []);
    }

    public static void TestOnlySolution()
    {
        Equal(Digits(Small().OnlySolution()), Solution);
        Fails(Status.MultipleSolutions, () => Loose().OnlySolution());
        Equal(Fails(Status.NoSolution, () => Broken().OnlySolution()).Message, Broken().Solve().Message);
    }

    public static void TestCount()
    {
        Puzzle given = Build(), striped = Build(), diagonal = new(2, 2) { Diagonals = Diagonals.Main | Diagonals.Anti };
        given.SetCell(0, 1);
        striped.SetRegions(Rows);
        Puzzle[] puzzles = [Small(), Loose(), Broken(), Build(), given, diagonal, striped, new(1, 4)];
        Same(puzzles.Select(puzzle => (int)puzzle.CountSolutions()), [1, 3, 0, 288, 72, 48, 576, 576]);
        Equal(Loose().CountSolutions(2), 2UL);
        Equal(Loose().EstimateSolutions(100, 1), new Estimate(3, 0));
    }

    public static void TestStep()
    {
        using var puzzle = Loose();
        for (int round = 0; round < 2; round++)
        {
            Same(LooseSolutions.Select(_ => Digits(puzzle.NextSolution())).OrderBy(grid => grid), LooseSolutions);
            Equal(puzzle.NextSolution(), null);
            puzzle.Rewind();
        }
        Same(puzzle.EnumerateSolutions().Select(Digits).OrderBy(grid => grid), LooseSolutions);
        Equal(new Puzzle().EnumerateSolutions().Take(5).Count(), 5);
    }

    public static void TestReadBack()
    {
        using Puzzle puzzle = Small(), clone = puzzle.Clone();
        Equal(puzzle.Side, 4);
        SameCages(puzzle.GetCages(), SmallCages);
        Array.ForEach([5, 4, 3], clone.RemoveCage);
        Equal((clone.CountSolutions(), puzzle.CountSolutions()), (3UL, 1UL));
        puzzle.AddCage(Cage.NoSum, [0, 15], CageOptions.Overlaps);
        puzzle.SetCell(1, 4);
        puzzle.SetRegions(Rows);
        puzzle.Diagonals = Diagonals.Anti;
        SameCages(puzzle.GetCages().Skip(6), [new(Cage.NoSum, [0, 15], CageOptions.Overlaps)]);
        Same(puzzle.GetGivens(), Grid("04"));
        Same(puzzle.GetRegions(), Rows);
        Equal(puzzle.Diagonals, Diagonals.Anti);
    }

    public static void TestCandidates()
    {
        var sets = Loose().FindCandidates().GetValueOrThrow();
        Equal((sets[0], sets[2]), (DigitSet.Of(1), DigitSet.Of(2, 3)));
        Same(sets[11].Digits, [1, 2, 3]);
        Equal(Broken().FindCandidates().Status, Status.NoSolution);
    }

    public static void TestConflict()
    {
        var conflict = Broken().FindConflict();
        Equal(conflict is { Kind: ConflictKind.Minimal, Cages: [0, 2], Givens: [], Text.Length: > 0 }, true);
        Equal(Small().FindConflict(), null);
    }

    public static void TestErrors()
    {
        using var puzzle = Small();
        var failure = Thrown<KillerException>(() => puzzle.AddCage(4, [0, 1]));
        Equal((failure.Status, failure.Message.Contains("r1c1")), (Status.BadCage, true));
        Equal(Digits(puzzle.Solve().Value), Solution);
        Fails(Status.BadText, () => Puzzle.Parse("not a puzzle"));
        Fails(Status.BadArgument, () => new Puzzle(5, 5).Dispose());
        Fails(Status.BadArgument, () => puzzle.Check([1, 2, 3]));
        Fails(Status.BadArgument, () => puzzle.SetThreads(0));
    }

    public static void TestLaterLibrary()
    {
        Equal((((Technique)99).Name(), ((Difficulty)99).Name()), ("", ""));
        Fails((Status)99, () => new Result<string>((Status)99, null, "new").GetValueOrThrow());
        Fails(Status.BadArgument, () => Small().Write((Format)99));
    }
}
