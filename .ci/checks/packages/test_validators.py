"""The packaged validators, built as a judge builds them, on good and bad files."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from exports import UPRUNS, export

ACCEPT, REJECT = 42, 43


def listing(values: list[int]) -> bytes:
    return f"{len(values)}\n{' '.join(map(str, values))}\n".encode()


MALFORMED = [
    *(b"", b"\n", b"0\n\n", b"2\n", b"2\n1\n", b"1\n1 1\n", b"2 1 2\n", b"2\n1\n2\n"),
    *(b"2\n1 2", b"2\n1 2\n\n", b"2\n1 2 \n", b"2\n1  2\n", b"2\n1\t2\n", b" 2\n1 2\n"),
    *(b"2\r\n1 2\r\n", b"\xef\xbb\xbf1\n1\n", b"1\n1\n\0", b"1\n1\xff\n"),
    *(b"01\n1\n", b"1\n01\n", b"1\n+1\n", b"1\n-1\n", b"1\n0\n", b"1\n1.0\n", b"1\nx\n"),
    *(b"1\n4294967297\n", b"1\n18446744073709551617\n"),
]

# A problem, a group's arguments, a list that just fits and one that just does not.
LIMITS = [
    ("dictator", [], [1] * 200_000, [1] * 200_001),
    ("dictator", [], [1_000_000], [1_000_001]),
    ("dictator", ["max_n=100"], [1] * 100, [1] * 101),
    ("dictator", ["max_value=2"], [1, 2], [1, 3]),
    ("meow", [], list(range(1, 100_001)), list(range(1, 100_002))),
    ("meow", [], [2, 1], [3, 1]),
    ("meow", [], [2, 3, 1], [2, 3, 2]),
    ("meow", ["max_n=3"], [1, 2, 3], [1, 2, 3, 4]),
    ("meow", ["valley"], [3, 1, 2], [1, 3, 2]),
    ("meow", ["valley"], [3, 2, 1], [2, 3, 1]),
]

# For the first sample, whose answer is 5 / 3 4 / 1.
RIGHT = [
    *(b"5\n3 4\n1\n", b"5\n3 4\n1", b"5 \n3 4 \n1 \n", b" 5\n3 \t 4\n1\n\n \n"),
    *(b"5\r\n3 4\r\n1\r\n", b"\xef\xbb\xbf5\n3 4\n1\n"),
]
WRONG = [
    *(b"", b"5 3 4 1\n", b"5 3\n4\n1\n", b"5\n3\n4\n1\n", b"\n5\n3 4\n1\n", b"5\n\n3 4\n1\n"),
    *(b"5\n3 4\n", b"5\n3 4\n1\n1\n", b"5\n3 4\n1 1\n", b"5\n4 3\n1\n", b"5\n34\n1\n"),
    *(b"05\n3 4\n1\n", b"+5\n3 4\n1\n", b"5\n3 4\n1\0\n", b"5\r3 4\r1\r", b"\xef5\n3 4\n1\n"),
    b"5" * 5_000_000,
]


class Validators(unittest.TestCase):
    work: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.work = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        packages = cls.work / "packages"
        packages.mkdir()
        for problem in ("dictator", "meow"):
            export(problem, "kattis", packages)
        sources = {
            "dictator": "dictator/input_validators/limits/validate_input.cpp",
            "meow": "meow/input_validators/limits/validate_input.cpp",
            "lines": "dictator/output_validators/lines/validate_output.cpp",
        }
        for name, source in sources.items():
            flags = [
                "-O1",
                "-fsanitize=undefined",
                "-fno-sanitize-recover",
                "-D_GLIBCXX_ASSERTIONS",
            ]
            subprocess.run(["g++", *flags, "-o", cls.work / name, packages / source], check=True)

    def status(self, program: str, arguments: list[str], text: bytes) -> int:
        command = [str(self.work / program), *arguments]
        return subprocess.run(command, input=text, capture_output=True).returncode

    def test_malformed_inputs_are_rejected(self) -> None:
        for problem in ("dictator", "meow"):
            for text in MALFORMED:
                self.assertEqual(self.status(problem, [], text), REJECT, (problem, text))

    def test_each_limit_is_exact(self) -> None:
        for problem, arguments, fits, breaks in LIMITS:
            statuses = [self.status(problem, arguments, listing(case)) for case in (fits, breaks)]
            self.assertEqual(statuses, [ACCEPT, REJECT], (problem, arguments, breaks[:5]))

    def test_a_mistyped_argument_is_no_verdict(self) -> None:
        self.assertEqual(self.status("meow", ["valey"], listing([1])), 1)

    def test_outputs_are_judged_as_upruns_check_judges_them(self) -> None:
        sample = self.work / "packages/dictator/data/sample/1"
        arguments = [f"{sample}.in", f"{sample}.ans", f"{self.work}/"]
        output, message = self.work / "output", self.work / "judgemessage.txt"
        for text in RIGHT + WRONG:
            message.unlink(missing_ok=True)
            output.write_bytes(text)
            check = [UPRUNS, "check", "dictator", f"{sample}.in", str(output)]
            outcome = (
                self.status("lines", arguments, text),
                message.exists(),
                subprocess.run(check, capture_output=True).returncode,
            )
            expected = (ACCEPT, False, 0) if text in RIGHT else (REJECT, True, 1)
            self.assertEqual(outcome, expected, text[:40])
