using System.Reflection;
using System.Runtime.InteropServices;

namespace KillerSudoku.Tests;

/// <summary>Runs the cases of bindings/cases.md, which are the public methods of this class.</summary>
internal static partial class Cases
{
    private const string SmallText = """
        size: 4
        5: r1c1 r1c2
        9: r1c3 r1c4 r2c4
        7: r2c1 r3c1
        6: r2c2 r2c3 r3c3
        6: r3c2 r4c1 r4c2
        7: r3c4 r4c3 r4c4
        """;
    private const string Solution = "1423321441322341";
    private const string Title = "Größe <4> 🧩";

    private static readonly string[] LooseSolutions = [Solution, "1432321441232341", "1432321443212143"];
    private static readonly int[] Rows = [.. Enumerable.Range(0, 16).Select(cell => cell / 4)];
    private static readonly Cage[] SmallCages =
    [
        CageOf(5, 0, 1),
        CageOf(9, 2, 3, 7),
        CageOf(7, 4, 8),
        CageOf(6, 5, 6, 10),
        CageOf(6, 9, 12, 13),
        CageOf(7, 11, 14, 15),
    ];

    /// <summary>The argument is the version of the library.</summary>
    private static void Main(string[] args)
    {
        Equal(Library.Version, args[0]);
        var cases = typeof(Cases).GetMethods(BindingFlags.Public | BindingFlags.Static);
        Array.ForEach(cases, method => method.Invoke(null, null));
        Console.WriteLine($"C#: {cases.Length} cases passed on {RuntimeInformation.FrameworkDescription}");
    }

    private static Cage CageOf(int sum, params int[] cells) => new(sum, cells, CageOptions.None);

    private static Puzzle Build(params Cage[] cages)
    {
        var puzzle = new Puzzle(2, 2);
        Array.ForEach(cages, cage => puzzle.AddCage(cage.Sum, [.. cage.Cells]));
        return puzzle;
    }

    private static Puzzle Small() => Build(SmallCages);

    private static Puzzle Loose() => Build(SmallCages[..3]);

    private static Puzzle Broken() => Build(CageOf(3, 0, 1), CageOf(7, 14, 15), CageOf(4, 2, 3));

    private static byte[] Grid(string digits) => [.. digits.PadRight(16, '0').Select(digit => (byte)(digit - '0'))];

    private static string Digits(byte[]? grid) => string.Concat(grid ?? []);
}
