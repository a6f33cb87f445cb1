"""Makes a puzzle, and plays it to the end by hints."""

from killer_sudoku import Difficulty, Puzzle

puzzle = Puzzle()
puzzle.generate(difficulty=Difficulty.MEDIUM, seed=1)
print(puzzle.render())

entries = list(puzzle.givens)
while not puzzle.check(entries).finished:
    for step in puzzle.hint(entries).value:
        print(step.text)
        for cell, digit in step.placements:
            entries[cell] = digit
print("Solved by hints.")
