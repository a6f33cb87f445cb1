// The cases of bindings/cases.md. The argument is the path of killer.h.

using System.Collections.Concurrent;
using System.Globalization;
using System.Reflection;
using System.Text.Json;
using System.Text.RegularExpressions;
using KillerSudoku;

const string SmallText = """
    size: 4
    5: r1c1 r1c2
    9: r1c3 r1c4 r2c4
    7: r2c1 r3c1
    6: r2c2 r2c3 r3c3
    6: r3c2 r4c1 r4c2
    7: r3c4 r4c3 r4c4
    """;
const string Solution = "1423321441322341";
const string Title = "Größe <4> 🧩";
string[] looseSolutions = [Solution, "1432321441232341", "1432321443212143"];
int[] rows = [.. Enumerable.Range(0, 16).Select(cell => cell / 4)];
Cage[] smallCages =
[
    CageOf(5, 0, 1), CageOf(9, 2, 3, 7), CageOf(7, 4, 8),
    CageOf(6, 5, 6, 10), CageOf(6, 9, 12, 13), CageOf(7, 11, 14, 15),
];

Action[] cases =
[
    Solve, Count, Step, ReadBack, Text, Pictures, Candidates, Conflicts, Checks, Combinations, Hint,
    Grades, Generate, Errors, Limits, Cancel, Close, Threads, ManyHandles, LaterLibrary, Constants,
];
Array.ForEach(cases, run => run());
Console.WriteLine("C#: every case passed");

static Cage CageOf(int sum, params int[] cells) => new(sum, cells, CageOptions.None);

static Puzzle Build(params Cage[] cages)
{
    var puzzle = new Puzzle(2, 2);
    Array.ForEach(cages, cage => puzzle.AddCage(cage.Sum, [.. cage.Cells]));
    return puzzle;
}

Puzzle Small() => Build(smallCages);
Puzzle Loose() => Build(smallCages[..3]);
static Puzzle Broken() => Build(CageOf(3, 0, 1), CageOf(7, 14, 15), CageOf(4, 2, 3));

static byte[] Grid(string digits) => [.. digits.PadRight(16, '0').Select(digit => (byte)(digit - '0'))];
static string Digits(byte[]? grid) => string.Concat(grid ?? []);

static void Equal<T>(T got, T want)
{
    if (!EqualityComparer<T>.Default.Equals(got, want))
    {
        throw new InvalidOperationException($"got {got}, want {want}");
    }
}

// Through JSON, since records compare their lists by reference.
static void Same<T>(IEnumerable<T>? got, IEnumerable<T> want) =>
    Equal(JsonSerializer.Serialize(got), JsonSerializer.Serialize(want));

static T Thrown<T>(Action body) where T : Exception
{
    try
    {
        body();
    }
    catch (T failure)
    {
        return failure;
    }
    throw new InvalidOperationException("nothing was thrown");
}

static void Fails(Status status, Action body) => Equal(Thrown<KillerException>(body).Status, status);

void Solve()
{
    Equal(Digits(Small().Solve().Value), Solution);
    Equal(Small().SolveUnique().Status, Status.Ok);
    Same(Small().SolveTwice().Select(Digits), [Solution]);
    var several = Loose().SolveUnique();
    Equal((several.Status, looseSolutions.Contains(Digits(several.Value))), (Status.MultipleSolutions, true));
    Equal(Loose().SolveTwice().Select(Digits).Intersect(looseSolutions).Count(), 2);
    Equal(Broken().Solve() is { Status: Status.NoSolution, Value: null, Message.Length: > 0 }, true);
    Same(Broken().SolveTwice(), []);
}

void Count()
{
    Puzzle given = Build(), striped = Build(), diagonal = new(2, 2) { Diagonals = Diagonals.Main | Diagonals.Anti };
    given.SetCell(0, 1);
    striped.SetRegions(rows);
    Puzzle[] puzzles = [Small(), Loose(), Broken(), Build(), given, diagonal, striped, new(1, 4)];
    Same(puzzles.Select(puzzle => (int)puzzle.CountSolutions()), [1, 3, 0, 288, 72, 48, 576, 576]);
    Equal(Loose().CountSolutions(2), 2UL);
    Equal(Loose().EstimateSolutions(100, 1), new Estimate(3, 0));
}

