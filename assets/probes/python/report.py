"""Writes the events of docs/probes.md. The patched program calls a `Site` wherever it touches a container."""

from __future__ import annotations

import builtins
import itertools
import math
import os
import struct
import sys
import threading
from array import array
from collections import deque
from dataclasses import dataclass, field
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
from types import GeneratorType
from typing import Any, Callable, Iterable, Iterator

WATCHING = "__watching__"  # A built-in name. Once it is false, the program takes its unpatched lines again.
INT = "__integer__"  # A built-in name for `int`, which a program may have used for something else.
WRITTEN_AT_ONCE = 10_000
BLOCK = 4096
MAX_VALUES = 32
MAX_TEXT = 100
MAX_NESTING = 5
MAX_INTEGER = 2**63 - 1

INTEGERS = {int, bool}
FLAT = {int, bool, str}
ROWS = (list, bytearray, array)
SEQUENCES = (tuple, list, deque)
COLLECTIONS = (list, deque, set, frozenset, dict)
QUEUES = (Queue, SimpleQueue)
ESCAPES = {code: f"%{code:02X}" for code in [*range(ord(" ") + 1), ord("%"), 127]}


class Log:
    """The file of events, and its budget."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.block = 1
        self.written = 0
        self.full = False
        self.ended = False
        self.broken = False
        self.lock = threading.RLock()

    def open(self, path: str, budget: int) -> None:
        self.file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
        self.budget = budget
        setattr(builtins, WATCHING, True)
        setattr(builtins, INT, int)

    def add(self, line: str) -> None:
        self.lines.append(line)
        if len(self.lines) >= self.block:
            self.flush()

    def flush(self) -> None:
        with self.lock:
            lines, self.lines = self.lines, []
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


# Turning items into values. None of this calls the learner's code, not even a `__repr__`.


def escape(text: str) -> str:
    return text.translate(ESCAPES)


def is_numpy(thing: Any) -> bool:
    return type(thing).__module__ == "numpy" and hasattr(thing, "shape")


def fields(item: Any) -> dict[str, Any]:
    """The fields of a named tuple, or of an object of the learner's own class."""
    kind = type(item)
    if isinstance(item, tuple):
        return dict(zip(getattr(kind, "_fields", ()), item))
    if kind.__module__ != "__main__":
        return {}
    named = getattr(item, "__dict__", None) or {name: getattr(item, name, 0) for name in getattr(kind, "__slots__", ())}
    return {name: part for name, part in named.items() if not name.startswith("__")}


def leaves(item: Any, around: tuple[type, ...] = ()) -> Iterator[Any]:
    """The numbers and texts in an item. A link from one node to another is not followed."""
    parts: Iterable[Any]
    if len(around) == MAX_NESTING or isinstance(item, (int, str)):
        parts = [item]
    elif isinstance(item, (*SEQUENCES, set, frozenset)):
        parts = item
    elif isinstance(item, dict):
        parts = item.values()
    elif is_numpy(item):
        parts = item.flat[:MAX_VALUES].tolist()
    else:
        parts = (type(item) not in around and fields(item).values()) or [item]
    for part in parts:
        if part is item or type(part) is int:
            yield part
        else:
            yield from leaves(part, (*around, type(item)))


def value(leaf: Any) -> str:
    """One value, with the space before it."""
    if isinstance(leaf, int):
        return f" {leaf:d}" if abs(leaf) <= MAX_INTEGER else " '" + hex(leaf)[:MAX_TEXT]
    if isinstance(leaf, str):
        text = leaf
    elif isinstance(leaf, float) and leaf.is_integer():
        return value(int(leaf))
    elif leaf is None or isinstance(leaf, (float, complex)):
        text = str(leaf)
    elif isinstance(leaf, (bytes, bytearray)):
        text = leaf[:MAX_TEXT].decode("latin-1")
    elif is_numpy(leaf) and not leaf.shape and leaf.dtype.kind in "biu":
        return value(int(leaf))
    else:
        text = type(leaf).__name__
    return " '" + escape(text[:MAX_TEXT])


