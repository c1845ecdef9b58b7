"""Finds the returns that may be the reason why nothing was popped."""

from __future__ import annotations

import ast
from typing import Any

from .outline import Outline
from .syntax import FUNCTIONS

START_OF_FILE = (0, 0)


def find_early_returns(outline: Outline, pops: list[ast.AST]) -> set[ast.Return]:
    """Each `return` that stands before a pop of its own function."""
    last_pops: dict[ast.AST, tuple[int, int]] = {}
    for pop in pops:
        function = outline.around(pop, FUNCTIONS)
        last_pops[function] = max(start_of(pop), last_pops.get(function, START_OF_FILE))

    returns = [node for node in outline.nodes if isinstance(node, ast.Return)]
    return {node for node in returns if end_of(node) <= last_pops.get(outline.around(node, FUNCTIONS), START_OF_FILE)}


def start_of(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end_of(node: Any) -> tuple[int, int]:
    return node.end_lineno, node.end_col_offset
