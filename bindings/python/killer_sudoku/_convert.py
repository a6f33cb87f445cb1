"""Between Python's values and C's. ctypes would silently wrap a number that does not fit."""

from __future__ import annotations

import os
import struct
from collections.abc import Callable, Iterable, Sequence
from ctypes import Array, c_size_t, c_uint64
from functools import lru_cache
from operator import index
from typing import Any, TypeAlias, TypeVar

from ._errors import InputError

T = TypeVar("T")

Span: TypeAlias = tuple[bytes | None, c_size_t]
"""A pointer and a length, as C takes them."""

NOTHING: Span = (None, c_size_t(0))
DIGITS = range(1, 17)


def int32(value: int, what: str) -> int:
    if -(2**31) <= (number := index(value)) < 2**31:
        return number
    raise InputError(f"{what} is out of range: {value}")


def uint64(value: int, what: str) -> c_uint64:
    if 0 <= (number := index(value)) < 2**64:
        return c_uint64(number)
    raise InputError(f"{what} must be from 0 to 2**64 - 1, not {value}")


def seed_of(seed: int | None) -> c_uint64:
    # The processes of a pool may start with the same state in `random`.
    return uint64(int.from_bytes(os.urandom(8), "big") if seed is None else seed, "the seed")


@lru_cache(256)
def _layout(count: int, code: str) -> tuple[Callable[..., bytes], c_size_t]:
    return struct.Struct(f"{count}{code}").pack, c_size_t(count)


def array_of(code: str, values: Iterable[int], what: str) -> Span:
    """`code` is the type of an element, as `struct` names it."""
    values = tuple(values)
    pack, length = _layout(len(values), code)
    try:
        return pack(*values), length
    except struct.error as error:
        raise InputError(f"{what} must be whole numbers in range: {error}") from None


def writable(element: type[Any], values: Span) -> Array[Any]:
    """A copy of the values that the library may change."""
    packed, length = values
    copy: Array[Any] = (element * length.value).from_buffer_copy(packed or b"")
    return copy


def grid_of(digits: Iterable[int] | None, what: str = "the entries") -> Span:
    return NOTHING if digits is None else array_of("B", digits, what)


def marks_of(marks: Iterable[Iterable[int]] | None) -> Span:
    return NOTHING if marks is None else array_of("I", map(_mask_of, marks), "the marks")


def _mask_of(digits: Iterable[int]) -> int:
    mask = 0
    for digit in map(index, digits):
        if digit not in DIGITS:
            raise InputError(f"a pencil mark must be from 1 to 16, not {digit}")
        mask |= 1 << (digit - 1)
    return mask


@lru_cache(512)
def _digits_of(mask: int) -> frozenset[int]:
    return frozenset(digit for digit in DIGITS if mask >> (digit - 1) & 1)


def digit_sets(masks: Iterable[int]) -> tuple[frozenset[int], ...]:
    return tuple(map(_digits_of, masks))


def text_of(text: str | bytes, what: str) -> Span:
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"{what} must be text, not {type(text).__name__}")
    # A lone surrogate is left for the library to refuse, which says where it is.
    encoded = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return encoded, c_size_t(len(encoded))


def pairs(values: Sequence[T]) -> Iterable[tuple[T, T]]:
    return zip(values[::2], values[1::2], strict=True)
