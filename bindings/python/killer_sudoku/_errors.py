"""The exceptions. Each takes only its message by position, so that it can be pickled."""

from ._enums import Status, Stop


class KillerError(Exception):
    """A call could not do what was asked. The puzzle stays usable."""

    def __init__(self, message: str, *, status: Status = Status.BAD_ARGUMENT) -> None:
        super().__init__(message)
        self.status = status


class InputError(KillerError, ValueError):
    """An argument is out of range, a cage is malformed, or a rule is not supported."""


class ParseError(InputError):
    """A text is at fault. Lines and columns count from 1, and the cage, if any, from 0."""

    def __init__(
        self,
        message: str,
        *,
        status: Status = Status.BAD_TEXT,
        line: int = 1,
        column: int = 1,
        cage: int | None = None,
    ) -> None:
        super().__init__(message, status=status)
        self.line, self.column, self.cage = line, column, cage


class StoppedError(KillerError):
    """A limit ended a search before its answer was known. A deadline is `Stop.TIME_LIMIT`."""

    def __init__(self, message: str, *, stop: Stop = Stop.CANCELLED) -> None:
        super().__init__(message, status=Status.STOPPED)
        self.stop = stop


def error_of(status: Status, message: str) -> KillerError:
    is_input = status in (Status.BAD_ARGUMENT, Status.BAD_CAGE, Status.UNSUPPORTED)
    return (InputError if is_input else KillerError)(message, status=status)
