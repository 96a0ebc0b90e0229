#!/usr/bin/env python3
"""Race `upruns solve` against tuned C++ and against copying the input, as whole processes.

Needs Linux, cargo and g++. Prints a Markdown table of median milliseconds.
"""

import argparse
import filecmp
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import chart

HERE = Path(__file__).resolve().parent


@dataclass
class Size:
    counts: dict[str, int]
    largest_value: int
    rounds: int
    only_shape: str | None = None


# The tuned yardstick reads at most eight digits, so even the count stops just short of 10^8.
SIZES = {
    "contest": Size({"dictator": 200_000, "meow": 100_000}, 10**6, 61),
    "large": Size({"dictator": 10**7, "meow": 10**7}, 10**8 - 1, 5),
    "huge": Size({"dictator": 10**8 - 1, "meow": 10**8 - 1}, 10**8 - 1, 3, "random"),
}


@dataclass
class Cost:
    wall_ms: float
    cpu_ms: float
    peak_mib: float


def build(source: str, folder: Path, *flags: str) -> str:
    program = folder / Path(source).stem
    compiler = "gcc" if source.endswith(".c") else "g++"
    subprocess.run([compiler, *flags, "-o", program, HERE / source], check=True)
    return str(program)


def run(command: list[str], source: Path, sink: Path) -> Cost:
    """The peak is never less than this script's own, about 15 MiB."""
    sink.unlink(missing_ok=True)
    files = [
        (os.POSIX_SPAWN_OPEN, 0, source, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, sink, os.O_WRONLY | os.O_CREAT, 0o644),
    ]
    start = time.perf_counter()
    child = os.posix_spawn(command[0], command, os.environ, file_actions=files)
    _, status, usage = os.wait4(child, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return Cost(wall * 1e3, (usage.ru_utime + usage.ru_stime) * 1e3, usage.ru_maxrss / 1024)


def race(runners: dict[str, list[str]], source: Path, rounds: int, sinks: Path) -> dict[str, Cost]:
    """Runs them in turn, in both orders, so that a change in the machine's load hits all alike."""
    costs: dict[str, list[Cost]] = {name: [] for name in runners}
    for turn in range(rounds):
        for name in reversed(runners) if turn % 2 else runners:
            costs[name].append(run(runners[name], source, sinks / name))
    filecmp.clear_cache()
    if not filecmp.cmp(sinks / "upruns", sinks / "tuned", shallow=False):
        sys.exit("the answers differ")
    return {
        name: Cost(
            statistics.median(cost.wall_ms for cost in runs),
            statistics.median(cost.cpu_ms for cost in runs),
            max(cost.peak_mib for cost in runs),
        )
        for name, runs in costs.items()
    }


def race_all(size: Size, work: Path, sinks: Path) -> list[chart.Row]:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=HERE.parent, check=True)
    upruns = str(HERE.parent / "target/release/upruns")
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
        with open(work / "input", "wb") as source:
            numbers = map(str, (size.counts[problem], size.largest_value))
            subprocess.run([shapes, problem, shape, *numbers], stdout=source, check=True)
        runners = {
            "floor": [floor],
            "tuned": [tuned, problem],
            "upruns": [upruns, "solve", problem],
        }
        least, theirs, ours = race(runners, work / "input", size.rounds, sinks).values()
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
