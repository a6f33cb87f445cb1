"""Writes the Python wrapper's enums and its typed declarations for ctypes."""

from pathlib import Path

from families import FAMILIES, Family, loose_constants, members
from header import Function, Header, Type
from wrapper import BANNER, Wrapper, comment_lines

FOLDER = Path("bindings/python/killer_sudoku")
PREAMBLE = f"# {BANNER}\n# fmt: off\n# ruff: noqa: E501\n\n"

ENUM_IMPORTS = "from enum import IntFlag\n\nfrom ._named import Named\n"
NATIVE_IMPORTS = """\
from collections.abc import Callable
from ctypes import c_char_p, c_double, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p

from ._library import Pointer, holding_gil, releasing_gil
"""

# These end sooner than another thread could take the GIL and give it back.
QUICK_PREFIXES = ("add_", "cancel", "get_", "last_", "new", "remove_", "report_", "set")
QUICK = ("clone", "error_message", "free")

# The wheel carries its library, so an enum's members are these names already.
NAMES = ("technique_name", "difficulty_name")
# Each iterator of solutions has a copy of its own.
REWINDS = ("rewind", "cover_rewind")
# killer_reduce_with does more.
SUPERSEDED = ("reduce",)


def generate(header: Header) -> dict[Path, str]:
    enums = "".join(_enum(header, family) for family in FAMILIES)
    constants = "".join(f"{each.name} = {each.value}\n" for each in loose_constants(header))
    functions = "".join(map(_function, header.functions))
    return {
        FOLDER / "_enums.py": PREAMBLE + ENUM_IMPORTS + enums,
        FOLDER / "_native.py": f"{PREAMBLE}{NATIVE_IMPORTS}\n{constants}\n{functions}",
    }


def _docstring(text: str) -> str:
    return comment_lines(f'"""{text}"""', "    ")


def _enum(header: Header, family: Family) -> str:
    rows = ""
    for each in members(header, family):
        value = each.value if family.flags else (family.member_name(each).lower(), each.value)
        rows += f"    {family.member_identifier(each)} = {value}\n{_docstring(each.comment)}"
    base = "IntFlag" if family.flags else "Named"
    return f"\n\nclass {family.name}({base}):\n{_docstring(family.comment)}\n{rows}"


def _function(function: Function) -> str:
    name = function.name.removeprefix("cover_")
    library = "holding_gil" if name.startswith(QUICK_PREFIXES) or name in QUICK else "releasing_gil"
    parameters = ", ".join(_parameter(each.type) for each in function.parameters)
    c_type, python_type = _result(function.result)
    return (
        f"{function.name}: Callable[[{parameters}], {python_type}] = "
        f'{library}("killer_{function.name}", {c_type})\n'
    )


def _c_type(declared: Type) -> str:
    renamed = {"size_t": "size_t", "killer_status": "int32"}
    return "c_" + renamed.get(declared.base, declared.base.removesuffix("_t"))


def _parameter(declared: Type) -> str:
    if declared.pointers:
        return "Pointer"
    # ctypes passes a plain int as 32 bits.
    return "int" if _c_type(declared).endswith("int32") else _c_type(declared)


def _result(declared: Type) -> tuple[str, str]:
    if declared.pointers:
        return ("c_char_p", "bytes") if declared.base == "char" else ("c_void_p", "int | None")
    special = {"void": ("None", "None"), "double": ("c_double", "float")}
    return special.get(declared.base, (_c_type(declared), "int"))


WRAPPER = Wrapper(
    language="python",
    sources=(f"{FOLDER.as_posix()}/*.py",),
    generate=generate,
    function_name=lambda function: f"C.{function.name}",
    constant_name=lambda constant: f"C.{constant.name}",
    omitted=NAMES + REWINDS + SUPERSEDED,
)
