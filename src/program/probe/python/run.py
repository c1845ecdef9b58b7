"""Checks or watches a learner's program: `run.py check|run SOURCE SHOWN ARG...`. Messages call the file SHOWN."""

from __future__ import annotations

from judge import LibraryOnly, Program  # First, since it notes which modules Python had loaded by itself.

# isort: split

import ast
import contextlib
import marshal
import os
import sys
import traceback
import warnings
from types import CodeType
from typing import Any

import depth
import files
from endings import leaving, own_line, watch_every_ending
from events import log
from looks import looks
from patch import patch
from printed import printed
from solution import JUDGE_IMPORTS, call_solution, uncalled_solution

MAX_MESSAGE = 1000  # An exception may quote a whole board.
FRAMES_BELOW = 3  # This module, `main` and `watch`.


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


class Watched(Program):
    """A program whose crashes are written to the events as well."""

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


def read_idioms() -> str:
    """What bfscope has found in the source."""
    with open(os.path.join(os.path.dirname(__file__), "idioms.txt"), encoding="utf-8") as file:
        return file.read()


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
            code = compile(patch(program.source, read_idioms()), program.shown, "exec", dont_inherit=True)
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
