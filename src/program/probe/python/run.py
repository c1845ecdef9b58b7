"""Checks or watches a learner's program: `run.py check|run SOURCE SHOWN ARG...`. Messages call the file SHOWN."""

from __future__ import annotations

from judge import LibraryOnly, Program  # First, since it notes which modules Python had loaded by itself.

# isort: split

import _thread
import ast
import atexit
import contextlib
import dis
import json
import marshal
import os
import sys
import traceback
import warnings
from os import _exit
from time import sleep
from types import CodeType, FrameType
from typing import Any, Iterable, NoReturn

import depth
import files
from containers import known
from events import log
from looks import looks
from patch import key, patch
from printed import printed
from report import leaving

POLL_SECONDS = 0.02
POLL_STACK = 1 << 20  # A thread would otherwise reserve as much as the main one has, 512 MiB.
MAX_MESSAGE = 1000
FRAMES_BELOW = 3  # This module, `main` and `watch`.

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


def check(source: str, shown: str) -> CodeType:
    try:
        return compile(source, shown, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())


def prepare_judge(program: Program, code: CodeType) -> None:
    """Compiles once what judge.py would otherwise compile for every board."""
    import py_compile  # Imported here, since the `run` command has no use for it.

    with contextlib.suppress(OSError), open(program.code_path, "wb") as file:
        marshal.dump(code, file)
        py_compile.compile(files.__file__)


def uncalled_solution(tree: ast.Module) -> ast.FunctionDef | ast.ClassDef | None:
    """The `solution` or `Solution` that the file defines and leaves for a judge to call."""
    for node in reversed(tree.body):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name in ("solution", "Solution"):
            elsewhere = (part for other in tree.body if other is not node for part in ast.walk(other))
            called = any(isinstance(part, ast.Call) and key(part.func) == node.name for part in elsewhere)
            mentioned = any(key(part) == node.name for other in tree.body for part in top_level(other))
            return None if called or mentioned else node
    return None


def top_level(statement: ast.stmt) -> list[ast.AST]:
    return [] if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) else list(ast.walk(statement))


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
        definition, function = solution, names[solution.name]
    parameters = [each.arg for each in definition.args.posonlyargs + definition.args.args]
    if definition is not solution and "staticmethod" not in map(key, definition.decorator_list):
        del parameters[:1]

    arguments = []
    for number, line in enumerate(sys.stdin if parameters else [], 1):
        try:
            arguments += [json.loads(line)] if line.strip() else []
        except ValueError:
            hint = 'Write one argument a line, such as 3, "text" or [[0, 1], [1, 0]].'
            refuse(0, f"Line {number} of the input is not JSON. {hint}")
    if not len(parameters) - len(definition.args.defaults) <= len(arguments) <= len(parameters):
        wanted = f"{definition.name}({', '.join(parameters)}) takes one JSON value a line: {len(parameters)} in all"
        refuse(definition.lineno, f"{wanted}, but the input has {len(arguments)}.")
    print(json.dumps(function(*arguments), ensure_ascii=False, default=repr))


def refuse(line: int, message: str) -> NoReturn:
    log.error(line, message)
    sys.exit(message)


def line_of(frame: FrameType) -> int:
    """The jump at the end of a loop may have no line, and that is just where a thread is interrupted."""
    earlier = [line for start, line in dis.findlinestarts(frame.f_code) if line and start <= frame.f_lasti]
    return frame.f_lineno or (earlier[-1] if earlier else 0)


def own_line(frames: Iterable[tuple[FrameType, int]], shown: str) -> int:
    """The line of the last of these frames that is the program's, or 0."""
    lines = [line for frame, line in frames if frame.f_code.co_filename == shown]
    return lines[-1] if lines else 0


def write_last_records(saw_all: bool) -> None:
    """These are written even when the budget is spent."""
    log.flush()
    if printed.site:  # Or else the program ran unwatched.
        if saw_all and leaving.line and not looks.pops:
            log.write(f"left {leaving.line}\n")
        log.write(printed.event())
    log.end()


