"""Prints the licences of the crates that the command holds on any of the given targets."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PREFIXES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--quiet"], text=True)


def main(targets: list[str]) -> None:
    tree = cargo(
        *("tree", "--package=upruns-cli", "--edges=normal,no-proc-macro", "--prefix=none"),
        *(f"--target={target}" for target in targets),
    )
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    platforms = (f"--filter-platform={target}" for target in targets)
    crates_by_text: defaultdict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name not in linked or crate["source"] is None:
            continue
        folder = Path(crate["manifest_path"]).parent
        files = sorted(it for it in folder.iterdir() if it.name.upper().startswith(PREFIXES))
        if not files:
            sys.exit(f"{name} comes without the text of its licence, {crate['license']}")
        for file in files:
            crates_by_text[file.read_text("utf-8")].append(f"{name} ({crate['license']})")
    for text, crates in crates_by_text.items():
        print("=" * 80, *crates, "=" * 80, text, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
