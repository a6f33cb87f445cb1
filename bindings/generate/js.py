"""Writes the TypeScript wrapper's enums and the types of the WebAssembly module's exports."""

from pathlib import Path

from families import FAMILIES, Family, loose_constants, members
from header import Constant, Function, Header, Type
from wrapper import BANNER, Wrapper, camel_case, comment_lines

FOLDER = Path("bindings/js/src")
PREAMBLE = f"// {BANNER}\n\n"

# The module shares no memory, so no other thread can help a call or cancel it.
THREADS = ("set_threads", "set_cancel_token", "cover_set_cancel_token")
TOKENS = ("cancel", "cancel_token_new", "cancel_token_free")
# An enum's members are these names already.
NAMES = ("technique_name", "difficulty_name")


def generate(header: Header) -> dict[Path, str]:
    enums = "\n".join(_enum(header, family) for family in FAMILIES)
    constants = "".join(map(_constant, loose_constants(header)))
    functions = "".join(map(_function, header.functions))
    exports = f"export interface Functions {{\n{functions}}}\n"
    return {
        FOLDER / "enums.g.ts": PREAMBLE + enums,
        FOLDER / "native.g.ts": f"{PREAMBLE}{constants}\n{exports}",
    }


def _comment(text: str, indent: str = "") -> str:
    line = f"{indent}/** {text} */\n"
    if len(line) <= 101:
        return line
    return f"{indent}/**\n{comment_lines(text, f'{indent} * ')}{indent} */\n"


def _enum(header: Header, family: Family) -> str:
    table = f"{family.name[0].lower()}{family.name[1:]}Codes"
    rows = "".join(
        f'{_comment(each.comment, "  ")}  "{family.member_name(each).lower()}": {each.value},\n'
        for each in members(header, family)
    )
    name = f"keyof typeof {table}"
    return (
        f"export const {table} = {{\n{rows}}} as const;\n{_comment(family.comment)}"
        f"export type {family.name} = {f'readonly ({name})[]' if family.flags else name};\n"
    )


def _constant(constant: Constant) -> str:
    return f"export const {constant.name} = {constant.value};\n"


def _function(function: Function) -> str:
    listed = ", ".join(f"{camel_case(it.name)}: {_type(it.type)}" for it in function.parameters)
    return f"  killer_{function.name}({listed}): {_type(function.result)};\n"


def _type(declared: Type) -> str:
    special = {"void": "void", "int64_t": "bigint", "uint64_t": "bigint"}
    return "number" if declared.pointers else special.get(declared.base, "number")


WRAPPER = Wrapper(
    language="js",
    sources=(f"{FOLDER.as_posix()}/*.ts",),
    generate=generate,
    function_name=lambda function: f"native.killer_{function.name}",
    constant_name=lambda constant: f"C.{constant.name}",
    omitted=THREADS + TOKENS + NAMES,
)
