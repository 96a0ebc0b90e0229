"""Starts and ends a student's program inside Pyodide as `python3 solution.py` would.

This module is imported once. Every run then starts from a copy of the interpreter's memory as it
was after that import, so nothing here has to undo what a program did.
"""

import atexit
import contextlib
import faulthandler
import importlib
import io
import linecache
import os
import random
import sys
import threading
import time
import traceback
from pathlib import Path
from types import CodeType, ModuleType
from typing import NoReturn

# These three are also in interpreter.ts.
SOURCE = Path("/judge/source.py")
NAME = Path("/judge/name")
OUT_OF_MEMORY_STATUS = 256

# A traceback shows only the innermost frames, since to format a thousand takes most of a second.
TRACEBACK_FRAMES = 20

# Imported ahead, since a program would otherwise pay for them again in each of its runs.
COMMON_MODULES = "array bisect collections copy dataclasses functools heapq math string typing"


def check() -> NoReturn:
    """Exits with status 1 and a message if the program has a syntax error."""
    try:
        compile_source()
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        traceback.print_exception(type(error), error, None)
        end(1)
    end(0)


def run() -> NoReturn:
    """Runs the program, and exits with its status."""
    code = compile_source()
    main = ModuleType("__main__")
    main.__file__ = code.co_filename
    sys.modules["__main__"] = main
    sys.argv = [code.co_filename]
    # The copy of memory holds the generator's state too.
    random.seed()

    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as request:
        status = exit_status(request)
    except BaseException as error:
        print_traceback(error)
        status = OUT_OF_MEMORY_STATUS if isinstance(error, MemoryError) else 1
    atexit._run_exitfuncs()
    # Python closes the files that are still open when it exits, such as `open(1, "w")`.
    for value in list(vars(main).values()):
        with contextlib.suppress(Exception):
            file = getattr(value, "__self__", value)
            if isinstance(file, io.IOBase):
                file.flush()
    end(status)


def print_stack() -> None:
    """Prints where the program is. It is called in the middle of a run that is to be stopped."""
    faulthandler.dump_traceback(2, all_threads=False)


def report_stack_overflow() -> NoReturn:
    """Ends a program that has filled the browser's own stack, which Python cannot watch."""
    print("Traceback (most recent call last):", file=sys.stderr)
    # Above the program's frame are only this function's and that of the line that calls it.
    traceback.print_stack(sys._getframe(2), limit=1)
    cause = "calls or objects are nested too deeply for Python in a browser"
    print(f"RecursionError: {cause}", file=sys.stderr)
    end(1)


def compile_source() -> CodeType:
    name = NAME.read_text("utf-8")
    text = SOURCE.read_text("utf-8")
    # A traceback quotes its lines from this cache.
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    return compile(text, name, "exec", dont_inherit=True)


def exit_status(request: SystemExit) -> int:
    if request.code is None:
        return 0
    if isinstance(request.code, int):
        return request.code % 256
    print(request.code, file=sys.stderr)
    return 1


def print_traceback(error: BaseException) -> None:
    """Leaves out the first frame, which is this module's."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    traceback.print_exception(type(error), error, frames, limit=-TRACEBACK_FRAMES)


def end(status: int) -> NoReturn:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        # The program may have closed or replaced it.
        with contextlib.suppress(Exception):
            if stream is not None:
                stream.flush()
    os._exit(status)


def sleep(seconds: float) -> None:
    """Waits in a loop of Python code, where it can be stopped at the time limit."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        pass


class InlineThread(threading.Thread):
    """A thread that runs to its end when it is started.

    Pyodide has no threads, and a recursive solution often starts one only to get a larger stack.
    """

    def start(self) -> None:
        try:
            self.run()
        except SystemExit:
            pass
        except Exception as error:
            print_traceback(error)

    def join(self, timeout: float | None = None) -> None:
        pass


def prepare() -> None:
    for module in COMMON_MODULES.split():
        importlib.import_module(module)
    atexit._clear()
    sys.path.remove("")
    # Pyodide's bridge to JavaScript is no part of Python, and its state would outlast a run.
    sys.meta_path[:] = [it for it in sys.meta_path if type(it).__name__ != "JsFinder"]
    for module in ("js", "pyodide_js"):
        sys.modules.pop(module, None)
    vars(time).update(sleep=sleep)
    vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)

    # Pyodide's own streams are a terminal's. A judge's are files, and so are buffered.
    streams = {
        "stdin": os.fdopen(0, encoding="utf-8", closefd=False),
        "stdout": os.fdopen(1, "w", encoding="utf-8", closefd=False),
        "stderr": os.fdopen(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