def top_parts(item: Any) -> tuple[Any, ...]:
    """The parts of an item, one level down."""
    if isinstance(item, (int, str)):
        return (item,)
    if isinstance(item, (tuple, list)):
        return tuple(item[: MAX_VALUES + 1])
    return tuple(getattr(item, "__dict__", {}).values() if type(item).__module__ == "__main__" else ()) or (item,)


def values(item: Any) -> str:
    """All values of an item. Most items are flat, and need no walk."""
    parts = top_parts(item)
    flat = parts if FLAT.issuperset(map(type, parts)) else tuple(itertools.islice(leaves(item), MAX_VALUES))
    return "".join(map(value, flat[:MAX_VALUES]))


def cell_value(cell: Any) -> str:
    """A cell has one value, so a parent such as (2, 3) becomes the text `2,3`."""
    if isinstance(cell, SEQUENCES):
        return value(",".join(map(plain, itertools.islice(leaves(cell), MAX_VALUES))))
    return value(cell)


def plain(leaf: Any) -> str:
    return leaf if isinstance(leaf, str) else value(leaf).lstrip(" '")


# Telling containers apart.


@dataclass(eq=False)
class Known:
    container: Any  # Held, so that Python cannot give its id to another. GONE once this entry is out of date.
    number: int
    depth: int = 0  # The number of extents in its last `array` record.
    head: Any = None  # The index of its last `q[head]`.


GONE = object()
UNKNOWN = Known(GONE, 0)
known: dict[int, Known] = {}
object_numbers = itertools.count(1)
site_numbers = itertools.count(1)
crowded = 8


def meet(container: Any) -> Known:
    """Numbers a new container. Now and then it lets go of those that only we still hold, to save memory."""
    global crowded
    if len(known) >= crowded and hasattr(sys, "getrefcount"):
        for entry in list(known.values()):
            if sys.getrefcount(entry.container) <= 2:  # The entry, and the argument of this call.
                forget(entry.container)
        crowded = 2 * len(known) + 2
    entry = known[id(container)] = Known(container, next(object_numbers))
    return entry


def forget(container: Any) -> Known | None:
    entry = known.pop(id(container), None)
    if entry:
        entry.container = GONE  # Sites still hold the entry.
    return entry


def renew(container: Any) -> Known:
    """A blank entry under the same number."""
    hand_over(container, container)
    return known.get(id(container)) or meet(container)


def hand_over(old: Any, new: Any) -> bool:
    """Lets a copy of a queue go on under the number of the queue, so that its items are not pushed twice."""
    entry = forget(old)
    if entry:
        forget(new)
        known[id(new)] = Known(new, entry.number)
    return entry is not None


def peek(container: Any, index: Any) -> Any:
    """An element of a list or a deque, without the `__getitem__` of a subclass."""
    if isinstance(container, list):
        return list.__getitem__(container, index)
    return deque.__getitem__(container, index) if isinstance(container, deque) else None


def array_row(container: Any, subscripts: tuple[Any, ...]) -> Any:
    """The row that holds an element, if only lists lead to it."""
    for subscript in subscripts[:-1]:
        if not isinstance(container, list):
            return None
        container = list.__getitem__(container, subscript)
    return container


def array_record(entry: Known) -> str:
    if is_numpy(entry.container):
        return f"array {entry.number} 0{values(entry.container.shape)}\n"
    extents, shared, rows = [len(entry.container)], False, entry.container
    for _ in range(entry.depth - 1):
        # Look in the middle: one row of walls may rightly stand at both ends of a board.
        middle = len(rows) // 2
        if middle > 0 and isinstance(peek(rows, middle), ROWS):
            shared = shared or peek(rows, middle) is peek(rows, middle - 1)
        # A program that counts from 1 may have a stub for row 0.
        ends = [peek(rows, 0), peek(rows, -1)] if rows else []
        rows = max((row for row in ends if isinstance(row, ROWS)), key=len, default=[])
        extents.append(len(rows))
    return f"array {entry.number} {shared:d}{values(extents)}\n"


