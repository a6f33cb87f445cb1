"""Reads killer.h, which cbindgen writes in a regular form, as constants and functions."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

DECLARATION = re.compile(
    r"^/\*\*\n(?P<comment>.*?) \*/\n(?P<code>#.*?$|.*?;)", re.MULTILINE | re.DOTALL
)
CONSTANT = re.compile(r"#define KILLER_(\w+) (-?\d+)")
VERSION = re.compile(r'#define KILLER_VERSION "(\d+\.\d+)')
FUNCTION = re.compile(r"(.+?)\bkiller_(\w+)\((.*)\);")
PARAMETER = re.compile(r"(.+?)(\w+)")


@dataclass(frozen=True)
class Type:
    """A C type, such as `const uint8_t *`."""

    base: str
    pointers: int
    const: bool

    @property
    def is_handle(self) -> bool:
        """Whether it points to one of the library's opaque objects."""
        return self.pointers == 1 and self.base.startswith("killer_")

    def __str__(self) -> str:
        return f"{'const ' * self.const}{self.base} {'*' * self.pointers}".strip()


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Function:
    """Its name lacks the prefix `killer_`."""

    name: str
    result: Type
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Constant:
    """Its name lacks the prefix `KILLER_`. The comment is on one line."""

    name: str
    value: int
    comment: str


@dataclass(frozen=True)
class Header:
    version: str
    """The major and minor numbers, such as "1.2". A patch adds nothing to the interface."""
    constants: tuple[Constant, ...]
    functions: tuple[Function, ...]


def read_header() -> Header:
    """Fails on any declaration that it does not understand, so that none is passed over."""
    text = (ROOT / "include/killer.h").read_text(encoding="utf-8")
    constants, functions = [], []
    for declaration in DECLARATION.finditer(text):
        code = " ".join(declaration["code"].split())
        if constant := CONSTANT.fullmatch(code):
            comment = " ".join(re.sub(r"(?m)^ \*", "", declaration["comment"]).split())
            constants.append(Constant(constant[1], int(constant[2]), comment))
        elif not code.startswith("typedef "):
            functions.append(_function(code))
    return Header(VERSION.findall(text)[0], tuple(constants), tuple(functions))


def _function(code: str) -> Function:
    result, name, parameters = _parts(FUNCTION, code)
    listed = [] if parameters == "void" else parameters.split(", ")
    return Function(name, _type(result), tuple(map(_parameter, listed)))


def _parameter(code: str) -> Parameter:
    declared, name = _parts(PARAMETER, code)
    return Parameter(name, _type(declared))


def _type(code: str) -> Type:
    return Type(code.removeprefix("const ").strip(" *"), code.count("*"), code.startswith("const "))


def _parts(pattern: re.Pattern[str], code: str) -> tuple[str, ...]:
    if match := pattern.fullmatch(code):
        return match.groups()
    raise SystemExit(f"killer.h: cannot read `{code}`")