def finish() -> None:
    looks.let_go()
    known.clear()  # Python closes the program's files only if we hold none of its objects.
    printed.stop()
    log.flush()
    write_last_records(saw_all=not log.full)


def stop_when_asked(go: str, shown: str, main_thread: int) -> None:
    """Waits until the file `go` is gone, and then ends the program and says which line it was at."""
    while os.path.exists(go):
        sleep(POLL_SECONDS)
    tops = sys._current_frames()
    threads = sorted(tops, key=lambda thread: thread == main_thread)  # If there is another, the main one only waits.
    frames = (frame for thread in threads for frame, _ in traceback.walk_stack(tops[thread]))
    line = next((line_of(frame) for frame in frames if frame.f_code.co_filename == shown), 0)
    with log.lock:  # The program runs on meanwhile, but no event of it may follow the stop.
        log.flush()
        saw_all = not log.full
        log.stop()
    log.error(line, "")
    write_last_records(saw_all)  # No last looks, since the containers are still changing.
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):  # The program may have closed it, or put anything in its place.
            stream.flush()  # type: ignore[union-attr]
    _exit(1)


def watch_every_ending(shown: str) -> None:
    def end_and_exit(status: int) -> NoReturn:
        leaving.at(own_line(reversed(list(traceback.walk_stack(sys._getframe()))), shown))
        finish()
        _exit(status)

    os._exit = end_and_exit
    atexit.register(finish)

    # `threading` neither lists a thread that is started this way nor waits for it.
    usual_stack = _thread.stack_size(POLL_STACK)
    _thread.start_new_thread(stop_when_asked, (os.environ["BFSCOPE_GO"], shown, _thread.get_ident()))
    _thread.stack_size(usual_stack)


class Watched(Program):
    def line_that_raised(self, error: BaseException) -> int:
        return own_line(traceback.walk_tb(error.__traceback__), self.shown)

    def report(self, error: BaseException) -> None:
        depth.blame_the_call(error)
        with LibraryOnly():
            message = traceback.format_exception_only(type(error), error)[-1]
        log.error(self.line_that_raised(error), message.strip()[:MAX_MESSAGE])

    def thread_crashed(self, failure: Any) -> None:
        if isinstance(failure.exc_value, SystemExit):
            leaving.at(self.line_that_raised(failure.exc_value))
        else:
            self.report(failure.exc_value)
        super().thread_crashed(failure)


def watch(program: Watched) -> None:
    log.open(os.environ["BFSCOPE_EVENTS"], int(os.environ["BFSCOPE_BUDGET"]))
    looks.allowance = int(os.environ["BFSCOPE_ALLOWANCE"])
    watch_every_ending(program.shown)
    code = check(program.source, program.shown)
    solution = None
    room = 0
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # `check` has shown them.
            solution = uncalled_solution(ast.parse(program.source))
            code = compile(patch(program.source), program.shown, "exec", dont_inherit=True)
        room = depth.ROOM
    except Exception:  # Most likely the program is nested too deeply to patch.
        log.write("unwatched\n")
    else:
        printed.start()

    supplied: dict[str, Any] = {}
    if solution:
        exec(JUDGE_IMPORTS, supplied)  # While no module of the learner's can answer to these names.
    program.step_aside()
    names = vars(sys.modules["__main__"])
    names.update(supplied)
    depth.guard.frames_below = FRAMES_BELOW + 1  # And `Program.run`.
    try:
        program.run(code, FRAMES_BELOW + room)
        if solution:
            call_solution(solution, names)
    except SystemExit as leave:
        leaving.at(program.line_that_raised(leave))
        raise
    except BaseException as error:
        program.report(error)
        raise


def main() -> None:
    command, *words = sys.argv[1:]
    program = Watched(*words)
    if command == "check":
        prepare_judge(program, check(program.source, program.shown))
        print(sys.executable)
    else:
        watch(program)


if __name__ == "__main__":
    main()
