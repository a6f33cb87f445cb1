// Solves and grades the puzzle in a file, and prints its first hint. See docs/csharp.md.

using System;
using System.IO;
using KillerSudoku;

if (args.Length != 1)
{
    Console.Error.WriteLine("usage: Solve FILE");
    return 1;
}
try
{
    using var puzzle = Puzzle.Parse(File.ReadAllBytes(args[0]));
    puzzle.SetTimeLimit(TimeSpan.FromSeconds(10));
    Console.WriteLine(string.Join(' ', puzzle.OnlySolution())); // Throws if there is none, or several.
    var grade = puzzle.Grade().GetValueOrThrow();
    Console.WriteLine($"Difficulty: {grade.Difficulty.Name()}");
    foreach (var step in puzzle.Hint(HintMode.Placement, puzzle.GetGivens()).GetValueOrThrow())
    {
        Console.WriteLine($"Hint: {step.Text}");
    }
    return 0;
}
catch (Exception failure) when (failure is KillerException or IOException or UnauthorizedAccessException)
{
    Console.Error.WriteLine(failure.Message);
    return 1;
}
