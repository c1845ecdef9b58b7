"""Looks at what the containers really hold, as often as their allowance lets it. See "Looks" in docs/probes.md."""

from __future__ import annotations

import math
import operator
from collections import deque
from functools import partial
from itertools import chain, islice
from queue import Queue
from typing import Any, Callable, Iterable, Iterator, NamedTuple

import arrays
from containers import Known, known
from events import log
from values import cell_value_of_each, escape, is_numpy, values_of_each

# These are the prices that docs/probes.md gives. They trade how often a search is checked against how fast it runs.
MAX_NAMES = 16
COST_OF_LOOK = 40
CELLS_PER_COST = 32
POPS_PER_COST = 4  # This many pops earn a name 1 more to spend on looks at pops.
ALLOWANCES_AT_ENDS = 5  # How many allowances the first and the last looks may take.

COST_OF_FAILURE = 1000  # The next look will most likely fail as well.
BATCH = 1024  # Items are spelled this many at a time. More would take more memory, and fewer more time.
MAX_SMALL_ROWS = 32  # The boards of samples have fewer.
NEVER = 2**30 - 1  # More pops than any budget holds.


class Taken(NamedTuple):
    """An item that has left its queue already, though the look must still show it there."""

    queue: Any
    item: Any
    from_back: bool


class Name:
    """A name in the source, the latest container that goes by it, and what its looks have cost."""

    def __init__(self, name: str) -> None:
        self.spelled = escape(name)
        self.container: Any = None
        self.kinds: list[str] = []  # Seldom more than one, as for a list that is popped and also written to.
        self.depth = 0
        self.spent = 0

    def look(self, taken: Taken | None = None) -> None:
        entry = known.get(id(self.container))
        if not entry or entry.is_hidden:  # Without an entry, its number has gone to a copy.
            return
        for kind in self.kinds:
            if kind == "array":
                self.send(kind, entry.number, partial(self.spell_array, self.container))
            else:
                self.send(kind, entry.number, partial(self.spell_items, kind, taken))

    def send(self, kind: str, number: int, spell: Callable[[], Iterable[str]]) -> None:
        self.spent += COST_OF_LOOK
        try:
            pieces = list(spell())
        except Exception:  # Say an `__eq__` has raised, or another thread has changed the container.
            self.spent += COST_OF_FAILURE
        else:
            self.spent += sum(piece.count(" ") - piece.count(" ;") for piece in pieces)
            log.add_pieces([f"look {kind} {number} {self.spelled}", *pieces, "\n"])

    def spell_array(self, array: Any) -> list[str]:
        extents, rows = arrays.measure(array, self.depth)
        cells = math.prod(extents)
        self.spent += cells // CELLS_PER_COST
        if cells > arrays.MAX_CELLS:
            raise MemoryError
        return [" %d" * len(extents) % tuple(extents) + " ;", *arrays.spell_cells(rows, extents[-1])]

    def spell_items(self, kind: str, taken: Taken | None) -> Iterator[str]:
        items = self.container
        if kind == "map":
            for keys, cells in zip(batches(dict.keys(items)), batches(dict.values(items))):
                yield " ;".join(map(operator.add, values_of_each(keys), cell_value_of_each(cells))) + " ;"
            return
        if isinstance(items, Queue):
            items = vars(items)["queue"]
        if taken and taken.queue is self.container:
            items = chain(items, [taken.item]) if taken.from_back else chain([taken.item], items)
        for batch in batches(items):
            yield " ;".join(values_of_each(batch)) + " ;"


class Board(Name):
    """A name that the loop of a search only reads. The patched program calls `read` unless the array is `seen`."""

    def __init__(self, name: str, depth: int) -> None:
        super().__init__(name)
        self.depth = depth
        self.seen: Any = None
        # Most programs have one board, and a look at a large one is slow. So that waits until a second is read.
        self.is_put_off = False
        looks.boards.append(self)

    def read(self, container: Any) -> bool:
        """Always true, so that it can stand in front of the read, with an `and`."""
        previous = self.container
        self.container = container
        self.seen = container
        if previous is None and is_large(container):
            self.is_put_off = True
        elif looks.can_pay_for_first_or_last(self):
            if self.is_put_off:
                self.look_at(previous)
                self.is_put_off = False
            self.look_at(container)
        return True

    def look_at(self, board: Any) -> None:
        if is_array(board) and not log.full:
            self.send("read", 0, partial(self.spell_array, board))
            looks.due = min(looks.due, looks.next_look(self))


def is_array(container: Any) -> bool:
    return isinstance(container, (list, tuple, deque)) or is_numpy(container)


def is_large(board: Any) -> bool:
    return is_array(board) and len(board) > MAX_SMALL_ROWS


def batches(items: Iterable[Any]) -> Iterator[list[Any]]:
    """A million items are quick to spell this way, and take little memory."""
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch


class Looks:
    """The containers that are held, and when to look at them."""

    def __init__(self) -> None:
        self.names: dict[str, Name] = {}
        self.boards: list[Board] = []
        self.allowance = 0
        self.pops = 0
        self.new_arrays = 0
        self.due = 0  # A pop before this one has nothing to write but itself.

    def hold(self, entry: Known, name: str, kind: str) -> Name | None:
        """Notes that a container was written, added to or popped under this name."""
        entry.name = entry.name or name
        held = self.names.get(entry.name)
        if entry.is_hidden or log.ended or (not held and len(self.names) >= MAX_NAMES):
            return None
        if not held:
            held = Name(entry.name)
            self.names[entry.name] = held
            self.due = 0
        if held.container is not entry.container:
            self.look_first_or_last(held)
            held.container = entry.container
            held.kinds = [kind]
        elif kind not in held.kinds:
            held.kinds.append(kind)
        return held

    def hold_array(self, entry: Known, name: str, is_new: bool) -> None:
        held = self.hold(entry, name, "array")
        if held:
            held.depth = entry.depth
            if is_new:
                self.look_first_or_last(held)
        if is_new:  # A new visited may go with a board that was changed unseen.
            self.new_arrays += 1
            for board in self.boards:
                if not board.is_put_off:
                    board.seen = None

    def follow(self, old: Any, new: Any) -> None:
        """After `q = q[1:]` and the like, the copy stands for the container."""
        for held in self.names.values():
            if held.container is old:
                held.container = new

    def can_pay_for_first_or_last(self, held: Name) -> bool:
        return held.spent <= ALLOWANCES_AT_ENDS * self.allowance + self.pops

    def look_first_or_last(self, held: Name) -> None:
        if self.can_pay_for_first_or_last(held) and not log.full:
            held.look()

    def at_pop(self, taken: Taken | None) -> None:
        """Takes the looks that are paid for, and notes the pop at which the next one will be."""
        due = NEVER
        names = [] if log.full else list(self.names.values())
        for held in names:
            if self.pops >= self.next_look(held):
                held.look(taken)
            due = min(due, self.next_look(held))
        for board in self.boards:
            if board.is_put_off:
                continue
            if self.pops >= self.next_look(board):
                board.seen = None  # Its next read takes the look, and sets `due`.
            else:
                due = min(due, self.next_look(board))
        self.due = due

    def next_look(self, held: Name) -> int:
        """The pop by which a name has paid for its looks so far."""
        return (held.spent - self.allowance) * POPS_PER_COST

    def let_go(self) -> None:
        """Takes the last looks. Python closes the program's files only if we hold none of its objects."""
        names = self.names
        self.names = {}
        for held in names.values():
            self.look_first_or_last(held)
        for board in self.boards:
            board.container = None
            board.seen = None


looks = Looks()
