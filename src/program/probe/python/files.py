"""The rule for files: whatever name a program opens, it reads this run's input and writes to this run's folder."""

import builtins
import io
import os
import sys

TYPE_CHECKING = False  # `typing` takes longer to import than most boards take to solve.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

# A check of the syntax has neither folder.
FOLDER = os.path.realpath(os.environ.get("BFSCOPE_FOLDER", ""))
BESIDE = os.environ.get("BFSCOPE_BESIDE", "")
INPUT = os.path.join(FOLDER, "input.txt")
INPUT_ENDINGS = ("", ".txt", ".in", ".inp", ".dat")
SURE_ENDINGS = ("input.txt", ".in", ".inp")  # A program may try several such names in turn.
GO_BETWEENS = ("codecs", "fileinput", "pathlib", __name__)  # These open files on behalf of their caller.
FOLDER_FINDER = sys.path_hooks[-1]
STDIN = os.dup(0)  # Shares its offset with standard input, and outlives an `open(0)` that closes that.

input_names: "set[str]" = set()


def is_learners(frame: "FrameType") -> bool:
    """Whether this is the program or a module beside it. A library may lie in that folder too, but deeper down."""
    module = frame.f_globals.get("__name__", "")
    file = frame.f_code.co_filename
    if module == "__main__":
        return file == os.path.basename(file)  # The probe's own script has a folder in its name.
    return file.startswith(os.path.join(BESIDE, *module.split(".")))


def learner_is_asking() -> bool:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] in GO_BETWEENS:
        frame = frame.f_back
    return is_learners(frame)


def file_to_read(name: str, base: str) -> str:
    """A file that the program has written, or the input, or else the learner's own file."""
    written = os.path.join(FOLDER, base)
    if base != "input.txt" and os.path.isfile(written):
        return written

    if name.startswith(FOLDER + os.sep):  # The program has made it from `__file__`, and means its own folder.
        name = name[len(FOLDER + os.sep) :]
    real = os.path.join(BESIDE, name)
    input_is_unread = not input_names and os.lseek(STDIN, 0, os.SEEK_CUR) == 0
    may_be_input = os.path.splitext(base)[1].lower() in INPUT_ENDINGS or not os.path.exists(real)
    if base.endswith(SURE_ENDINGS) or real in input_names or (input_is_unread and may_be_input):
        input_names.add(real)
        return INPUT
    return real


def redirect(file: "Any", writes: bool, updates: bool) -> "Any":
    """The file to open instead. To update is to read a file that is there, with leave to change it."""
    if not isinstance(file, (str, bytes, os.PathLike)) or not learner_is_asking():
        return file
    name = os.fsdecode(file)
    if name.startswith(("/dev/", "/proc/", "/sys/")) or name.upper() in ("CON", "NUL"):
        return file
    base = name.replace("\\", "/").split("/")[-1]
    private = os.path.join(FOLDER, base)
    path = private if writes else file_to_read(name, base)
    if updates and path not in (private, INPUT):
        import shutil

        return shutil.copyfile(path, private)
    return path


class Open:
    """Stands for `open`. A function would turn into a method where a class keeps it, as pathlib did up to 3.10."""

    def __init__(self, real: "Callable[..., Any]") -> None:
        self.real = real

    def __call__(self, file: "Any", mode: str = "r", *more: "Any", **options: "Any") -> "Any":
        return self.real(redirect(file, writes="r" not in mode, updates="+" in mode), mode, *more, **options)


class OsOpen(Open):
    def __call__(self, path: "Any", flags: "Any", *more: "Any", **options: "Any") -> "Any":  # type: ignore[override]
        writes = flags & (os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND)
        return self.real(redirect(path, writes, flags & os.O_RDWR), flags, *more, **options)


def finder_near_source(entry: str) -> "Any":
    """For an entry of `sys.path` that the program made from `__file__` or from "..": the folder that it means."""
    path = os.path.realpath(entry)
    if path == FOLDER or not path.startswith(os.path.realpath(os.environ["BFSCOPE_TOP"])):
        raise ImportError(entry)  # This is how a hook passes an entry on to the next.
    return FOLDER_FINDER(os.path.normpath(os.path.join(BESIDE, os.path.relpath(path, FOLDER))))


def redirect_files() -> None:
    sys.path_hooks.insert(0, finder_near_source)
    io.open = Open(io.open)
    builtins.open = io.open
    os.open = OsOpen(os.open)
    if sys.version_info < (3, 11):
        sys.modules.pop("pathlib", None)  # If it is loaded already, it has kept the real ones.
