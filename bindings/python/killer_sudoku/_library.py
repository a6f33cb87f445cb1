"""Loads the library that lies beside this file, and owns what it allocates."""

import sys
from collections.abc import Callable
from ctypes import CDLL, Array, PyDLL, c_void_p
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from ctypes import _CArgObject

# No function declares `argtypes`, which would double the cost of a call. So a number that is wider
# than 32 bits must be passed as its ctypes type, and the annotations let mypy see to that.
Pointer: TypeAlias = "c_void_p | bytes | Array[Any] | _CArgObject | None"

_NAME = {"darwin": "libkiller.dylib", "win32": "killer.dll"}.get(sys.platform, "libkiller.so")
_PATH = str(Path(__file__).with_name(_NAME))


def _declarer(library: CDLL) -> Callable[[str, type | None], Any]:
    def declare(name: str, result: type | None) -> Callable[..., object]:
        function = library[name]
        function.restype = result
        return function

    return declare


holding_gil = _declarer(PyDLL(_PATH))
releasing_gil = _declarer(CDLL(_PATH))


class Owned(c_void_p):
    """A pointer that is freed once, at the latest when no object or running call refers to it.

    It is NULL from then on, which the library refuses.
    """

    def __init__(self, free: Callable[[Pointer], None], address: int | None = None) -> None:
        self._free = free
        self.value = address

    def free(self) -> None:
        if self:
            # An interrupt between these lines leaks, where the other order would free twice.
            freed, self.value = self._plain(self.value), None
            self._free(freed)

    __del__ = free
    # At exit, a module's names may be gone before its objects.
    _plain = c_void_p
