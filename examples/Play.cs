// Generates a game and plays it to the end by hints. See docs/csharp.md.

using System;
using System.Linq;
using KillerSudoku;

using var puzzle = new Puzzle();
puzzle.Generate(new Settings(Difficulty.Easy), seed: 7).GetValueOrThrow();

byte[] entries = puzzle.GetGivens();
while (!puzzle.Check(entries).Finished)
{
    // The last step places a digit, and any before it explain why.
    var step = puzzle.Hint(HintMode.Placement, entries).GetValueOrThrow()[^1];
    Console.WriteLine(step.Text);
    var (cell, digit) = step.Placements[0];
    entries[cell] = (byte)digit;
}

bool won = entries.SequenceEqual(puzzle.OnlySolution());
Console.WriteLine(won ? "Solved by hints." : "The hints led to a wrong grid.");
return won ? 0 : 1;
