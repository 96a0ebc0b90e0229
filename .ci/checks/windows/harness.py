"""Runs the `upruns` that is on the PATH, in a folder of each test's own that holds `a.in`."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

UPRUNS = shutil.which("upruns") or "upruns"
ROOT = Path(__file__).parents[3]


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder, self.temporary = self.new_folder(), self.new_folder()
        self.variables = os.environ | {"TMP": str(self.temporary)}
        (self.folder / "a.in").write_text("1\n1\n")

    def new_folder(self) -> Path:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def upruns(self, words: str, *more: str | Path) -> subprocess.CompletedProcess[str]:
        """A run, which must leave no temporary file."""
        command = [UPRUNS, *words.split(), *more]
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.variables,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(list(self.temporary.iterdir()), [])
        return done

    def report(self, words: str, *more: str | Path) -> Any:
        done = self.upruns(f"test --json {words}", *more)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return json.loads(done.stdout)
