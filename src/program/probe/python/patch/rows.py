"""Finds the names for a row, by way of which an array is written to."""

from __future__ import annotations

import ast

from .outline import Outline
from .roles import Roles
from .syntax import VARIABLES, key, split


def find_rows(outline: Outline, roles: Roles) -> dict[str, list[ast.expr]]:
    """The names that are written to as in `row = seen[x]; row[y] = 1`, each with every `seen[x]` that it is given.

    An array that is written to in no other way gets its entry in `roles.depths` here.
    """
    written = set()
    for node in outline.nodes:
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store) and isinstance(node.value, ast.Name):
            written.add(node.value.id)

    rows = {}
    for name in written:
        values = [value for target, value in outline.bindings if key(target) == name]
        is_of_one_array = len(set(map(key, values))) == 1
        if not is_of_one_array or not all(is_row(value, outline, roles) for value in values):
            continue
        container, subscripts = split(values[0])
        depth = len(subscripts) + 1
        if roles.depths.setdefault(roles.groups.of(container), depth) == depth:
            rows[name] = values
    return rows


def is_row(node: ast.expr, outline: Outline, roles: Roles) -> bool:
    container, subscripts = split(node)
    if not subscripts or not isinstance(container, VARIABLES):
        return False
    if roles.groups.of(node) in roles.queues or roles.push_op(container):
        return False
    return all(map(outline.can_repeat, [container, *subscripts]))
