"""The keyword settings for new puzzles."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict

from . import _native as C
from ._convert import int32
from ._enums import Difficulty, Symmetry, Technique
from ._library import Owned
from ._named import Named, code_of


class Settings(TypedDict, total=False):
    """The kind of puzzle to make. Whatever is left out takes the library's default."""

    difficulty: Difficulty
    symmetry: Symmetry
    min_cage_size: int
    max_cage_size: int
    givens: int
    """The exact number of givens."""
    min_score: int
    """This or `max_score` takes the place of the difficulty."""
    max_score: int
    require: Iterable[Technique]
    """Techniques that the grade must list."""
    forbid: Iterable[Technique]
    max_trials: int
    """The most steps by trial or search."""
    jigsaw: bool
    """Gives each puzzle irregular regions of its own in the place of boxes."""
    beginner: bool
    """Makes the defaults those for a first puzzle: easy, with givens and few techniques."""
    greater_than: bool
    """Leaves some cages without a sum, and adds signs that compare their totals."""


def _number(value: int, name: str) -> list[int]:
    return [int32(value, name)]


def _member(enum: type[Named]) -> Callable[[str, str], list[int]]:
    return lambda value, name: [code_of(enum, value)]


def _techniques(techniques: Iterable[Technique], name: str) -> list[int]:
    if isinstance(techniques, str):
        raise TypeError(f"{name} takes a list of techniques, not one alone")
    return [code_of(Technique, technique) for technique in techniques]


_KEYS: dict[str, tuple[int, Callable[[Any, str], list[int]]]] = {
    "difficulty": (C.SETTING_DIFFICULTY, _member(Difficulty)),
    "symmetry": (C.SETTING_SYMMETRY, _member(Symmetry)),
    "min_cage_size": (C.SETTING_MIN_CAGE_SIZE, _number),
    "max_cage_size": (C.SETTING_MAX_CAGE_SIZE, _number),
    "givens": (C.SETTING_GIVENS, _number),
    "min_score": (C.SETTING_MIN_SCORE, _number),
    "max_score": (C.SETTING_MAX_SCORE, _number),
    "require": (C.SETTING_REQUIRE, _techniques),
    "forbid": (C.SETTING_FORBID, _techniques),
    "max_trials": (C.SETTING_MAX_TRIALS, _number),
    "jigsaw": (C.SETTING_JIGSAW, _number),
    "beginner": (C.SETTING_BEGINNER, _number),
    "greater_than": (C.SETTING_GREATER_THAN, _number),
    "hide_sums": (C.SETTING_HIDE_SUMS, _number),
}


def settings_of(settings: Mapping[str, object]) -> Owned:
    handle = Owned(C.settings_free, C.settings_new())
    for name, value in settings.items():
        if name not in _KEYS:
            raise TypeError(f"{name!r} is no setting; those are {', '.join(_KEYS)}")
        key, encode = _KEYS[name]
        # The library's defaults depend on each other, so only what is set is sent.
        for code in [] if value is None else encode(value, name):
            C.settings_set(handle, key, code)
    return handle
