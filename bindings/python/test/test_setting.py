import pytest
from killer_sudoku import Difficulty, Puzzle, Status, Symmetry, Technique
from puzzles import SMALL_CAGES, SOLUTION, broken, fails, loose, of, small


def easy_6x6(index: int = 0) -> Puzzle:
    puzzle = Puzzle(box=(2, 3))
    solution = puzzle.generate(difficulty=Difficulty.EASY, seed=7, index=index).value
    assert puzzle.solve_unique().value == solution
    return puzzle


def test_generate() -> None:
    assert easy_6x6().grade().value.difficulty is Difficulty.EASY
    assert easy_6x6().write() == easy_6x6().write() != easy_6x6(1).write()
    with fails(Status.BAD_ARGUMENT):
        Puzzle().generate(min_cage_size=5, max_cage_size=3)


def test_wishes() -> None:
    puzzle, six = Puzzle(), Puzzle(box=(2, 3))
    puzzle.generate(seed=1, beginner=True)
    assert any(puzzle.givens)
    six.generate(seed=1, greater_than=True)
    assert six.rules
    six.generate(seed=1, jigsaw=True)
    assert six.regions != Puzzle(box=(2, 3)).regions
    wanted, unwanted = Technique.INNIE_OUTIE, Technique.VIRTUAL_CAGE
    puzzle.generate(seed=1, min_score=40, max_score=45, require=[wanted], forbid=[unwanted])
    grade = puzzle.grade().value
    assert 40 <= grade.score <= 45 and wanted in grade.steps and unwanted not in grade.steps
    puzzle.generate(seed=1, difficulty=Difficulty.EXTREME, max_trials=1)
    steps = puzzle.grade().value.steps
    assert steps.get(Technique.TRIAL, 0) + steps.get(Technique.SEARCH, 0) == 1
    puzzle.generate(seed=1, symmetry=Symmetry.MIRROR_TOP_BOTTOM, givens=3)
    cages = {frozenset(divmod(cell, 9) for cell in cage.cells) for cage in puzzle.cages}
    assert cages == {frozenset((8 - row, column) for row, column in cage) for cage in cages}
    assert puzzle.givens.count(0) == 78


def test_a_mistyped_setting_is_refused() -> None:
    with pytest.raises(TypeError, match="'level' is no setting"):
        Puzzle().generate(level=3)  # type: ignore[call-arg]
    with pytest.raises(ValueError, match="one of easy, medium"):
        Puzzle().generate(difficulty="tough")  # type: ignore[arg-type]


def test_harden() -> None:
    puzzle = easy_6x6()
    solution = puzzle.solve().value
    assert puzzle.harden(1000, seed=1).value == puzzle.solve_unique().value == solution
    assert puzzle != easy_6x6()


def test_fill() -> None:
    puzzle = of(*((None, cells) for _, cells in SMALL_CAGES))
    assert puzzle.fill(seed=1).value == puzzle.solve_unique().value
    assert puzzle.grade().value.difficulty is Difficulty.EASY
    assert [cage.cells for cage in puzzle.cages] == [cells for _, cells in SMALL_CAGES]


def test_repair() -> None:
    repair = loose().repair(seed=1)
    assert (repair.status, repair.cells) == (Status.MULTIPLE_SOLUTIONS, (2, 3, 9, 10, 11, 13, 15))
    assert {suggestion.puzzle.count() for suggestion in repair.suggestions} == {1}
    assert broken().repair().status is Status.NO_SOLUTION
    assert (small().repair().status, small().repair().suggestions) == (Status.OK, ())


def test_reduce() -> None:
    puzzle = small()
    removed = puzzle.reduce(Difficulty.EXTREME, seed=1).value.removed
    assert len(removed.cages) == 6 - len(puzzle.cages) > 0
    assert puzzle.solve_unique().value == SOLUTION
    hidden = small()
    hidden.reduce(Difficulty.EXTREME, seed=1, hide_sums=True)
    assert len(hidden.cages) == 6 and any(cage.sum is None for cage in hidden.cages)
    assert loose().reduce(Difficulty.EXTREME).status is Status.MULTIPLE_SOLUTIONS
