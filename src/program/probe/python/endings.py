"""Sees to it that every ending of the program is recorded: a return, an exit or a stop."""

from __future__ import annotations

import _thread
import atexit
import contextlib
import dis
import os
import sys
import traceback
from os import _exit
from time import sleep
from types import FrameType
from typing import Any, Iterable, NoReturn

import graphs
from containers import known
from events import log
from looks import looks
from nodes import nodes
from printed import printed

POLL_SECONDS = 0.02  # Often enough that a stop feels prompt.
POLL_STACK = 1 << 20  # A thread would otherwise reserve as much as the main one has, 512 MiB.


class Leaving:
    """Keeps the line that may have kept the program from its first pop."""

    line = 0

    def at(self, line: int, result: Any = None) -> Any:
        self.line = line or self.line
        return result


leaving = Leaving()


def line_of(frame: FrameType) -> int:
    """The line that a frame is at. A thread is interrupted at the jump that ends a loop, and that may have no line."""
    earlier = [line for start, line in dis.findlinestarts(frame.f_code) if line and start <= frame.f_lasti]
    return frame.f_lineno or (earlier[-1] if earlier else 0)


def own_line(frames: Iterable[tuple[FrameType, int]], shown: str) -> int:
    """The line of the last of these frames that is the program's, or 0."""
    lines = [line for frame, line in frames if frame.f_code.co_filename == shown]
    return lines[-1] if lines else 0


def write_last_records(saw_all: bool) -> None:
    """Writes the records that every run ends with, even when the budget is spent."""
    log.flush()
    if printed.site:  # Or else the program ran unwatched.
        if saw_all and leaving.line and not looks.pops:
            log.write(f"left {leaving.line}\n")
        log.write(printed.event())
    log.end()


def finish() -> None:
    looks.let_go()
    graphs.let_go()
    nodes.let_go()
    known.clear()  # Python closes the program's files only if we hold none of its objects.
    printed.stop()
    log.flush()
    write_last_records(saw_all=not log.full)


def current_line(shown: str, main_thread: int) -> int:
    """The line of the program that is running, or 0. If there is another thread, the main one only waits."""
    tops = sys._current_frames()
    main_last = sorted(tops, key=lambda thread: thread == main_thread)
    for thread in main_last:
        for frame, _ in traceback.walk_stack(tops[thread]):
            if frame.f_code.co_filename == shown:
                return line_of(frame)
    return 0


def stop_when_asked(go: str, shown: str, main_thread: int) -> None:
    """Waits until the file `go` is gone, and then ends the program and says which line it was at."""
    while os.path.exists(go):
        sleep(POLL_SECONDS)
    line = current_line(shown, main_thread)

    with log.lock:  # The program runs on meanwhile, but no event of it may follow the stop.
        log.flush()
        saw_all = not log.full
        log.stop()
    log.error(line, "")
    write_last_records(saw_all)  # No last looks, since the containers are still changing.

    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):  # The program may have closed it, or put anything in its place.
            stream.flush()  # type: ignore[union-attr]
    _exit(1)


def watch_every_ending(shown: str) -> None:
    def end_and_exit(status: int) -> NoReturn:
        innermost_first = list(traceback.walk_stack(sys._getframe()))
        leaving.at(own_line(reversed(innermost_first), shown))
        finish()
        _exit(status)

    os._exit = end_and_exit
    atexit.register(finish)

    # `threading` neither lists a thread that is started this way nor waits for it.
    usual_stack = _thread.stack_size(POLL_STACK)
    _thread.start_new_thread(stop_when_asked, (os.environ["BFSCOPE_GO"], shown, _thread.get_ident()))
    _thread.stack_size(usual_stack)
