"""The site's size and its time to a playable board, against a one-label eframe page.

Run it after assets/packaging/web.sh, with the Python that has Playwright.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/browser"))
from playwright.sync_api import Browser, sync_playwright  # noqa: E402
from serving import Server, first_visit_bytes  # noqa: E402
from site_under_test import chromium  # noqa: E402

TARGET: Path = Path(os.environ.get("CARGO_TARGET_DIR", "target"))
TRIPLE: str = "wasm32-unknown-unknown"
ROUNDS: int = 21
EMPTY_PAGE: str = """<!doctype html><canvas id="canvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>
<script type="module">import start from "./empty_window.js"; start();</script>"""
# Either page is ready when the task that first draws has ended.
STOPWATCH: str = """for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = (...given) => instantiate(...given).finally(() => (window.loaded = performance.now()));
}
for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const draw = kind.prototype.drawElements;
  kind.prototype.drawElements = function (...given) {
    queueMicrotask(() => (window.drawn ??= performance.now()));
    draw.apply(this, given);
  };
}"""


class Visit(NamedTuple):
    """Milliseconds from the request until the program is fetched and compiled, and until it has drawn."""

    loaded: float
    drawn: float


def build_empty(folder: Path, *flags: str) -> None:
    build = ["cargo", "build", "--quiet", "--profile", "web", "--target", TRIPLE, "--example", "empty_window", *flags]
    subprocess.run(build, check=True)
    bind = ["wasm-bindgen", "--target", "web", "--no-typescript", "--remove-name-section", "--out-dir", folder]
    subprocess.run([*bind, TARGET / TRIPLE / "web/examples/empty_window.wasm"], check=True)
    (folder / "index.html").write_text(EMPTY_PAGE)


def first_visit(browser: Browser, address: str) -> Visit:
    with browser.new_context(viewport={"width": 1200, "height": 760}) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(address)
        return Visit(*page.wait_for_function("() => window.drawn && [loaded, drawn]", polling=200).json_value())


def verdict(ratio: float) -> str:
    return f"{ratio:.2f}× (at most 1.5×) {'ok' if ratio <= 1.5 else 'MISSED'}"


def report_times(name: str, pairs: list[tuple[Visit, Visit]]) -> None:
    """Ratios are taken within a round, so that a change in the machine's load cancels out."""
    median = statistics.median
    for label, visits in zip(["hanoi", name], zip(*pairs)):
        loaded, drawn = map(median, zip(*visits))
        print(f"{label}: loaded after {loaded:.0f} ms, drawn after {drawn:.0f} ms")
    print(f"time to the first frame, against {name}: {verdict(median(ours.drawn / its.drawn for ours, its in pairs))}")
    floor = median((ours.loaded + its.drawn - its.loaded) / its.drawn for ours, its in pairs)
    print(f"if the board, once loaded, cost no more than the label: {floor:.2f}×")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root, names = Path(scratch), ["hanoi", "default-fonts", "one-typeface"]
        shutil.copytree(TARGET / "packages/web", root / "hanoi")
        build_empty(root / "default-fonts", "--features", "eframe/default_fonts")
        build_empty(root / "one-typeface")
        server, browser = Server(root), chromium(playwright)
        rounds = [{name: first_visit(browser, f"{server.address}{name}/") for name in names} for _ in range(ROUNDS)]
        for tag, size in sorted(first_visit_bytes(root / "hanoi").items()):
            print(f"a first visit in {tag}: {size / 1000:.0f} kB")
        for name in names[1:]:
            ours, its = (first_visit_bytes(root / it)["en"] / 1000 for it in ("hanoi", name))
            print(f"gzipped size, against {name}: {ours:.0f} kB, {its:.0f} kB, {verdict(ours / its)}")
            report_times(name, [(visits["hanoi"], visits[name]) for visits in rounds])


if __name__ == "__main__":
    main()
