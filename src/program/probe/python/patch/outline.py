"""Answers plain questions about the whole program: what lies around a node, and where values get their names."""

from __future__ import annotations

import ast
import os
from typing import Any, Iterator

from files import BESIDE

from .syntax import COMPREHENSIONS, FUNCTIONS, TUPLE_OR_LIST, is_pure, key, variable

# The other pure functions may use up an iterator, or compare the learner's objects.
REPEATABLE_FUNCTIONS = {"abs", "int", "len", "ord"}
PROPERTIES = {"property", "cached_property"}
# No repeated expression calls these special methods.
HARMLESS_METHODS = {"__init__", "__post_init__", "__repr__", "__str__", "__lt__"}


class Outline:
    """An index of a syntax tree, made before any of it is patched."""

    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in self.nodes if isinstance(node, FUNCTIONS)}
        self.bindings = [binding for node in self.nodes for binding in self.bindings_in(node)]
        self.has_hooks = any(map(is_hook, self.nodes))

    def bindings_in(self, node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
        """Each target with its value: in an assignment, as an argument, or as what a function returns."""
        if isinstance(node, ast.Assign):
            for target in node.targets:
                yield from pairs(target, node.value)
        elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
            yield node.target, node.value
        elif isinstance(node, ast.Call) and key(node.func) in self.functions:
            parameters = self.functions[key(node.func)].args.args
            names = [parameter.arg for parameter in parameters if parameter.arg != "self"]
            for name, argument in zip(names, node.args):
                yield from pairs(variable(name), argument)
        elif isinstance(node, ast.Return) and node.value:
            yield variable(self.around(node, FUNCTIONS).name + "()"), node.value

    def around(self, node: ast.AST, kinds: Any) -> Any:
        """The nearest node of these kinds that holds this one, if any."""
        parent = self.parents.get(node)
        while parent is not None and not isinstance(parent, kinds):
            parent = self.parents.get(parent)
        return parent

    def can_repeat(self, node: ast.expr) -> bool:
        """Whether an expression can be worked out twice, and nobody would notice."""
        parts = [part for part in ast.walk(node) if isinstance(part, ast.expr)]
        if self.has_hooks:
            return all(isinstance(part, (ast.Name, ast.Constant, *TUPLE_OR_LIST)) for part in parts)
        return is_pure(node) and not any(map(may_notice_repeat, parts))

    def mangled_name(self, node: ast.Attribute) -> str:
        """Inside the class `Game`, Python reads `self.__q` as `self._Game__q`."""
        owner = self.around(node, ast.ClassDef)
        is_private = node.attr.startswith("__") and not node.attr.endswith("__")
        return f"_{owner.name.lstrip('_')}{node.attr}" if owner and is_private else node.attr

    def recursive_functions(self) -> set[str]:
        """The functions that name themselves, or name one that does so in turn."""
        reached_from = {
            name: set(map(key, ast.walk(function))) & self.functions.keys() for name, function in self.functions.items()
        }
        for step in reached_from:
            for reached in reached_from.values():
                if step in reached:
                    reached |= reached_from[step]
        return {name for name, reached in reached_from.items() if name in reached}


def pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[ast.expr, ast.expr]]:
    """`a, b = c, d` gives (a, c) and (b, d)."""
    if not isinstance(target, TUPLE_OR_LIST) or not isinstance(value, TUPLE_OR_LIST):
        yield target, value
    elif not any(isinstance(part, ast.Starred) for part in target.elts + value.elts):
        for inner_target, inner_value in zip(target.elts, value.elts):
            yield from pairs(inner_target, inner_value)


def may_notice_repeat(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        return key(node.func) not in REPEATABLE_FUNCTIONS
    return isinstance(node, (ast.Compare, ast.FormattedValue, ast.DictComp, *COMPREHENSIONS))


def is_hook(node: ast.AST) -> bool:
    """Whether this may let the learner's code run where no call is written, as a property or a `__getitem__` does."""
    if isinstance(node, FUNCTIONS):
        is_special = node.name.startswith("__") and node.name.endswith("__")
        return node.name in REPEATABLE_FUNCTIONS or (is_special and node.name not in HARMLESS_METHODS)
    if isinstance(node, ast.Import):
        return any(is_beside(alias.name) for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return is_beside(node.module or "")
    return key(node) in PROPERTIES


def is_beside(module: str) -> bool:
    """Whether a module is the learner's own, and lies beside the program."""
    path = os.path.join(BESIDE, module.split(".")[0])
    return os.path.isfile(path + ".py") or os.path.isdir(path)