def is_blank(cell: Any) -> bool:
    """Whether a value means "not seen yet", as in `{node: False for node in graph}`."""
    return cell is False or (type(cell) in (int, float) and cell in (-1, math.inf))


@dataclass
class Site:
    """One place in the source. Each method hands back what it was given, so the program does its own work."""

    line: int
    name: str
    op: str  # What the syntax suggests. The type of the container has the last word.
    labels: list[str] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)

    # What `repeat` needs to know of the last event.
    last: Known = UNKNOWN
    template: str = ""
    check: Callable[..., bytes] = bytes

    def repeat(self, container: Any, item: Any) -> bool:
        """The short cut for nearly every event: the same container as last time, and as many plain integers."""
        if container is not self.last.container:
            return False
        parts = item if type(item) is tuple else tuple(item) if type(item) is list else top_parts(item)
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

    def send_item(self, op: str, container: Any, item: Any) -> None:
        self.send(op, container, values(item), item)
        parts = top_parts(item)
        if len(parts) <= MAX_VALUES and INTEGERS.issuperset(map(type, parts)):
            self.expect(op, container, "q" * len(parts))

    def send(self, op: str, container: Any, text: str = "", item: Any = None) -> None:
        number = self.numbers.get(op) or self.declare(op, text, item)
        entry = known.get(id(container)) or meet(container)
        log.add(f"{number} {entry.number}{text}\n")

    def declare(self, op: str, text: str, item: Any) -> int:
        labels = []
        if op == "write":
            labels = self.labels
        elif op.startswith(("push", "pop")):
            choices = [list(fields(item)), self.labels if op.startswith("pop") else []]
            labels = next((names for names in choices if len(names) == text.count(" ")), [])
        number = self.numbers[op] = next(site_numbers)
        log.add(" ".join(["site", str(number), op, str(self.line), *map(escape, [self.name, *labels])]) + "\n")
        return number

    def push(self, container: Any, item: Any) -> Any:
        """`q.append(item)`, `seen.add(item)` and the like, just before they happen."""
        op = self.op
        if (type(container) is set and op != "add" and item in container) or self.repeat(container, item):
            return item
        if isinstance(container, deque):
            op = "push-back" if op == "push-heap" else op
        elif isinstance(container, QUEUES):
            op = "push-heap" if isinstance(container, PriorityQueue) else "push-back"
        elif not isinstance(container, (list, set)):
            return item
        self.send_item(op, container, item)
        return item

    def linked(self, container: Any, item: Any) -> Any:
        """`q.enqueue(item)` or `q.dequeue()`, where the learner's class keeps its items in no list."""
        if item is not None and not self.repeat(container, item):
            self.send_item(self.op, container, item)
        return item

    def add_key(self, container: Any, key: Any) -> Any:
        """`seen.setdefault(key, value)`."""
        if isinstance(container, dict) and key not in container:
            self.send("add", container, values(key))
        return key

    def add_inside(self, container: Any, subscripts: tuple[Any, ...], item: Any) -> Any:
        """`seen[x][y].add(item)`."""
        self.send("add", container, values((*subscripts, item)))
        return item

    def extend(self, container: Any, items: Any) -> Any:
        """`q.extend(items)`, `q += items`, `seen |= items` and the like, just before they happen."""
        if not isinstance(container, COLLECTIONS):
            return items
        if isinstance(items, (GeneratorType, map, filter, zip)):  # These can be read only once.
            return (self.push(container, item) for item in items)
        if isinstance(items, (*COLLECTIONS, tuple, range, str, type({}.keys()))):
            for item in items:
                self.push(container, item)
        return items

    def move(self, container: Any, level: Any) -> Any:
        """`q.extend(level)`, where the pushes to the level were reported already."""
        if isinstance(container, COLLECTIONS) and not container and hand_over(level, container):
            return level
        return self.extend(container, level)

    def grown(self, container: Any, items: Any, joined: Any) -> Any:
        """`q = q + [item]` or `seen = seen | {item}`."""
        if isinstance(joined, COLLECTIONS):
            self.extend(container, items)
            hand_over(container, joined)
        return joined

    def pop(self, container: Any, item: Any) -> Any:
        """`q.popleft()` and the like, just after they happened."""
        if self.repeat(container, item):
            return item
        op = self.op
        if isinstance(container, (deque, list)):
            pass
        elif isinstance(container, set):
            op = "pop-next"
        elif isinstance(container, PriorityQueue):
            op = "pop-heap"
        elif isinstance(container, QUEUES):
            op = "pop-back" if isinstance(container, LifoQueue) else "pop-front"
        else:
            return item
        self.send_item(op, container, item)
        return item

    def remove(self, container: Any, item: Any) -> Any:
        """`q.remove(q[0])`."""
        if isinstance(container, (deque, list)) and container and peek(container, 0) is item:
            self.delete(container, 0)
        return item

    def delete(self, container: Any, index: int) -> int:
        """`del q[0]`."""
        if isinstance(container, (deque, list)) and container:
            op = "pop-front" if self.op == "pop-shift" and isinstance(container, deque) else self.op
            item = peek(container, index)
            self.send(op, container, values(item), item)
        return index

    def rest(self, container: Any, rest: Any) -> Any:
        """`q = q[1:]`."""
        if isinstance(container, list):
            self.delete(container, 0)
            hand_over(container, rest)
        return rest

    def head(self, container: Any, index: Any) -> Any:
        """`q[head]`. Reading the same index again is no new pop."""
        if isinstance(container, (deque, list)) and type(index) is int and 0 <= index < len(container):
            entry = known.get(id(container)) or meet(container)
            if entry.head != index:
                entry.head = index
                self.pop(container, container[index] if type(container) is list else peek(container, index))
        return index

    def walk(self, container: Any, items: Any) -> Any:
        """`for item in level`."""
        if not isinstance(container, (deque, list, set)):
            return items
        self.made(container)
        return self.walking(container, items)

    def walking(self, container: Any, items: Any) -> Iterator[Any]:
        for item in items:
            if not log.full and not self.repeat(container, item):
                self.send_item("pop-next", container, item)
            yield item

    def made(self, container: Any) -> Any:
        """`name = container`. Another name for a container that we know is no news."""
        if id(container) not in known:
            self.filled(container)
        return container

    def copied(self, level: Any, copy: Any) -> Any:
        """`q = deque(level)`, where the pushes to the level were reported already."""
        if isinstance(level, COLLECTIONS) and isinstance(copy, COLLECTIONS) and len(level) == len(copy):
            hand_over(level, copy)
        return self.made(copy)

    def collect(self, into_set: bool, items: Iterator[Any]) -> Any:
        """A comprehension that builds the next level. Item by item, each push follows the pop of its parent."""
        level: Any = self.made(set() if into_set else [])
        put = level.add if into_set else level.append
        for item in items:
            put(self.push(level, item))
        return level

    def filled(self, container: Any, result: Any = None) -> Any:
        """After `q.clear()` or `seen[:] = ...`, and for a new container: a reset, and then what it holds."""
        if not isinstance(container, (*COLLECTIONS, *ROWS, *QUEUES)) and not is_numpy(container):
            return result
        renew(container)
        self.send("reset", container)
        op = self.op
        items: Iterable[Any] = ()
        if isinstance(container, dict):
            op, items = "add", (key for key, cell in container.items() if len(container) == 1 or not is_blank(cell))
        elif isinstance(container, COLLECTIONS) and op != "reset":
            items = container
        for item in items:
            if log.full:
                break
            self.send(op, container, values(item), item)
        return result

    def read(self, container: Any, *subscripts: Any) -> Any:
        """`board[x][y]`."""
        cell = container
        for subscript in subscripts:
            if type(subscript) is int and subscript < 0 and isinstance(cell, (*ROWS, str, tuple)):
                self.send("negative", container, values(subscripts))
                return follow(container, subscripts)
            cell = cell[subscript]
        return cell


