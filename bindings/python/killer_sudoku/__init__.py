"""Solve, explain, grade and generate Killer Sudoku. Start from `Puzzle`."""

from . import _native as C
from ._cover import ExactCover
from ._enums import (
    ArgumentKind,
    CageOptions,
    ConflictKind,
    Depth,
    Diagonals,
    Difficulty,
    Format,
    HintMode,
    HouseKind,
    Look,
    NoteKind,
    Picture,
    Role,
    RuleKind,
    Status,
    Stop,
    Symmetry,
    Technique,
    ViolationKind,
)
from ._errors import InputError, KillerError, ParseError, StoppedError
from ._limits import CancelToken, Limits
from ._puzzle import Puzzle, Repair, Suggestion
from ._result import Result
from ._settings import Settings
from ._values import (
    Argument,
    Cage,
    CellDigit,
    CellRole,
    Check,
    Clues,
    Conflict,
    Cost,
    DigitSets,
    Estimate,
    Explanation,
    Grade,
    Grid,
    House,
    Lesson,
    Message,
    Note,
    Position,
    Reduction,
    Rule,
    Step,
    Violation,
)

__all__ = [
    "Argument", "ArgumentKind", "Cage", "CageOptions", "CancelToken", "CellDigit", "CellRole",
    "Check", "Clues", "Conflict", "ConflictKind", "Cost", "Depth", "Diagonals", "Difficulty",
    "DigitSets", "Estimate", "ExactCover", "Explanation", "Format", "Grade", "Grid", "HintMode",
    "House", "HouseKind", "InputError", "KillerError", "Lesson", "Limits", "Look", "Message",
    "Note", "NoteKind", "ParseError", "Picture", "Position", "Puzzle", "Reduction", "Repair",
    "Result", "Role", "Rule", "RuleKind", "Settings", "Status", "Step", "Stop", "StoppedError",
    "Suggestion", "Symmetry", "Technique", "Violation", "ViolationKind",
]  # fmt: skip

__version__ = C.version().decode()
