// Generates a game and plays it to the end by hints. See docs/csharp.md.

using System;
using System.Linq;
using KillerSudoku;

using var puzzle = new Puzzle();
puzzle.Generate(new Settings(Difficulty.Easy), seed: 7).GetValueOrThrow();

var game = new PlayerPosition(puzzle.GetGivens());
while (!puzzle.Check(game.Entries).Finished)
{
    foreach (var step in puzzle.Hint(HintMode.Step, game.Entries, game.Marks).GetValueOrThrow())
    {
        Console.WriteLine(step.Text);
        game = puzzle.ApplyStep(step, game);
    }
}

bool won = game.Entries.SequenceEqual(puzzle.OnlySolution());
Console.WriteLine(won ? "Solved by hints." : "The hints led to a wrong grid.");
return won ? 0 : 1;
