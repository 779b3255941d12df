"""The checking ratios of docs/performance.md, on Linux. It needs no display.

Name another build of hanoi as the argument to compare time and memory with that too.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import HERE, RELEASE, Command, compare, peak_megabytes, run

HANOI: Path = RELEASE / "hanoi"
DISKS: int = 21
MOVES: int = 2**DISKS - 1


def solved(path: Path, *flags: str) -> Path:
    with path.open("wb") as out:
        subprocess.run([HANOI, "solve", *flags], stdout=out, check=True)
    return path


def measure(command: Command) -> tuple[float, float]:
    return *run(command), peak_megabytes(command)


def main(scratch: Path) -> None:
    sentences, loop = solved(scratch / "sentences.txt", f"--disks={DISKS}"), scratch / "loop"
    check: Command = [HANOI, "check", sentences]
    subprocess.run(["cc", "-O2", "-o", loop, HERE / "checking.c"], check=True)
    counts = int(subprocess.check_output([loop, sentences])), json.loads(subprocess.check_output([*check, "--json"]))["moves"]
    if counts != (MOVES, MOVES):
        raise SystemExit(f"the two programs read {counts} moves, not {MOVES}")
    compare([f"{MOVES:,} sentences, ms: hanoi / C"], 9, lambda: run(check), lambda: run([loop, sentences]))
    for other in sys.argv[1:]:
        compare(["the same, ms: hanoi / other build", "peak memory, MB: hanoi / other build"], 3, lambda: measure(check), lambda: measure([other, *check[1:]]))

    larger: Command = [HANOI, "check", solved(scratch / "larger.txt", f"--disks={DISKS + 3}")]
    compare(["eight times the moves, ms", "eight times the moves, peak MB"], 3, lambda: measure(larger), lambda: measure(check))

    four_pegs = solved(scratch / "four.txt", "--rules=four-pegs", "--disks=12")
    one: Command = [HANOI, "check", "--rules=four-pegs", four_pegs]
    compare(["four pegs, 12 disks, ms: ten files / one"], 9, lambda: run(one + [four_pegs] * 9), lambda: run(one))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
