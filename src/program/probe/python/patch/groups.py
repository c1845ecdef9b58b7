"""Groups the names that can stand for one container, in any scope, as `level` and `later` do after `level = later`."""

from __future__ import annotations

import ast

from .outline import Outline
from .syntax import LOOPS, is_pure, key, loop_items, original
from .uses import EXTENDS, POPS, PUSHES, Use


class Groups:
    """A union-find over names. A group is known by the name of its leader."""

    def __init__(self, outline: Outline, uses: dict[ast.AST, Use]) -> None:
        self.outline = outline
        self.uses = uses
        self.leaders: dict[str, str] = {}
        self.levels: set[ast.AST] = set()  # The `deque(later)` of `q = deque(later)`, or `later` in `q.extend(later)`.
        self.join_aliases()
        self.join_levels()

    def of(self, node: ast.AST) -> str:
        return self.leader(key(node))

    def used_with(self, methods: set[str]) -> set[str]:
        """The groups that these methods are used on, anywhere."""
        return {self.of(use.container) for use in self.uses.values() if use.method in methods}

    def used_in(self, scope: ast.AST, methods: set[str]) -> set[str]:
        """The groups that these methods are used on, in a loop or a class, or in the functions that it calls."""
        nodes = list(ast.walk(scope))
        called = {key(node.func) for node in nodes if isinstance(node, ast.Call)}
        for name in called & self.outline.functions.keys():
            nodes += ast.walk(self.outline.functions[name])
        uses = [self.uses[node] for node in nodes if node in self.uses]
        return {self.of(use.container) for use in uses if use.method in methods}

    def leader(self, name: str) -> str:
        while name in self.leaders:
            name = self.leaders[name]
        return name

    def join(self, one: str, other: str) -> None:
        if one and other and self.leader(one) != self.leader(other):
            self.leaders[self.leader(one)] = self.leader(other)

    def join_aliases(self) -> None:
        """Joins the two sides of `a = b`, and after `rows.append(row)` joins `rows[]` and `row`."""
        for target, value in self.outline.bindings:
            if not isinstance(value, ast.Call) or key(value.func) in self.outline.functions:
                self.join(key(target), key(value))
        for node, use in self.uses.items():
            item = argument_of(node)
            if use.method == "append" and isinstance(item, ast.Name):
                self.join(key(use.container) + "[]", item.id)

    def join_levels(self) -> None:
        """In `q = deque(later)`, `later` is the next level if the loop that empties `q` fills it."""
        loops = self.emptying_loops()
        for target, value in self.copies():
            level = original(value)
            emptying = [loop for container, loop in loops if self.of(container) == self.of(target)]
            is_filled = any(self.of(level) in self.used_in(loop, PUSHES | EXTENDS) for loop in emptying)
            if is_pure(level) and is_filled and not self.is_added_at_each_pop(value, emptying):
                self.levels.add(value)
                self.join(key(target), key(level))

    def copies(self) -> list[tuple[ast.expr, ast.expr]]:
        """Each container that gets all the items of another, with the expression that gives them."""
        copies = [(target, value) for target, value in self.outline.bindings if original(value) is not value]
        for node, use in self.uses.items():
            items = argument_of(node)
            if use.method in EXTENDS and items:
                copies.append((use.container, items))
        return copies

    def emptying_loops(self) -> list[tuple[ast.expr, ast.AST]]:
        """Each container that is looped over or popped, with that loop. A pop in no loop stands for one itself."""
        loops: list[tuple[ast.expr, ast.AST]] = []
        for node in self.outline.nodes:
            if isinstance(node, ast.For):
                loops.append((original(loop_items(node)), node))
        for node, use in self.uses.items():
            if use.method in POPS:
                loops.append((use.container, self.outline.around(node, LOOPS) or node))
        return loops

    def is_added_at_each_pop(self, items: ast.expr, emptying: list[ast.AST]) -> bool:
        """Whether `q.extend(items)` stands right in the loop that pops. Then the list holds one pop's neighbours."""
        call = self.outline.parents.get(items)
        return call in self.uses and self.outline.around(items, (*LOOPS, ast.If)) in emptying


def argument_of(node: ast.AST) -> ast.expr | None:
    """The `items` of `q.extend(items)` or `q += items`."""
    if isinstance(node, ast.AugAssign):
        return node.value
    if isinstance(node, ast.Call) and node.args:
        return node.args[0]
    return None
