"""Races upruns against tuned C++ and against copying the input, as whole processes.

At contest size the tuned submissions run, as on a judge, and otherwise `upruns solve`.
"""

import filecmp
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import chart
from measure import Bench, Runner, build, compare, table, write_input


@dataclass
class Size:
    counts: dict[str, int]
    largest_value: int
    rounds: int
    only_shape: str | None = None
    is_submission: bool = False


# The tuned yardstick reads at most eight digits, so even the count stops just short of 10^8.
SIZES = {
    "contest": Size({"dictator": 200_000, "meow": 100_000}, 10**6, 61, is_submission=True),
    "large": Size({"dictator": 10**7, "meow": 10**7}, 10**8 - 1, 5),
    "huge": Size({"dictator": 10**8 - 1, "meow": 10**8 - 1}, 10**8 - 1, 3, "random"),
}


def build_submission(upruns: str, problem: str, folder: Path) -> str:
    source, program = folder / f"{problem}.rs", folder / problem
    subprocess.run([upruns, "submission", problem, "--tuned", "-o", source], check=True)
    subprocess.run(["rustc", "-O", "-o", program, source], check=True)
    return str(program)


def race(bench: Bench, size: Size) -> tuple[str, list[chart.Row]]:
    """The table of median milliseconds with a summary, and its rows for a chart."""
    if size.is_submission:
        entrants = {
            problem: [build_submission(bench.upruns, problem, bench.programs)]
            for problem in size.counts
        }
    else:
        entrants = {problem: [bench.upruns, "solve", problem] for problem in size.counts}
    floor = build("floor.c", bench.programs, "-O2", "-static")
    tuned = build("tuned.cpp", bench.programs, "-O3", "-march=native", "-static")

    rows = []
    cells = []
    for name in subprocess.check_output([bench.shapes], text=True).splitlines():
        problem, shape = name.split()
        if size.only_shape not in (None, shape):
            continue
        count = size.counts[problem]
        source = write_input(bench.shapes, name, count, size.largest_value, bench.files / "input")
        runners = {
            "floor": Runner([floor], source),
            "tuned": Runner([tuned, problem], source),
            "upruns": Runner(entrants[problem], source),
        }
        least, theirs, ours = compare(runners, size.rounds, bench.files)
        filecmp.clear_cache()
        if not filecmp.cmp(bench.files / "upruns", bench.files / "tuned", shallow=False):
            sys.exit(f"the answers differ on {name}")

        row = chart.Row(name, least.wall_ms, theirs.wall_ms, ours.wall_ms)
        rows.append(row)
        times = (least.wall_ms, theirs.wall_ms, ours.wall_ms, ours.cpu_ms)
        peak = f"{ours.peak_mib:.0f}"
        cells.append([name, *map(chart.milliseconds, times), peak, f"{row.speed_up():.2f}"])

    header = ["input", "floor", "tuned", "upruns", "its CPU", "MiB", "speed-up"]
    return f"{summary(rows, size)}\n\n{table(header, cells)}", rows


def summary(rows: list[chart.Row], size: Size) -> str:
    cells = []
    for problem in size.counts:
        gains = [row.speed_up() for row in rows if row.name.startswith(problem)]
        mean = statistics.geometric_mean(gains)
        cells.append([f"`{problem}`", f"{mean:.2f}", f"{min(gains):.2f}"])
    return table(["speed-up over tuned C++", "mean", "worst shape"], cells)
