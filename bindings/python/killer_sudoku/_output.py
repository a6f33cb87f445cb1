"""The part of a puzzle that describes, writes and draws it."""

from collections.abc import Iterable
from ctypes import c_double, c_int32

from . import _native as C
from ._convert import grid_of, int32, pairs, text_of
from ._enums import Format, Info, Look, Picture
from ._errors import InputError
from ._named import code_of
from ._rules import Rules
from ._values import Grid

PLAIN = Look(0)
# How the library spells each digit, from 0.
SYMBOLS = ".123456789ABCDEFG"


class InfoField:
    """A field of the description. It is "" if there is none, and setting that clears it."""

    def __init__(self, field: Info) -> None:
        self._field, self._code = field, code_of(Info, field)

    def __get__(self, puzzle: Rules | None, owner: type) -> str:
        # `help` and `inspect` look it up on the class.
        if puzzle is None:
            return ""
        return puzzle._handle.text(lambda handle, *to: C.get_info(handle, self._code, *to))

    def __set__(self, puzzle: Rules, text: str) -> None:
        puzzle._handle.call(C.set_info, self._code, *text_of(text, f"the {self._field}"))


class Printable(Rules):
    __slots__ = ()

    id = InfoField(Info.ID)
    """The puzzle's name in a collection."""
    title = InfoField(Info.TITLE)
    author = InfoField(Info.AUTHOR)
    meta = InfoField(Info.META)
    """Anything else, as the text of a JSON object."""
    fingerprint = InfoField(Info.FINGERPRINT)
    """A name that turned, mirrored and complemented copies share. It cannot be set."""
    _solution = InfoField(Info.SOLUTION)

    @property
    def stated_solution(self) -> Grid:
        """It is () if there is none. Generating sets it, so set () before writing for a player."""
        return tuple(map(SYMBOLS.index, self._solution))

    @stated_solution.setter
    def stated_solution(self, grid: Iterable[int]) -> None:
        digits = grid_of(grid, "the solution")[0] or b""
        if max(digits, default=0) >= len(SYMBOLS):
            raise InputError(f"a digit of the solution must be from 0 to 16, not {max(digits)}")
        self._solution = "".join(SYMBOLS[digit] for digit in digits)

    def write(self, format: Format = Format.TEXT) -> str:
        """Gives the puzzle as text. This raises if the format cannot hold one of its rules."""
        code = code_of(Format, format)
        return self._handle.text(lambda handle, *to: C.write(handle, code, *to))

    def render(self, picture: Picture = Picture.TEXT, grid: Iterable[int] | None = None) -> str:
        """Draws the puzzle, and any grid of further digits, such as the solution."""
        code, digits = code_of(Picture, picture), grid_of(grid, "the grid")
        return self._handle.text(lambda handle, *to: C.render(handle, code, *digits, *to))

    def render_svg(
        self, grid: Iterable[int] | None = None, *, look: Look = PLAIN, caption: str = ""
    ) -> str:
        """Draws the puzzle as SVG, with any grid of further digits and any line to go under it."""
        style = int32(look, "the look"), *text_of(caption, "the caption")
        digits = grid_of(grid, "the grid")
        return self._handle.text(lambda handle, *to: C.render_svg(handle, *style, *digits, *to))

    def _repr_svg_(self) -> str:
        """A notebook draws the puzzle by this."""
        return self.render_svg()

    def __str__(self) -> str:
        return self.write()

    def cage_colors(self) -> tuple[int, ...]:
        """Gives a colour number for each cage, such that cages which touch differ."""
        return tuple(self._handle.listed(c_int32, C.get_cage_colors))

    def cage_outline(self, cage: int, inset: float = 0) -> list[list[tuple[float, float]]]:
        """Lists the loops that run inside the edge of a cage, one for each part and each hole.

        A corner is (x, y) in cells from the top left, and the inset is from 0 to below 0.5 cells.
        A loop has the cage on its right, and its last corner joins its first.
        """
        asked = int32(cage, "the cage"), c_double(inset)
        corners = self._handle.listed(
            c_double, lambda handle, *to: C.get_cage_outline(handle, *asked, *to)
        )
        loops: list[list[tuple[float, float]]] = [[]]
        for corner in pairs(corners):
            # The library ends a loop by repeating its first corner.
            if loops[-1][:1] == [corner]:
                loops.append([])
            else:
                loops[-1].append(corner)
        return loops[:-1]
