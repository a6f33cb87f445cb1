namespace KillerSudoku.Tests;

internal static partial class Cases
{
    public static void TestText()
    {
        using var puzzle = Puzzle.Parse(SmallText);
        SameCages(puzzle.GetCages(), SmallCages);
        Equal(puzzle.GetInfo(Info.Fingerprint), "adde-a046-7ada-59b3");
        Fails(Status.Unsupported, () => puzzle.Write(Format.Forum3x3k));
        foreach (var format in Enum.GetValues(typeof(Format)).Cast<Format>().Except([Format.Forum3x3k]))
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

    public static void TestRead()
    {
        using var titled = Small();
        titled.SetInfo(Info.Title, Title);
        var reading = Puzzle.Read(titled.Write(Format.Json));
        SameCages(reading.Puzzle.GetCages(), SmallCages);
        Equal(reading.Notes is [{ Kind: NoteKind.Title } note] && note.Text.Contains(Title), true);
        var offGrid = Thrown<KillerException>(() => Puzzle.Read("size: 4\n5: r1c1 r9c9"));
        Equal(offGrid is { Line: 2, Column: > 0, Stop: null }, true);
        Equal(Fails(Status.BadCage, () => Puzzle.Read("size: 4\n5: r1c1 r1c2\n9: r2c1 r2c2")).Cage, 1);
        Fails(Status.BadText, () => Puzzle.Read(SmallText, "json"));
        Equal(Fails(Status.BadArgument, () => Puzzle.Read(SmallText, "nonsense")).Line, null);
    }

    public static void TestReadMany()
    {
        string small = Small().Write(Format.Json), loose = Loose().Write(Format.Json);
        var attempts = Puzzle.ReadAll($"{small}\n{small[..^9]}\n{loose}\n").ToArray();
        Same(attempts.Select(attempt => attempt.Reading?.Puzzle.CountSolutions()), [1UL, null, 3UL]);
        Same(attempts.Select(attempt => attempt.Error?.Line), [null, 2, null]);
        Same(Puzzle.ReadAll(ReadOnlySpan<byte>.Empty), []);
        Fails(Status.BadArgument, () => _ = Puzzle.ReadAll(small, "nonsense").Count());
    }

    public static void TestPicture()
    {
        using var puzzle = Small();
        puzzle.SetInfo(Info.Title, Title);
        string svg = puzzle.Render(Picture.Svg);
        Equal(svg.Contains("<svg") && svg.Contains("Größe &lt;4&gt; 🧩"), true);
        Equal(puzzle.Render(Picture.Svg, Grid(Solution)) == svg, false);
        Equal(puzzle.GetCageColors() is [var first, var second, _, _, _, _] && first != second, true);
    }

    public static void TestPrint()
    {
        using Puzzle puzzle = Small(), split = Build(CageOf(5, 0, 15));
        string plain = puzzle.RenderSvg();
        Equal(plain, puzzle.Render(Picture.Svg));
        Equal(puzzle.RenderSvg(Look.Black | Look.Tinted) == plain, false);
        Equal(puzzle.RenderSvg(grid: Grid(Solution)) == plain, false);
        Equal(puzzle.RenderSvg(caption: "a < b").Contains("a &lt; b"), true);
        Same(puzzle.GetCageOutline(0, 0).Single(), [new(0, 0), new(2, 0), new(2, 1), new(0, 1)]);
        Same(split.GetCageOutline(0, 0.25).Select(loop => loop[0]), [new(0.25, 0.25), new(3.25, 3.25)]);
    }
}
