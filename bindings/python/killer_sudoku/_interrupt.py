"""Lets Ctrl+C stop a search.

Python handles a signal only on the main thread, and only between calls into C. So a search that may
be long runs on a thread of its own, while the main one waits.
"""

import sys
from _thread import start_new_thread
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from ._limits import CancelToken

T = TypeVar("T")

# A signal does not end a wait on Windows, nor does a notebook's interrupt there.
POLL_SECONDS = 0.01
# A thread that outlasts this has been cancelled, and holds the handle's lock while it uses it.
GRACE_SECONDS = 0.05


def interruptibly(search: Callable[[CancelToken | None], T], cancel: CancelToken | None) -> T:
    """Runs the search under a token that `cancel` cancels, and so does any signal's exception."""
    if cancel and cancel.cancelled:
        return search(cancel)
    token, running = CancelToken(), Lock()
    answers: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            answers.append(search(token))
        except BaseException as error:
            errors.append(error)
        running.release()

    running.acquire()
    try:
        if not _start(run):
            return search(cancel)
        while not running.acquire(timeout=POLL_SECONDS):
            if cancel and cancel.cancelled:
                token.cancel()
    except BaseException:
        token.cancel()
        running.acquire(timeout=GRACE_SECONDS)
        raise
    if errors:
        raise errors.pop()
    return answers[0]


def _start(run: Callable[[], None]) -> bool:
    """No thread can start in a process that is short of them, or one that is exiting."""
    if sys.is_finalizing():
        return False
    try:
        # An interrupt during `Thread.start` can leave that thread blocked for ever.
        start_new_thread(run, ())
    except RuntimeError:
        return False
    return True
