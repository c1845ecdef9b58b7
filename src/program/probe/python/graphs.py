"""Looks at the containers that may be graphs. See "Graphs" in docs/probes.md."""

from __future__ import annotations

from collections import defaultdict, deque
from itertools import groupby, islice
from typing import Any, Iterable, Iterator

from arrays import is_row
from events import log
from looks import ALLOWANCES_AT_ENDS, COST_OF_LOOK, looks
from values import INTEGERS, escape, is_numpy, value, values_of_each

EARNED = 8  # By each pop and each change. docs/probes.md gives this price.
LONG_ROW = 32  # A longer row may be a matrix's, and is worth a search for repeats.
ROWS = (list, tuple, deque, set, frozenset, dict, str)


class Graph:
    """A name whose rows the program reads, and the last container that it has stood for."""

    changes = 0  # To the rows of any container.

    def __init__(self, name: str) -> None:
        self.spelled = escape(name)
        self.container: Any = None
        self.is_changed = False
        self.spent = 0
        self.pops_at_last_read = 0
        self.new_arrays_at_last_read = 0
        self.sites_at_last_read = 0
        graphs.append(self)

    def read(self, container: Any) -> Any:
        """`adj[u]` becomes `name.read(adj)[u]`. Only the first read after a pop counts."""
        if looks.pops != self.pops_at_last_read:
            self.pops_at_last_read = looks.pops
            self.check(container)
        return container

    def check(self, container: Any) -> None:
        if log.sites != self.sites_at_last_read:  # So this may be the loop of another queue.
            self.sites_at_last_read = log.sites
            log.add(f"reads {self.spelled}\n")

        is_new = self.is_changed or container is not self.container
        limit = ALLOWANCES_AT_ENDS * looks.allowance
        if is_new:
            limit += EARNED * (looks.pops + Graph.changes)
        elif looks.new_arrays != self.new_arrays_at_last_read:
            limit += looks.pops
        else:
            limit = looks.allowance
        self.container = container
        self.is_changed = False
        self.new_arrays_at_last_read = looks.new_arrays

        if self.spent <= limit:
            self.spent += send(self.spelled, spell_graph(container))
        elif is_new:
            send(self.spelled, [" unknown"])


graphs: list[Graph] = []


def change(container: Any) -> Any:
    """`adj[u].append(v)` becomes `change(adj)[u].append(v)`."""
    Graph.changes += 1
    for graph in graphs:
        if graph.container is container:
            graph.is_changed = True
    return container


def let_go() -> None:
    """Python closes the program's files only if we hold none of its objects."""
    for graph in graphs:
        graph.container = None


def send(name: str, spelling: Iterable[str]) -> int:
    """Writes a look, if there is anything to spell. Returns what that has cost."""
    try:
        pieces = [] if log.full else list(spelling)
    except Exception:  # Say another thread has changed the container.
        pieces = [" unknown"]
    if pieces:
        log.add_pieces([f"look graph 0 {name}", *pieces, "\n"])
    return COST_OF_LOOK + sum(piece.count(" ") - piece.count(" ,") for piece in pieces)


def spell_graph(container: Any) -> Iterator[str]:
    """Nothing if its elements are no rows, or if it is a map whose keys are cells."""
    if isinstance(container, dict):
        if any(isinstance(key, (int, str)) and is_any_row(row) for key, row in islice(dict.items(container), 1)):
            yield " map"
            # A read adds an empty row to a defaultdict, and so those say nothing.
            yield from spell_rows(dict.items(container), keeps_empty=not isinstance(container, defaultdict))
    elif is_array_of_rows(container):
        yield f" {len(container)}"
        yield from spell_rows(enumerate(container), keeps_empty=False)


def is_array_of_rows(container: Any) -> bool:
    """A program that counts from 1 may have a stub for row 0."""
    is_array = type(container) in (list, tuple) or (is_numpy(container) and container.ndim > 0)
    return is_array and any(map(is_any_row, container[:2]))


def is_any_row(row: Any) -> bool:
    return type(row) in ROWS or type(row) is defaultdict or (is_row(row) and type(row).__module__ != "__main__")


def spell_rows(rows: Iterable[tuple[Any, Any]], keeps_empty: bool) -> Iterator[str]:
    for key, row in rows:
        entries = spell_entries(row) if is_any_row(row) else ""
        if entries or keeps_empty:
            yield f"{value(key)}{entries} ;"


def spell_entries(row: Any) -> str:
    """An entry of a map is its key and its value."""
    entries = row.tolist() if is_numpy(row) else list(dict.items(row) if isinstance(row, dict) else row)
    if len(entries) > LONG_ROW and {*INTEGERS, float, str}.issuperset(map(type, entries)):
        runs = ((value(entry), len(list(same)) - 1) for entry, same in groupby(entries))
        return "".join([f"{text} , *{repeats}" if repeats else f"{text} ," for text, repeats in runs])
    # Nearly all rows are plain integers, and one format spells those.
    if set(map(type, entries)) <= INTEGERS:
        return " %d ," * len(entries) % tuple(entries)
    return " ,".join(values_of_each(entries)) + " ,"
