"""Finds the subscripts that may be below 0 by accident, where Python silently counts from the end."""

from __future__ import annotations

import ast

from events import INT

from .outline import Outline
from .syntax import attribute, copy_to_read, key, variable


class Negatives:
    def __init__(self, outline: Outline) -> None:
        self.never_negative = find_range_variables(outline)

    def may_be_negative(self, subscript: ast.expr) -> bool:
        return not isinstance(subscript, (ast.Constant, ast.Tuple)) and key(subscript) not in self.never_negative

    def may_wrap_by_accident(self, subscripts: list[ast.expr]) -> bool:
        """Whether one of these may be negative, and none counts from the end on purpose, as `-i` and `~i` do."""
        is_deliberate = any(isinstance(subscript, ast.UnaryOp) for subscript in subscripts)
        return not is_deliberate and any(map(self.may_be_negative, subscripts))


def find_range_variables(outline: Outline) -> set[str]:
    """The names that only ever run over a `range(n)`."""
    loops = [node for node in outline.nodes if isinstance(node, (ast.For, ast.comprehension))]
    targets = {loop.target for loop in loops if is_range_from_zero(loop.iter)}
    stores = {node for node in outline.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    parameters = {node.arg for node in outline.nodes if isinstance(node, ast.arg)}
    return set(map(key, targets)) - set(map(key, stores - targets)) - parameters


def is_range_from_zero(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and key(node) == "range()" and len(node.args) == 1


def any_negative(subscripts: list[ast.expr]) -> ast.expr:
    """A test for whether one of these is an integer below 0. They may as well be the keys of a dict."""
    tests: list[ast.expr] = []
    for subscript in subscripts:
        is_int = ast.Compare(attribute(copy_to_read(subscript), "__class__"), [ast.Is()], [variable(INT)])
        is_negative = ast.Compare(copy_to_read(subscript), [ast.Lt()], [ast.Constant(0)])
        tests.append(ast.BoolOp(ast.And(), [is_int, is_negative]))
    return ast.BoolOp(ast.Or(), tests) if len(tests) > 1 else tests[0]
