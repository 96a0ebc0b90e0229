"""Usage: python -S launcher.py SOURCE

Runs SOURCE as `python SOURCE` would, but sooner. Most of an ordinary start can go to the hooks of
installed packages, in their .pth files. `-S` skips those, with all else that the `site` module
does. This restores the rest, and runs the hooks only if an import fails without them.
"""

import builtins
import marshal
import os
import site
import sys

# The levels of recursion that this script takes. Up to Python 3.11, the call of `exec` is one.
OWN_DEPTH = 2 if sys.version_info < (3, 12) else 1

LARGEST_RECURSION_LIMIT = 2**31 - 1


class SkippedHooks:
    """The last of the finders of modules. It runs the hooks, and then asks the others again."""

    def find_spec(self, name: str, path: "list[str] | None" = None, target: None = None) -> object:
        sys.meta_path = [finder for finder in sys.meta_path if id(finder) != id(self)]
        site.main()
        for finder in sys.meta_path:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is not None:
                return spec
        return None


def restore_site() -> None:
    with open(os.path.join(os.path.dirname(__file__), "settings"), "rb") as file:
        sys.path[:], sys.prefix, sys.exec_prefix = marshal.load(file)
    site.setquit()
    site.setcopyright()
    site.sethelper()
    sys.meta_path.append(SkippedHooks())  # type: ignore[arg-type]


def hide_own_depth() -> None:
    """Lets the program recurse just as deep as it could by itself."""
    get_limit = sys.getrecursionlimit
    set_limit = sys.setrecursionlimit

    def getrecursionlimit() -> int:
        return get_limit() - OWN_DEPTH

    def setrecursionlimit(limit: int) -> None:
        has_room = 0 < limit <= LARGEST_RECURSION_LIMIT - OWN_DEPTH
        set_limit(limit + OWN_DEPTH if has_room else limit)

    setrecursionlimit(get_limit())
    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def new_main_module(path: str) -> "dict[str, object]":
    """Puts an empty module in the place of this script, and gives its globals."""
    module = type(sys)("__main__")
    loader = type(globals()["__loader__"])("__main__", path)
    vars(module).update(__loader__=loader, __annotations__={}, __builtins__=builtins)
    vars(module).update(__file__=path, __cached__=None)
    sys.modules["__main__"] = module
    return vars(module)


def hide_own_frame(error: BaseException) -> None:
    """Leaves this script out of the traceback that Python is about to print."""
    trace = error.__traceback__.tb_next if error.__traceback__ else None
    print_error = sys.excepthook
    sys.excepthook = lambda kind, value, _: print_error(kind, value.with_traceback(trace), trace)


del sys.argv[0]
restore_site()
hide_own_depth()
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
try:
    exec(code, new_main_module(sys.argv[0]))
except SystemExit:
    raise
except BaseException as error:
    hide_own_frame(error)
    raise
