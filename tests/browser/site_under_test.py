"""Serves a built site on a port of its own, and drives Chromium on it."""

import functools
import http.server
import shutil
import threading
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, Playwright

Point = tuple[float, float]
QUIET: list[str] = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Server(http.server.ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


def chromium(playwright: Playwright, *flags: str) -> Browser:
    arguments = [*QUIET, "--enable-unsafe-swiftshader", *flags]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)


def control(page: Page, name: str) -> Locator:
    """The last control whose name is this, or begins with it if it ends in a colon."""
    found = page.locator("#mirror > button").get_by_text(name, exact=not name.endswith(":"))
    return found.last


def centre(page: Page, name: str) -> Point:
    box = control(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle(page: Page) -> None:
    page.evaluate("async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); }")


def click(page: Page, *names: str) -> None:
    for name in names:
        page.mouse.click(*centre(page, name))
        settle(page)


def tap(page: Page, *names: str) -> None:
    for name in names:
        page.touchscreen.tap(*centre(page, name))
        settle(page)


def keys(page: Page, names: str) -> None:
    for name in names.split():
        page.keyboard.press(name)
    settle(page)


def slide(page: Page, *fingers: tuple[Point, Point]) -> None:
    """Each finger goes from one point to another, all together."""
    tools = page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0), *(("touchMove", step / 5) for step in range(1, 6))]:
        points = [{"id": at, "x": a[0] + (b[0] - a[0]) * share, "y": a[1] + (b[1] - a[1]) * share} for at, (a, b) in enumerate(fingers)]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        settle(page)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)
