"""The part of a puzzle that states its rules and reads them back."""

from collections.abc import Callable, Iterable
from ctypes import byref, c_int32, c_size_t, c_uint8, c_uint32
from typing import Any, NamedTuple, TypeVar

from . import _native as C
from ._convert import array_of, int32
from ._enums import CageOptions, Diagonals, RuleKind
from ._handle import Call
from ._library import Pointer
from ._named import code_of, member_of
from ._searcher import Searcher
from ._values import Cage, Grid, Rule

T = TypeVar("T")

NO_OPTIONS = CageOptions(0)
# No cage or rule has more cells than the largest grid.
MOST_CELLS = 256


class Choices(NamedTuple):
    """What has been set on a handle that the library cannot tell again."""

    threads: int = 1
    language: str = "en"
    translation: str | bytes | None = None


class Rules(Searcher):
    __slots__ = ("_choices",)
    _choices: Choices

    @property
    def side(self) -> int:
        """The number of rows, of columns and of digits."""
        return self._handle.get(C.get_side)

    def add_cage(
        self, sum: int | None, cells: Iterable[int], options: CageOptions = NO_OPTIONS
    ) -> None:
        """Adds a cage whose digits differ and total the sum, or that has no sum with `None`."""
        listed, count = array_of("i", cells, "a cage's cells")
        # Adding its cages takes longer than proving most puzzles, so `Handle.call` is inlined.
        if type(sum) is not int or not 0 < sum < 2**16:
            sum = C.NO_SUM if sum is None else int32(sum, "the sum")
        flags = 0 if options is NO_OPTIONS else int32(options, "the options")
        handle = self._handle
        try:
            handle.lock.acquire()
            if code := C.add_cage_with(handle.pointer, listed, count, sum, flags):
                raise handle.outcome(code).error()
        finally:
            try:
                handle.lock.release()
            except RuntimeError:
                pass

    def remove_cage(self, cage: int) -> None:
        """Removes a cage, and the signs beside it. The later cages and rules move down."""
        self._handle.call(C.remove_cage, int32(cage, "the cage"))

    def add_rule(self, kind: RuleKind, cells: Iterable[int] = (), value: int | None = None) -> None:
        """Adds a rule with the cells and value that its kind takes. A sign follows its cages."""
        listed = array_of("i", cells, "a rule's cells")
        stated = C.NO_VALUE if value is None else int32(value, "a rule's value")
        self._handle.call(C.add_rule, code_of(RuleKind, kind), *listed, stated)

    def remove_rule(self, rule: int) -> None:
        """Removes a rule. The later ones move down by one."""
        self._handle.call(C.remove_rule, int32(rule, "the rule"))

    def set_cell(self, cell: int, digit: int) -> None:
        """Sets a given, or clears it with a digit of 0."""
        self._handle.call(C.set_cell, int32(cell, "the cell"), int32(digit, "the digit"))

    @property
    def cages(self) -> tuple[Cage, ...]:
        """In the order in which they were added."""
        return self._each(self._cage, C.get_cage_count)

    @property
    def rules(self) -> tuple[Rule, ...]:
        """In the order in which they were added."""
        return self._each(self._rule, C.get_rule_count)

    @property
    def givens(self) -> Grid:
        return self._per_cell(c_uint8, C.get_givens)

    @property
    def regions(self) -> tuple[int, ...]:
        """The number of each cell's box or region, or -1 if there is none. Set it for a jigsaw."""
        return self._per_cell(c_int32, C.get_regions)

    @regions.setter
    def regions(self, regions: Iterable[int]) -> None:
        self._handle.call(C.set_regions, *array_of("i", regions, "the regions"))

    @property
    def diagonals(self) -> Diagonals:
        """The diagonals that hold every digit once."""
        return Diagonals(self._handle.get(C.get_diagonals))

    @diagonals.setter
    def diagonals(self, diagonals: Diagonals) -> None:
        self._handle.call(C.set_diagonals, int32(diagonals, "the diagonals"))

    def _choose(self, call: Call, **choices: Any) -> None:  # noqa: ANN401
        """Sets something on the handle, and remembers it if that succeeds."""

        def choose() -> None:
            self._handle.call(call)
            self._choices = self._choices._replace(**choices)

        self._handle.locked(choose)

    def _each(self, read: Callable[[int], T], count: Call) -> tuple[T, ...]:
        return self._handle.locked(lambda: tuple(map(read, range(self._handle.get(count)))))

    def _per_cell(
        self, element: type[Any], write: Callable[[Pointer, Pointer, c_size_t], int]
    ) -> tuple[int, ...]:
        cells = (element * self.side**2)()
        self._handle.call(write, cells, c_size_t(len(cells)))
        return tuple(cells[:])

    def _cage(self, cage: int) -> Cage:
        cells, length, total, flags = (c_int32 * MOST_CELLS)(), c_size_t(), c_int32(), c_uint32()
        room = c_size_t(MOST_CELLS)
        self._handle.call(C.get_cage, cage, cells, room, byref(length), byref(total), byref(flags))
        return Cage(total.value or None, tuple(cells[: length.value]), CageOptions(flags.value))

    def _rule(self, rule: int) -> Rule:
        cells, length, kind, value = (c_int32 * MOST_CELLS)(), c_size_t(), c_int32(), c_int32()
        room = c_size_t(MOST_CELLS)
        self._handle.call(C.get_rule, rule, byref(kind), cells, room, byref(length), byref(value))
        listed = tuple(cells[: length.value])
        return Rule(member_of(RuleKind, kind.value), listed, value.value or None)
