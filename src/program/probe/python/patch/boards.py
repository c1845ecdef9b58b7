"""Finds the arrays that the loop of a search only reads. See "Boards" in docs/probes.md."""

from __future__ import annotations

import ast

from .outline import Outline
from .syntax import LOOPS, VARIABLES, container_of, key, literal, split

BOARD_DEPTHS = (2, 3)  # Rows and columns, and perhaps floors.


def find_board_reads(outline: Outline, pops: list[ast.AST]) -> set[ast.AST]:
    """Each `board[x][y]` in a loop that pops, unless the loop also writes to it or takes a whole row."""
    reads: set[ast.AST] = set()
    loops = {outline.around(pop, LOOPS) for pop in pops} - {None}
    for loop in loops:
        uses = [node for node in ast.walk(loop) if isinstance(node, ast.Subscript) and is_computed_use(node, outline)]
        used_otherwise = {key(container_of(use)) for use in uses if not reads_cell(use, outline)}
        reads.update(use for use in uses if key(container_of(use)) not in used_otherwise)
    return reads


def is_computed_use(node: ast.Subscript, outline: Outline) -> bool:
    """Whether this is a variable with all of its subscripts, and each of them is computed."""
    parent = outline.parents[node]
    if isinstance(parent, ast.Subscript) and parent.value is node:
        return False
    container, subscripts = split(node)
    return isinstance(container, VARIABLES) and all(literal(subscript) is None for subscript in subscripts)


def reads_cell(node: ast.Subscript, outline: Outline) -> bool:
    container, subscripts = split(node)
    is_plain_read = isinstance(node.ctx, ast.Load) and not isinstance(outline.parents[node], ast.Attribute)
    return is_plain_read and len(subscripts) in BOARD_DEPTHS and outline.can_repeat(container)