def follow(cell: Any, subscripts: Iterable[Any]) -> Any:
    for subscript in subscripts:
        cell = cell[subscript]
    return cell


@dataclass
class Target(Site):
    """`seen[x][y] = 1` becomes `target[seen, (x, y)] = 1`, which works in every kind of assignment."""

    computed: bool = False  # Whether a negative subscript would be an accident.
    mark: Any = GONE  # A value such as "#" that is part of the template, since `repeat` takes only integers.

    def __setitem__(self, path: Any, cell: Any) -> None:
        container, subscripts = path
        if len(subscripts) == 2:  # The usual case, and slicing is slow.
            row = container[subscripts[0]]
            row[subscripts[1]] = cell
        else:
            row = follow(container, subscripts[:-1])
            row[subscripts[-1]] = cell
        if not self.repeat(container, subscripts if cell is self.mark else subscripts + (cell,)):
            self.wrote(container, row, subscripts, cell)

    def marked(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        """After an assignment to the field that marks an element, as in `nodes[v].seen = True`."""
        self.wrote(container, array_row(container, subscripts), subscripts, cell)

    def wrote(self, container: Any, row: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        if self.op == "reset" and isinstance(cell, COLLECTIONS):  # A whole row was replaced.
            if isinstance(container, list):
                self.filled(container)
        elif isinstance(row, ROWS) and row is array_row(container, subscripts) and type(subscripts[-1]) is not slice:
            if self.op == "push-back":
                self.send("push-back", container, values(cell), cell)
            else:
                self.write(container, subscripts, cell)
        elif isinstance(row, dict) or isinstance(container, dict):
            self.send("add", container, values(subscripts if len(subscripts) > 1 else subscripts[0]))
        elif is_numpy(container):
            indices = tuple(leaves(subscripts))  # Both `seen[x, y]` and `seen[x][y]`.
            if len(indices) == container.ndim and all(type(index) is int for index in indices):
                self.write(container, indices, cell)

    def write(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        entry = known.get(id(container))
        if not entry or entry.depth != len(subscripts):
            entry = renew(container)
            entry.depth = len(subscripts)
            log.add(array_record(entry))
        text = values(subscripts)
        if "-" in text and self.computed:
            self.send("negative", container, text)
        self.send("write", container, text + cell_value(cell))

        unsigned = "Q" * len(subscripts)  # So that a negative subscript comes the long way.
        self.mark = cell if isinstance(cell, str) else GONE
        if self.mark is cell:
            self.expect("write", container, unsigned, value(cell))
        elif isinstance(cell, int):
            self.expect("write", container, unsigned + "q")
        else:
            self.last = UNKNOWN


class Update(Target):
    """`seen[x][y] += 1`. Its path is a list, to which the read adds the row, so that the write need not look again."""

    def __getitem__(self, path: list[Any]) -> Any:
        container, subscripts = path
        row = follow(container, subscripts[:-1])
        path.append(row)
        return row[subscripts[-1]]

    def __setitem__(self, path: Any, cell: Any) -> None:
        container, subscripts, row = path
        row[subscripts[-1]] = cell
        if not self.repeat(container, subscripts if cell is self.mark else subscripts + (cell,)):
            self.wrote(container, row, subscripts, cell)


class Slot:
    """Holds a value that the program has worked out, for a site that must not work it out again."""

    held: Any = None

    def hold(self, value: Any) -> Any:
        self.held = value
        return value

    # `game.q += items` becomes `slot[game, "q"] += items`, since no call can stand on the left.

    def __getitem__(self, place: tuple[Any, str]) -> Any:
        return self.hold(getattr(*place))

    def __setitem__(self, place: tuple[Any, str], value: Any) -> None:
        setattr(*place, value)
