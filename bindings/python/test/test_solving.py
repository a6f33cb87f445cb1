import killer_sudoku as ks
import pytest
from killer_sudoku import CageOptions, Diagonals, Puzzle, Rule, RuleKind, Status
from puzzles import (
    LOOSE_SOLUTIONS,
    SMALL_CAGES,
    SOLUTION,
    broken,
    entries,
    fails,
    grid,
    loose,
    of,
    small,
    two_covers,
)

ROWS = tuple(cell // 4 for cell in range(16))


def test_solve() -> None:
    assert small().solve().value == small().solve_unique().value == SOLUTION
    assert small().solve_twice() == (SOLUTION,)
    assert loose().solve_unique().status is Status.MULTIPLE_SOLUTIONS
    assert len(set(loose().solve_twice()) & set(LOOSE_SOLUTIONS)) == 2
    assert broken().solve().status is Status.NO_SOLUTION
    assert not broken().solve() and broken().solve_twice() == ()


def test_only_solution() -> None:
    for puzzle, status in (loose(), Status.MULTIPLE_SOLUTIONS), (broken(), Status.NO_SOLUTION):
        result = puzzle.solve_unique()
        with fails(status):
            print(result.value)


def test_count() -> None:
    assert [each.count() for each in (small(), loose(), broken())] == [1, 3, 0]
    assert loose().count(2) == 2
    assert loose().estimate(seed=1) == ks.Estimate(3, 0)
    given, crossed, striped = of(), of(), of()
    given.set_cell(0, 1)
    crossed.diagonals = Diagonals.MAIN | Diagonals.ANTI
    striped.regions = ROWS
    grids = of(), given, crossed, Puzzle(box=(1, 4)), striped
    assert [each.count() for each in grids] == [288, 72, 48, 576, 576]


def test_step() -> None:
    puzzle = loose()
    first, second = puzzle.solutions(), puzzle.solutions()
    puzzle.add_cage(6, [5, 6, 10])
    both = list(zip(first, second, strict=True))
    assert sorted(both) == [(each, each) for each in LOOSE_SOLUTIONS]


def test_read_back() -> None:
    puzzle = small()
    assert puzzle.side == 4
    assert [(cage.sum, cage.cells) for cage in puzzle.cages] == SMALL_CAGES
    copy = puzzle.copy()
    for cage in 5, 4, 3:
        copy.remove_cage(cage)
    assert (copy.count(), puzzle.count()) == (3, 1)
    options = CageOptions.REPEATS | CageOptions.OVERLAPS
    puzzle.add_cage(None, {0, 15}, options)
    puzzle.set_cell(3, 2)
    puzzle.regions, puzzle.diagonals = ROWS, Diagonals.ANTI
    assert puzzle.cages[6] == ks.Cage(None, (0, 15), options)
    assert puzzle.givens == tuple(entries({3: 2}))
    assert (puzzle.regions, puzzle.diagonals) == (ROWS, Diagonals.ANTI)


def test_rules() -> None:
    puzzle = loose()
    puzzle.add_rule(RuleKind.GREATER_THAN, [2, 3])
    assert puzzle.count() == 2
    puzzle.add_rule(RuleKind.LITTLE_KILLER, [8, 13], 5)
    assert puzzle.solve_unique().value == LOOSE_SOLUTIONS[2]
    with fails(Status.BAD_ARGUMENT, "rule 3"):
        puzzle.add_rule(RuleKind.HOUSE, [0, 1])
    rules = Rule(RuleKind.GREATER_THAN, (2, 3), None), Rule(RuleKind.LITTLE_KILLER, (8, 13), 5)
    assert puzzle.rules == puzzle.copy().rules == rules
    puzzle.remove_rule(1)
    assert puzzle.count() == 2
    puzzle.add_rule(RuleKind.ANTI_KING)
    puzzle.add_rule(RuleKind.WHISPER, [0, 1] * 10)
    assert [rule.cells for rule in puzzle.rules[1:]] == [(), (0, 1) * 10]


def test_rules_in_reports() -> None:
    clash = of((3, (0, 1)))
    clash.add_rule(RuleKind.ODD, [15])
    clash.add_rule(RuleKind.V, [0, 1])
    conflict = clash.conflict()
    assert conflict and (conflict.cages, conflict.rules) == ((0,), (1,))
    arguments = [(it.kind, it.values) for message in conflict.messages for it in message.arguments]
    assert (ks.ArgumentKind.RULES, (1,)) in arguments
    assert [it.rules for it in clash.check(entries({15: 2})).violations] == [(0,)]

    housed = of()
    housed.add_rule(RuleKind.WINDOKU)
    housed.add_rule(RuleKind.HOUSE, [0, 3, 12, 15])
    housed.add_rule(RuleKind.DISJOINT_GROUPS)
    repeats = housed.check(grid("1200000000020001")).violations
    houses = {(house.kind, house.index) for it in repeats for house in it.houses}
    assert houses == {(ks.HouseKind.EXTRA, 1), (ks.HouseKind.DISJOINT_GROUP, 1)}

    clued, spare = loose(), small()
    clued.add_rule(RuleKind.LITTLE_KILLER, [8, 13], 5)
    assert any(step.rules == (0,) for step in clued.hint(mode=ks.HintMode.PATH).value)
    spare.add_rule(RuleKind.ODD, [0])
    assert spare.reduce(ks.Difficulty.EXTREME, seed=1).value.redundant.rules == (0,)


def test_candidates() -> None:
    sets = loose().candidates().value
    assert (sets[0], sets[2], sets[11]) == ({1}, {2, 3}, {1, 2, 3})
    assert broken().candidates().status is Status.NO_SOLUTION


def test_conflict() -> None:
    conflict = broken().conflict()
    assert conflict and (conflict.kind, conflict.cages) == (ks.ConflictKind.MINIMAL, (0, 2))
    assert small().conflict() is None


def test_errors() -> None:
    puzzle = small()
    with fails(Status.BAD_CAGE, "r1c1"):
        puzzle.add_cage(4, [0, 1])
    assert puzzle.solve().value == SOLUTION
    with fails(Status.BAD_TEXT):
        Puzzle.parse("not a puzzle")
    with fails(Status.BAD_ARGUMENT):
        Puzzle(box=(5, 5))
    with fails(Status.BAD_ARGUMENT):
        puzzle.check([1, 2, 3])
    with fails(Status.BAD_ARGUMENT):
        puzzle.threads = 0


def test_a_number_that_does_not_fit_is_refused_and_not_wrapped() -> None:
    puzzle = of()
    for call in (
        lambda: puzzle.add_cage(2**32 + 5, [0, 1]),
        lambda: puzzle.add_cage(5, [2**32, 1]),
        lambda: puzzle.set_cell(2**32, 1),
        lambda: puzzle.check([257] * 16),
        lambda: puzzle.hint(cell=2**32),
        lambda: puzzle.hint(marks=[[33]] * 16),
        lambda: puzzle.count(-1),
        lambda: puzzle.generate(seed=2**64),
    ):
        with pytest.raises(ks.InputError):
            call()
    assert puzzle == of()


def test_exact_cover() -> None:
    cover = two_covers()
    assert cover.solve().value in [(0, 1), (2, 3)]
    assert cover.count() == 2
    assert sorted(cover.solutions()) == sorted(cover.solutions()) == [(0, 1), (2, 3)]
    with fails(Status.BAD_ARGUMENT):
        cover.add_option([4])
    with fails(Status.BAD_ARGUMENT):
        ks.ExactCover(-1)
    assert ks.ExactCover(1).solve().status is Status.NO_SOLUTION
    assert list(ks.ExactCover(0).solutions()) == [()]
