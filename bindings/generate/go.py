"""Writes the Go wrapper's enums. cgo takes the declarations and values from killer.h itself."""

from pathlib import Path

from families import FAMILIES, Family, members
from header import Constant, Header
from wrapper import BANNER, Wrapper, comment_lines

PREAMBLE = f"""// {BANNER}

package killer

// #include <killer.h>
import "C"
"""

# The words of a constant's name that are not just capitalised.
SPELLINGS = {
    "3X3K": "3x3k",
    "FPUZZLES": "FPuzzles",
    "STOPPED": "ErrStopped",
    "SUDOKUPAD": "SudokuPad",
    **{word: word for word in ("ID", "ISS", "JSON", "OK", "SVG", "XV", "XY")},
}

# In a Settings, zero means the default, so Go gives these constants values of its own.
OWN_VALUES = {"SYMMETRY_NONE": "-1"}


def generate(header: Header) -> dict[Path, str]:
    enums = "".join(_enum(header, family) for family in FAMILIES)
    return {Path("bindings/go/constants.go"): PREAMBLE + enums}


def _enum(header: Header, family: Family) -> str:
    constants = "".join(_constant(family, constant) for constant in members(header, family))
    return (
        f"\n{comment_lines(_description(family), '// ')}"
        f"type {family.name} {'uint32' if family.flags else 'int32'}\n"
        f"\n// The values of [{family.name}]. A later library may add more.\n"
        f"const (\n{constants})\n"
    )


def _description(family: Family) -> str:
    meaning = family.comment[0].lower() + family.comment[1:]
    if family.flags:
        return f"{family.name} is a set of {meaning} Combine them with |."
    return f"{family.name} is {meaning}"


def _constant(family: Family, constant: Constant) -> str:
    words = constant.name.split("_")
    if words[0] == "ERROR":
        words[0] = "ERR"
    name = "".join(SPELLINGS.get(word, word.capitalize()) for word in words)
    comment = comment_lines(constant.comment, "\t// ")
    value = OWN_VALUES.get(constant.name, f"C.KILLER_{constant.name}")
    return f"{comment}\t{name} {family.name} = {value}\n"


WRAPPER = Wrapper(
    "go",
    # cgo cannot be used in a test, so taking the tests in too hides nothing from the check.
    ("bindings/go/*.go",),
    generate,
    lambda function: f"C.killer_{function.name}",
    lambda constant: f"C.KILLER_{constant.name}",
)
