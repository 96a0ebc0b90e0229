"""Usage: check.py SOURCE FOLDER

Checks the syntax of SOURCE, and saves for the launcher what a full start of Python has set up.
The last line of its output names the modules in FOLDER that SOURCE imports.
"""

import ast
import marshal
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import decode_source, find_spec


def parse(path: str) -> ast.AST:
    """Fails, with no trace of this script, if Python would refuse to run the file."""
    sys.tracebacklimit = 0
    with open(path, "rb") as file:
        source = file.read()
    compile(source, path, "exec")
    try:
        return ast.parse(decode_source(source))
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        sys.exit(f"{path}:{line}: error: this line is not UTF-8; save the file as UTF-8")


def imported_names(tree: ast.AST) -> "set[str]":
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}


def is_own_module(name: str, folders: "list[str]") -> bool:
    """Whether only the student's folders have this module."""
    if name in sys.modules or find_spec(name) is not None:
        return False
    return PathFinder.find_spec(name, folders) is not None


def main() -> None:
    tree = parse(sys.argv[1])
    own_folders = sys.argv[2:]
    here = os.path.dirname(os.path.realpath(__file__))
    library = [folder for folder in sys.path if os.path.realpath(folder) != here]
    # The student's folder comes last, so that a neighbour's json.py cannot hide the library's.
    settings = (library + own_folders, sys.prefix, sys.exec_prefix)
    with open(os.path.join(here, "settings"), "wb") as file:
        marshal.dump(settings, file)

    names = sorted(name for name in imported_names(tree) if is_own_module(name, own_folders))
    print("\n" + ", ".join(f"the module {name}" for name in names))


main()
