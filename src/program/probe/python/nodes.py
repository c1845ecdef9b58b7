"""Looks at objects that point to each other, and tells which of them a push queues. See "Nodes" in docs/probes.md."""

from __future__ import annotations

from collections import deque
from typing import Any, Iterator

from events import log
from graphs import EARNED, send
from looks import ALLOWANCES_AT_ENDS, looks
from values import MAX_VALUES, fields, value

MAX_STRANGERS = 16  # docs/probes.md sets this limit.
GROUPS = (list, tuple, deque, set, frozenset)


def is_own(thing: Any) -> bool:
    """Whether this is an object of the learner's own class."""
    return type(thing).__module__ == "__main__" and not isinstance(thing, (tuple, int, str))


def parts_of(thing: Any) -> list[Any]:
    if type(thing) in GROUPS:
        return list(thing)
    if isinstance(thing, dict):
        return [*dict.keys(thing), *dict.values(thing)]
    return list(fields(thing).values())


def links(node: Any) -> Iterator[Any]:
    """The objects of its own class that a node points to: by a field, in a list, or by the edges in a list."""
    for part in parts_of(node):
        if type(part) is type(node):
            yield part
        elif type(part) in GROUPS or isinstance(part, dict):
            yield from links_in_list(node, parts_of(part))


def links_in_list(node: Any, entries: list[Any]) -> list[Any]:
    """Nothing if it is the list or the grid of all nodes, which a node may keep at hand."""
    found = []
    for entry in entries:
        ends = [entry] if type(entry) is type(node) else [end for end in parts_of(entry) if type(end) is type(node)]
        if entry is node or len(ends) > 2:
            return []
        found += [end for end in ends if end is not node]  # An edge may name both of its ends.
    return found


def has_links(thing: Any) -> bool:
    return next(links(thing), None) is not None


def places_of_node(item: Any) -> list[Any]:
    """Where an item may have its node: it is one, or has one in a field, or is a path that ends in one."""
    if type(item) is list:
        return item[-1:] + item[:1]
    if type(item) is tuple:
        return list(item[:MAX_VALUES])
    return [item, *fields(item).values()]


def label_of(node: Any) -> str:
    """Its first number or text."""
    return value(next((part for part in parts_of(node) if type(part) in (int, float, str)), ""))


class Nodes:
    """The objects of the last look, by their numbers."""

    def __init__(self) -> None:
        self.walked: list[Any] = []  # Held, so that Python cannot give their ids to others.
        self.numbers: dict[int, int] = {}
        self.strangers = 0  # How many pushes in a row were of an object that had no number.
        self.spent = 0

    def report(self, item: Any) -> None:
        """Comes just after the event of a push."""
        if self.strangers >= MAX_STRANGERS or log.full:
            return
        objects = list(filter(is_own, places_of_node(item)))
        if not objects:
            return
        node = next((one for one in objects if id(one) in self.numbers or has_links(one)), None)
        number = self.numbers.get(id(node))
        self.strangers = self.strangers + 1 if number is None else 0
        if node is None:
            return

        # A new search from the root may find the tree changed.
        if not number and self.spent <= ALLOWANCES_AT_ENDS * looks.allowance + EARNED * looks.pops:
            self.spent += send("-", self.walk(node))
            number = 0
        if number is not None:
            log.add(f"node {number}\n")

    def walk(self, root: Any) -> Iterator[str]:
        """Numbers all that can be reached from the root, and spells their rows."""
        self.walked = [root]
        self.numbers = {id(root): 0}
        yield " nodes"
        for node in self.walked:
            entries = []
            for linked in links(node):
                if id(linked) not in self.numbers:
                    self.numbers[id(linked)] = len(self.walked)
                    self.walked.append(linked)
                entries.append(f" {self.numbers[id(linked)]} ,")
            yield f"{label_of(node)}{''.join(entries)} ;"

    def let_go(self) -> None:
        self.walked = []
        self.numbers = {}


nodes = Nodes()
