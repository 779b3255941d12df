"""Drives the real program from outside: xdotool for its input, AT-SPI for what it shows."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

T = TypeVar("T")
Point = tuple[int, int]
PATIENCE_SECONDS: float = 30


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return found


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout.strip()


def turn_accessibility_on() -> None:
    """AccessKit publishes nothing until the desktop asks for it."""
    wanted = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", wanted, None, 0, -1)


def descendants(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from descendants(child)


class Hanoi:
    """One running window, with its stored files under `home`."""

    def __init__(self, home: Path, *arguments: str, **variables: str) -> None:
        turn_accessibility_on()
        folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CONFIG", "DATA", "STATE")}
        program = Path(os.environ["HANOI"]).resolve()
        self.process = subprocess.Popen([program, *arguments], cwd=home, env=os.environ | folders | variables)
        self.window = wait_for("the window", lambda: xdotool("search", "--onlyvisible", "--pid", self.process.pid))
        self.activate()
        wait_for("the accessibility tree", lambda: len(self.nodes()) > 10)

    def activate(self) -> None:
        xdotool("windowactivate", "--sync", self.window)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def nodes(self) -> list[tuple[str, Atspi.Accessible]]:
        try:
            desktop = Atspi.get_desktop(0)
            desktop.clear_cache()
            apps = (desktop.get_child_at_index(index) for index in range(desktop.get_child_count()))
            ours = [app for app in apps if app and app.get_process_id() == self.process.pid]
            return [(node.get_name() or "", node) for app in ours for node in descendants(app)]
        except GLib.Error:
            # The tree changed while it was being read.
            return []

    def see(self, start: str) -> Atspi.Accessible:
        """The last node whose name starts with these words."""
        try:
            return wait_for(repr(start), lambda: [node for name, node in self.nodes() if name.startswith(start)])[-1]
        except AssertionError as error:
            raise AssertionError(f"{error} among {[name for name, _ in self.nodes() if name]}") from None

    def centre(self, start: str) -> Point:
        box = self.see(start).get_extents(Atspi.CoordType.WINDOW)
        return box.x + box.width // 2, box.y + box.height // 2

    def pointing(self, at: Point) -> list[object]:
        return ["mousemove", "--window", self.window, *at]

    def click(self, start: str) -> None:
        xdotool(*self.pointing(self.centre(start)), "click", 1)

    def flick(self, *moves: tuple[Point, Point]) -> None:
        """As fast as the X server takes them."""
        xdotool(*(word for a, b in moves for word in [*self.pointing(a), "mousedown", 1, *self.pointing(b), "mouseup", 1]))

    def keys(self, names: str) -> None:
        xdotool("key", "--delay", 2, *names.split())

    def screenshot(self, path: Path) -> None:
        subprocess.run(["scrot", "--focused", "--overwrite", path], check=True)
