"""Takes single nodes of the syntax tree apart, and builds small ones."""

from __future__ import annotations

import ast
import copy
import sys
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp)
VARIABLES = (ast.Name, ast.Attribute)
TUPLE_OR_LIST = (ast.Tuple, ast.List)

COPYING_FUNCTIONS = {"list", "set", "deque", "sorted", "reversed", "tuple", "copy", "deepcopy"}
PURE_FUNCTIONS = {"abs", "int", "len", "max", "min", "ord", "str", "tuple"}


def index_of(node: ast.Subscript) -> ast.expr:
    if sys.version_info < (3, 9):
        return getattr(node.slice, "value", node.slice)
    return node.slice


def set_index(node: ast.Subscript, index: ast.expr) -> None:
    if sys.version_info < (3, 9):
        index = ast.Index(index)
    node.slice = index


def is_slice(index: ast.AST) -> bool:
    return any(isinstance(part, ast.Slice) for part in [index, *ast.iter_child_nodes(index)])


def split(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    """`seen[x][y]` gives `seen` and [x, y]."""
    subscripts: list[ast.expr] = []
    while isinstance(node, ast.Subscript) and not is_slice(index_of(node)):
        subscripts.insert(0, index_of(node))
        node = node.value
    return node, subscripts


def container_of(node: ast.expr) -> ast.expr:
    """The `seen` of `seen[x][y]`."""
    container, _ = split(node)
    return container


def key(node: ast.AST) -> str:
    """What we know an expression by: `q` for `q` and `self.q`, `graph[]` for `graph[v]`, `bfs()` for `bfs(v)`."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    if isinstance(node, ast.Subscript) and key(node.value) and not is_slice(index_of(node)):
        return key(node.value) + "[]"
    if isinstance(node, ast.Call) and key(node.func):
        return key(node.func) + "()"
    return ""


def literal(node: ast.AST | None) -> Any:
    """The value of `0` or `-1`, and None for what is computed."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub) and isinstance(literal(node.operand), int):
        return -literal(node.operand)
    return node.value if isinstance(node, ast.Constant) else None


def sliced_from(node: ast.AST, start: int | None) -> ast.expr | None:
    """The `a` of `a[:]` if start is None, or of `a[1:]` if it is 1."""
    if not isinstance(node, ast.Subscript) or not isinstance(node.slice, ast.Slice):
        return None
    if node.slice.upper or node.slice.step:
        return None
    lower = node.slice.lower
    starts_there = lower is None if start is None else literal(lower) == start
    return node.value if starts_there else None


def original(node: ast.expr) -> ast.expr:
    """The `a` of `list(a)`, `a.copy()` or `a[:]`. What is no copy is its own original."""
    if isinstance(node, ast.Call) and key(node.func) in COPYING_FUNCTIONS:
        if node.args:
            return original(node.args[0])
        if isinstance(node.func, ast.Attribute) and node.func.attr == "copy":
            return original(node.func.value)
    return sliced_from(node, None) or node


def without_enumerate(loop: ast.For | ast.comprehension) -> tuple[ast.expr, ast.expr]:
    """The variable and the items of a loop. Those of `for i, item in enumerate(level)` are `item` and `level`."""
    items = loop.iter
    is_numbered = key(items) == "enumerate()"
    if is_numbered and isinstance(items, ast.Call) and items.args and isinstance(loop.target, ast.Tuple):
        return loop.target.elts[-1], items.args[0]
    return loop.target, items


def loop_items(loop: ast.For | ast.comprehension) -> ast.expr:
    _, items = without_enumerate(loop)
    return items


def is_pure(node: ast.AST) -> bool:
    """Whether an expression only looks something up, as far as its syntax shows."""
    for part in ast.walk(node):
        if isinstance(part, (ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom, ast.Starred)):
            return False
        if isinstance(part, ast.Call) and key(part.func) not in PURE_FUNCTIONS:
            return False
    return True


def copy_to_read(node: ast.expr) -> ast.expr:
    """A copy of an expression, which reads it even where the original is assigned to."""
    duplicate = copy.deepcopy(node)
    if isinstance(duplicate, (ast.Name, ast.Attribute, ast.Subscript)):
        duplicate.ctx = ast.Load()
    return duplicate


def variable(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def attribute(owner: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(owner, name, ast.Load())


def tuple_of(parts: list[ast.expr]) -> ast.expr:
    return ast.Tuple(parts, ast.Load())


def method_call(owner: ast.expr, method: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(attribute(owner, method), list(arguments), [])
