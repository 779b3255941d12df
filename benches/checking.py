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


def against_c(wording: str, path: Path, loop: Path) -> None:
    check: Command = [HANOI, "check", path]
    counts = int(subprocess.check_output([loop, wording, path])), json.loads(subprocess.check_output([*check, "--json"]))["moves"]
    if counts != (MOVES, MOVES):
        raise SystemExit(f"the two programs read {counts} moves, not {MOVES}")
    compare([f"{MOVES:,} moves as {wording}, ms: hanoi / C"], 9, lambda: run(check), lambda: run([loop, wording, path]))


def main(scratch: Path) -> None:
    sentences, loop = solved(scratch / "sentences.txt", f"--disks={DISKS}"), scratch / "loop"
    subprocess.run(["cc", "-O2", "-o", loop, HERE / "checking.c"], check=True)
    lines = sentences.read_text().splitlines(keepends=True)
    steps = scratch / "steps.txt"
    steps.write_text("".join(f"Step {step}: {line}" for step, line in enumerate(lines, 1)))
    table = solved(scratch / "table.csv", f"--disks={DISKS}", "--format=csv")
    for wording, path in [("sentences", sentences), ("steps", steps), ("csv", table)]:
        against_c(wording, path, loop)

    # The last move goes by way of B, so that the whole list must be searched for the waste.
    detour = scratch / "detour.txt"
    detour.write_text("".join(lines[:-1]) + "Move disk 1 from peg A to peg B\nMove disk 1 from peg B to peg C\n")
    del lines
    check: Command = [HANOI, "check", sentences]
    compare(["one extra move, ms: with / without"], 9, lambda: run([HANOI, "check", detour]), lambda: run(check))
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
