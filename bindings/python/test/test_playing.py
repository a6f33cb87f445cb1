import pickle

import killer_sudoku as ks
import pytest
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


@pytest.mark.parametrize("mode", HintMode)
def test_apply(mode: HintMode) -> None:
    puzzle, first = small(), entries({0: 2})
    [mistake] = puzzle.hint(first, mode=mode).value
    assert mistake.erasures == (0,)
    position = puzzle.apply_step(mistake, first)
    for _ in range(100):
        for step in puzzle.hint(*position, mode=mode).value:
            position = puzzle.apply_step(step, *position)
    assert position.entries == SOLUTION and not any(position.marks)
    assert first == entries({0: 2})


def test_tutorial() -> None:
    puzzle = small()
    lesson = puzzle.techniques()[0]
    assert (lesson.technique, lesson.title) == (Technique.LAST_CELL, "Last cell of a cage")
    assert "one empty cell" in lesson.explanation
    position = puzzle.practice(Technique.LAST_CELL).value[0]
    [step] = puzzle.hint(*position, technique=Technique.LAST_CELL).value
    assert step.technique is Technique.LAST_CELL
    assert puzzle.hint(technique=Technique.LAST_CELL).value == ()
    assert puzzle.practice(Technique.TRIAL).value == ()
    with fails(Status.BAD_ARGUMENT):
        puzzle.hint(mode=HintMode.PATH, technique=Technique.LAST_CELL)


def test_translation() -> None:
    puzzle = small()
    file = 'msgctxt "last_cell"\nmsgid "last cell of a cage"\nmsgstr "dernière case"\n'
    puzzle.set_translation(file)
    with pytest.raises(ks.ParseError, match="line 4") as raised:
        puzzle.set_translation(file.encode() + b"oops")
    assert (raised.value.status, raised.value.line) == (Status.BAD_TEXT, 4)
    for twin in puzzle, puzzle.copy(), pickle.loads(pickle.dumps(puzzle)):
        assert [it.title for it in twin.techniques()[:2]] == ["Dernière case", "Naked single"]


def test_grade() -> None:
    grade = small().grade().value
    assert grade.score < 100 and grade.steps and Technique.TRIAL not in grade.steps
    assert str(min(ks.Difficulty)) == "easy"
    assert loose().grade().status is Status.MULTIPLE_SOLUTIONS
