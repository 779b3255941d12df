"""The whole-process ratios of docs/performance.md, on Linux. Run it inside .ci/desktop."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

HERE: Path = Path(__file__).parent
RELEASE: Path = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target")) / "release"
Command = list[str | Path]


def status(pid: int, field: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def open_window(program: Path) -> tuple[subprocess.Popen[bytes], float]:
    """Returns once the window manager shows the window. eframe hides it until its first frame is drawn."""
    # The last window must be gone first: -spy misses a change that comes while it starts.
    while b"0x" in subprocess.check_output(["xprop", "-root", "_NET_CLIENT_LIST"]):
        time.sleep(0.01)
    with subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE, text=True) as watch:
        watch.stdout.readline()
        began = time.perf_counter()
        process = subprocess.Popen([program])
        while "0x" not in watch.stdout.readline():
            pass
        watch.kill()
        return process, time.perf_counter() - began


def start_up(program: Path) -> tuple[float]:
    process, seconds = open_window(program)
    time.sleep(0.25)
    process.kill()
    process.wait()
    return (seconds * 1e3,)


def settled_memory(program: Path) -> tuple[float]:
    process, _ = open_window(program)
    time.sleep(1.5)
    kilobytes = status(process.pid, "VmRSS")
    process.kill()
    process.wait()
    return (kilobytes / 1024,)


def run(command: Command) -> tuple[float]:
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return ((time.perf_counter() - began) * 1e3,)


def peak_megabytes(command: Command) -> float:
    report = subprocess.run(["/usr/bin/time", "-q", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if report.returncode != 0:
        raise SystemExit(f"{command} ended with status {report.returncode}: {report.stderr}")
    return int(report.stderr) * 1024 / 1e6


def compare(names: list[str], rounds: int, *measures: Callable[[], tuple[float, ...]]) -> None:
    """Runs the two in turns, and prints the medians of each figure."""
    ours, theirs = zip(*([measure() for measure in measures] for _ in range(rounds)))
    for index, name in enumerate(names):
        a, b = (statistics.median(figures[index] for figures in side) for side in (ours, theirs))
        print(f"{name:<52} {a:9.1f} {b:9.1f} {a / b:7.2f}×")


def speed_play(hanoi: Path) -> None:
    """What a running clock costs with hands off, over all the threads that software OpenGL uses."""
    (Path(os.environ["XDG_CONFIG_HOME"]) / "hanoi").mkdir(parents=True, exist_ok=True)
    (Path(os.environ["XDG_CONFIG_HOME"]) / "hanoi/settings.json").write_text('{"format": "hanoi-settings", "version": 1, "speed_play": true}')
    process, _ = open_window(hanoi)

    def spent() -> tuple[float, int]:
        ticks = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(Path(f"/proc/{process.pid}/io").read_text().split()[11])

    subprocess.run(["xdotool", "sleep", "1", "key", "r", "f", "sleep", "1"], check=True)
    before = spent()
    time.sleep(10)
    seconds, written = (after - earlier for after, earlier in zip(spent(), before))
    print(f"speed play with hands off: {seconds / 10:.2f} of a core, {written} bytes written in 10 s")
    process.kill()
    process.wait()


def main() -> None:
    hanoi, empty = RELEASE / "hanoi", RELEASE / "examples/empty_window"
    # Russian has the longest catalogue, and Japanese a font of its own. English comes last, and stays.
    for language in ["ru", "ja", "en"]:
        os.environ["LANGUAGE"] = language
        # One start can take twice as long as the next, so a steady median needs many.
        compare([f"to a visible window in {language}, ms: hanoi / empty"], 101, lambda: start_up(hanoi), lambda: start_up(empty))
        compare([f"resident memory in {language}, MiB: hanoi / empty"], 5, lambda: settled_memory(hanoi), lambda: settled_memory(empty))

    process, _ = open_window(hanoi)
    time.sleep(2)
    before = status(process.pid, "voluntary_ctxt_switches")
    time.sleep(10)
    print("wake-ups of the window's thread in 10 s at rest:", status(process.pid, "voluntary_ctxt_switches") - before)
    process.kill()
    process.wait()

    speed_play(hanoi)

    with tempfile.TemporaryDirectory() as scratch:
        textbook = Path(scratch) / "recursive"
        subprocess.run(["cc", "-O2", "-o", textbook, HERE / "recursive.c"], check=True)
        if subprocess.check_output([textbook, "15"]) != subprocess.check_output([hanoi, "solve", "--disks=15"]):
            raise SystemExit("the two programs print different things")
        compare(["24 disks to the null device, ms: C / hanoi"], 9, lambda: run([textbook, "24"]), lambda: run([hanoi, "solve", "--disks=24"]))
    # The hint is for a muddle, since a tower needs no distance table.
    for arguments in ["solve --disks=10", "solve --disks=24", "hint --position=ABCDABCDABCD --rules=four-pegs"]:
        print(f"peak memory of hanoi {arguments}: {peak_megabytes([hanoi, *arguments.split()]):.1f} MB")


if __name__ == "__main__":
    main()
