#!/usr/bin/env python3
"""Turns one program's `hanoi test --json` into Gradescope's results.json.

Usage: hanoi test --json -- COMMAND... | gradescope.py [POINTS] > results.json

Each size is worth an equal share of POINTS, which is 10 unless it is given.
"""

import json
import sys
from typing import Any

Json = dict[str, Any]


def results(report: Json, points: float) -> Json:
    share = points / len(report["runs"])
    tests = [
        {
            "name": f"n = {run['disks']}",
            "score": share if run["passed"] else 0,
            "max_score": share,
            "status": "passed" if run["passed"] else "failed",
            "output": run["summary"],
            "output_format": "text",
        }
        for run in report["runs"]
    ]
    passed = sum(run["passed"] for run in report["runs"])
    # As text, so that nothing a program prints is taken for HTML.
    return {"score": points * passed / len(tests), "output": report["feedback"], "output_format": "text", "tests": tests}


def main() -> None:
    lines = sys.stdin.buffer.read().splitlines()
    if len(lines) != 1:
        # With no results.json, Gradescope reports that the autograder failed, and gives no mark.
        raise SystemExit(f"expected one program's line from hanoi test --json, but got {len(lines)}")
    points = float(sys.argv[1]) if len(sys.argv) > 1 else 10.0
    print(json.dumps(results(json.loads(lines[0]), points), indent=2))


if __name__ == "__main__":
    main()
