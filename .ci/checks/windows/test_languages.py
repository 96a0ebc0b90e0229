"""Real compilers are found and used, and the replay command works in cmd."""

import csv
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from harness import ROOT, Case

# With a variable that is set, and all that means something to cmd and may be in a name.
ODD_NAME = "a b&echo %OS% ^(c);d,e='f'!"
WRONG_C = ROOT / "docs/examples/meow.c"


class Languages(Case):
    def replayed(self, failure: Any) -> str:
        line = failure["replay"]
        return subprocess.check_output(
            line, shell=True, cwd=self.folder, env=self.variables
        ).decode()

    def assert_replays(self, failure: Any) -> None:
        self.assertEqual(self.replayed(failure), failure["output"], failure["replay"])

    def test_c_is_shrunk_and_replayed_from_the_command_line(self) -> None:
        failure = self.report("meow --max-n 4 --time-limit 20", WRONG_C)["failure"]
        self.assertEqual((failure["input"], failure["smallest"]), ("4\n4 3 1 2\n", True))
        self.assertEqual(failure["mistake"], "one-neighbour")
        self.assert_replays(failure)

    def test_a_name_stays_text_in_the_replay(self) -> None:
        source, saved = f"{ODD_NAME}.c", f"{ODD_NAME}.in"
        shutil.copy(WRONG_C, self.folder / source)
        (self.folder / saved).write_text("4\n4 3 1 2\n")
        self.assert_replays(self.report("meow --time-limit 20 --input", saved, source)["failure"])

    def test_a_word_stays_text_in_the_replay(self) -> None:
        words = [ODD_NAME, "", 'say "a & b"', "50%", "a\\%OS%", "a b\\", "<|>"]
        command = [sys.executable, "-c", "import sys; print(sys.argv[1:])", *words]
        failure = self.report("meow --time-limit 20 --input a.in --", *command)["failure"]
        self.assertEqual(failure["output"].strip(), str(words))
        self.assert_replays(failure)

    def test_python_has_its_line_named(self) -> None:
        (self.folder / "答案.py").write_text("input()\n1 // 0\n")
        finding = self.report("meow --time-limit 20 --input a.in 答案.py")["findings"][0]
        self.assertEqual((finding["kind"], finding["line"]), ("exception", 2))

    def test_python_is_found_under_either_name_and_the_stores_stub_is_not(self) -> None:
        (self.folder / "a.py").write_text("print(2)")
        arguments = "meow --time-limit 20 --input a.in a.py"
        tools, home = self.new_folder(), Path(sys.executable).parent
        (tools / "stub.c").write_text("int main(void) { return 9009; }")
        subprocess.run(["gcc", tools / "stub.c", "-o", tools / "python3.exe"], check=True)
        self.variables["PATH"] = f"{tools};{home}"
        self.assert_replays(self.report(arguments)["failure"])

        shutil.copy(tools / "python3.exe", tools / "python.exe")
        self.assertIn("needs py or python, which is not", self.upruns(f"test {arguments}").stderr)

        shutil.copy(sys.executable, tools / "py.exe")
        self.variables["PYTHONHOME"] = str(home)
        failure = self.report(arguments)["failure"]
        self.assertEqual(failure["replay"], "py a.py < a.in")
        self.assert_replays(failure)

    def test_java_is_replayed_whatever_its_file_is_called(self) -> None:
        (self.folder / "late").mkdir()
        # An output that changes spares a dozen more starts of the JVM.
        main = (
            'public static void main(String[] a) { System.out.print("at " + System.nanoTime()); }'
        )
        (self.folder / "late/my try.java").write_text(f"public class Clock {{ {main} }}")
        failure = self.report("meow --time-limit 20 --input a.in", "late/my try.java")["failure"]
        self.variables["TEMP"] = str(self.new_folder())
        self.assertRegex(failure["output"] + self.replayed(failure), r"^(at \d+){2}$")

    def test_a_program_gets_none_of_the_users_environment(self) -> None:
        self.variables["TOKEN"] = "secret"
        (self.folder / "a.py").write_text("import os\nprint(os.environ.get('TOKEN'))")
        failure = self.report("meow --time-limit 20 --input a.in a.py")["failure"]
        self.assertEqual(failure["output"].strip(), "None")

    def test_a_class_is_not_graded_unless_it_may_run_unconfined(self) -> None:
        self.upruns("submission meow -o right.cpp")
        done = self.upruns("grade meow . --csv scores.csv")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, r"(?s)WSL.*--unconfined")
        self.assertFalse((self.folder / "scores.csv").exists())

    def test_a_class_is_graded(self) -> None:
        (self.folder / "late").mkdir()
        self.upruns("submission meow -o late/right.cpp")
        (self.folder / "broken.c").write_text("int main(void) { oops; }")
        self.upruns("grade meow . --unconfined --max-n 3 --time-limit 20 --csv scores.csv")
        rows = csv.DictReader((self.folder / "scores.csv").read_text("utf-8-sig").splitlines())
        self.assertEqual(
            [(row["file"], row["score"], row["verdict"]) for row in rows],
            [("broken.c", "0", "compile-error"), ("late\\right.cpp", "100", "accepted")],
        )
