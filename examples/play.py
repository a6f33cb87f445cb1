"""Makes a puzzle, and plays it to the end by hints."""

from killer_sudoku import Difficulty, HintMode, Puzzle

puzzle = Puzzle()
puzzle.generate(difficulty=Difficulty.MEDIUM, seed=1)
print(puzzle.render())

entries, marks = puzzle.givens, puzzle.pencil_marks(puzzle.givens)
while not puzzle.check(entries).finished:
    for step in puzzle.hint(entries, marks, mode=HintMode.STEP).value:
        print(step.text)
        entries, marks = puzzle.apply_step(step, entries, marks)
print("Solved by hints.")