void Step()
{
    using var puzzle = Loose();
    for (int round = 0; round < 2; round++)
    {
        Same(looseSolutions.Select(_ => Digits(puzzle.NextSolution())).Order(), looseSolutions);
        Equal(puzzle.NextSolution(), null);
        puzzle.Rewind();
    }
    Same(puzzle.EnumerateSolutions().Select(Digits).Order(), looseSolutions);
    Equal(new Puzzle().EnumerateSolutions().Take(5).Count(), 5);
}

void ReadBack()
{
    using Puzzle puzzle = Small(), clone = puzzle.Clone();
    Equal(puzzle.Side, 4);
    Same(puzzle.GetCages(), smallCages);
    Array.ForEach([5, 4, 3], clone.RemoveCage);
    Equal((clone.CountSolutions(), puzzle.CountSolutions()), (3UL, 1UL));
    puzzle.AddCage(Cage.NoSum, [0, 15], CageOptions.Overlaps);
    puzzle.SetCell(1, 4);
    puzzle.SetRegions(rows);
    puzzle.Diagonals = Diagonals.Anti;
    Same(puzzle.GetCages().Skip(6), [new(Cage.NoSum, [0, 15], CageOptions.Overlaps)]);
    Same(puzzle.GetGivens(), Grid("04"));
    Same(puzzle.GetRegions(), rows);
    Equal(puzzle.Diagonals, Diagonals.Anti);
}

void Text()
{
    using var puzzle = Puzzle.Parse(SmallText);
    Same(puzzle.GetCages(), smallCages);
    Fails(Status.Unsupported, () => puzzle.Write(Format.Forum3x3k));
    foreach (var format in Enum.GetValues<Format>().Except([Format.Forum3x3k]))
    {
        Equal(Digits(Puzzle.Parse(puzzle.Write(format)).SolveUnique().Value), Solution);
    }
    // The middle two straddle the size of the first buffer.
    foreach (string text in new[] { Title, new('x', 1023), new('x', 1024), "" })
    {
        puzzle.SetInfo(Info.Title, text);
        Equal(puzzle.GetInfo(Info.Title), text);
    }
    puzzle.SetInfo(Info.Solution, Solution);
    puzzle.SetInfo(Info.Meta, "{ \"a\": 1 }");
    Equal((puzzle.GetInfo(Info.Solution), puzzle.GetInfo(Info.Meta)), (Solution, "{\"a\":1}"));
    puzzle.SetInfo(Info.Solution, "");
    Equal(puzzle.Write(Format.Json).Contains("solution"), false);
}

void Pictures()
{
    using var puzzle = Small();
    puzzle.SetInfo(Info.Title, Title);
    string svg = puzzle.Render(Picture.Svg);
    Equal(svg.Contains("<svg") && svg.Contains("Größe &lt;4&gt; 🧩"), true);
    Equal(puzzle.Render(Picture.Svg, Grid(Solution)) == svg, false);
    Equal(puzzle.GetCageColors() is [var first, var second, _, _, _, _] && first != second, true);
}

void Candidates()
{
    var sets = Loose().FindCandidates().GetValueOrThrow();
    Equal((sets[0], sets[2]), (DigitSet.Of(1), DigitSet.Of(2, 3)));
    Same(sets[11].Digits, [1, 2, 3]);
    Equal(Broken().FindCandidates().Status, Status.NoSolution);
}

void Conflicts()
{
    var conflict = Broken().FindConflict();
    Equal(conflict is { Kind: ConflictKind.Minimal, Cages: [0, 2], Givens: [], Text.Length: > 0 }, true);
    Equal(Small().FindConflict(), null);
}

void Checks()
{
    using var puzzle = Small();
    Equal(puzzle.Check(Grid(Solution)) is { Finished: true, Violations: [] }, true);
    var repeat = puzzle.Check(Grid("1000000000001")).Violations[0];
    Equal(repeat is { Kind: ViolationKind.RepeatInHouse, Cells: [0, 12] }, true);
    Same(repeat.Houses, [new(HouseKind.Column, 0)]);
    Equal(puzzle.Check(Grid("2")) is { Finished: false, Violations: [] }, true);
    Same(puzzle.FindWrongEntries(Grid("2")).Value, [0]);
}

