"""Programs that misbehave get their verdict, and leave nothing behind."""

import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from harness import UPRUNS, Case

SOURCE = Path(__file__).with_name("unruly.c")


class Limits(Case):
    program: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.program = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "unruly.exe"
        subprocess.run(["gcc", SOURCE, "-o", cls.program], check=True)

    def setUp(self) -> None:
        super().setUp()
        self.pids = self.new_folder()
        self.variables["PIDS"] = str(self.pids)

    def assert_all_gone(self) -> None:
        files = list(self.pids.iterdir())
        self.assertTrue(files)
        for file in files:
            file.unlink()

    def judged(self, options: str, habit: str) -> Any:
        report = self.report(f"meow --input a.in {options} --", self.program, habit)
        self.assert_all_gone()
        return report

    def test_each_habit_gets_its_verdict(self) -> None:
        roomy = "--time-limit 20 --memory-limit 64"
        for options, habit, verdict in [
            ("--time-limit 1", "spins", "time-limit"),
            ("--time-limit 1", "sleeps", "time-limit"),
            ("--time-limit 1", "lingers", "time-limit"),
            (roomy, "floods", "output-limit"),
            (roomy, "eats", "memory-limit"),
            (roomy, "delegates", "memory-limit"),
            (roomy, "shares-out", "memory-limit"),
            (roomy, "reserves", "accepted"),
            (roomy, "escapes", "accepted"),
        ]:
            with self.subTest(habit):
                self.assertEqual(self.judged(options, habit)["verdict"], verdict)

    def test_time_and_memory_are_measured(self) -> None:
        report = self.judged("--time-limit 1", "nibbles")
        self.assertIn(report["time_ms"], range(1_500, 2_000))
        self.assertIn(report["memory_kib"], range(24 << 10, 48 << 10))

    def test_a_crash_is_named(self) -> None:
        for habit, name in [
            ("strays", "an access violation (0xC0000005)"),
            ("recurses", "a stack overflow (0xC00000FD)"),
            ("divides", "a division by zero (0xC0000094)"),
            ("traps", "an illegal instruction (0xC000001D)"),
            ("exits", "exit code: 3"),
        ]:
            with self.subTest(habit):
                done = self.upruns("test meow --input a.in --time-limit 20 --", self.program, habit)
                self.assertIn(f"ended with an error ({name})", done.stdout)

    def test_a_source_gets_a_stack_as_large_as_the_memory_limit(self) -> None:
        settings = f'#define HABIT "dives"\n#define PIDS "{self.pids.as_posix()}"\n'
        (self.folder / "dives.c").write_text(settings + SOURCE.read_text())
        options = "meow --input a.in --time-limit 20"
        self.assertEqual(self.report(options, "dives.c")["verdict"], "accepted")
        self.assertEqual(self.judged("--time-limit 20", "dives")["verdict"], "runtime-error")

    def test_every_process_ends_when_upruns_is_killed(self) -> None:
        command = [
            UPRUNS,
            "test",
            "meow",
            "--time-limit",
            "100",
            "--",
            str(self.program),
            "lingers",
        ]
        with subprocess.Popen(command, env=self.variables) as upruns:
            while len(list(self.pids.iterdir())) < 3:
                self.assertIsNone(upruns.poll())
                time.sleep(0.05)
            # What `assert_all_gone` relies on.
            self.assertRaises(PermissionError, self.assert_all_gone)
            upruns.kill()
        for _ in range(600):
            try:
                return self.assert_all_gone()
            except PermissionError:
                time.sleep(0.05)
        self.fail("a process lives on")
