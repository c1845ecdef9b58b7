"""Writes the events of one site, each after its `site` record and the looks that are due."""

from __future__ import annotations

import struct
from dataclasses import dataclass, field
from typing import Any, Callable

from containers import UNKNOWN, Known, entry_of, known, meet
from events import log
from looks import Taken, looks
from nodes import nodes
from printed import printed
from values import INTEGERS, MAX_VALUES, cell_value, top_parts, values

from .labels import item_labels

# The codes of `struct` for an integer of 64 bits.
SIGNED = "q"
UNSIGNED = "Q"


@dataclass
class Reporter:
    """One place in the source, and what it remembers of its last event so that the next is quick to write."""

    line: int
    name: str
    op: str  # What the syntax suggests. The type of the container has the last word.
    labels: Any = ""  # The subscripts of a write, or the variables that a popped item goes into.
    numbers: dict[str, int] = field(default_factory=dict)  # The number of its `site` record for each op.

    held: Known = UNKNOWN  # The last set or map that it gave to the looks.

    # What `repeat` needs to know of the last event.
    last: Known = UNKNOWN
    item_op: str = ""  # The op of the last item, if that was plain integers.
    item_codes: str = ""
    template: str = ""
    check: Callable[..., bytes] = bytes

    def repeat(self, container: Any, item: Any) -> bool:
        """The short cut for nearly every event: the same container as last time, and as many plain integers."""
        if container is not self.last.container:
            return False
        if type(item) is tuple:
            parts = item
        elif type(item) is list:
            parts = tuple(item)
        else:
            parts = top_parts(item)
        try:
            self.check(*parts)
        except (struct.error, TypeError, ValueError, OverflowError):  # PyPy raises the last two as well.
            self.last = UNKNOWN
            return False
        lines = log.lines
        lines.append(self.template % parts)
        if len(lines) >= log.block:
            log.flush()
        return True

    def expect(self, op: str, container: Any, codes: str, end: str = "") -> None:
        """Sets up `repeat` after an event. `codes` has the range of each integer, as `struct` writes it."""
        self.last = known[id(container)]
        self.template = f"{self.numbers[op]} {self.last.number}{' %d' * len(codes)}{end.replace('%', '%%')}\n"
        self.check = struct.Struct(codes).pack

    def hold(self, container: Any, kind: str) -> None:
        """Holds a set or a map, unless it lies in another container, which gets most of its events."""
        if not self.name.endswith("]"):
            self.held = entry_of(container)
            looks.hold(self.held, self.name, kind)

    def send_item(self, op: str, container: Any, item: Any) -> None:
        if op == "add" and container is not self.held.container:
            self.hold(container, "set")
        if self.item_op == op:  # Where each search has a queue of its own, the items are still as before.
            entry_of(container)
            self.expect(op, container, self.item_codes)
            if self.repeat(container, item):
                return

        self.send_whole(op, container, item)
        parts = top_parts(item)
        is_plain = len(parts) <= MAX_VALUES and INTEGERS.issuperset(map(type, parts))
        self.item_op = op if is_plain else ""
        if is_plain:
            self.item_codes = SIGNED * len(parts)
            self.expect(op, container, self.item_codes)

    def send_whole(self, op: str, container: Any, item: Any) -> None:
        """Writes an item the long way, which any item takes that has a node in it."""
        self.send(op, container, values(item), item)
        if op.startswith("push"):
            nodes.report(item)

    def send_pop(self, op: str, container: Any, item: Any, kind: str = "", is_gone: bool = False) -> None:
        """Writes a pop that has been counted, and what comes before it.

        `kind` is that of the queue's looks, if it has any. `is_gone` says that the item has left the queue already.
        """
        if op not in self.numbers:
            self.declare(op, values(item), item)
        printed.report_if_grown()
        if kind:
            looks.hold(entry_of(container), self.name, kind)
        if looks.pops >= looks.due:
            looks.at_pop(Taken(container, item, from_back=op == "pop-back") if is_gone else None)
        self.send_item(op, container, item)

    def send_put(self, container: Any, key: Any, cell: Any) -> None:
        if container is not self.held.container:
            self.hold(container, "map")
        self.send("put", container, values(key) + cell_value(cell))

    def send(self, op: str, container: Any, text: str = "", item: Any = None) -> None:
        number = self.numbers.get(op) or self.declare(op, text, item)
        entry = known.get(id(container)) or meet(container)
        log.add(f"{number} {entry.number}{text}\n")

    def declare(self, op: str, text: str, item: Any) -> int:
        labels = []
        if op == "write":
            labels = self.labels
        elif op.startswith(("push", "pop")):
            labels = item_labels(item, self.labels if op.startswith("pop") else "", text.count(" "))
        self.numbers[op] = log.declare(op, self.line, self.name, labels)
        return self.numbers[op]
