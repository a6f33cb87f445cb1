"""What a search comes to."""

from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from ._enums import Status
from ._errors import KillerError

T = TypeVar("T", covariant=True)


@dataclass(frozen=True, repr=False)
class Result(Generic[T]):
    """A value, or why there is none. It is true if it has one."""

    status: Status
    """`OK`, `NO_SOLUTION` or `MULTIPLE_SOLUTIONS`."""
    message: str
    _value: T | None

    @property
    def value(self) -> T:
        """Raises a `KillerError` with the status and the message if there is no value."""
        if not self:
            raise KillerError(self.message, status=self.status)
        return cast(T, self._value)

    def __bool__(self) -> bool:
        return self.status is Status.OK

    def __repr__(self) -> str:
        return f"Result({self.status!r}, {self._value if self else self.message!r})"
