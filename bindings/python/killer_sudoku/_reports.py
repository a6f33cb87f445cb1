"""Copies the library's reports into plain data."""

from ctypes import byref, c_int32, c_size_t, c_void_p
from typing import NamedTuple

from . import _enums as enums
from . import _native as C
from . import _values as values
from ._convert import digit_sets, pairs
from ._library import Owned
from ._named import code_of, member_of


class Entry(NamedTuple):
    """An item of a report, which must outlive it."""

    report: c_void_p
    place: c_size_t

    def kind(self) -> int:
        return C.report_kind(*self)

    def text(self) -> str:
        return C.report_text(*self).decode()

    def key(self) -> str:
        return C.report_key(*self).decode()

    def parts(self) -> list["Entry"]:
        return entries_of(c_void_p(C.report_parts(*self)))

    def numbers(self, which: int) -> tuple[int, ...]:
        length = c_size_t()
        first = C.report_list(*self, which, byref(length))
        return tuple((c_int32 * length.value).from_address(first)[:]) if first else ()


def new_report() -> Owned:
    """The place for a report, which frees what a call puts there."""
    return Owned(C.report_free)


def entries_of(report: c_void_p) -> list[Entry]:
    return [Entry(report, c_size_t(place)) for place in range(C.report_count(report))]


def _argument(entry: Entry) -> values.Argument:
    kind = member_of(enums.ArgumentKind, entry.kind())
    return values.Argument(entry.key(), kind, entry.text(), entry.numbers(C.LIST_VALUES))


def _message(entry: Entry) -> values.Message:
    depth, arguments = member_of(enums.Depth, entry.kind()), tuple(map(_argument, entry.parts()))
    return values.Message(depth, entry.key(), entry.text(), arguments)


def _explanation(
    entry: Entry,
) -> tuple[str, tuple[values.Message, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    cells, cages, rules = map(entry.numbers, (C.LIST_CELLS, C.LIST_CAGES, C.LIST_RULES))
    return entry.text(), tuple(map(_message, entry.parts())), cells, cages, rules


def _house(number: int) -> values.House:
    # Every other kind starts at a multiple of 100.
    index = 0 if number == code_of(enums.HouseKind, enums.HouseKind.ANTI_DIAGONAL) else number % 100
    return values.House(member_of(enums.HouseKind, number - index), index)


def _houses(entry: Entry) -> tuple[values.House, ...]:
    return tuple(map(_house, entry.numbers(C.LIST_HOUSES)))


def conflict(entry: Entry) -> values.Conflict:
    return values.Conflict(*_explanation(entry), member_of(enums.ConflictKind, entry.kind()))


def violation(entry: Entry) -> values.Violation:
    kind = member_of(enums.ViolationKind, entry.kind())
    return values.Violation(*_explanation(entry), kind, _houses(entry))


def step(entry: Entry) -> values.Step:
    roles = pairs(entry.numbers(C.LIST_ROLES))
    return values.Step(
        *_explanation(entry),
        technique=member_of(enums.Technique, entry.kind()),
        houses=_houses(entry),
        placements=tuple(map(values.CellDigit._make, pairs(entry.numbers(C.LIST_PLACEMENTS)))),
        eliminations=tuple(map(values.CellDigit._make, pairs(entry.numbers(C.LIST_ELIMINATIONS)))),
        erasures=tuple(cell for cell, digit in pairs(entry.numbers(C.LIST_CHANGES)) if not digit),
        roles=tuple(values.CellRole(cell, member_of(enums.Role, role)) for cell, role in roles),
    )


def position(entry: Entry) -> values.Position:
    return values.Position(entry.numbers(C.LIST_ENTRIES), digit_sets(entry.numbers(C.LIST_MARKS)))


def lesson(entry: Entry) -> values.Lesson:
    technique = member_of(enums.Technique, entry.kind())
    return values.Lesson(technique, entry.text(), entry.parts()[0].text())


def note(entry: Entry) -> values.Note:
    return values.Note(member_of(enums.NoteKind, entry.kind()), entry.text())


def reduction(entries: list[Entry]) -> values.Reduction:
    lists = C.LIST_CAGES, C.LIST_CELLS, C.LIST_RULES
    clues = {entry.kind(): values.Clues(*map(entry.numbers, lists)) for entry in entries}
    return values.Reduction(clues[C.REDUCE_REMOVED], clues[C.REDUCE_REDUNDANT])
