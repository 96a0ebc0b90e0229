#!/usr/bin/env python3
"""What a spelling, an option or a busy core costs `upruns solve`, as times the plain wall time.

Needs Linux, two cores, cargo and g++. Prints a Markdown table. The values are random.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Runner, build, build_upruns, compare, write_input

LARGEST = 10**8 - 1
FORMS_COUNT = 5 * 10**6
# Each has the arguments, then the text before, between and after the values.
FORMS = {
    "commas": ("solve dictator", "{count}\n", ",", "\n"),
    "semicolons": ("solve dictator", "{count}\n", ";", "\n"),
    "a Python list": ("solve dictator --no-count", "[", ", ", "]\n"),
    "one column of two": ("solve dictator --column b", "a,b\nx,", "\nx,", "\n"),
    "`solve dictator --json`": ("solve dictator --json", "{count}\n", " ", "\n"),
    "`solve meow --json`": ("solve meow --json", "{count}\n", " ", "\n"),
    "`validate meow`": (f"validate meow --max-n {FORMS_COUNT}", "{count}\n", " ", "\n"),
}
# Values, and rounds. The first is the fewest that get a second thread.
BUSY_SIZES = {3 * 10**6: 41, 10**7: 15, 3 * 10**7: 11}


def forms(upruns: str, shapes: str, work: Path) -> None:
    print("| form | times plain |\n|---|--:|")
    for name, (arguments, before, between, after) in FORMS.items():
        problem = arguments.split()[1]
        plain = write_input(shapes, f"{problem} random", FORMS_COUNT, LARGEST, work / "plain.in")
        count, values = plain.read_text().splitlines()
        form = work / "form.in"
        form.write_text(before.format(count=count) + values.replace(" ", between) + after)
        runners = {
            "plain": Runner([upruns, "solve", problem], plain),
            "form": Runner([upruns, *arguments.split()], form),
        }
        base, cost = compare(runners, 11, work)
        print(f"| {name} | {cost.wall_ms / base.wall_ms:.2f} |", flush=True)


def busy(upruns: str, shapes: str, work: Path) -> None:
    """Beside a program that spins on one core: free to use both, over held to the idle one."""
    idle, taken, *_ = sorted(os.sched_getaffinity(0))
    print("| values | `dictator` | `meow` |\n|---|--:|--:|")
    spinner = subprocess.Popen([sys.executable, "-c", "while True: pass"])
    try:
        os.sched_setaffinity(spinner.pid, {taken})
        for count, rounds in BUSY_SIZES.items():
            cells = [f"{count:,}"]
            for problem in ("dictator", "meow"):
                source = write_input(shapes, f"{problem} random", count, LARGEST, work / "input")
                command = [upruns, "solve", problem]
                runners = {
                    "one": Runner(command, source, {idle}),
                    "two": Runner(command, source, {idle, taken}),
                }
                one, two = compare(runners, rounds, work)
                cells.append(f"{two.wall_ms / one.wall_ms:.2f}")
            print(f"| {' | '.join(cells)} |", flush=True)
    finally:
        spinner.kill()


def main() -> None:
    tables = {"forms": forms, "busy": busy}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    table = tables[parser.parse_args().table]
    with (
        tempfile.TemporaryDirectory() as programs,
        tempfile.TemporaryDirectory(dir="/dev/shm") as work,
    ):
        table(build_upruns(), build("shapes.cpp", Path(programs), "-O2", "-std=c++17"), Path(work))


if __name__ == "__main__":
    main()
