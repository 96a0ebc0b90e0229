"""Writes packages for the tests here. UPRUNS names the command."""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

UPRUNS = os.environ["UPRUNS"]


class Row(NamedTuple):
    """What the table says of a mistake."""

    score: int
    verdict: str


def export(problem: str, package_format: str, folder: Path) -> dict[str, Row]:
    """Writes the package as `folder / problem`, and returns the table by mistake."""
    command = [UPRUNS, "package", problem, "--format", package_format, "-o", str(folder / problem)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    rows = (line.split() for line in done.stdout.splitlines()[1:])
    return {name: Row(int(score), " ".join(verdict)) for name, score, *verdict, _ in rows}
