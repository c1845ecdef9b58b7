"""Makes the sites, and the expressions by which the patched program calls them and hands them its values."""

from __future__ import annotations

import ast
import builtins
from typing import Any

from report.sites import Site
from report.slots import Slot

from .labels import Labels
from .outline import Outline
from .syntax import attribute, copy_to_read, key, method_call, tuple_of, variable

POPPING_METHODS = ("pop", "linked", "head", "walk")


class Sites:
    """Each site is a built-in name, so the program's own names stay as they are."""

    def __init__(self, outline: Outline, source: str) -> None:
        self.outline = outline
        self.source = source
        self.labels = Labels(outline)
        self.changes = 0  # Grows whenever the program is changed, and so also numbers the built-in names.
        self.slots: dict[ast.AST, ast.expr] = {}

    def spell(self, node: ast.expr) -> str:
        """An expression as the source has it, on one line and without `self.`."""
        if isinstance(node, ast.Name):
            return node.id
        text = ast.get_source_segment(self.source, node) or "?"
        return " ".join(text.split()).replace("self.", "")

    def install(self, helper: object) -> ast.expr:
        """A built-in name for a site, or for anything else that the patched program needs."""
        self.changes += 1
        name = f"__site{self.changes}__"
        setattr(builtins, name, helper)
        return variable(name)

    def share(self, node: ast.expr) -> ast.expr:
        """What gives a site the value of an expression. Ask before that is patched, so that `held` can do its part."""
        if self.outline.can_repeat(node):
            return copy_to_read(node)
        slot = self.slots.setdefault(node, self.install(Slot()))
        return attribute(slot, "held")

    def share_all(self, nodes: list[ast.expr]) -> ast.expr:
        return tuple_of([self.share(node) for node in nodes])

    def held(self, node: ast.expr, patched: ast.expr | None = None) -> ast.expr:
        """An expression, which leaves its value in its slot if it has one."""
        value = patched or node
        if node not in self.slots:
            return value
        return ast.copy_location(method_call(self.slots[node], "hold", value), node)

    def call(self, at: Any, container: ast.expr, op: str, method: str, *arguments: ast.expr) -> ast.Call:
        """`site.method(*arguments)`, for a new site on the line of the node `at`."""
        labels = self.labels.of_pop(at) if method in POPPING_METHODS else ""
        site = self.install(Site(at.lineno, self.spell(container), op, labels))
        return ast.copy_location(method_call(site, method, *arguments), at)

    def call_after(self, at: Any, container: ast.expr, op: str, method: str, *arguments: ast.expr) -> ast.expr:
        """As `call`, where the last argument may fill the slots of the others. Then they are worked out backwards."""
        call = self.call(at, container, op, method, *arguments)
        if any(key(argument) == "held" for argument in arguments[:-1]):
            backwards = tuple_of(call.args[::-1])
            call.args = [ast.Starred(ast.Call(self.install(reversed), [backwards], []), ast.Load())]
        return call
