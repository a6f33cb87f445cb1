from pathlib import Path
from xml.etree import ElementTree

import pytest
from killer_sudoku import Format, Look, NoteKind, ParseError, Picture, Puzzle, Status
from puzzles import SMALL_TEXT, SOLUTION, TITLE, fails, loose, small

THREE_LINES = "\n".join(
    [small().write(Format.JSON), small().write(Format.JSON)[:30], loose().write(Format.JSON)]
)


def test_text() -> None:
    puzzle = Puzzle.parse(SMALL_TEXT)
    assert (puzzle, puzzle.fingerprint) == (small(), "adde-a046-7ada-59b3")
    for format in set(Format) - {Format.FORUM_3X3K}:
        assert Puzzle.parse(puzzle.write(format)).solve_unique().value == SOLUTION
    with fails(Status.UNSUPPORTED):
        puzzle.write(Format.FORUM_3X3K)
    described = TITLE, SOLUTION, '{"a":1}', "7", "A. Setter"
    puzzle.title, puzzle.stated_solution, puzzle.meta, puzzle.id, puzzle.author = described
    read = Puzzle.parse(str(puzzle))
    assert (read.title, read.stated_solution, read.meta, read.id, read.author) == described
    with fails(Status.BAD_ARGUMENT):
        puzzle.stated_solution = (17, *SOLUTION[1:])
    puzzle.stated_solution = ()
    assert "solution" not in puzzle.write(Format.JSON)
    puzzle.title = TITLE * 5000
    assert puzzle.title == TITLE * 5000


def test_picture() -> None:
    puzzle = small()
    puzzle.title = TITLE
    picture = puzzle.render(Picture.SVG)
    assert "<svg" in picture and "Größe &lt;4&gt; 🧩" in picture
    assert picture != puzzle.render(Picture.SVG, SOLUTION)
    colors = puzzle.cage_colors()
    assert len(colors) == 6 and colors[0] != colors[1]


def test_print() -> None:
    picture = small().render_svg(look=Look.BLACK | Look.TINTED, caption="a < b")
    assert picture != small().render_svg(caption="a < b") and "a &lt; b" in picture
    [loop] = small().cage_outline(0)
    assert sorted(loop) == [(0, 0), (0, 1), (2, 0), (2, 1)]


def test_a_notebook_shows_a_title_as_text() -> None:
    puzzle = small()
    puzzle.title = puzzle.author = "</text><script>alert(1)</script> &"
    picture = ElementTree.fromstring(puzzle._repr_svg_())
    assert puzzle.title in "".join(picture.itertext())
    assert not picture.findall(".//{*}script")


def test_read() -> None:
    titled = small()
    titled.title = TITLE
    [note] = Puzzle.parse(titled.write(Format.JSON)).notes
    assert note.kind is NoteKind.TITLE and TITLE in note.text
    with pytest.raises(ParseError, match="line 2") as raised:
        Puzzle.parse("size: 4\n5: r1c1 r9c9")
    assert (raised.value.line, raised.value.column, raised.value.cage) == (2, 9, 0)
    with fails(Status.BAD_TEXT):
        Puzzle.parse(SMALL_TEXT, Format.JSON)
    with fails(Status.BAD_ARGUMENT):
        Puzzle.parse(SMALL_TEXT, "nonsense")


def test_read_many() -> None:
    errors: list[ParseError] = []
    assert list(Puzzle.parse_all(THREE_LINES, on_error=errors.append)) == [small(), loose()]
    assert [error.line for error in errors] == [2]
    with fails(Status.BAD_ARGUMENT):
        list(Puzzle.parse_all(THREE_LINES, "nonsense", on_error=errors.append))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_it_was_saved_and_named_in_errors(tmp_path: Path, encoding: str) -> None:
    path = tmp_path / "week.jsonl"
    path.write_text(THREE_LINES + "\n\n", encoding, newline="\r\n")
    puzzles = Puzzle.read_file(path)
    assert next(puzzles) == small()
    with pytest.raises(ParseError, match="week.jsonl: line 2"):
        next(puzzles)
