"""Owns a puzzle or an exact-cover problem in the library, and makes calls on it."""

import os
from collections.abc import Callable
from ctypes import Array, byref, c_char, c_int64, c_size_t, c_uint64
from dataclasses import dataclass
from threading import RLock, get_ident, main_thread
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar
from weakref import WeakSet

from . import _native as C
from ._enums import Status, Stop
from ._errors import StoppedError, error_of
from ._interrupt import interruptibly
from ._library import Owned, Pointer
from ._limits import CancelToken, Limits, seconds_allowed
from ._named import member_of
from ._result import Result

P = ParamSpec("P")
T = TypeVar("T")

Call: TypeAlias = Callable[[Pointer], int]
Writer: TypeAlias = Callable[[Pointer, Pointer, c_size_t, Pointer], int]
"""Takes a handle, and a buffer, its capacity and the place for its length."""

# Most searches end within this, and sooner than a thread could start.
FIRST_TRY_SECONDS = 0.002


@dataclass(frozen=True)
class Kind:
    """The C functions that a puzzle and an exact-cover problem each have their own of."""

    name: str
    free: Callable[[Pointer], None]
    error_message: Callable[[Pointer], bytes]
    set_guess_budget: Callable[[Pointer, c_int64], int]
    set_time_limit: Callable[[Pointer, c_int64], int]
    set_cancel_token: Callable[[Pointer, Pointer], int]
    count_solutions: Callable[[Pointer, c_uint64, Pointer], int]
    last_guesses: Callable[[Pointer], int]
    last_microseconds: Callable[[Pointer], int]
    last_stop: Callable[[Pointer], int]


class Outcome(NamedTuple):
    """What a call came to, as it was before any other thread used the handle."""

    status: Status
    message: str = ""
    stop: Stop | None = None

    def error(self) -> Exception:
        if self.stop:
            return StoppedError(self.message, stop=self.stop)
        return error_of(self.status, self.message)

    def expect(self) -> None:
        if self is not OK:
            raise self.error()

    def result(self, read: Callable[[], T]) -> Result[T]:
        """Raises if the call failed or was stopped, and reads the value only if there is one."""
        if self is OK:
            return Result(self.status, "", read())
        if self.status in (Status.NO_SOLUTION, Status.MULTIPLE_SOLUTIONS):
            return Result(self.status, self.message, None)
        raise self.error()


OK = Outcome(Status.OK)
NO_LIMITS = Limits()


def _limit(amount: float | None) -> c_int64:
    return c_int64(C.NO_LIMIT if amount is None or amount >= 2**63 else int(max(amount, 0)))


class Handle:
    def __init__(self, kind: Kind, address: int | None) -> None:
        self.kind = kind
        self.pointer = Owned(kind.free, address)
        self.lock = RLock()
        self.limits = NO_LIMITS
        self._why_gone = "is closed"
        _handles.add(self)

    def locked(self, body: Callable[[], T]) -> T:
        # On Python 3.14, an interrupt can leave held a lock that was taken by `with`.
        try:
            self.lock.acquire()
            return body()
        finally:
            try:
                self.lock.release()
            except RuntimeError:  # The wait for it was interrupted.
                pass

    def close(self) -> None:
        self.locked(self.pointer.free)

    def check_open(self) -> None:
        if not self.pointer:
            raise ValueError(f"the {self.kind.name} {self._why_gone}")

    def get(self, function: Callable[[Pointer], T]) -> T:
        """Calls a function that returns no status."""
        # The library gives 0 or NULL for a closed handle.
        value = self.locked(lambda: function(self.pointer))
        if not value:
            self.check_open()
        return value

    def call(
        self, function: Callable[Concatenate[Pointer, P], int], *args: P.args, **kw: P.kwargs
    ) -> None:
        """Calls a function that does not search, and raises unless it succeeds."""
        self.locked(lambda: self.outcome(function(self.pointer, *args, **kw))).expect()

    def outcome(self, code: int) -> Outcome:
        """The lock must have been held since the call that returned the code."""
        if not code:
            return OK
        self.check_open()
        message, stop = self.kind.error_message(self.pointer), self.kind.last_stop(self.pointer)
        limit = member_of(Stop, stop) if stop else None
        return Outcome(member_of(Status, code), message.decode(), limit)

    def listed(self, element: Any, write: Writer, capacity: int = 64) -> Any:  # noqa: ANN401
        """Calls a function that writes a list of a ctypes type, and does not search."""
        buffer: Array[Any] = (element * capacity)()
        length = c_size_t()
        to = buffer, c_size_t(capacity), byref(length)
        outcome = self.locked(lambda: self.outcome(write(self.pointer, *to)))
        if outcome.status is Status.SMALL_BUFFER:
            # Text needs room for its NUL.
            return self.listed(element, write, length.value + 1)
        outcome.expect()
        return buffer[: length.value]

    def text(self, write: Writer) -> str:
        return str(self.listed(c_char, write, 16384), "utf-8")

    def search(self, call: Call, *, repeatable: bool = False) -> Outcome:
        """Calls a function under the limits, such that Ctrl+C stops it.

        It is repeatable if a time limit can only stop it, and never changes its answer.
        """
        limits = self.limits
        seconds = seconds_allowed(limits)
        if get_ident() != main_thread().ident:
            return self._search(call, limits.guesses, seconds, limits.cancel)
        if repeatable:
            outcome = self._search(
                call, limits.guesses, min(seconds, FIRST_TRY_SECONDS), limits.cancel
            )
            if outcome.stop is not Stop.TIME_LIMIT or seconds <= FIRST_TRY_SECONDS:
                return outcome
            seconds = seconds_allowed(limits)
        return interruptibly(
            lambda token: self._search(call, limits.guesses, seconds, token), limits.cancel
        )

    def _search(
        self, call: Call, guesses: int | None, seconds: float, cancel: CancelToken | None
    ) -> Outcome:
        kind, pointer = self.kind, self.pointer

        def search() -> Outcome:
            kind.set_guess_budget(pointer, _limit(guesses))
            kind.set_time_limit(pointer, _limit(seconds * 1e6))
            kind.set_cancel_token(pointer, cancel._pointer if cancel else None)
            return self.outcome(call(pointer))

        return self.locked(search)

    def abandon_if_busy(self) -> None:
        """A fork copies no other thread, so a call that one was making never ends in the child."""
        if self.lock.acquire(blocking=False):
            self.lock.release()
        else:
            self.lock, self.pointer.value = RLock(), None
            self._why_gone = "was in use by another thread when the process forked"


_handles: WeakSet[Handle] = WeakSet()


def _after_fork() -> None:
    for handle in _handles:
        handle.abandon_if_busy()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
