"""The cost of `hanoi test` beyond running the programs, for docs/performance.md. It needs no display."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import RELEASE, Command, compare, run

PROGRAMS: int = 100
SIZES: range = range(1, 11)
WORDINGS: list[str] = ["Move disk {n} from {a} to {c}", "{a} -> {c}", "disk {n}: {a} to {c}", "({n}, {a}, {c})"]
SOURCE: str = """import sys
def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print(f"%s")
        hanoi(n - 1, b, c, a)
hanoi(int(sys.argv[1]), "A", "C", "B")
"""


def main(scratch: Path) -> None:
    files = [scratch / f"student{index}.py" for index in range(PROGRAMS)]
    for index, file in enumerate(files):
        file.write_text(SOURCE % WORDINGS[index % len(WORDINGS)])
    calls = scratch / "calls"
    calls.write_text("".join(f"{file} {size}\n" for file in files for size in SIZES))
    test: Command = [RELEASE / "hanoi", "test", "--json", "--each", *files, "--", sys.executable, "{file}", "{n}"]
    xargs: Command = ["xargs", "-a", calls, "-n2", f"-P{len(os.sched_getaffinity(0))}", sys.executable]
    passed = sum(json.loads(line)["passed"] for line in subprocess.check_output(test).splitlines())
    if passed != PROGRAMS:
        raise SystemExit(f"{passed} programs passed, not {PROGRAMS}")
    compare([f"{PROGRAMS} programs at {len(SIZES)} sizes, ms: hanoi / xargs"], 7, lambda: run(test), lambda: run(xargs))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
