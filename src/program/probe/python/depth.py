"""Ends a recursion where Python would. The real limit is higher, so that the deepest call can still report."""

from __future__ import annotations

import itertools
import sys
import threading
from typing import Iterator

ROOM = 20  # The most that a site needs of the limit, for an item that is nested as deeply as it follows.
FRAMES_A_CALL = 4  # A recursion may go by way of a comprehension, a lambda and a decorator.
OWN_FRAMES = 2  # `Guard.check` and `is_deeper_than`.
COUNTS_FRAMES = sys.implementation.name == "cpython"  # PyPy measures its stack instead, so its limit is no exact depth.


def is_deeper_than(frames: int) -> bool:
    """Whether the stack has more frames than this, without the two of this file."""
    try:
        sys._getframe(frames + OWN_FRAMES)
    except ValueError:
        return False
    return True


class Guard:
    """A recursive function begins with `next(guard.passes, False) or guard.check()`."""

    def __init__(self) -> None:
        self.passes: Iterator[bool] = iter(())
        self.main_thread = threading.get_ident()
        self.frames_below = 0  # The probe's, under the program's first one.

    def check(self) -> None:
        """This walks the whole stack, so it hands out a pass for each further call that is sure to fit."""
        limit = sys.getrecursionlimit()
        if threading.get_ident() == self.main_thread:
            limit += self.frames_below
        spare = limit // 2
        while is_deeper_than(limit - spare):
            if spare == 0:
                raise RecursionError("maximum recursion depth exceeded")
            spare //= 2
        self.passes = itertools.repeat(True, spare // FRAMES_A_CALL)


guard = Guard()


def blame_the_call(error: BaseException) -> None:
    """Drops the function that the guard turned back from the traceback, since Python would not have entered it."""
    entries = []
    trace = error.__traceback__
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    if entries and entries[-1].tb_frame.f_code is Guard.check.__code__:
        caller = entries[-3]  # After it come the function and `Guard.check`.
        caller.tb_next = None
