"""The site's size and its time to a playable board, against a one-label eframe page.

Run it after assets/packaging/web.sh, with the Python that has Playwright.
"""

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/browser"))
from playwright.sync_api import Browser, sync_playwright  # noqa: E402
from serving import Server  # noqa: E402
from site_under_test import chromium  # noqa: E402

TARGET: Path = Path(os.environ.get("CARGO_TARGET_DIR", "target"))
TRIPLE: str = "wasm32-unknown-unknown"
ROUNDS: int = 11
EMPTY_PAGE: str = """<!doctype html><canvas id="canvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>
<script type="module">import start from "./empty_window.js"; start();</script>"""
# Either page is ready when the task that first draws has ended.
FIRST_FRAME: str = """for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const draw = kind.prototype.drawElements;
  kind.prototype.drawElements = function (...given) {
    queueMicrotask(() => (window.drawn ??= performance.now()));
    draw.apply(this, given);
  };
}"""


def build_empty(folder: Path, *flags: str) -> None:
    build = ["cargo", "build", "--quiet", "--profile", "web", "--target", TRIPLE, "--example", "empty_window", *flags]
    subprocess.run(build, check=True)
    bind = ["wasm-bindgen", "--target", "web", "--no-typescript", "--remove-name-section", "--out-dir", folder]
    subprocess.run([*bind, TARGET / TRIPLE / "web/examples/empty_window.wasm"], check=True)
    (folder / "index.html").write_text(EMPTY_PAGE)


def gzipped_kb(folder: Path) -> float:
    return sum(len(gzip.compress(path.read_bytes())) for path in folder.rglob("*") if path.is_file()) / 1000


def first_frame_ms(browser: Browser, address: str) -> float:
    with browser.new_context(viewport={"width": 1200, "height": 760}) as context:
        context.add_init_script(FIRST_FRAME)
        page = context.new_page()
        page.goto(address)
        return page.wait_for_function("() => window.drawn", polling=200).json_value()


def report(what: str, unit: str, figures: dict[str, float]) -> None:
    for name in list(figures)[1:]:
        ratio = figures["hanoi"] / figures[name]
        verdict = "ok" if ratio <= 1.5 else "MISSED"
        print(f"{what}, against {name}: {figures['hanoi']:.0f} {unit}, {figures[name]:.0f} {unit}, {ratio:.2f}× (at most 1.5×) {verdict}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root, names = Path(scratch), ["hanoi", "default-fonts", "one-typeface"]
        shutil.copytree(TARGET / "packages/web", root / "hanoi")
        build_empty(root / "default-fonts", "--features", "eframe/default_fonts")
        build_empty(root / "one-typeface")
        report("gzipped size", "kB", {name: gzipped_kb(root / name) for name in names})
        server, browser = Server(root), chromium(playwright)
        rounds = [[first_frame_ms(browser, f"{server.address}{name}/") for name in names] for _ in range(ROUNDS)]
        report("time to the first frame", "ms", dict(zip(names, map(statistics.median, zip(*rounds)))))


if __name__ == "__main__":
    main()
