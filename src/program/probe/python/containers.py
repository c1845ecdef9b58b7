"""Tells containers apart: each gets a number, the OBJECT of its events."""

from __future__ import annotations

import itertools
import sys
from dataclasses import dataclass
from typing import Any


@dataclass(eq=False)
class Known:
    """What the events have said of one container."""

    container: Any  # Held, so that Python cannot give its id to another. GONE once this entry is out of date.
    number: int
    name: str = ""  # What its looks call it.
    is_hidden: bool = False  # Whether a look would show something else than its events mean.
    depth: int = 0  # The number of extents in its last `array` record.
    head: Any = None  # The index of its last `q[head]`.
    head_item: Any = None  # What it has read there.


OUR_REFERENCES = 2  # The entry, and the argument of `getrefcount`.

GONE = object()
UNKNOWN = Known(GONE, 0)
known: dict[int, Known] = {}
object_numbers = itertools.count(1)
sweep_at = 8  # How many entries make it worth looking for dead ones. It grows with those that stay alive.


def entry_of(container: Any) -> Known:
    """The entry of a container, which is made if there is none. The busiest callers spell this out, to save a call."""
    return known.get(id(container)) or meet(container)


def meet(container: Any) -> Known:
    """Numbers a new container. Now and then it lets go of those that only we still hold, to save memory."""
    if len(known) >= sweep_at and hasattr(sys, "getrefcount"):
        sweep()
    entry = Known(container, next(object_numbers))
    known[id(container)] = entry
    return entry


def sweep() -> None:
    global sweep_at
    for entry in list(known.values()):
        if sys.getrefcount(entry.container) <= OUR_REFERENCES:
            forget(entry.container)
    sweep_at = 2 * len(known) + 2


def forget(container: Any) -> Known | None:
    entry = known.pop(id(container), None)
    if entry:
        entry.container = GONE  # Sites still hold the entry.
    return entry


def renew(container: Any) -> Known:
    """A blank entry under the same number."""
    hand_over(container, container)
    return entry_of(container)


def hand_over(old: Any, new: Any) -> bool:
    """Lets a copy of a queue go on under the number of the queue, so that its items are not pushed twice."""
    entry = forget(old)
    if entry:
        forget(new)
        known[id(new)] = Known(new, entry.number, entry.name)
    return entry is not None
