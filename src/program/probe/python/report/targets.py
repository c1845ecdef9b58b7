"""Stands in for the target of an assignment to a cell of an array or a map: makes the write, and reports it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from arrays import ROWS, array_record, array_row, follow, is_row
from containers import GONE, UNKNOWN, entry_of, known, renew
from events import log
from looks import looks
from values import cell_value, is_numpy, leaves, value, values

from .reporter import SIGNED, UNSIGNED
from .sites import COLLECTIONS, Site


@dataclass
class Target(Site):
    """`seen[x][y] = 1` becomes `target[seen, (x, y)] = 1`, which works in every kind of assignment.

    In `seen[x][y] += 1` the path is a list. The read adds the row to it, so that the write need not look again.
    """

    reports_negatives: bool = False  # Whether a negative subscript would be an accident.
    mark: Any = GONE  # A value such as "#" that is part of the template, since `repeat` takes only integers.

    def __getitem__(self, path: list[Any]) -> Any:
        container, subscripts = path
        row = follow(container, subscripts[:-1])
        path.append(row)
        return row[subscripts[-1]]

    def __setitem__(self, path: Any, cell: Any) -> None:
        if type(path) is list:
            container, subscripts, row = path
        else:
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
        """A write that `repeat` is not set up for. If the array is new, its first look must come before the write."""
        if type(container) is dict and self.op == "write":  # A map always comes this way, so spare it the rest.
            row[subscripts[-1]] = cell
            self.put(container, subscripts, cell)
            return
        indices = self.indices(container, row, subscripts, cell)
        if indices and self.op != "push-back":
            self.hold_array(container, len(indices))
        row[subscripts[-1]] = cell
        self.wrote(container, row, subscripts, cell, indices)

    def marked(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        """After an assignment to the field that marks an element, as in `nodes[v].seen = True`."""
        row = array_row(container, subscripts)
        indices = self.indices(container, row, subscripts, cell)
        if indices:
            self.hold_array(container, len(indices), is_hidden=True)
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

    def hold_array(self, container: Any, depth: int, is_hidden: bool = False) -> None:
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
        """Reports a write that has been made, as a push, a write, a reset or a put."""
        if indices and self.op == "push-back":
            self.send_stored(container, indices[0], cell)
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
            self.send_put(container, subscripts, cell)
        else:
            self.send_put(container, subscripts[0], cell)

    def write(self, container: Any, subscripts: tuple[Any, ...], cell: Any) -> None:
        text = values(subscripts)
        if "-" in text and self.reports_negatives:
            self.send("negative", container, text)
        self.send("write", container, text + cell_value(cell))

        unsigned = UNSIGNED * len(subscripts)  # So that a negative subscript comes the long way.
        self.mark = cell if isinstance(cell, str) else GONE
        if self.mark is cell:
            self.expect("write", container, unsigned, value(cell))
        elif isinstance(cell, int):
            self.expect("write", container, unsigned + SIGNED)
        else:
            self.last = UNKNOWN


class FieldTarget(Site):
    """`q[tail].col = c` becomes `target[q, tail].col = c`, for the last field of an item. `finish` follows it."""

    def __getitem__(self, path: tuple[Any, Any]) -> Any:
        self.queue, self.index = path
        self.item = self.queue[self.index]
        return self.item

    def finish(self) -> None:
        if isinstance(self.queue, list):
            self.send_stored(self.queue, self.index, self.item)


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
        row, subscripts = path
        return follow(row, subscripts)

    def __setitem__(self, path: Any, cell: Any) -> None:
        row, subscripts = path
        if self.origin.leads_to(row):
            self.whole[self.origin.container, self.origin.subscripts + subscripts] = cell
        else:
            self.alone[path] = cell
