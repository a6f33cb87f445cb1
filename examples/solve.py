"""Prints the only solution of each puzzle in a file, or why there is none."""

import sys

from killer_sudoku import KillerError, Puzzle

if len(sys.argv) != 2:
    sys.exit("usage: solve.py FILE")
try:
    for puzzle in Puzzle.read_file(sys.argv[1]):
        result = puzzle.solve_unique()
        print(*result.value if result else [result.message])
except (OSError, KillerError) as error:
    sys.exit(str(error))
