#!/usr/bin/env python3
"""Measure the figures of docs/speed.md, and print them as Markdown.

Needs Linux, two idle cores, cargo and g++.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import chart
import costs
from library import library
from measure import HERE, Bench, build, build_upruns
from race import SIZES, race

PAGE = HERE.parent / "docs/speed.md"
PICTURE = HERE.parent / "docs/pictures/speed.svg"
# The page's sections of figures. Each stands between two comments that name it.
SECTIONS = ["machine", "contest", "large", "forms", "busy", "library"]
# A race that takes too long, and too much memory, to be on the page.
HUGE = "huge"


def machine() -> str:
    facts = dict(re.findall(r"^(.+?)\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    name = facts.get("model name", "an unnamed processor")
    # A virtual machine often hides the processor's generation from its name.
    if "cpu family" in facts:
        name += f" (family {facts['cpu family']}, model {facts['model']})"
    cores = len(os.sched_getaffinity(0))
    rust = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    gcc = subprocess.check_output(["g++", "-dumpversion"], text=True).strip()
    return f"Measured on {cores} cores of {name}, with Rust {rust} and g++ {gcc}."


def measure(section: str, bench: Bench, draws_chart: bool) -> str:
    if section == "machine":
        return machine()
    if section == "forms":
        return costs.forms(bench)
    if section == "busy":
        return costs.busy(bench)
    if section == "library":
        return library()
    text, rows = race(bench, SIZES[section])
    if section == "large" and draws_chart:
        title = "Wall time in milliseconds, whole process, ten million values"
        PICTURE.write_text(chart.draw(title, rows))
    return text


def write_section(section: str, text: str) -> None:
    start = f"<!-- {section} -->\n"
    end = f"<!-- end of {section} -->\n"
    before, _, rest = PAGE.read_text().partition(start)
    _, found, after = rest.partition(end)
    if not found:
        sys.exit(f"{PAGE} has no section {section}")
    PAGE.write_text(f"{before}{start}\n{text}\n\n{end}{after}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    known = f"{', '.join(SECTIONS)} (all of these by default), or {HUGE}"
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=known)
    parser.add_argument("--write", action="store_true", help="also put them on the page")
    parser.add_argument("--upruns", metavar="PATH", help="measure this command, and build none")
    arguments = parser.parse_args()
    sections = arguments.sections or SECTIONS
    for section in sections:
        if section not in [*SECTIONS, HUGE]:
            parser.error(f"there is no section {section}; choose from {known}")

    upruns = arguments.upruns or build_upruns()
    with (
        tempfile.TemporaryDirectory() as programs,
        tempfile.TemporaryDirectory(dir="/dev/shm") as files,
    ):
        shapes = build("shapes.cpp", Path(programs), "-O2", "-std=c++17")
        bench = Bench(upruns, shapes, Path(programs), Path(files))
        for section in sections:
            text = measure(section, bench, arguments.write)
            print(f"## {section}\n\n{text}\n", flush=True)
            if arguments.write and section != HUGE:
                write_section(section, text)


if __name__ == "__main__":
    main()
