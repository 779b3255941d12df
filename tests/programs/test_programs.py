"""Tests real Python and C programs, and the Gradescope recipe. HANOI names the program to use."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HANOI = Path(os.environ["HANOI"]).resolve()
GRADING = Path(__file__).parents[2] / "assets/grading"
ENGLISH = os.environ | {"LANGUAGE": "en"}

PYTHON = """
import sys
def hanoi(n, source, target, spare):
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)
hanoi(int(sys.argv[1]), "A", "C", "B")
"""
C = r"""
#include <stdio.h>
void hanoi(int n, int from, int to, int spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("%d -> %d\n", from, to);
    hanoi(n - 1, spare, to, from);
}
int main(void) {
    int n;
    printf("How many disks? ");
    if (scanf("%d", &n) == 1) hanoi(n, 0, 2, 1);
    return 0;
}
"""


class Programs(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def report(self, *command):
        run = subprocess.run([HANOI, "test", "--json", "--sizes=1-4", "--", *command], capture_output=True, env=ENGLISH)
        return json.loads(run.stdout)

    def python(self, source):
        (self.folder / "hanoi.py").write_text(source)
        return self.report("/usr/bin/python3", self.folder / "hanoi.py", "{n}")

    def c(self, source):
        subprocess.run(["cc", "-w", "-x", "c", "-o", self.folder / "hanoi", "-"], input=source, text=True, check=True)
        return self.report(self.folder / "hanoi")

    def assertTold(self, report, first_failure, cause):
        self.assertEqual(report["first_failure"], first_failure)
        self.assertTrue(report["feedback"].startswith(cause), report["feedback"])

    def test_python(self):
        self.assertTold(self.python(PYTHON), None, "Your program is right")
        self.assertTold(self.python(PYTHON.replace("        return\n", "")), 1, "Your base case prints its move but does not return")
        self.assertTold(self.python(PYTHON.replace("n - 1, spare", "n, spare")), 2, "Your recursion goes so deep")
        self.assertTold(self.python(PYTHON + "input(); input()"), 1, "Your program waits for more input")
        self.assertTold(self.python(PYTHON.replace("def ", "de ")), 1, "Your program stops with an error: “SyntaxError")

    def test_c(self):
        self.assertTold(self.c(C), None, "Your program is right")
        self.assertTold(self.c(C.replace("spare, to, from", "spare, from, to")), 2, "Your second recursive call")
        self.assertTold(self.c(C.replace("if (n == 0) return;", "")), 1, "Your program crashes with a segmentation fault")

    def test_the_gradescope_recipe(self):
        for name in ["submission", "results"]:
            (self.folder / name).mkdir()
        shutil.copytree(GRADING, self.folder / "source")
        (self.folder / "source/hanoi").symlink_to(HANOI)
        autograder = shutil.copy(GRADING / "run_autograder", self.folder)

        def graded(source):
            (self.folder / "submission/hanoi.py").write_text(source)
            subprocess.run([autograder], check=True, env=ENGLISH)
            return json.loads((self.folder / "results/results.json").read_text())

        self.assertEqual(graded(PYTHON)["score"], 10)
        results = graded(PYTHON + "assert int(sys.argv[1]) < 8, '<b>big</b>'")
        self.assertEqual(results["score"], 7)
        self.assertEqual([test["status"] for test in results["tests"]], ["passed"] * 7 + ["failed"] * 3)
        self.assertEqual((results["output_format"], "AssertionError: <b>big</b>" in results["output"]), ("text", True))


if __name__ == "__main__":
    unittest.main()
