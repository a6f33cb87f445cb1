"""Groups the header's constants into the enums that every wrapper has."""

from dataclasses import dataclass

from header import Constant, Header


@dataclass(frozen=True)
class Family:
    """The constants that share a prefix, which a wrapper makes an enum."""

    name: str
    prefix: str
    comment: str
    flags: bool = False

    def member_name(self, constant: Constant) -> str:
        return constant.name.removeprefix(self.prefix)

    def member_identifier(self, constant: Constant) -> str:
        """An identifier cannot start with a digit."""
        return self.member_name(constant).replace("3X3K", "FORUM_3X3K")


STATUS = Family("Status", "ERROR_", "What a call came to.")
FAMILIES = (
    STATUS,
    Family("Stop", "STOP_", "The limit that ended a call."),
    Family("CageOptions", "CAGE_", "Exceptions to the rules of a cage.", flags=True),
    Family("Diagonals", "DIAGONAL_", "Diagonals that hold every digit once.", flags=True),
    Family("RuleKind", "RULE_", "What a rule says of its cells."),
    Family("HouseKind", "HOUSE_", "The shape of a house."),
    Family("Depth", "DEPTH_", "How much a message gives away."),
    Family("ArgumentKind", "ARGUMENT_", "What the values of a message's argument are."),
    Family("ConflictKind", "CONFLICT_", "Whether a conflict needs all of its clues."),
    Family("ViolationKind", "VIOLATION_", "The rule that a player's entries break."),
    Family("Format", "FORMAT_", "A form in which a puzzle can be written."),
    Family("Info", "INFO_", "A field of a puzzle's description."),
    Family("NoteKind", "NOTE_", "What a reader saw and did not use as a rule."),
    Family("Picture", "PICTURE_", "A kind of picture."),
    Family("Look", "LOOK_", "Changes to the look of an SVG picture.", flags=True),
    Family("HintMode", "HINT_", "How far a hint goes."),
    Family("Role", "ROLE_", "The part that a cell plays in a step."),
    Family("Technique", "TECHNIQUE_", "The reasoning of a step, or the kind of a mistake."),
    Family("Difficulty", "DIFFICULTY_", "How hard a puzzle is for a person."),
    Family("Symmetry", "SYMMETRY_", "The symmetry of the cages' outlines."),
)

# END_OF_TEXT is left out, since a wrapper's reader just ends.
ANSWERS = ("OK", "NO_SOLUTION", "MULTIPLE_SOLUTIONS", "STOPPED")

# In the place of comments that speak of what only a C caller sees.
COMMENTS = {
    "HOUSE_ROW": "A row.",
    "HOUSE_COLUMN": "A column.",
    "HOUSE_BOX": "A box or region.",
    "HOUSE_EXTRA": "A house that a rule states, or a window of windoku. They are numbered in the "
    "order of the rules, and the windows in reading order.",
    "HOUSE_DISJOINT_GROUP": "The cells at one place of each box, numbered in reading order.",
    "ARGUMENT_HOUSES": "The values are houses: row i is i, column i is 100 + i, box i is 200 + i, "
    "the diagonals are 300 and 301, extra house i is 400 + i, and disjoint group i is 500 + i.",
    "ARGUMENT_TECHNIQUE": "The value is the number of a technique.",
    "NOTE_ERROR": "Why the text could not be read.",
}


def members(header: Header, family: Family) -> list[Constant]:
    """In the header's order."""
    return [
        Constant(constant.name, constant.value, COMMENTS.get(constant.name, constant.comment))
        for constant in header.constants
        if _family(constant) is family
    ]


def loose_constants(header: Header) -> list[Constant]:
    """Those in no enum, such as the keys of settings. Hand-written code must use each."""
    return [constant for constant in header.constants if _family(constant) is None]


def _family(constant: Constant) -> Family | None:
    if constant.name in ANSWERS:
        return STATUS
    return next((family for family in FAMILIES if constant.name.startswith(family.prefix)), None)
