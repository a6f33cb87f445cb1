"""What the calls give. All of it is plain data, which can be compared and pickled."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ._enums import (
    ArgumentKind,
    CageOptions,
    ConflictKind,
    Depth,
    Difficulty,
    HouseKind,
    NoteKind,
    Role,
    RuleKind,
    Technique,
    ViolationKind,
)

Grid: TypeAlias = tuple[int, ...]
"""A digit for each cell in reading order, with 0 for an empty one."""

DigitSets: TypeAlias = tuple[Set[int], ...]


@dataclass(frozen=True)
class Cage:
    sum: int | None
    cells: tuple[int, ...]
    """In reading order. The sum is printed in the first."""
    options: CageOptions


@dataclass(frozen=True)
class Rule:
    """A rule beyond cages, givens, boxes and diagonals."""

    kind: RuleKind
    cells: tuple[int, ...]
    """Empty for a rule that holds all over the grid."""
    value: int | None


@dataclass(frozen=True)
class Cost:
    guesses: int
    seconds: float


@dataclass(frozen=True)
class Estimate:
    count: float
    standard_error: float
    """0 if the solutions were counted, and infinite if the count is a lower bound."""


@dataclass(frozen=True)
class Note:
    """Something that a reader saw and did not use as a rule."""

    kind: NoteKind
    text: str


@dataclass(frozen=True)
class House:
    kind: HouseKind
    index: int
    """Its number among those of its kind, from 0."""


class CellDigit(NamedTuple):
    cell: int
    digit: int


class CellRole(NamedTuple):
    cell: int
    role: Role


@dataclass(frozen=True)
class Argument:
    """Something that a message speaks of."""

    name: str
    kind: ArgumentKind
    words: str
    """As it stands in the sentence."""
    values: tuple[int, ...]


@dataclass(frozen=True)
class Message:
    """One sentence of a hint, a violation or a conflict."""

    depth: Depth
    key: str
    """Its name in the catalogue, such as "cannot_be". Later versions may add keys."""
    sentence: str
    arguments: tuple[Argument, ...]


@dataclass(frozen=True)
class Explanation:
    text: str
    """In the puzzle's language."""
    messages: tuple[Message, ...]
    """The text in parts, as data."""
    cells: tuple[int, ...]
    cages: tuple[int, ...]
    rules: tuple[int, ...]
    """Indices into the puzzle's `rules`."""


@dataclass(frozen=True)
class Conflict(Explanation):
    """Cages, rules, and the cells of givens, that cannot hold together."""

    kind: ConflictKind


@dataclass(frozen=True)
class Violation(Explanation):
    """A rule that a player's entries break."""

    kind: ViolationKind
    houses: tuple[House, ...]


@dataclass(frozen=True)
class Check:
    finished: bool
    """Whether the grid is full and breaks no rule."""
    violations: tuple[Violation, ...]


@dataclass(frozen=True)
class Step(Explanation):
    """One deduction, or one mistake in a player's position."""

    technique: Technique
    houses: tuple[House, ...]
    placements: tuple[CellDigit, ...]
    eliminations: tuple[CellDigit, ...]
    erasures: tuple[int, ...]
    """For a mistake, those of its cells whose entry or pencil marks are wrong."""
    roles: tuple[CellRole, ...]
    """The cells to highlight."""


class Position(NamedTuple):
    """A game part way through."""

    entries: Grid
    marks: DigitSets
    """Pencil marks: a set for each cell, which is empty where the player has made none."""


@dataclass(frozen=True)
class Lesson:
    """What a player is told of a technique, in the puzzle's language."""

    technique: Technique
    title: str
    explanation: str


@dataclass(frozen=True)
class Grade:
    difficulty: Difficulty
    score: float
    """Below 100 if the puzzle needs no trial, and from 100 to 200 if it does."""
    steps: dict[Technique, int] = field(hash=False)
    """The number of steps of each technique that was used."""


@dataclass(frozen=True)
class Clues:
    """Cages and rules have their numbers from before any was removed."""

    cages: tuple[int, ...]
    givens: tuple[int, ...]
    """Their cells."""
    rules: tuple[int, ...]


@dataclass(frozen=True)
class Reduction:
    removed: Clues
    redundant: Clues
    """Those without any one of which the puzzle was still unique, though perhaps far harder."""
