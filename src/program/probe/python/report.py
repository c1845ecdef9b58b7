"""Reports events. The patched program calls a `Site` wherever it touches a container."""

from __future__ import annotations

import struct
from collections import deque
from dataclasses import dataclass, field
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
from types import GeneratorType
from typing import Any, Callable, Iterable, Iterator

from arrays import ROWS, array_record, array_row, is_row, peek
from containers import GONE, UNKNOWN, Known, hand_over, known, meet, renew
from events import log
from labels import item_labels
from looks import Taken, looks
from printed import printed
from values import INTEGERS, MAX_VALUES, cell_value, is_numpy, leaves, top_parts, value, values

COLLECTIONS = (list, deque, set, frozenset, dict)
QUEUES = (Queue, SimpleQueue)


def entry_of(container: Any) -> Known:
    return known.get(id(container)) or meet(container)


@dataclass
class Site:
    """One place in the source. Each method hands back what it was given, so the program does its own work."""

    line: int
    name: str
    op: str  # What the syntax suggests. The type of the container has the last word.
    labels: Any = ""  # The subscripts of a write, or the variables that a popped item goes into.
    numbers: dict[str, int] = field(default_factory=dict)

    held: Known = UNKNOWN  # The last set or map that it had held.

    # What `repeat` needs to know of the last event.
    last: Known = UNKNOWN
    item_form: tuple[str, str] = ("", "")  # The op and the codes of the last item, if it was plain integers.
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

    def hold(self, container: Any, kind: str) -> None:
        """Holds a set or a map, unless it lies in another container, which gets most of its events."""
        if not self.name.endswith("]"):
            self.held = entry_of(container)
            looks.hold(self.held, self.name, kind)

    def send_item(self, op: str, container: Any, item: Any) -> None:
        if op == "add" and container is not self.held.container:
            self.hold(container, "set")
        if self.item_form[0] == op:  # Where each search has a queue of its own, the items are still as before.
            entry_of(container)
            self.expect(op, container, self.item_form[1])
            if self.repeat(container, item):
                return
        self.send(op, container, values(item), item)
        parts = top_parts(item)
        is_plain = len(parts) <= MAX_VALUES and INTEGERS.issuperset(map(type, parts))
        self.item_form = (op, "q" * len(parts)) if is_plain else ("", "")
        if is_plain:
            self.expect(op, container, self.item_form[1])

    def send_pop(self, op: str, container: Any, item: Any, kind: str = "", is_gone: bool = False) -> None:
        """A pop that has been counted, and what comes before it. `kind` is that of the queue's looks, if it has any."""
        if op not in self.numbers:
            self.declare(op, values(item), item)
        printed.tell_if_grown()
        if kind:
            looks.hold(entry_of(container), self.name, kind)
        if looks.pops >= looks.due:
            looks.at_pop(Taken(container, item, op == "pop-back") if is_gone else None)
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
        number = self.numbers[op] = log.declare(op, self.line, self.name, labels)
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
        if item is None:
            pass
        elif self.op == "pop-front":
            self.unseen_pop(self.op, container, item)
        elif not self.repeat(container, item):
            self.send_item(self.op, container, item)
        return item

    def put_default(self, container: Any, key: Any, cell: Any) -> tuple[Any, Any]:
        """`seen.setdefault(key, cell)`."""
        if isinstance(container, dict) and key not in container:
            self.send_put(container, key, cell)
        return key, cell

    def add_inside(self, container: Any, subscripts: tuple[Any, ...], item: Any) -> Any:
        """`seen[x][y].add(item)`."""
        entry_of(container).is_hidden = True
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
            looks.follow(container, joined)
        return joined

    def pop(self, container: Any, item: Any) -> Any:
        """`q.popleft()` and the like, just after they happened."""
        looks.pops += 1
        if looks.pops < looks.due and self.repeat(container, item):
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
            looks.pops -= 1  # It was a dict, or the learner's own class.
            return item
        kind = "heap" if op == "pop-heap" or isinstance(container, set) else "line"
        if isinstance(container, SimpleQueue):  # It shows nobody what it holds.
            kind = ""
        self.send_pop(op, container, item, kind, is_gone=True)
        return item

    def unseen_pop(self, op: str, container: Any, item: Any) -> None:
        """A pop from a queue that cannot be looked at: a linked one, or a list that keeps what was read."""
        looks.pops += 1
        if looks.pops >= looks.due or not self.repeat(container, item):
            self.send_pop(op, container, item)

    def remove(self, container: Any, item: Any) -> Any:
        """`q.remove(q[0])`."""
        if isinstance(container, (deque, list)) and container and peek(container, 0) is item:
            self.delete(container, 0)
        return item

    def delete(self, container: Any, index: int) -> int:
        """`del q[0]`."""
        if isinstance(container, (deque, list)) and container:
            op = "pop-front" if self.op == "pop-shift" and isinstance(container, deque) else self.op
            looks.pops += 1
            self.send_pop(op, container, peek(container, index), "line")
        return index

    def rest(self, container: Any, rest: Any) -> Any:
        """`q = q[1:]`."""
        if isinstance(container, list):
            self.delete(container, 0)
            hand_over(container, rest)
            looks.follow(container, rest)
        return rest

    def head(self, container: Any, index: Any) -> Any:
        """`q[head]`. Reading the same index again is no new pop."""
        if isinstance(container, (deque, list)) and type(index) is int and 0 <= index < len(container):
            entry = known.get(id(container)) or meet(container)
            if entry.head != index:
                entry.head = index
                item = container[index] if type(container) is list else peek(container, index)
                self.unseen_pop(self.op, container, item)
        return index

    def walk(self, container: Any, items: Any) -> Any:
        """`for item in level`."""
        if not isinstance(container, (deque, list, set)):
            return items
        self.made(container)
        entry_of(container).is_hidden = True  # It may have been popped before, but from now on it keeps its items.
        return self.walking(container, items)

    def walking(self, container: Any, items: Any) -> Iterator[Any]:
        for item in items:
            if not log.full:
                self.unseen_pop("pop-next", container, item)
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
        entry = renew(container)
        self.send("reset", container)
        if isinstance(container, dict):
            for key, cell in dict.items(container):
                if log.full:
                    break
                entry.is_hidden |= isinstance(cell, dict)
                self.send_put(container, key, cell)
        elif isinstance(container, COLLECTIONS) and self.op != "reset":
            if self.op == "add" and len(container) > 0:
                self.hold(container, "set")
            for item in container:
                if log.full:
                    break
                self.send(self.op, container, values(item), item)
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
        # Two subscripts are the usual case, and slicing is slow.
        row = container[subscripts[0]] if len(subscripts) == 2 else follow(container, subscripts[:-1])
        if container is not self.last.container:
            self.store(container, row, subscripts, cell)
            return
        row[subscripts[-1]] = cell
        if not self.repeat(container, subscripts if cell is self.mark else subscripts + (cell,)):
            self.wrote(container, row, subscripts, cell, self.indices(container, row, subscripts, cell))

    def store(self, container: Any, row: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        """The long way. The array may be new, and then its first look must come before the write."""
        if type(container) is dict and self.op == "write":  # A map always comes this way, so spare it the rest.
            row[subscripts[-1]] = cell
            self.put(container, subscripts, cell)
            return
        indices = self.indices(container, row, subscripts, cell)
        if indices and self.op != "push-back":
            self.introduce(container, len(indices))
        row[subscripts[-1]] = cell
        self.wrote(container, row, subscripts, cell, indices)

    def marked(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        """After an assignment to the field that marks an element, as in `nodes[v].seen = True`."""
        row = array_row(container, subscripts)
        indices = self.indices(container, row, subscripts, cell)
        if indices:
            self.introduce(container, len(indices), is_hidden=True)
        elif isinstance(container, dict):
            entry_of(container).is_hidden = True
        self.wrote(container, row, subscripts, cell, indices)

    def indices(self, container: Any, row: Any, subscripts: tuple[Any, ...], cell: Any) -> tuple[Any, ...]:
        """Where in an array this write goes. There are none if it is no write of one cell of an array."""
        if isinstance(container, dict) or (self.op == "reset" and isinstance(cell, COLLECTIONS)):
            return ()
        if is_row(row) and not is_numpy(container):
            is_cell = row is array_row(container, subscripts) and type(subscripts[-1]) not in (slice, tuple, list)
            return subscripts if is_cell else ()
        if is_numpy(container):
            indices = tuple(leaves(subscripts))  # Both `seen[x, y]` and `seen[x][y]`.
            if len(indices) == container.ndim and all(type(index) is int for index in indices):
                return indices
        return ()

    def introduce(self, container: Any, depth: int, is_hidden: bool = False) -> None:
        """Holds an array. If it is new, this writes its `array` record and its first look."""
        entry = known.get(id(container), UNKNOWN)
        is_new = entry.depth != depth
        if is_new:
            entry = renew(container)
            entry.depth = depth
            log.add(array_record(entry))
        entry.is_hidden |= is_hidden
        looks.hold_array(entry, self.name, is_new)

    def wrote(self, container: Any, row: Any, subscripts: tuple[Any, ...], cell: Any, indices: tuple[Any, ...]) -> None:
        if indices and self.op == "push-back":
            self.send("push-back", container, values(cell), cell)
        elif indices:
            self.write(container, indices, cell)
        elif self.op == "reset" and isinstance(cell, COLLECTIONS):  # A whole row was replaced.
            if isinstance(container, list):
                self.filled(container)
            elif isinstance(container, dict):
                entry_of(container).is_hidden = True
        elif isinstance(row, dict) or isinstance(container, dict):
            self.put(container, subscripts, cell)

    def put(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        if len(subscripts) > 1:  # A map of maps.
            entry_of(container).is_hidden = True
        self.send_put(container, subscripts if len(subscripts) > 1 else subscripts[0], cell)

    def write(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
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
        if container is not self.last.container:
            self.store(container, row, subscripts, cell)
            return
        row[subscripts[-1]] = cell
        if not self.repeat(container, subscripts if cell is self.mark else subscripts + (cell,)):
            self.wrote(container, row, subscripts, cell, self.indices(container, row, subscripts, cell))


class Origin:
    """Where the row of `row = seen[x]` came from."""

    container: Any = None
    subscripts: tuple[Any, ...] = ()

    def note(self, container: Any, subscripts: tuple[Any, ...], row: Any) -> Any:
        self.container = container
        self.subscripts = subscripts
        return row

    def leads_to(self, row: Any) -> bool:
        """Whether the row is still there, and plain lists lead to it, which can be followed again unnoticed."""
        found = self.container
        for subscript in self.subscripts:
            if type(found) is not list or type(subscript) is not int or not -len(found) <= subscript < len(found):
                return False
            found = found[subscript]
        return found is row and isinstance(row, ROWS)


class RowTarget:
    """`row[y] = 1` after `row = seen[x]`. That is a write to all of `seen`, or else to the row alone."""

    def __init__(self, origin: Origin, whole: Target, alone: Target) -> None:
        self.origin = origin
        self.whole = whole
        self.alone = alone

    def __getitem__(self, path: Any) -> Any:
        return follow(*path)

    def __setitem__(self, path: Any, cell: Any) -> None:
        row, subscripts = path
        if self.origin.leads_to(row):
            self.whole[self.origin.container, self.origin.subscripts + subscripts] = cell
        else:
            self.alone[path] = cell


class Leaving:
    """Keeps the line that may have kept the program from its first pop."""

    line = 0

    def at(self, line: int, result: Any = None) -> Any:
        self.line = line or self.line
        return result


leaving = Leaving()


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
