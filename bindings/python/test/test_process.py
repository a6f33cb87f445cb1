"""Ctrl+C, forks and exits, each in an interpreter of its own."""

import subprocess
import sys
from textwrap import dedent

import pytest

START = """
import os, signal, sys, threading, time
from killer_sudoku import *

def wait_for_threads():
    while len(sys._current_frames()) > 1:
        time.sleep(0.01)

def search_in_background(puzzle):
    threading.Thread(target=puzzle.count, daemon=True).start()
    while puzzle._handle.lock.acquire(blocking=False):
        puzzle._handle.lock.release()
        time.sleep(0.01)
"""


def run(program: str) -> str:
    command = [sys.executable, "-Wignore::DeprecationWarning", "-c", START + dedent(program)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout.strip()


@pytest.mark.parametrize(
    "search", ["puzzle.count()", "puzzle.generate(seed=1), puzzle.harden(10**18)"]
)
def test_ctrl_c_stops_a_search_and_leaves_nothing_behind(search: str) -> None:
    program = f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        puzzle = Puzzle()
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {search}
        except KeyboardInterrupt:
            print(puzzle.solve().status)
        wait_for_threads()
        print(signal.getsignal(signal.SIGINT) is signal.default_int_handler)
    """
    assert run(program) == "ok\nTrue"


def test_an_interrupt_at_any_moment_leaves_the_puzzle_usable() -> None:
    program = """
        def interrupt(*_):
            global interrupted
            interrupted = True
            raise KeyboardInterrupt

        def keep_busy(searching):
            while not interrupted:
                puzzle.add_cage(None, [0])
                puzzle.remove_cage(0)
                if searching:
                    puzzle.conflict()

        signal.signal(signal.SIGALRM, interrupt)
        # Python drops an exception that is raised while an object is freed.
        sys.unraisablehook = lambda dropped: None
        answers = set()
        for round in range(500):
            puzzle, interrupted = Puzzle(box=(2, 2)), False
            try:
                signal.setitimer(signal.ITIMER_REAL, 1e-5 + round * 1e-6)
                keep_busy(searching=round % 2)
            except KeyboardInterrupt:
                answers.add(puzzle.conflict())
        wait_for_threads()
        print(answers)
    """
    assert run(program) == "{None}"


def test_a_handler_that_raises_nothing_lets_the_search_go_on() -> None:
    program = """
        signal.signal(signal.SIGINT, lambda *_: print("handled"))
        puzzle = Puzzle()
        puzzle.limits = Limits(seconds=0.3)
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            puzzle.count()
        except StoppedError as error:
            stop = error.stop
        wait_for_threads()
        print(stop)
    """
    assert run(program) == "handled\ntime_limit"


def test_a_fork_loses_only_the_puzzles_that_were_in_use() -> None:
    program = """
        busy, idle = Puzzle(), Puzzle()
        search_in_background(busy)
        if os.fork():
            sys.exit(os.wait()[1])
        try:
            busy.solve()
        except ValueError as error:
            print(error, idle.count(2000))
    """
    assert run(program).endswith("when the process forked 2000")


def test_exit_during_a_search_and_searches_during_exit() -> None:
    program = """
        import atexit

        class Late:
            def __del__(self, count=Puzzle().count):
                count(2000)

        late, solutions, puzzles = Late(), Puzzle().solutions(), Puzzle.parse_all("3: r1c1 r1c2")
        next(solutions), next(puzzles)
        search_in_background(Puzzle())
        atexit.register(lambda: print(Puzzle().count(2000)))
    """
    assert run(program) == "2000"
