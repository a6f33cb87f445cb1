"""Writes the enums of killer.hpp. They are a region of it, so that the wrapper stays one file."""

from pathlib import Path

from families import FAMILIES, Family, members
from header import ROOT, Header
from wrapper import BANNER, Wrapper

PATH = Path("include/killer.hpp")
START = f"// {BANNER}\n"
END = "// End of the generated code.\n"


def generate(header: Header) -> dict[Path, str]:
    before, _, rest = (ROOT / PATH).read_text(encoding="utf-8").partition(START)
    _, end, after = rest.partition(END)
    if not end:
        raise SystemExit(f"{PATH}: the lines that mark the generated code are missing")
    enums = "".join(f"\n{_enum(header, family)}" for family in FAMILIES)
    return {PATH: f"{before}{START}{enums}\n{END}{after}"}


def _enum(header: Header, family: Family) -> str:
    name = family.name
    values = {"none": "0"} if family.flags else {}
    for constant in members(header, family):
        values[family.member_identifier(constant).lower()] = f"KILLER_{constant.name}"
    operators = _operator(name, "|") + _operator(name, "&") if family.flags else ""
    base = "std::uint32_t" if family.flags else "std::int32_t"
    body = "".join(f"    {member} = {value},\n" for member, value in values.items())
    return f"/// {family.comment}\nenum class {name} : {base} {{\n{body}}};\n{operators}"


def _operator(enum: str, sign: str) -> str:
    left, right = (f"static_cast<std::uint32_t>({side})" for side in ("left", "right"))
    return (
        f"\nconstexpr {enum} operator{sign}({enum} left, {enum} right) {{\n"
        f"    return {enum}{{{left} {sign} {right}}};\n"
        "}\n"
    )


WRAPPER = Wrapper(
    "cpp",
    (PATH.as_posix(),),
    generate,
    lambda function: f"killer_{function.name}",
    lambda constant: f"KILLER_{constant.name}",
)
