"""Devices, pipes and files, as Windows has them."""

import os
import subprocess

from harness import UPRUNS, Case


class Files(Case):
    def test_nul_takes_any_result(self) -> None:
        for words in [
            "solve dictator a.in -o NUL",
            "explain dictator a.in --svg nul",
            "submission meow -o NUL",
            "statement meow --html NUL",
        ]:
            done = self.upruns(words)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(os.listdir(self.folder), ["a.in"])

    def test_no_package_replaces_nul(self) -> None:
        self.assertIn("it already exists", self.upruns("package meow --format hydro -o NUL").stderr)

    def test_a_file_is_replaced_by_its_own_answer(self) -> None:
        file = self.folder / "输入.txt"
        file.write_text("3\n2 3 1\n", "utf-16")
        self.assertIn("is read by this call", self.upruns("solve meow -o", file, file).stderr)
        self.assertEqual(self.upruns("solve meow --force -o", file, file).stderr, "")
        self.assertEqual(file.read_bytes(), b"1 3 2\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.in", file.name])

    def test_a_pipe_may_be_long_and_may_close_early(self) -> None:
        generate = [UPRUNS, "generate", "meow", "--shape", "rising", "-n", "2000000"]
        solve = [UPRUNS, "solve", "meow"]
        with (
            subprocess.Popen(generate, stdout=subprocess.PIPE) as first,
            subprocess.Popen(solve, stdin=first.stdout, stdout=subprocess.PIPE) as second,
        ):
            assert second.stdout
            self.assertEqual(second.stdout.read(6), b"1 2 3 ")
        self.assertEqual((first.returncode, second.returncode), (0, 0))
