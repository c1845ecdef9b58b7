"""Finds the variables that a popped item goes into, which label its values."""

from __future__ import annotations

import ast
from typing import Any

from .outline import Outline
from .syntax import LOOPS, TUPLE_OR_LIST, index_of, key, literal, without_enumerate


class Labels:
    """Labels are a name, or "" for none, or a list of the same where the item is unpacked."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.targets: dict[ast.AST, ast.expr] = {value: target for target, value in outline.bindings}
        for node in outline.nodes:
            if isinstance(node, (ast.For, ast.comprehension)):
                target, items = without_enumerate(node)
                self.targets[items] = target

    def of_pop(self, pop: ast.AST) -> Any:
        return self.of_target(self.targets.get(pop))

    def of_target(self, target: ast.expr | None) -> Any:
        if isinstance(target, TUPLE_OR_LIST):
            return [self.of_target(part) for part in target.elts]
        if isinstance(target, ast.Name):
            return self.unpacked_later(target)
        return as_written(target)

    def unpacked_later(self, item: ast.Name) -> Any:
        """The labels that the same loop gives with `x, y = item` or with `x = item[0]`, or else the item's own name."""
        loop = self.outline.around(item, LOOPS)
        in_loop = set(ast.walk(loop)) if loop else set()
        by_index = {}
        for target, value in self.outline.bindings:
            if target not in in_loop:
                continue
            is_unpacked = isinstance(target, TUPLE_OR_LIST)
            if key(value) == item.id and is_unpacked:
                return as_written(target)
            if key(value) == item.id + "[]" and isinstance(value, ast.Subscript):
                by_index[literal(index_of(value))] = as_written(target) if is_unpacked else key(target)

        labels: list[Any] = []
        while by_index.get(len(labels)):
            labels.append(by_index[len(labels)])
        return labels or item.id


def as_written(target: ast.expr | None) -> Any:
    """`(x, y), *rest` gives [["x", "y"], "*rest"]."""
    if isinstance(target, TUPLE_OR_LIST):
        return [as_written(part) for part in target.elts]
    if isinstance(target, ast.Starred):
        return "*" + key(target.value)
    return target.id if isinstance(target, ast.Name) else ""
