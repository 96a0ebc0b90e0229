"""Runs Python files in turn, each in a fork of this interpreter. server.rs has the protocol."""

import gc
import os
import resource
import signal
import sys

# These are imported once for all drafts, if the first names them.
COMMON_MODULES = (
    "array bisect collections copy dataclasses decimal fractions functools heapq itertools math "
    "numpy operator queue random re statistics string threading typing"
)

# A draft's limit is on processor time. By the clock it gets this many times as much, which ends
# one that waits for ever and spares one on a busy machine.
PATIENCE = 50


def read_text(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def import_common_modules(text: str) -> None:
    words = set(text.replace(",", " ").split())
    for module in words.intersection(COMMON_MODULES.split()):
        try:
            __import__(module)
        except ImportError:
            continue


def confine(output: int, seconds: float, most_bytes: int) -> None:
    """Gives this process a draft's streams and limits."""
    os.lseek(0, 0, os.SEEK_SET)
    os.dup2(output, 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, seconds * PATIENCE)


def report(child: int, output: int) -> None:
    """Waits for a draft, and prints how it ended and what it printed."""
    _, status, usage = os.wait4(child, 0)
    if os.WIFSIGNALED(status) and os.WTERMSIG(status) in (signal.SIGPROF, signal.SIGALRM):
        end = "late"
    else:
        end = "success" if status == 0 else "crash"
    microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
    printed = os.pread(output, os.fstat(output).st_size, 0)
    sys.stdout.buffer.write(f"{end} {microseconds} {len(printed)}\n".encode() + printed)
    sys.stdout.buffer.flush()


def serve() -> None:
    milliseconds, most_bytes, *paths = sys.argv[1:]
    import_common_modules(read_text(paths[0]))
    print("ready", flush=True)
    # Otherwise each fork's collector would touch, and so copy, every page.
    gc.freeze()
    for path in paths:
        output = os.open("upruns-output", os.O_RDWR | os.O_CREAT | os.O_TRUNC)
        child = os.fork()
        if child == 0:
            confine(output, int(milliseconds) / 1000, int(most_bytes))
            sys.argv = [path]
            module = sys.modules["__main__"] = type(sys)("__main__")
            exec(compile(read_text(path), path, "exec"), module.__dict__)
            # The interpreter now ends as usual: it waits for threads, and flushes files.
            return
        report(child, output)
        os.close(output)


serve()
