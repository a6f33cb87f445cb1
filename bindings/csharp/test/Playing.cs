namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestCheck()
    {
        using var puzzle = Small();
        Equal(puzzle.Check(Grid(Solution)) is { Finished: true, Violations: [] }, true);
        var repeat = puzzle.Check(Grid("1000000000001")).Violations[0];
        Equal(repeat is { Kind: ViolationKind.RepeatInHouse, Cells: [0, 12] }, true);
        Same(repeat.Houses, [new(HouseKind.Column, 0)]);
        Equal(puzzle.Check(Grid("2")) is { Finished: false, Violations: [] }, true);
        Same(puzzle.FindWrongEntries(Grid("2")).Value, [0]);
    }

    public static void TestCombinations()
    {
        DigitSet[] both = [DigitSet.Of(1, 4), DigitSet.Of(2, 3)], marks = [DigitSet.Of(2), .. new DigitSet[15]];
        Same(Small().SumCombinations(2, 5), both);
        Same(Small().CageCombinations(0, Grid("002")), both[..1]);
        Same(Small().CageCombinations(0, Grid(""), marks), both[1..]);
    }

    public static void TestDigitSets()
    {
        var set = DigitSet.Of(1, 4);
        Equal((set.With(2), set.Without(4)), (DigitSet.Of(1, 2, 4), DigitSet.Of(1)));
        Equal((set.Toggle(1), set.Toggle(2)), (DigitSet.Of(4), set.With(2)));
        Equal((set.With(1), set.Without(2)), (set, set));
        Fails(Status.BadArgument, () => set.Toggle(0));
    }

    public static void TestPencilMarks()
    {
        var marks = Small().PencilMarks(Grid("1"));
        Equal((marks[0], marks[1], marks[15]), (DigitSet.Of(), DigitSet.Of(2, 3, 4), DigitSet.Of(1, 2, 3, 4)));
    }

    public static void TestHint()
    {
        using var puzzle = Small();
        byte[] filled = Grid("");
        var path = puzzle.Hint(HintMode.Path, filled).GetValueOrThrow();
        foreach (var (cell, digit) in path.SelectMany(step => step.Placements))
        {
            filled[cell] = (byte)digit;
        }
        Equal(Digits(filled), Solution);
        filled[15] = 0;
        Same(puzzle.Hint(HintMode.Placement, filled).Value?[^1].Placements, [new(15, 1)]);
        Equal(puzzle.Hint(HintMode.Step, Grid("2")).Value?[0].Technique, Technique.WrongEntry);
        Equal(Loose().Hint(HintMode.Step, Grid("")).Status, Status.MultipleSolutions);
    }

    public static void TestMessages()
    {
        using var puzzle = Small();
        HintStep LastStep() => puzzle.HintForCell(HintMode.Placement, 15, Grid("")).GetValueOrThrow()[^1];
        var step = LastStep();
        Same(step.Placements, [new(15, 1)]);
        Equal(step.Roles.Contains(new(15, Role.Target)), true);
        Equal(step.Messages is [{ Depth: Depth.Nudge, Key.Length: > 0 }, .., { Depth: Depth.Answer, Key.Length: > 0 }], true);
        Equal(step.Messages.SelectMany(message => message.Arguments).Any(
            argument => argument is { Name.Length: > 0, Kind: ArgumentKind.Cells, Words: "r4c4", Values: [15] }), true);
        Equal(puzzle.Check(Grid("11")).Violations[0].Messages.Count > 0, true);
        Equal(Broken().FindConflict()?.Messages.Count > 0, true);

        puzzle.SetLanguage("zh-Hans");
        var chinese = LastStep().Messages;
        Same(chinese.Select(message => message.Key), step.Messages.Select(message => message.Key));
        Equal(chinese[0].Sentence == step.Messages[0].Sentence, false);
        Fails(Status.BadArgument, () => puzzle.SetLanguage("xx"));
    }

    public static void TestPartialMarks()
    {
        using var puzzle = Small();
        DigitSet[] marks = [DigitSet.Of(2), .. new DigitSet[15]];
        static bool IsMistake(Result<HintStep[]> hint) => hint.GetValueOrThrow()[0].Technique == Technique.WrongMarks;
        Equal(IsMistake(puzzle.Hint(HintMode.Step, Grid(""), marks, default)), true);
        Equal(IsMistake(puzzle.Hint(HintMode.Step, Grid(""), marks, partialMarks: true)), false);
        Equal(IsMistake(puzzle.HintForCell(HintMode.Step, 0, Grid(""), marks)), true);
        Equal(IsMistake(puzzle.HintForCell(HintMode.Step, 0, Grid(""), marks, partialMarks: true)), false);
    }

    public static void TestApply()
    {
        using var puzzle = Small();
        PlayerPosition start = new(Grid("2")), position = start;
        Same(puzzle.Hint(HintMode.Step, start.Entries).GetValueOrThrow()[0].Erasures, [0]);
        for (int turn = 0; turn < 80; turn++)
        {
            foreach (var step in puzzle.Hint(HintMode.Step, position.Entries, position.Marks).GetValueOrThrow())
            {
                position = puzzle.ApplyStep(step, position);
            }
        }
        Equal(Digits(position.Entries), Solution);
        Same(position.Marks, new DigitSet[16]);
        Same(start.Entries, Grid("2"));
    }

    public static void TestTutorial()
    {
        using var puzzle = Small();
        var (technique, title, explanation) = puzzle.GetTechniques()[0];
        Equal((technique, title), (Technique.LastCell, "Last cell of a cage"));
        Equal(explanation.Contains("one empty cell"), true);
        var (entries, marks) = puzzle.Practice(technique).GetValueOrThrow()[0];
        Equal(puzzle.HintByTechnique(technique, entries, marks).Value?[0].Technique, technique);
        Equal(puzzle.HintByTechnique(technique, Grid("")).Value?.Length, 0);
        Equal(puzzle.Practice(Technique.Trial).Value?.Length, 0);
    }

    public static void TestTranslation()
    {
        const string file = "msgctxt \"last_cell\"\nmsgid \"last cell of a cage\"\nmsgstr \"dernière case\"\n";
        using var puzzle = Small();
        puzzle.SetTranslation(file);
        Equal(Fails(Status.BadText, () => puzzle.SetTranslation(file + "oops")).Message.Contains("line 4: "), true);
        using var copy = puzzle.Clone();
        Same(copy.GetTechniques()[..2].Select(lesson => lesson.Title), ["Dernière case", "Naked single"]);
    }

    public static void TestGrade()
    {
        var grade = Small().Grade().GetValueOrThrow();
        Equal(grade is { Score: < 100, Steps.Count: > 0 } && !grade.Steps.ContainsKey(Technique.Trial), true);
        Equal(Difficulty.Easy.Name(), "easy");
        Equal(Loose().Grade().Status, Status.MultipleSolutions);
    }
}
