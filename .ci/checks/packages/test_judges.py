"""The judges' own tools must give each example submission what the table says."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from exports import Row, export

TOOLS = Path(os.environ["UPRUNS_TOOLS"])
ACCEPTED = Row(100, "accepted")
VERDICTS = {
    "AC": "accepted",
    "WA": "wrong answer",
    "TLE": "time limit",
    "RTE": "runtime error",
}
# DMOJ's name for each language, and the seconds that `upruns test` allows it.
DMOJ_LANGUAGES = {".cpp": ("CPP17", 1), ".py": ("PY3", 3)}


def program(name: str) -> Path:
    return Path(shutil.which(name) or name).resolve(strict=True)


class Judges(unittest.TestCase):
    def export(self, problem: str, package_format: str) -> dict[Path, Row]:
        """Writes `self.package`, and returns what each of its submissions should get."""
        work = Path(self.enterContext(tempfile.TemporaryDirectory()))
        table = export(problem, package_format, work)
        self.package = work / problem
        expected = {
            path: ACCEPTED if path.parent.name == "accepted" else table[path.stem]
            for path in sorted(self.package.glob("submissions/*/*"))
        }
        verdicts = {row.verdict for row in expected.values()}
        self.assertLessEqual({"accepted", "wrong answer", "time limit"}, verdicts)
        return expected

    def tool(self, *command: str | Path) -> str:
        """Runs a command in the package's folder, and returns all that it prints."""
        done = subprocess.run(
            command, cwd=self.package, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.assertEqual(done.returncode, 0, done.stdout)
        return re.sub(r"\x1b\[[\d;]*\w", "", done.stdout)

    def problemtools(self, problem: str, warnings: str) -> None:
        expected = self.export(problem, "kattis")
        sources = self.package.glob("**/*.cpp")
        self.tool("g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", *sources)
        log = self.tool(TOOLS / "problemtools/bin/verifyproblem", self.package)
        self.assertIn(f"{problem} tested: 0 errors, {warnings}", log)
        scores = dict(re.findall(r"^ +(\S+) .* (\d+) +[\d.]+s$", log, re.MULTILINE))
        self.assertEqual(scores, {path.name: str(row.score) for path, row in expected.items()}, log)

    def bapctools(self, problem: str) -> None:
        expected = self.export(problem, "kattis-2025")
        bt = TOOLS / "bapctools/bin/bt"
        self.tool(bt, "validate", "--no-bar")
        self.tool(bt, "pdf", "--no-bar")
        log = self.tool(bt, "run", "-G", "--no-bar")
        found = re.findall(r"^\w+/(\S+): +([A-Z]+) ", log, re.MULTILINE)
        verdicts = {name: VERDICTS[code] for name, code in found}
        self.assertEqual(verdicts, {path.name: row.verdict for path, row in expected.items()}, log)

    def dmoj(self, problem: str) -> None:
        expected = self.export(problem, "dmoj")
        init = (self.package / "init.yml").read_text()
        points = [int(number) for number in re.findall(r"points: (\d+)", init)]
        config = self.package.with_name("judge.yml")
        config.write_text(
            f"problem_storage_globs: [{self.package}]\n"
            f"runtime: {{g++17: {program('g++')}, python3: {program('/usr/bin/python3')}}}\n"
        )
        for path, row in expected.items():
            language, seconds = DMOJ_LANGUAGES[path.suffix]
            log = self.tool(
                *(TOOLS / "dmoj/bin/dmoj-cli", "-c", config, "-e", language, "--skip-self-test"),
                *("--", "submit", problem, language, path, "-tl", str(seconds), "-ml", "262144"),
            )
            # It prints no score: a batch gives its points if every test in it is accepted.
            batches = [re.findall(r"Test case +\d+ (\S+)", it) for it in log.split("Batch #")[1:]]
            self.assertEqual(len(batches), len(points), log)
            score = sum(it for it, codes in zip(points, batches, strict=True) if {*codes} == {"AC"})
            first = next((code for codes in batches for code in codes if code != "AC"), "AC")
            self.assertEqual(Row(score, VERDICTS.get(first, first)), row, f"{path.name}\n{log}")

    def test_problemtools_dictator(self) -> None:
        self.problemtools("dictator", "0 warnings")

    def test_problemtools_meow(self) -> None:
        # Its licence is unknown.
        self.problemtools("meow", "1 warning")

    def test_bapctools_dictator(self) -> None:
        self.bapctools("dictator")

    def test_bapctools_meow(self) -> None:
        self.bapctools("meow")

    def test_dmoj_dictator(self) -> None:
        self.dmoj("dictator")

    def test_dmoj_meow(self) -> None:
        self.dmoj("meow")
