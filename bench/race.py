#!/usr/bin/env python3
"""Race upruns against tuned C++ and against copying the input, as whole processes.

At contest size the tuned submissions run, as on a judge, and otherwise `upruns solve`.
Needs Linux, cargo and g++. Prints a Markdown table of median milliseconds.
"""

import argparse
import filecmp
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import chart
from measure import Runner, build, build_upruns, compare, write_input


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


def race_all(size: Size, work: Path, sinks: Path) -> list[chart.Row]:
    upruns = build_upruns()
    entrants = {problem: [upruns, "solve", problem] for problem in size.counts}
    if size.is_submission:
        entrants = {problem: [build_submission(upruns, problem, work)] for problem in size.counts}
    shapes = build("shapes.cpp", work, "-O2", "-std=c++17")
    floor = build("floor.c", work, "-O2", "-static")
    tuned = build("tuned.cpp", work, "-O3", "-march=native", "-static")

    print("| input | floor | tuned | its CPU | upruns | its CPU | MiB | speed-up |")
    print("|---|" + "--:|" * 7)
    rows = []
    for line in subprocess.check_output([shapes], text=True).splitlines():
        problem, shape = line.split()
        if size.only_shape not in (None, shape):
            continue
        source = write_input(shapes, line, size.counts[problem], size.largest_value, work / "input")
        runners = {
            "floor": Runner([floor], source),
            "tuned": Runner([tuned, problem], source),
            "upruns": Runner(entrants[problem], source),
        }
        least, theirs, ours = compare(runners, size.rounds, sinks)
        filecmp.clear_cache()
        if not filecmp.cmp(sinks / "upruns", sinks / "tuned", shallow=False):
            sys.exit("the answers differ")
        rows.append(chart.Row(line, least.wall_ms, theirs.wall_ms, ours.wall_ms))
        times = (least.wall_ms, theirs.wall_ms, theirs.cpu_ms, ours.wall_ms, ours.cpu_ms)
        cells = [line, *map(chart.milliseconds, times)]
        cells += [f"{ours.peak_mib:.0f}", f"{rows[-1].speed_up():.2f}"]
        print(f"| {' | '.join(cells)} |", flush=True)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw the times, as SVG")
    arguments = parser.parse_args()
    size = SIZES[arguments.size]
    # Answers go to memory, so that no disk is measured.
    with (
        tempfile.TemporaryDirectory() as work,
        tempfile.TemporaryDirectory(dir="/dev/shm") as sinks,
    ):
        rows = race_all(size, Path(work), Path(sinks))
    print()
    for problem in size.counts:
        gains = [row.speed_up() for row in rows if row.name.startswith(problem)]
        print(f"{problem}: mean {statistics.geometric_mean(gains):.2f}, worst {min(gains):.2f}")
    if arguments.chart:
        title = f"Wall time in milliseconds, whole process, {arguments.size} inputs"
        arguments.chart.write_text(chart.draw(title, rows))


if __name__ == "__main__":
    main()
