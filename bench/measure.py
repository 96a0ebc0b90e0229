"""Builds the programs, and times them as whole processes."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent


@dataclass
class Bench:
    """What every measurement works with."""

    upruns: str
    # The program that writes the inputs.
    shapes: str
    # The folder for other programs.
    programs: Path
    # The folder for inputs and answers. It is in memory, so that no disk is measured.
    files: Path


@dataclass
class Runner:
    command: list[str]
    source: Path
    # The cores that it may use, if not all.
    cores: set[int] | None = None


@dataclass
class Cost:
    wall_ms: float
    cpu_ms: float
    peak_mib: float


def build_upruns() -> str:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=HERE.parent, check=True)
    return str(HERE.parent / "target/release/upruns")


def build(source: str, folder: Path, *flags: str) -> str:
    program = folder / Path(source).stem
    compiler = "gcc" if source.endswith(".c") else "g++"
    subprocess.run([compiler, *flags, "-o", program, HERE / source], check=True)
    return str(program)


def write_input(shapes: str, name: str, count: int, largest: int, path: Path) -> Path:
    """`name` is a line of what the program `shapes` lists."""
    with open(path, "wb") as file:
        subprocess.run([shapes, *name.split(), str(count), str(largest)], stdout=file, check=True)
    return path


def run(runner: Runner, sink: Path) -> Cost:
    """The peak is never less than this script's own, about 15 MiB."""
    sink.unlink(missing_ok=True)
    files = [
        (os.POSIX_SPAWN_OPEN, 0, runner.source, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, sink, os.O_WRONLY | os.O_CREAT, 0o644),
    ]
    all_cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, runner.cores or all_cores)
    start = time.perf_counter()
    child = os.posix_spawn(runner.command[0], runner.command, os.environ, file_actions=files)
    _, status, usage = os.wait4(child, 0)
    wall = time.perf_counter() - start
    os.sched_setaffinity(0, all_cores)
    if status:
        sys.exit(f"{' '.join(runner.command)} failed")
    return Cost(wall * 1e3, (usage.ru_utime + usage.ru_stime) * 1e3, usage.ru_maxrss / 1024)


def compare(runners: dict[str, Runner], rounds: int, sinks: Path) -> list[Cost]:
    """Each runner's medians. Its last output stays in `sinks`, under its name.

    They run in turn, in both orders, so that a change in the machine's load hits all alike.
    """
    costs: dict[str, list[Cost]] = {name: [] for name in runners}
    for turn in range(rounds):
        for name in reversed(runners) if turn % 2 else runners:
            costs[name].append(run(runners[name], sinks / name))
    return [
        Cost(
            statistics.median(cost.wall_ms for cost in runs),
            statistics.median(cost.cpu_ms for cost in runs),
            max(cost.peak_mib for cost in runs),
        )
        for runs in costs.values()
    ]


def table(header: list[str], rows: list[list[str]]) -> str:
    """A Markdown table whose columns after the first hold numbers."""
    lines = [f"| {' | '.join(cells)} |" for cells in [header, *rows]]
    lines.insert(1, "|---|" + "--:|" * (len(header) - 1))
    return "\n".join(lines)
