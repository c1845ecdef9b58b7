"""Names the values of an item: one label for each, or none at all."""

from __future__ import annotations

from itertools import islice
from typing import Any

from values import EACH_END, MAX_VALUES, SEQUENCES, fields, leaves


def item_labels(item: Any, variables: Any, count: int) -> list[str]:
    """The labels for the `count` values of an item: its fields, or else the variables that it goes into.

    Those are nested as in the source, so `(x, y), *rest = item` has [["x", "y"], "*rest"].
    """
    named = fields(item)
    if named:
        labels = [label for name, part in named.items() for label in numbered(name, part, (type(item),))]
    elif isinstance(variables, str):  # Nothing is unpacked, so the name fits only a single value.
        labels = [variables]
    else:
        labels = unpacked(variables, item, ())
    if len(labels) > MAX_VALUES:
        del labels[EACH_END:-EACH_END]
    return labels if len(labels) == count and all(labels) else []


def numbered(name: str, part: Any, around: tuple[type, ...]) -> list[str]:
    """`cell` for one value, and `cell[0]`, `cell[1]` for two."""
    count = len(list(islice(leaves(part, around), MAX_VALUES + 1)))
    if count == 1 or not name:
        return [name] * count
    places = range(count) if count <= MAX_VALUES else [*range(EACH_END), *range(-EACH_END, 0)]
    return [f"{name}[{place}]" for place in places]


def unpacked(variables: Any, item: Any, around: tuple[type, ...]) -> list[str]:
    """Deals an item out to the variables, as Python does. An empty label says that it does not fit them."""
    if isinstance(variables, str):
        return numbered(variables, item, around)
    if not isinstance(item, SEQUENCES):
        return [""]
    names = list(variables)
    parts = list(item)
    for place, name in enumerate(variables):
        if isinstance(name, str) and name.startswith("*"):
            rest = slice(place, place + len(parts) - len(names) + 1)
            names[place] = name[1:]
            parts[rest] = [parts[rest]]
    if len(names) != len(parts):
        return [""]
    return [label for name, part in zip(names, parts) for label in unpacked(name, part, (*around, type(item)))]
