"""Decides what each group of names may be: a queue, a visited set, an array, or a scratch list that is left alone."""

from __future__ import annotations

import ast

from .groups import Groups
from .idioms import Idioms
from .outline import Outline
from .syntax import COMPREHENSIONS, is_pure, loop_items, original, split
from .uses import EXTENDS, HEAP_FUNCTIONS, POPS, PUSHES, find_uses


class Roles:
    def __init__(self, outline: Outline, idioms: Idioms) -> None:
        self.outline = outline
        self.uses = find_uses(outline)
        self.groups = Groups(outline, self.uses)

        self.pushed = self.groups.used_with(PUSHES | EXTENDS)
        self.popped = self.groups.used_with(POPS)
        self.heaps = self.groups.used_with(HEAP_FUNCTIONS)
        self.sets = self.groups.used_with({"add", "update"})
        self.searched = self.find_searched()
        self.depths = self.find_depths()

        self.heads = idioms.having("pop")
        self.walks = self.find_walks()
        read_in_place = {self.groups.of(head.value) for head in self.heads}
        read_in_place |= {self.groups.of(original(level)) for level in self.walks}
        self.queues = (self.popped | read_in_place) - {""}
        self.filled_by_index = {self.groups.of(tail.value) for tail in idioms.having("push", "last-field")}

    def find_searched(self) -> set[str]:
        """The groups that are asked for a key, as in `item in seen` or `neighbours - seen`."""
        searched = set()
        for node in self.outline.nodes:
            if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
                searched.add(self.groups.of(node.comparators[-1]))
            elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
                searched.add(self.groups.of(node.right))
        return searched

    def find_depths(self) -> dict[str, int]:
        """The most subscripts that each group is written with."""
        depths: dict[str, int] = {}
        for node in self.outline.nodes:
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                container, subscripts = split(node)
                group = self.groups.of(container)
                depths[group] = max(len(subscripts), depths.get(group, 0))
        return depths

    def find_walks(self) -> set[ast.expr]:
        """The `level` of each `for item in level`."""
        loops = [node for node in self.outline.nodes if isinstance(node, (ast.For, ast.comprehension))]
        return {loop_items(loop) for loop in loops if self.is_walk(loop)}

    def is_walk(self, loop: ast.For | ast.comprehension) -> bool:
        """Whether a loop runs over a level: what it makes goes into the group that it reads."""
        level = original(loop_items(loop))
        group = self.groups.of(level)
        if not group or not is_pure(level):
            return False
        if isinstance(loop, ast.For):
            return group in self.groups.used_in(loop, PUSHES | EXTENDS) - self.groups.used_in(loop, POPS)

        comprehension = self.outline.parents[loop]
        if not isinstance(comprehension, COMPREHENSIONS):
            return False
        # With a single `for`, it only converts a list, unless its results are merged as in `union(*...)`.
        is_merged = isinstance(self.outline.parents[comprehension], ast.Starred)
        if len(comprehension.generators) == 1 and not is_merged:
            return False
        values = (value for target, value in self.outline.bindings if self.groups.of(target) == group)
        return any(comprehension in ast.walk(value) for value in values)

    def pops(self) -> list[ast.AST]:
        """Each place where an item is taken from a queue."""
        calls = [node for node, use in self.uses.items() if use.method in POPS or use.method == "dequeue"]
        return [*calls, *self.heads, *self.walks]

    def has_linked_queue(self) -> bool:
        """Whether the learner has a queue class with a `dequeue`, and that has no list inside to be watched instead."""
        if "dequeue" not in self.outline.functions:
            return False
        for node in ast.walk(self.outline.functions["dequeue"]):
            if isinstance(node, ast.Subscript) or (node in self.uses and self.uses[node].method in POPS):
                return False
        return True

    def push_op(self, container: ast.expr) -> str:
        """What it means to put an item in, or "" for a scratch list, which can be neither queue nor visited."""
        group = self.groups.of(container)
        if group in self.heaps:
            return "push-heap"
        if group in self.queues:
            return "push-back"
        if group in self.searched and group in self.pushed and group not in self.depths:
            return "add"
        if group in self.sets and not isinstance(container, ast.Subscript):
            return "add"
        return ""

    def fill_op(self, container: ast.expr) -> str:
        """What the items of a new container mean: as `push_op`, or "reset" if they are only blank cells."""
        group = self.groups.of(container)
        if group in self.filled_by_index:
            return "reset"
        if isinstance(container, ast.Subscript) and group not in self.queues:  # One row, or one node's edges.
            return ""
        return self.push_op(container) or ("reset" if group in self.depths else "")
