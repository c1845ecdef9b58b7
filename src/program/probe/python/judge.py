"""Runs a learner's program as a judge would: `judge.py SOURCE SHOWN ARG...`. Messages call the file SHOWN.

A hunt starts this once for each board, so it imports nothing that Python has not loaded already, until a crash.
"""

import _thread
import builtins
import marshal
import os
import sys

import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, TracebackType
    from typing import Any

# The probe's modules and packages. The learner may have some of the same names.
OWN_MODULES = {
    "arrays",
    "containers",
    "depth",
    "endings",
    "events",
    "files",
    "graphs",
    "judge",
    "looks",
    "nodes",
    "patch",
    "printed",
    "report",
    "solution",
    "values",
}
LOADED_AT_START = set(sys.modules) - OWN_MODULES
LIBRARY_PATH = sys.path[1:]
HIGHEST_LIMIT = 2**31 - 1  # Python keeps the limit of recursion in a C int.
EXEC_DEPTH = 1 if sys.version_info < (3, 12) else 0  # Up to 3.11, a call of a built-in counts towards that limit.


def own_frames(trace: "TracebackType | None") -> "TracebackType | None":
    """A traceback with only the learner's frames."""
    kept = []
    while trace:
        if files.is_learners(trace.tb_frame):
            kept.append(trace)
        trace = trace.tb_next
    for entry in reversed(kept):
        entry.tb_next = trace
        trace = entry
    return trace


def may_hide_learners(module: str) -> bool:
    """Whether a module that the probe has imported might answer an import of one of the learner's."""
    if module.split(".")[0] in OWN_MODULES:
        return True
    beside = os.path.join(files.BESIDE, module)
    return os.path.isfile(beside + ".py") or os.path.isfile(os.path.join(beside, "__init__.py"))


class LibraryOnly:
    """Hides the learner's modules: a traceback takes a dozen imports, and they may have a `token.py` of their own."""

    def __enter__(self) -> None:
        self.path = sys.path
        sys.path = LIBRARY_PATH

    def __exit__(self, *_: object) -> None:
        sys.path = self.path


class Program:
    """A learner's source, and how to run it so that it sees nothing of the probe."""

    def __init__(self, path: str, shown: str, *arguments: str) -> None:
        with open(path, encoding="utf-8") as file:
            self.source = file.read().lstrip("\ufeff")
        self.code_path = path + ".code"
        self.shown = shown
        self.arguments = arguments

    def checked_code(self) -> "Any":
        """What `run.py check` has compiled. The first `compile` of a process takes milliseconds to set itself up."""
        try:
            with open(self.code_path, "rb") as file:
                return marshal.load(file)
        except (OSError, EOFError):
            return compile(self.source, self.shown, "exec")

    def step_aside(self) -> None:
        """Makes the interpreter look as if it had been started on the program."""
        for name in set(sys.modules) - LOADED_AT_START:
            if may_hide_learners(name):
                del sys.modules[name]
        main = type(sys)("__main__")
        sys.modules["__main__"] = main
        vars(main).update(__file__=os.path.join(files.FOLDER, self.shown), __builtins__=builtins)
        sys.path[:] = [files.FOLDER, files.BESIDE, *LIBRARY_PATH]  # Programs take the first for their own folder.
        sys.argv = [self.shown, *self.arguments]
        files.redirect_files()

    def run(self, code: "CodeType", extra_depth: int) -> None:
        """`extra_depth` is what the caller needs of the limit of recursion, below the program and above it."""
        sys.excepthook = lambda kind, error, trace: self.crashed(error)
        # `threading` takes its hook from `_thread`, so it need not be imported for this.
        vars(_thread)["_excepthook"] = self.thread_crashed
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["excepthook"] = self.thread_crashed
        hide_depth(extra_depth + 1 + EXEC_DEPTH)  # The 1 is this method's frame.
        exec(code, vars(sys.modules["__main__"]))

    def thread_crashed(self, failure: "Any") -> None:
        if not isinstance(failure.exc_value, SystemExit):
            self.crashed(failure.exc_value)

    def crashed(self, error: BaseException) -> None:
        cause: BaseException | None = error
        while cause is not None:
            cause.__traceback__ = own_frames(cause.__traceback__)
            cause = cause.__context__

        with LibraryOnly():
            import linecache
            import traceback

            linecache.cache[self.shown] = (0, None, [line + "\n" for line in self.source.split("\n")], self.shown)
            traceback.print_exception(type(error), error, error.__traceback__)


def hide_depth(depth: int) -> None:
    """Keeps the real limit of recursion this much higher than the one that the program sets and sees."""
    get_real = sys.getrecursionlimit
    set_real = sys.setrecursionlimit
    seen = get_real()

    def set_limit(limit: int, /) -> None:
        nonlocal seen
        set_real(limit)  # Refuses what Python refuses, such as 1e6.
        seen = get_real()
        set_real(min(seen + depth, HIGHEST_LIMIT))

    set_limit(seen)
    sys.setrecursionlimit = set_limit
    sys.getrecursionlimit = lambda: seen


if __name__ == "__main__":
    program = Program(*sys.argv[1:])
    code = program.checked_code()
    program.step_aside()
    program.run(code, extra_depth=1)  # This module's frame.
