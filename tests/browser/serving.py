"""Serves a copy of the built site, named by SITE, to each test."""

import functools
import gzip
import http.server
import os
import shutil
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from typing import BinaryIO

SITE: Path = Path(os.environ.get("SITE", "target/packages/web"))
OPTIMAL: str = "A -> B\nA -> C\nB -> C\n"
WRONG: str = "Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from C to B\n"


def gzipped_bytes(folder: Path) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in folder.rglob("*") if path.is_file())


def first_visit_bytes(site: Path) -> dict[str, int]:
    """In each language: all of the site, gzipped, but for the other languages."""
    languages = {folder.name: gzipped_bytes(folder) for folder in site.glob("*/languages/*")}
    common = gzipped_bytes(site) - sum(languages.values())
    return {"en": common} | {tag: common + own for tag, own in languages.items()}


class Handler(http.server.SimpleHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if self.path in self.server.redirects:
            self.send_response(302)
            self.send_header("Location", self.server.redirects[self.path])
            self.end_headers()
        elif self.path.endswith("/") and not self.server.has_directory_index:
            self.send_error(404)
        else:
            super().do_GET()

    def copyfile(self, source: BinaryIO, outputfile: BinaryIO) -> None:
        if self.server.second_half and self.path.endswith(".wasm"):
            outputfile.write(source.read(os.fstat(source.fileno()).st_size // 2))
            self.server.second_half.wait()
        super().copyfile(source, outputfile)

    def log_message(self, *_: object) -> None:
        pass


class Server(http.server.ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.redirects: dict[str, str] = {}
        self.asked: list[str] = []
        self.has_directory_index = True
        # The second half of the program waits for this.
        self.second_half: threading.Event | None = None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class SiteTest(unittest.TestCase):
    """Each test has a port of its own, and so finds nothing stored."""

    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = shutil.copytree(SITE, self.root / "some/folder")
        self.server = Server(self.root)
        self.addCleanup(self.server.stop)
        self.address = self.server.address + "some/folder/"

    def write(self, name: str, contents: str | bytes) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path


def run_tests(suite: str) -> None:
    result = unittest.main(exit=False, verbosity=2).result
    failed = len(result.failures) + len(result.errors)
    print(f"{suite}: {result.testsRun - failed} passed, {failed} failed")
    sys.exit(failed > 0 or result.testsRun == 0)
