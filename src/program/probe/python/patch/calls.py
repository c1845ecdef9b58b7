"""Decides how a call of a container's method is reported."""

from __future__ import annotations

import ast
from typing import NamedTuple

from .roles import Roles
from .syntax import is_pure, literal
from .uses import EXTENDS, POPS, PUSHES, Use

LINKED_OPS = {"enqueue": "push-back", "dequeue": "pop-front"}

# What goes through the site: one of the call's arguments, or its result.
FIRST_ARGUMENT = 0
LAST_ARGUMENT = -1
RESULT = None


class Meaning(NamedTuple):
    op: str
    site_method: str
    wraps: int | None


def meaning_of(call: ast.Call, use: Use, roles: Roles) -> Meaning | None:
    """None for a call that is not reported."""
    if not is_pure(use.container) or any(isinstance(argument, ast.Starred) for argument in call.args):
        return None
    method = use.method
    if method == "clear":
        op = roles.fill_op(use.container)
        return Meaning(op, "filled", RESULT) if op else None
    if method in LINKED_OPS and roles.has_linked_queue():
        return Meaning(LINKED_OPS[method], "linked", LAST_ARGUMENT if call.args else RESULT)
    if method == "setdefault" and len(call.args) == 2:
        return Meaning("put", "put_default", FIRST_ARGUMENT)
    if method == "remove_first" and call.args:
        return Meaning("pop-shift", "remove", FIRST_ARGUMENT)
    if method in POPS:
        return Meaning(pop_op(call, method), "pop", RESULT)
    if method in PUSHES | EXTENDS and call.args:
        return meaning_of_push(call, use, roles)
    return None


def pop_op(call: ast.Call, method: str) -> str:
    if method == "heappop":
        return "pop-heap"
    if method != "pop":
        return "pop-front"
    index = literal(call.args[0]) if call.args else -1
    if index == 0:
        return "pop-shift"
    return "pop-back" if index == -1 else "pop-next"


def meaning_of_push(call: ast.Call, use: Use, roles: Roles) -> Meaning | None:
    op = roles.push_op(use.container)
    if not op:
        return None
    is_at_front = use.method.endswith("left") or (use.method == "insert" and literal(call.args[0]) == 0)
    if op == "push-back" and is_at_front:
        op = "push-front"
    if use.method in EXTENDS:
        return Meaning(op, extending_method(call.args[0], roles), FIRST_ARGUMENT)
    return Meaning(op, "push", LAST_ARGUMENT if use.method in ("insert", "heappush") else FIRST_ARGUMENT)


def extending_method(items: ast.expr, roles: Roles) -> str:
    """The site's method for many items at once. Those of the next level have been reported as pushes already."""
    return "move" if items in roles.groups.levels else "extend"