void Combinations()
{
    DigitSet[] both = [DigitSet.Of(1, 4), DigitSet.Of(2, 3)], marks = [DigitSet.Of(2), .. new DigitSet[15]];
    Same(Small().SumCombinations(2, 5), both);
    Same(Small().CageCombinations(0, Grid("002")), both[..1]);
    Same(Small().CageCombinations(0, Grid(""), marks), both[1..]);
}

void Hint()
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

void Grades()
{
    var grade = Small().Grade().GetValueOrThrow();
    Equal(grade is { Score: < 100, Steps.Count: > 0 } && !grade.Steps.ContainsKey(Technique.Trial), true);
    Equal(Difficulty.Easy.Name(), "easy");
    Equal(Loose().Grade().Status, Status.MultipleSolutions);
}

void Generate()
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

void Errors()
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

static void Limits()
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

static void Cancel()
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

void Close()
{
    var puzzle = Small();
    puzzle.Dispose();
    puzzle.Dispose();
    Thrown<ObjectDisposedException>(() => puzzle.Solve());
    Thrown<ObjectDisposedException>(() => puzzle.Clone());
}

void Threads()
{
    for (int round = 0; round < 20; round++)
    {
        var puzzle = Small();
        var solved = new ConcurrentDictionary<int, bool>();
        void SolveForEver()
        {
            while (true)
            {
                Equal(Digits(puzzle.Solve().Value), Solution);
                solved[Environment.CurrentManagedThreadId] = true;
            }
        }
        Task[] solvers = [.. Enumerable.Range(0, 4).Select(_ => Task.Factory.StartNew(
            () => Thrown<ObjectDisposedException>(SolveForEver), TaskCreationOptions.LongRunning))];
        SpinWait.SpinUntil(() => solved.Count == solvers.Length || solvers.Any(task => task.IsCompleted));
        puzzle.Dispose();
        Task.WaitAll(solvers);
        Equal(solved.Count, solvers.Length);
    }
}

void ManyHandles()
{
    for (int made = 0; made < 20_000; made++)
    {
        var puzzle = Small();
        if (made % 500 == 0)
        {
            _ = Task.Run(GC.Collect);
        }
        Equal(Digits(puzzle.Solve().Value), Solution);
        if (made % 2 == 0)
        {
            puzzle.Dispose();
        }
    }
}

void LaterLibrary()
{
    Equal((((Technique)99).Name(), ((Difficulty)99).Name()), ("", ""));
    Fails((Status)99, () => new Result<string>((Status)99, null, "new").GetValueOrThrow());
    Fails(Status.BadArgument, () => Small().Write((Format)99));
}

void Constants()
{
    var prefixes = new Dictionary<string, string>
    {
        ["Status"] = "",
        ["CageOptions"] = "Cage",
        ["Diagonals"] = "Diagonal",
        ["HintMode"] = "Hint",
        ["ReportList"] = "List",
        ["SettingKey"] = "Setting",
    };
    var noLimit = typeof(Puzzle).GetField("NoLimit", BindingFlags.NonPublic | BindingFlags.Static);
    var ours =
        from type in typeof(Puzzle).Assembly.GetTypes()
        where type.IsEnum
        from value in Enum.GetValues(type).Cast<Enum>()
        where !(type.IsDefined(typeof(FlagsAttribute)) && $"{value}" == "None")
        let name = prefixes.GetValueOrDefault(type.Name, type.Name.Replace("Kind", "")) + value
        select $"{name.Replace("Forum", "").ToUpperInvariant()} {Convert.ToInt32(value, CultureInfo.InvariantCulture)}";
    string header = File.ReadAllText(args[0]);
    var theirs = Regex.Matches(header, @"#define KILLER_(?!VERSION|NOTE_|LIST_PLACE\b|END_OF_TEXT|DEPTH_|ARGUMENT_|ROLE_|LIST_VALUES|LIST_ROLES|PARTIAL_|LOOK_|REPAIR_|REDUCE_|SETTING_(?:M.._SCORE|REQUIRE|FORBID|MAX_TRIALS|JIGSAW|BEGINNER))(?:ERROR_)?(\w+ -?\d+)")
        .Select(match => match.Groups[1].Value.Replace("_", ""));
    HashSet<string> drifted = [.. ours, $"NOSUM {Cage.NoSum}", $"NOLIMIT {noLimit?.GetValue(null)}"];
    drifted.SymmetricExceptWith(theirs);
    Same(drifted, []);
    Equal(header.Contains($"KILLER_VERSION \"{Library.Version}\""), true);
}
