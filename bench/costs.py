"""What a spelling, an option or a busy core costs `upruns solve`, as times the plain wall time."""

import os
import subprocess
import sys

from measure import Bench, Runner, compare, table, write_input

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
BUSY_SIZES = {3 * 10**6: 21, 10**7: 11}


def forms(bench: Bench) -> str:
    rows = []
    for name, (arguments, before, between, after) in FORMS.items():
        problem = arguments.split()[1]
        plain = bench.files / "input"
        write_input(bench.shapes, f"{problem} random", FORMS_COUNT, LARGEST, plain)
        count, values = plain.read_text().splitlines()
        form = bench.files / "form.in"
        form.write_text(before.format(count=count) + values.replace(" ", between) + after)
        runners = {
            "plain": Runner([bench.upruns, "solve", problem], plain),
            "form": Runner([bench.upruns, *arguments.split()], form),
        }
        base, cost = compare(runners, 11, bench.files)
        rows.append([name, f"{cost.wall_ms / base.wall_ms:.2f}"])
    return table(["form", "times plain"], rows)


def busy(bench: Bench) -> str:
    """Beside a program that spins on one core: free to use both, over held to the idle one."""
    idle, taken, *_ = sorted(os.sched_getaffinity(0))
    rows = []
    spinner = subprocess.Popen([sys.executable, "-c", "while True: pass"])
    try:
        os.sched_setaffinity(spinner.pid, {taken})
        for count, rounds in BUSY_SIZES.items():
            cells = [f"{count:,}"]
            for problem in ("dictator", "meow"):
                source = bench.files / "input"
                write_input(bench.shapes, f"{problem} random", count, LARGEST, source)
                command = [bench.upruns, "solve", problem]
                runners = {
                    "one": Runner(command, source, {idle}),
                    "two": Runner(command, source, {idle, taken}),
                }
                one, two = compare(runners, rounds, bench.files)
                cells.append(f"{two.wall_ms / one.wall_ms:.2f}")
            rows.append(cells)
    finally:
        spinner.kill()
    return table(["values", "`dictator`", "`meow`"], rows)
