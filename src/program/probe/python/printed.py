"""Counts the bytes that the program prints. The streams stay the same objects, and buffer as they did."""

from __future__ import annotations

import os
import sys
from typing import Any

from events import log
from looks import looks

EXTRA_A_LINE = len(os.linesep) - 1  # Windows prints two bytes for a line's end.


class Printed:
    """Stands in for the methods of `sys.stdout`, and for the `write` of the buffer below it."""

    def __init__(self) -> None:
        self.site = 0  # The number of the `printed` site, once the counting has started.
        self.count = 0
        self.reported = 0
        self.in_text = False  # Whether the text stream is at work. What it hands down was counted as text.

    def start(self) -> None:
        self.stream: Any = sys.stdout
        self.buffer = self.stream.buffer
        self.real_write = self.stream.write
        self.real_flush = self.stream.flush
        self.real_write_bytes = self.buffer.write
        vars(self.stream).update(write=self.write, flush=self.flush)
        vars(self.buffer).update(write=self.write_bytes)
        self.site = log.declare("printed", 0, "-")
        log.add(self.event())

    def write(self, text: str, /) -> Any:
        self.in_text = True
        try:
            written = self.real_write(text)
        finally:
            self.in_text = False
        self.count += written if text.isascii() else len(text.encode(self.stream.encoding, self.stream.errors))
        if EXTRA_A_LINE:
            self.count += text.count("\n")
        looks.due = 0  # So that the next pop comes the long way, and tells of it.
        return written

    def flush(self) -> None:
        self.in_text = True
        try:
            self.real_flush()
        finally:
            self.in_text = False

    def write_bytes(self, data: bytes, /) -> Any:
        written = self.real_write_bytes(data)
        if not self.in_text:
            self.count += written or 0
            looks.due = 0
        return written

    def event(self) -> str:
        self.reported = self.count
        return f"{self.site} 0 {self.reported}\n"

    def report_if_grown(self) -> None:
        if self.count > self.reported:
            log.add(self.event())

    def stop(self) -> None:
        """Gives the streams their own methods back, since Python flushes them when no Python code can run any more."""
        if self.site:
            self.restore(self.stream, "write")
            self.restore(self.stream, "flush")
            self.restore(self.buffer, "write")

    def restore(self, stream: Any, method: str) -> None:
        """A method that the program has replaced in turn stays as it is."""
        if getattr(vars(stream).get(method), "__self__", None) is self:
            del vars(stream)[method]


printed = Printed()
