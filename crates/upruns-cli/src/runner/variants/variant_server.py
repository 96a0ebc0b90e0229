"""Runs variants in turn, each run in a fork of this interpreter. server.rs has the protocol.

The arguments are the folder of the variants, and the path of the student's source.
"""

import atexit
import gc
import os
import resource
import signal
import sys
from types import CodeType

# These are imported once for all variants, if the source names them.
COMMON_MODULES = (
    "array bisect collections copy dataclasses decimal fractions functools heapq itertools math "
    "numpy operator queue random re statistics string threading typing"
)

# A run's limit is on processor time. By the clock it gets this many times as much, which ends one
# that waits for ever and spares one on a busy machine.
PATIENCE = 50


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def import_common_modules(source: bytes) -> None:
    words = set(source.decode(errors="replace").replace(",", " ").split())
    for module in words.intersection(COMMON_MODULES.split()):
        try:
            __import__(module)
        except ImportError:
            continue


def compile_variant(path: str) -> CodeType:
    """The code of a variant. If it has a syntax error, that is code which fails."""
    try:
        return compile(read_bytes(path).decode(), path, "exec")
    except (SyntaxError, ValueError):
        return compile("raise SystemExit(1)", path, "exec")


def prepare_run(input_path: bytes, output: int, seconds: float, most_bytes: int) -> None:
    """Gives this process a run's streams and limits."""
    os.dup2(os.open(input_path, os.O_RDONLY), 0)
    os.dup2(output, 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    # Python ignores this signal, and a program may catch the error that it then gets.
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, seconds * PATIENCE)


def run(code: CodeType) -> int:
    """Runs a program as the interpreter would, and gives its exit status.

    Of the interpreter's own ending, which takes longer than most runs, it does only the steps
    that can print.
    """
    module = sys.modules["__main__"] = type(sys)("__main__")
    try:
        exec(code, module.__dict__)
    except SystemExit as ending:
        if ending.code:
            return 1
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    # This closes the files that the program has opened itself.
    module.__dict__.clear()
    return 0


def report(child: int, output: int) -> bool:
    """Waits for a run, and prints how it ended and what it printed. Tells whether it was late."""
    _, status, usage = os.wait4(child, 0)
    if os.WIFSIGNALED(status) and os.WTERMSIG(status) in (signal.SIGPROF, signal.SIGALRM):
        end = "late"
    else:
        end = "success" if status == 0 else "crash"
    microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
    printed = os.pread(output, os.fstat(output).st_size, 0)
    sys.stdout.buffer.write(f"{end} {microseconds} {len(printed)}\n".encode() + printed)
    sys.stdout.buffer.flush()
    os.ftruncate(output, 0)
    os.lseek(output, 0, os.SEEK_SET)
    return end == "late"


def serve() -> None:
    folder, source = sys.argv[1:]
    sys.argv = [source]
    # Not through `sys.stdin`, which the program must find untouched.
    with open(0, "rb", closefd=False) as request:
        limits, *lines = request.read().splitlines()
    microseconds, most_bytes, count = map(int, limits.split())
    inputs, indices = lines[:count], lines[count:]

    import_common_modules(read_bytes(source))
    # As in the judged form, the folder of the source comes last.
    sys.path = [*sys.path[1:], os.path.dirname(source)]
    output = os.open("upruns-output", os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    print("ready", flush=True)
    # Otherwise each fork's collector would touch, and so copy, every page.
    gc.freeze()
    for index in indices:
        code = compile_variant(os.path.join(folder, f"variant_{int(index)}.py"))
        for input_path in inputs:
            child = os.fork()
            if child == 0:
                status = 1
                try:
                    prepare_run(input_path, output, microseconds / 1e6, most_bytes)
                    status = run(code)
                finally:
                    os._exit(status)
            if report(child, output):
                break


serve()
