"""What may end a search early."""

import math
import time
from dataclasses import dataclass
from datetime import datetime
from operator import index

from . import _native as C
from ._errors import InputError
from ._library import Owned


class CancelToken:
    """Lets any thread stop the searches whose limits name it. It stays cancelled."""

    def __init__(self) -> None:
        self._pointer = Owned(C.cancel_token_free, C.cancel_token_new())
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True
        C.cancel(self._pointer)

    @property
    def cancelled(self) -> bool:
        return self._cancelled


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The limits of each search. `None` is no limit, and a number below 0 is as 0."""

    seconds: float | None = None
    guesses: int | None = None
    deadline: datetime | None = None
    cancel: CancelToken | None = None

    def __post_init__(self) -> None:
        if self.seconds is not None and math.isnan(self.seconds):
            raise InputError("the time limit is not a number")
        if self.guesses is not None:
            object.__setattr__(self, "guesses", index(self.guesses))
        for value, kind in (self.deadline, datetime), (self.cancel, CancelToken):
            if not isinstance(value, (kind, type(None))):
                raise TypeError(f"expected a {kind.__name__}, not {type(value).__name__}")


def seconds_allowed(limits: Limits) -> float:
    """The time that a search which starts now may take."""
    seconds = math.inf if limits.seconds is None else limits.seconds
    if limits.deadline is None:
        return seconds
    return min(seconds, limits.deadline.timestamp() - time.time())
