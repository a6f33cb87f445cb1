"""The base of the enums."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import NoReturn, TypeVar, cast


class Named(str, Enum):
    """A member is the name that the command's JSON uses, but sorts in the library's order."""

    _code: int

    def __new__(cls, name: str, code: int) -> Named:
        member = str.__new__(cls, name)
        member._value_, member._code = name, code
        return member

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ValueError(f"{cls.__name__} must be one of {', '.join(cls)}, not {value!r}")

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __lt__(self, other: str) -> bool:
        return self._code < code_of(type(self), other)

    def __le__(self, other: str) -> bool:
        return self._code <= code_of(type(self), other)

    def __gt__(self, other: str) -> bool:
        return self._code > code_of(type(self), other)

    def __ge__(self, other: str) -> bool:
        return self._code >= code_of(type(self), other)


N = TypeVar("N", bound=Named)


def code_of(enum: type[Named], name: str) -> int:
    return enum(name)._code  # type: ignore[call-arg]


@cache
def _members(enum: type[Named]) -> dict[int, Named]:
    return {member._code: member for member in enum}


def member_of(enum: type[N], code: int) -> N:
    """The library and the enums come from one header, so every code has a member."""
    return cast(N, _members(enum)[code])
