"""What the generator needs to know of a language."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from header import Constant, Function, Header

# Go's tools know a generated file by a line of this form.
BANNER = "Code generated from killer.h by `make wrappers`. DO NOT EDIT."


@dataclass(frozen=True)
class Wrapper:
    language: str
    sources: tuple[str, ...]
    """Globs, from the project's root, of all its sources but tests."""
    generate: Callable[[Header], dict[Path, str]]
    """The text of each generated file, by its path from the project's root."""
    function_name: Callable[[Function], str]
    """How hand-written code refers to a function."""
    constant_name: Callable[[Constant], str]
    """How hand-written code refers to a constant that is in no enum."""
    omitted: tuple[str, ...] = ()
    """The functions that it has no use for."""


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel_case(name: str) -> str:
    return name[0].lower() + pascal_case(name)[1:]


def comment_lines(text: str, prefix: str) -> str:
    """The text in lines of at most 100 columns that each start with the prefix."""
    return textwrap.fill(text, 100, initial_indent=prefix, subsequent_indent=prefix) + "\n"
