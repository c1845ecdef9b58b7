"""Finds the nodes at which bfscope has seen an idiom, such as the pop in `q[head]`. See "Idioms" in docs/probes.md."""

from __future__ import annotations

import ast
from itertools import accumulate

from .outline import Outline
from .syntax import VARIABLES


class Idioms:
    """Each line of the listing has the bytes in the source up to the end of a subscript or a name, and its role."""

    def __init__(self, outline: Outline, source: str, listing: str) -> None:
        roles = {int(end): role for end, role in map(str.split, listing.splitlines())}
        line_starts = [0, *accumulate(map(len, source.encode().splitlines(keepends=True)))]

        self.roles: dict[ast.Subscript, str] = {}
        self.graph_uses: dict[ast.expr, str] = {}
        for node in outline.nodes:
            if isinstance(node, (ast.Subscript, *VARIABLES)) and node.end_lineno and node.end_col_offset:
                role = roles.get(line_starts[node.end_lineno - 1] + node.end_col_offset)
                if role and isinstance(node, ast.Subscript):
                    self.roles[node] = role
                elif role:
                    self.graph_uses[node] = role

    def having(self, *roles: str) -> set[ast.Subscript]:
        return {node for node, role in self.roles.items() if role in roles}

    def element_in(self, target: ast.expr, role: str) -> ast.Subscript | None:
        """The `q[tail]` of a target such as `q[tail][1]` or `q[tail].row`, if it has this role."""
        while isinstance(target, (ast.Subscript, ast.Attribute)):
            if isinstance(target, ast.Subscript) and self.roles.get(target) == role:
                return target
            target = target.value
        return None
