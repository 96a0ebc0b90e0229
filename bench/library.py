"""Runs the library's criterion benchmarks, and puts their results in tables."""

import os
import re
import subprocess
from collections import defaultdict

import chart
from measure import HERE, table

RESULT = re.compile(r"^test ([^/\n]+)/(.+?) \.\.\. bench: +([\d,]+) ns/iter", re.MULTILINE)
# The groups whose names start so are each one shape of input for the longest subsequence.
SHAPE_PREFIX = "longest increasing, "


def library() -> str:
    command = ["cargo", "bench", "--quiet", "-p", "upruns", "--", "--output-format", "bencher"]
    # Most programs that use the library are built without link-time optimisation.
    environment = {**os.environ, "CARGO_PROFILE_BENCH_LTO": "false"}
    return tables(subprocess.check_output(command, cwd=HERE.parent, env=environment, text=True))


def tables(output: str) -> str:
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for group, function, nanoseconds in RESULT.findall(output):
        milliseconds = int(nanoseconds.replace(",", "")) / 1e6
        groups[group][f"`{function}`"] = chart.milliseconds(milliseconds)

    algorithms = [[function, time] for function, time in groups.pop("algorithms").items()]
    functions = next(iter(groups.values()))
    shapes = [[name.removeprefix(SHAPE_PREFIX), *times.values()] for name, times in groups.items()]
    return f"{table(['function', 'ms'], algorithms)}\n\n{table(['input', *functions], shapes)}"
