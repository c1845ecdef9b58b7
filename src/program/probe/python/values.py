"""Turns items and cells into the values of a record. None of this calls the learner's code, not even a `__repr__`."""

from __future__ import annotations

from collections import deque
from itertools import chain, islice
from typing import Any, Iterable, Iterator, Sequence

# docs/probes.md sets the limits of values and of text, for every language.
MAX_VALUES = 32
EACH_END = MAX_VALUES // 2  # What is kept of a longer item. A path has its news at the end.
MAX_TEXT = 100
MAX_NESTING = 5  # Ends the walk of an item that holds itself. `depth.ROOM` must allow for it.
MAX_INTEGER = 2**63 - 1  # bfscope reads integers of 64 bits, so a larger one is sent as text.

INTEGERS = {int, bool}
FLAT = {int, bool, str}
SEQUENCES = (tuple, list, deque)
DELETE = 127  # The one control character of ASCII that comes after the space.
ESCAPES = {code: f"%{code:02X}" for code in [*range(ord(" ") + 1), ord("%"), DELETE]}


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


def leaves(item: Any, around: tuple[type, ...] = (), backwards: bool = False) -> Iterator[Any]:
    """The numbers and texts in an item. `around` has the types that it lies in, so a link to a node is not followed."""
    parts: Any
    if len(around) == MAX_NESTING or isinstance(item, (int, str)):
        parts = [item]
    elif isinstance(item, (*SEQUENCES, set, frozenset)):
        parts = item
    elif isinstance(item, dict):
        parts = dict.values(item)
    elif is_numpy(item):
        parts = (item.flat[-EACH_END:] if backwards else item.flat[: MAX_VALUES + 1]).tolist()
    elif type(item) in around:
        parts = [item]
    else:
        parts = fields(item).values() or [item]
    if backwards:
        parts = reversed(parts if type(parts) in SEQUENCES else list(parts))
    for part in parts:
        if part is item or type(part) is int:
            yield part
        else:
            yield from leaves(part, (*around, type(item)), backwards)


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
    if type(item).__module__ == "__main__":
        return tuple(getattr(item, "__dict__", {}).values()) or (item,)
    return (item,)


def are_integers(parts: Sequence[Any]) -> bool:
    """Nearly all values are plain integers, and then one format spells them all."""
    return INTEGERS.issuperset(map(type, parts)) and sum(map(abs, parts)) <= MAX_INTEGER


def values(item: Any) -> str:
    """All values of an item. Most items are flat, and need no walk."""
    flat = top_parts(item)
    if not FLAT.issuperset(map(type, flat)):
        flat = tuple(islice(leaves(item), MAX_VALUES + 1))
    if len(flat) > MAX_VALUES:
        last_ones = tuple(islice(leaves(item, backwards=True), EACH_END))
        flat = flat[:EACH_END] + last_ones[::-1]
    return " %d" * len(flat) % flat if are_integers(flat) else "".join(map(value, flat))


def cell_value(cell: Any) -> str:
    """A cell has one value, so a parent such as (2, 3) becomes the text `2,3`."""
    if type(cell) is int and -MAX_INTEGER <= cell <= MAX_INTEGER:
        return f" {cell}"
    if not isinstance(cell, SEQUENCES):
        return value(cell)
    parts = tuple(islice(cell, MAX_VALUES))
    if are_integers(parts):
        return " '" + ("%d," * len(parts) % parts)[:-1][:MAX_TEXT]
    return value(",".join(map(bare_text, islice(leaves(cell), MAX_VALUES))))


def bare_text(leaf: Any) -> str:
    """One value, with no space or quote before it."""
    return leaf if isinstance(leaf, str) else value(leaf).lstrip(" '")


def values_of_each(items: Sequence[Any]) -> Iterable[str]:
    """As `values` for each item, with short cuts, since a look spells thousands at a time."""
    if are_integers(items):
        return map(" %d".__mod__, items)
    kinds = set(map(type, items))
    if kinds == {str}:
        return map(value, items)
    if kinds <= {tuple, list}:
        width = len(items[0])
        if width <= MAX_VALUES and set(map(len, items)) == {width} and are_integers(list(chain(*items))):
            return map((" %d" * width).__mod__, map(tuple, items))
    return map(values, items)


def cell_value_of_each(cells: Sequence[Any]) -> Iterable[str]:
    return map(" %d".__mod__ if are_integers(cells) else cell_value, cells)
