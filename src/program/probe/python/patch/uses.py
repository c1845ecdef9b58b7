"""Finds what may be a push or a pop, in any spelling: `q += [item]` is an `extend`, and `del q[0]` is a `pop`."""

from __future__ import annotations

import ast
from typing import NamedTuple

from .outline import Outline
from .syntax import VARIABLES, index_of, is_pure, key, literal, sliced_from

PUSHES = {"append", "appendleft", "insert", "add", "put", "put_nowait", "heappush"}
EXTENDS = {"extend", "extendleft", "update"}
POPS = {"pop", "popleft", "get", "get_nowait", "heappop", "remove_first"}
HEAP_FUNCTIONS = {"heappush", "heappop"}
MAX_HEAP_FUNCTIONS = {"heappush_max": "heappush", "heappop_max": "heappop"}


class Use(NamedTuple):
    """A method, and the container that it is used on."""

    method: str
    container: ast.expr


def find_uses(outline: Outline) -> dict[ast.AST, Use]:
    calls = CallReader(outline)
    uses: dict[ast.AST, Use] = {}
    for node in outline.nodes:
        use = calls.use_in(node) if isinstance(node, ast.Call) else use_without_call(node)
        if use:
            uses[node] = use
    return uses


class CallReader:
    """Tells which method a call means, whatever name the program has given to it."""

    def __init__(self, outline: Outline) -> None:
        # As after `from heapq import heappush as push`.
        aliases = [node for node in outline.nodes if isinstance(node, ast.alias)]
        self.imported = {alias.asname: alias.name for alias in aliases if alias.asname}

        # As after `push = q.append`.
        self.bound_methods: dict[str, ast.expr] = {}
        methods = {*PUSHES, *POPS, *MAX_HEAP_FUNCTIONS}
        for target, value in outline.bindings:
            if isinstance(target, ast.Name) and isinstance(value, ast.Attribute) and value.attr in methods:
                self.bound_methods[target.id] = value

        # The `q` of each `q[0]`.
        self.peeked: set[str] = set()
        for node in outline.nodes:
            if isinstance(node, ast.Subscript) and literal(index_of(node)) == 0:
                self.peeked.add(key(node.value))

    def use_in(self, call: ast.Call) -> Use | None:
        function = call.func
        if isinstance(function, ast.Name):
            function = self.bound_methods.get(function.id, function)
        method = self.imported.get(key(function), key(function))
        method = MAX_HEAP_FUNCTIONS.get(method, method)

        if method in HEAP_FUNCTIONS:
            return Use(method, call.args[0]) if call.args else None
        if not isinstance(function, ast.Attribute):
            return None
        if method == "remove" and key(function.value) in self.peeked:
            return Use("remove_first", function.value)
        # A dict's `get` takes a key, and a Queue's only whether to wait.
        if method == "get" and call.args and not isinstance(literal(call.args[0]), bool):
            return None
        return Use(method, function.value)


def use_without_call(node: ast.AST) -> Use | None:
    """The use in `q += items`, `del q[0]`, `q = q[1:]` or `q = q + [item]`."""
    if isinstance(node, ast.AugAssign) and isinstance(node.op, (ast.Add, ast.BitOr)):
        if not isinstance(node.target, ast.Subscript) and literal(node.value) is None:
            return Use("extend", node.target)
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del) and literal(index_of(node)) in (0, -1):
        return Use("pop", node.value)
    elif isinstance(node, ast.Assign) and len(node.targets) == 1:
        target = node.targets[0]
        shortened = sliced_from(node.value, 1)
        if shortened and key(shortened) == key(target):
            return Use("pop", shortened)
        if adds_to(target, node.value):
            return Use("extend", target)
    return None


def adds_to(target: ast.expr, value: ast.expr) -> bool:
    """Whether the value is `target + more` or `target | more`, where `more` is a list or a set that is written out."""
    if not isinstance(value, ast.BinOp) or not isinstance(value.op, (ast.Add, ast.BitOr)):
        return False
    is_same = isinstance(value.left, VARIABLES) and key(value.left) == key(target)
    return is_same and isinstance(value.right, (ast.List, ast.Set)) and is_pure(value)
