"""The file that the records of docs/probes.md are written to."""

from __future__ import annotations

import builtins
import itertools
import os
import threading
from typing import Iterable

from values import escape

WATCHING = "__watching__"  # A built-in name. Once it is false, the program takes its unpatched lines again.
INT = "__integer__"  # A built-in name for `int`, which a program may have used for something else.
WRITTEN_AT_ONCE = 10_000  # So many records are not held back, so a small run loses none however it ends.
BLOCK = 4096  # Later records are written this many at a time, since a system call for each would be slow.
PIECES = 128  # Of a long look, this many are joined for one write. More would take more memory.


class Log:
    """The file of events, and its budget."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.block = 1  # How many lines are gathered before they are written.
        self.written = 0
        self.full = False  # No more events are taken.
        self.ended = False
        self.broken = False  # A write has failed.
        self.lock = threading.RLock()
        self.site_numbers = itertools.count(1)
        self.sites = 0  # How many have been declared.

    def open(self, path: str, budget: int) -> None:
        self.file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
        self.budget = budget
        setattr(builtins, WATCHING, True)
        setattr(builtins, INT, int)

    def add(self, line: str) -> None:
        self.lines.append(line)
        if len(self.lines) >= self.block:
            self.flush()

    def add_pieces(self, pieces: list[str]) -> None:
        """Adds one record. A look may be megabytes long, and then it is not copied as a whole."""
        if len(pieces) <= PIECES:
            self.add("".join(pieces))
            return
        with self.lock:
            self.flush()
            if self.full:
                return
            for start in range(0, len(pieces), PIECES):
                self.write("".join(pieces[start : start + PIECES]))

    def declare(self, op: str, line: int, name: str, labels: Iterable[str] = ()) -> int:
        """Writes a `site` record, and returns the site's number."""
        number = next(self.site_numbers)
        self.sites = number
        self.add(" ".join(["site", str(number), op, str(line), *map(escape, [name, *labels])]) + "\n")
        return number

    def flush(self) -> None:
        with self.lock:
            lines = self.lines
            self.lines = []
            if self.full or not lines:
                return
            room = self.budget - self.written
            if len(lines) > room:
                lines[room:] = ["full\n"]
                self.stop()
            self.written += len(lines)
            self.block = 1 if self.written < WRITTEN_AT_ONCE or self.ended else BLOCK
            self.write("".join(lines))

    def error(self, line: int, text: str) -> None:
        self.flush()
        self.write(f"error {line} {escape(text)}\n")

    def end(self) -> None:
        self.flush()
        self.ended = True
        self.block = 1
        self.write("end\n")

    def write(self, text: str) -> None:
        """After a write that fails, nothing follows, not even `end`. A full disk is no reason to stop the program."""
        if self.broken:
            return
        data = text.encode(errors="replace")
        try:
            self.broken = os.write(self.file, data) < len(data)
        except OSError:
            self.broken = True
        if self.broken:
            self.stop()

    def stop(self) -> None:
        self.full = True
        setattr(builtins, WATCHING, False)


log = Log()
