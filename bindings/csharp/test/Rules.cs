namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestRules()
    {
        using var puzzle = Loose();
        puzzle.AddRule(RuleKind.GreaterThan, [2, 3]);
        Equal(puzzle.CountSolutions(), 2UL);
        puzzle.AddRule(RuleKind.LittleKiller, [8, 13], value: 5);
        Equal(Digits(puzzle.OnlySolution()), LooseSolutions[2]);
        var refusal = Fails(Status.BadArgument, () => puzzle.AddRule(RuleKind.House, [0, 1]));
        Equal(refusal.Message.Contains("rule 3"), true);
        var rules = puzzle.Clone().GetRules();
        Equal(rules is [{ Kind: RuleKind.GreaterThan, Cells: [2, 3], Value: Rule.NoValue }, _], true);
        Equal(rules[1] is { Kind: RuleKind.LittleKiller, Cells: [8, 13], Value: 5 }, true);
        puzzle.RemoveRule(1);
        Equal(puzzle.CountSolutions(), 2UL);

        int[] line = [.. Enumerable.Range(0, 20).Select(place => place % 2)];
        puzzle.AddRule(RuleKind.AntiKing);
        puzzle.AddRule(RuleKind.Whisper, line);
        Equal(puzzle.GetRules()[1] is { Kind: RuleKind.AntiKing, Cells: [] }, true);
        Same(puzzle.GetRules()[2].Cells, line);
    }

    public static void TestRulesInReports()
    {
        using Puzzle clash = Build(CageOf(3, 0, 1)), housed = Build(), hinted = Loose(), spare = Small();
        clash.AddRule(RuleKind.Odd, [15]);
        clash.AddRule(RuleKind.V, [0, 1]);
        var conflict = clash.FindConflict();
        Equal(conflict is { Cages: [0], Rules: [1] }, true);
        Equal(conflict?.Messages[0].Arguments[0] is { Kind: ArgumentKind.Rules, Values: [1] }, true);
        var even = clash.Check(Grid("0000000000000002")).Violations[0];
        Equal(even is { Kind: ViolationKind.RuleBroken, Rules: [0] }, true);

        housed.AddRule(RuleKind.Windoku);
        housed.AddRule(RuleKind.House, [0, 3, 12, 15]);
        housed.AddRule(RuleKind.DisjointGroups);
        var repeats = housed.Check(Grid("1200000000020001")).Violations;
        Same(repeats.SelectMany(repeat => repeat.Houses), [new(HouseKind.Extra, 1), new(HouseKind.DisjointGroup, 1)]);

        hinted.AddRule(RuleKind.LittleKiller, [8, 13], value: 5);
        Equal(hinted.Hint(HintMode.Path, Grid("")).GetValueOrThrow().Any(step => step.Rules is [0]), true);
        spare.AddRule(RuleKind.Odd, [0]);
        Same(spare.Reduce(Difficulty.Extreme, seed: 1).GetValueOrThrow().Redundant.Rules, [0]);
    }
}
