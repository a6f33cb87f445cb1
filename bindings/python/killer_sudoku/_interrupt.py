"""Lets Ctrl+C stop a search.

Python handles a signal only on the main thread, and only between calls into C. So a search that may
be long runs on a thread of its own, while the main one waits.
"""

import sys
from collections.abc import Callable
from threading import Lock, Thread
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

    thread = Thread(target=run, name="killer_sudoku search")
    running.acquire()
    try:
        if not _start(thread):
            return search(cancel)
        while not running.acquire(timeout=POLL_SECONDS):
            if cancel and cancel.cancelled:
                token.cancel()
    finally:
        token.cancel()
        if thread.is_alive():
            thread.join(GRACE_SECONDS)
    if errors:
        raise errors.pop()
    return answers[0]


def _start(thread: Thread) -> bool:
    """No thread can start in a process that is short of them, or one that is exiting."""
    if sys.is_finalizing():
        return False
    try:
        thread.start()
    except RuntimeError:
        return False
    return True
