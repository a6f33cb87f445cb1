import killer_sudoku as ks
from killer_sudoku import HintMode, Status, Technique
from puzzles import SOLUTION, broken, entries, fails, loose, marks, small

ALL_BUT_LAST = [*SOLUTION[:15], 0]


def test_check() -> None:
    puzzle = small()
    assert puzzle.check(SOLUTION) == ks.Check(True, ())
    [repeat] = puzzle.check(entries({0: 1, 12: 1})).violations
    assert (repeat.kind, repeat.cells) == (ks.ViolationKind.REPEAT_IN_HOUSE, (0, 12))
    assert repeat.houses == (ks.House(ks.HouseKind.COLUMN, 0),)
    assert puzzle.check(entries({0: 2})) == ks.Check(False, ())
    assert puzzle.wrong_entries(entries({0: 2})).value == (0,)


def test_combinations() -> None:
    puzzle = small()
    assert puzzle.sum_combinations(2, 5) == ({1, 4}, {2, 3})
    assert puzzle.cage_combinations(0, entries({2: 2})) == ({1, 4},)
    assert puzzle.cage_combinations(0, entries({}), marks({0: {2}})) == ({2, 3},)


def test_pencil_marks() -> None:
    sets = small().pencil_marks(entries({0: 1}))
    assert (sets[0], sets[1], sets[15]) == (set(), {2, 3, 4}, {1, 2, 3, 4})


def test_hint() -> None:
    puzzle = small()
    path = puzzle.hint(mode=HintMode.PATH).value
    assert sorted(it for step in path for it in step.placements) == list(enumerate(SOLUTION))
    assert puzzle.hint(ALL_BUT_LAST).value[-1].placements == ((15, 1),)
    assert puzzle.hint(cell=9).value[-1].placements == ((9, 1),)
    assert puzzle.hint(entries({0: 2})).value[0].technique is Technique.WRONG_ENTRY
    assert loose().hint().status is Status.MULTIPLE_SOLUTIONS


def test_partial_marks() -> None:
    notes = marks({0: {2}})
    assert small().hint(marks=notes).value[0].technique is Technique.WRONG_MARKS
    assert small().hint(marks=notes, partial_marks=True).value[-1].placements


def test_messages() -> None:
    puzzle = small()
    english = puzzle.hint(ALL_BUT_LAST).value[-1]
    assert (15, ks.Role.TARGET) in english.roles
    assert {ks.Depth.NUDGE, ks.Depth.ANSWER} <= {it.depth for it in english.messages if it.key}
    assert any(it.name and it.values for message in english.messages for it in message.arguments)
    assert puzzle.check(entries({0: 1, 12: 1})).violations[0].messages
    conflict = broken().conflict()
    assert conflict and conflict.messages
    puzzle.language = "zh-Hans"
    chinese = puzzle.hint(ALL_BUT_LAST).value[-1]
    assert chinese.text != english.text
    assert [it.key for it in chinese.messages] == [it.key for it in english.messages]
    with fails(Status.BAD_ARGUMENT):
        puzzle.language = "xx"
    assert puzzle.language == "zh-Hans"


def test_grade() -> None:
    grade = small().grade().value
    assert grade.score < 100 and grade.steps and Technique.TRIAL not in grade.steps
    assert str(min(ks.Difficulty)) == "easy"
    assert loose().grade().status is Status.MULTIPLE_SOLUTIONS
