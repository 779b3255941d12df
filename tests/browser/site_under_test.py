"""Drives Chromium on the site."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, Playwright

Point = tuple[float, float]
QUIET: list[str] = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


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


def drop(page: Page, *paths: Path) -> None:
    """As from a file manager, so that a folder is one too."""
    tools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ["dragEnter", "dragOver", "drop"]:
        tools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
