"""Calls a `solution` function or a `Solution` class, which a program leaves for the judge to call."""

from __future__ import annotations

import ast
import json
import sys
from typing import Any, NoReturn

from events import log
from patch.syntax import key

# What judges import for a `solution`. The `pow` of math would hide the built-in one, which takes a modulus.
JUDGE_IMPORTS = """
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from queue import LifoQueue, PriorityQueue, Queue
from string import *
from builtins import pow
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, random, re, string, sys
"""


def uncalled_solution(tree: ast.Module) -> ast.FunctionDef | ast.ClassDef | None:
    """The `solution` or `Solution` that the file defines and leaves for a judge to call."""
    for node in reversed(tree.body):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name in ("solution", "Solution"):
            return None if is_used(node, tree) else node
    return None


def is_used(solution: ast.FunctionDef | ast.ClassDef, tree: ast.Module) -> bool:
    """Whether another function or class calls the solution, or a line outside them names it."""
    for statement in tree.body:
        if statement is solution:
            continue
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            names = [key(part.func) for part in ast.walk(statement) if isinstance(part, ast.Call)]
        else:
            names = [key(part) for part in ast.walk(statement)]
        if solution.name in names:
            return True
    return False


def entry_method(solution: ast.ClassDef) -> ast.FunctionDef:
    """The public method that no other method calls."""
    methods = [node for node in solution.body if isinstance(node, ast.FunctionDef)]
    helpers = {
        part.attr
        for method in methods
        for part in ast.walk(method)
        if isinstance(part, ast.Attribute) and part.attr != method.name
    }
    public = [method for method in methods if not method.name.startswith("_")]
    if not public:
        refuse(solution.lineno, "Solution has no public method to call.")
    return next((method for method in public if method.name not in helpers), public[0])


def call_solution(solution: ast.FunctionDef | ast.ClassDef, names: dict[str, Any]) -> None:
    """Does what a judge does: calls the solution with one JSON value from each line, and prints the result."""
    if isinstance(solution, ast.ClassDef):
        definition = entry_method(solution)
        function = getattr(names[solution.name](), definition.name)
    else:
        definition = solution
        function = names[solution.name]
    parameters = [parameter.arg for parameter in definition.args.posonlyargs + definition.args.args]
    takes_self = definition is not solution and "staticmethod" not in map(key, definition.decorator_list)
    if takes_self:
        del parameters[:1]

    arguments = read_arguments() if parameters else []
    required = len(parameters) - len(definition.args.defaults)
    if not required <= len(arguments) <= len(parameters):
        wanted = f"{definition.name}({', '.join(parameters)}) takes one JSON value a line: {len(parameters)} in all"
        refuse(definition.lineno, f"{wanted}, but the input has {len(arguments)}.")
    print(json.dumps(function(*arguments), ensure_ascii=False, default=repr))


def read_arguments() -> list[Any]:
    arguments = []
    for number, line in enumerate(sys.stdin, 1):
        if not line.strip():
            continue
        try:
            arguments.append(json.loads(line))
        except ValueError:
            hint = 'Write one argument a line, such as 3, "text" or [[0, 1], [1, 0]].'
            refuse(0, f"Line {number} of the input is not JSON. {hint}")
    return arguments


def refuse(line: int, message: str) -> NoReturn:
    log.error(line, message)
    sys.exit(message)
