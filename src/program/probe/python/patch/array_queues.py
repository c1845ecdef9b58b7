"""Finds the lists that serve as queues without being popped: a counter reads them, as in `q[head]`."""

from __future__ import annotations

import ast

from .groups import Groups
from .outline import Outline
from .syntax import VARIABLES, index_of, is_pure, key, literal

APPENDS = {"append", "extend"}


class ArrayQueues:
    def __init__(self, outline: Outline, groups: Groups) -> None:
        self.outline = outline
        self.groups = groups
        self.counters = find_counters(outline)

    def is_head(self, node: ast.Subscript) -> bool:
        """Whether this is a `q[head]`: a counter reads a list that the same loop, or class, adds to."""
        if isinstance(node.value, ast.Subscript) or not is_pure(node):
            return False
        group = self.groups.of(node.value)

        loop = self.outline.around(node, ast.For)
        if loop and is_counted_by(node, loop):
            repeats_for_each_level = self.outline.around(loop, ast.While) is not None
            return repeats_for_each_level and group in self.groups.used_in(loop, APPENDS)

        head = self.counter_in(node)
        if not head:
            return False
        scope = self.outline.around(node, (ast.While, ast.ClassDef))
        if scope is None:
            return False
        return group in self.groups.used_in(scope, APPENDS) or self.has_tail(scope, group, head)

    def has_tail(self, scope: ast.AST, group: str, head: str) -> bool:
        """Whether the scope writes to the list at another counter, as in `q[tail] = item`."""
        for node in ast.walk(scope):
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                tail = self.counter_in(node)
                if tail and tail != head and self.groups.of(node.value) == group:
                    return True
        return False

    def counter_in(self, node: ast.Subscript) -> str:
        """The `head` of `q[head]`, `q[head - 1]` or `q[head % size]`, or "" if there is no counter."""
        index = index_of(node)
        name = key(index.left if isinstance(index, ast.BinOp) else index)
        return name if name in self.counters else ""


def is_counted_by(node: ast.Subscript, loop: ast.For) -> bool:
    """Whether this is the `q[i]` of a `for i in range(...)`."""
    index = key(index_of(node))
    return key(loop.iter) == "range()" and index != "" and index == key(loop.target)


def find_counters(outline: Outline) -> set[str]:
    """The names that go up by one, as in `head += 1` or `head = (head + 1) % size`."""
    counters = set()
    for node in outline.nodes:
        if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add) and literal(node.value) == 1:
            counters.add(key(node.target))
    for target, value in outline.bindings:
        if isinstance(target, VARIABLES) and any(adds_one(part, key(target)) for part in ast.walk(value)):
            counters.add(key(target))
    return counters


def adds_one(node: ast.AST, name: str) -> bool:
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Add):
        return False
    return key(node.left) == name and literal(node.right) == 1
