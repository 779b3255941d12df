"""Plays the shipped binary, named by HANOI, in a real window. Run it inside .ci/desktop."""

import array
import itertools
import json
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from desktop import Gio, GLib, Hanoi, wait_for, xdotool
from PIL import Image

SAMPLES = Path(__file__).parent.parent / "data/move-lists"
PORTAL = """<node><interface name="org.freedesktop.portal.Settings"><method name="Read">
  <arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""


class RealWindow(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *arguments, **variables):
        app = Hanoi(self.home, *arguments, **variables)
        self.addCleanup(app.kill)
        return app

    def colour(self, app, at):
        app.screenshot(self.home / "shot.png")
        with Image.open(self.home / "shot.png") as picture:
            return picture.convert("RGB").getpixel(at)

    def test_a_game_with_a_mistake_a_hint_and_solve(self):
        app = self.start()
        self.assertEqual(xdotool("getwindowname", app.window), "Hanoi")
        a, b, c = (app.centre(f"Peg {peg}:") for peg in "ABC")
        xdotool(*app.pointing(a), "mousedown", 1, *app.pointing(b))
        app.see("Holding disk 1 from A")
        xdotool("mouseup", 1)
        app.see("Peg B: disk 1")
        app.click("Peg A")
        app.click("Peg B")
        app.see("Disk 2 is larger than disk 1")
        app.click("Hint")
        app.see("Move disk 1 from B to C")
        app.keys("h")
        app.see("Peg C: disk 1")
        bare = self.colour(app, (c[0] + 60, c[1] + 75))
        app.click("Solve")
        app.see("Solved, with help")
        app.see("Peg C: disks 3, 2, 1")
        app.see("Moves: 8")
        self.assertNotEqual(self.colour(app, (c[0] + 60, c[1] + 75)), bare, "the tower is drawn on C")
        app.keys("ctrl+q")
        self.assertEqual(app.process.wait(30), 0)

    def test_no_flick_or_key_is_lost(self):
        app = self.start("--disks", "6")
        pegs = {str(index + 1): app.centre(f"Peg {peg}:") for index, peg in enumerate("ABC")}
        listed = subprocess.check_output([app.process.args[0], "solve", "--disks=6", "--format=arrow"], text=True)
        moves = [line.split("->") for line in listed.split()]
        app.flick(*((pegs[a], pegs[b]) for a, b in moves[:31]))
        app.keys(" ".join(peg for move in moves[31:] for peg in move))
        app.see("Perfect")

    def test_escape_and_a_release_outside_are_no_drops(self):
        app = self.start()
        a, c = app.centre("Peg A:"), app.centre("Peg C:")
        xdotool(*app.pointing(a), "mousedown", 1, *app.pointing(c), "key", "Escape", "mouseup", 1)
        xdotool(*app.pointing(a), "mousedown", 1, "mousemove", 1915, 500, "mouseup", 1)
        app.keys("1 2")
        app.see("Peg B: disk 1")
        app.see("Moves: 1")

    def test_a_game_through_the_accessibility_bus(self):
        app = self.start("--disks", "1")
        app.see("Peg A: disk 1").do_action(0)
        app.see("Holding disk 1")
        app.see("Peg C: empty").do_action(0)
        app.see("Perfect")

    def test_a_hard_kill_keeps_the_game_and_the_window_size(self):
        app = self.start("--position", "ABCA")
        xdotool("windowsize", "--sync", app.window, 900, 620)
        app.keys("3 2 1 2 ctrl+z")

        def stored(name):
            return json.loads((self.home / name).read_text()) if (self.home / name).exists() else {}

        wait_for("the game on disk", lambda: stored("data/hanoi/session.json").get("current", {}).get("history") == [{"moves": "CB AB"}])
        wait_for("the undo on disk", lambda: stored("data/hanoi/session.json")["current"]["at"] == 1)
        wait_for("the size on disk", lambda: stored("config/hanoi/settings.json").get("window_size") == [900, 620])
        app.kill()
        app = self.start()
        app.see("Moves: 1")
        self.assertIn("900x620", xdotool("getwindowgeometry", app.window))
        app.keys("ctrl+y")
        app.see("Peg B: disks 3, 2, 1")

    def test_solve_goes_on_while_the_window_is_minimised(self):
        app = self.start()
        app.keys("space")
        app.see("Pause")
        xdotool("windowminimize", "--sync", app.window)
        session = self.home / "data/hanoi/session.json"
        wait_for("the finished game on disk", lambda: session.exists() and json.loads(session.read_text())["current"]["at"] == 7)

    def test_the_clock_is_written_on_quitting_and_not_while_it_runs(self):
        app = self.start()
        app.keys("1 3")
        session = self.home / "data/hanoi/session.json"
        written = wait_for("the game on disk", lambda: session.exists() and session.stat().st_mtime_ns)
        wait_for("three seconds", lambda: any(name >= "Time: 0:03" for name, _ in app.nodes() if name.startswith("Time: ")))
        self.assertEqual(session.stat().st_mtime_ns, written)
        app.keys("ctrl+q")
        app.process.wait(30)
        self.assertGreaterEqual(json.loads(session.read_text())["current"]["clock_ms"], 3000)

    def test_the_first_window_fits_a_small_screen(self):
        app = self.start(WINIT_X11_SCALE_FACTOR="1.875")  # The screen is then 1024 points wide.
        lines = subprocess.check_output(["xwininfo", "-id", app.window], text=True).splitlines()
        left, top, width, height = (int(next(line for line in lines if key in line).split()[-1]) for key in ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"])
        self.assertTrue(left >= 0 and left + width <= 1920 and top + height <= 1080, (left, top, width, height))

    def test_a_key_whose_shift_is_let_go_first_can_be_pressed_again(self):
        app = self.start()
        for _ in range(3):
            xdotool("keydown", "ctrl", "keydown", "shift", "keydown", 21, "keyup", "shift", "keyup", 21, "keyup", "ctrl")  # 21 is the = key.
        settings = self.home / "config/hanoi/settings.json"
        wait_for("three steps of zoom", lambda: settings.exists() and json.loads(settings.read_text())["zoom_percent"] == 175)

    def test_saving_through_the_systems_dialog_while_the_window_lives(self):
        app = self.start()
        app.keys("1 3 ctrl+s")
        dialog = wait_for("the file dialog", lambda: xdotool("search", "--onlyvisible", "--class", "zenity"))
        wait_for("its parent", lambda: hex(int(app.window)) in subprocess.check_output(["xprop", "-id", dialog, "WM_TRANSIENT_FOR"], text=True))
        app.activate()
        xdotool("windowraise", app.window, "sleep", 0.3)
        stacking = subprocess.check_output(["xprop", "-root", "_NET_CLIENT_LIST_STACKING"], text=True)
        self.assertEqual(stacking.split()[-1], hex(int(dialog)), "the window cannot bury the dialog")
        app.see("Peg A").do_action(0)
        app.see("Holding disk 2")
        xdotool("windowactivate", "--sync", dialog, "sleep", 0.7, "key", "ctrl+a", "type", self.home / "kept")
        xdotool("sleep", 0.7, "key", "Return")
        wait_for("the saved game", (self.home / "kept.hanoi").exists)
        app.kill()
        app = self.start("--disks", "5")
        app.kill()
        self.start("kept.hanoi").see("Peg C: disk 1")

    def test_quitting_takes_the_file_dialog_with_it(self):
        app = self.start()
        app.keys("ctrl+o")
        dialogs = lambda: xdotool("search", "--onlyvisible", "--class", "zenity")  # noqa: E731
        wait_for("the file dialog", dialogs)
        for name in ["Game", "Quit"]:
            app.see(name).do_action(0)
        self.assertEqual(app.process.wait(30), 0)
        wait_for("the dialog to close", lambda: not dialogs())

    def test_keys_typed_during_a_stall_set_no_time(self):
        app = self.start()
        app.process.send_signal(signal.SIGSTOP)
        app.keys("1 3 1 2 3 2 1 3 2 1 2 3")
        app.process.send_signal(signal.SIGCONT)
        app.see("Moves: 6")
        app.keys("1 3")
        self.assertIn("sets no best time", app.see("Perfect").get_name())

    def test_without_a_file_dialog_a_path_box_takes_over(self):
        app = self.start(PATH="/nonexistent")
        app.keys("ctrl+o")
        app.see("Type or paste")
        xdotool("sleep", 0.5, "type", SAMPLES.resolve() / "detour.txt")
        app.keys("Return")
        app.see("Solved in 8 moves, with 1 extra move")

    def test_a_pasted_list_stops_before_its_fault(self):
        app = self.start()
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", SAMPLES / "wrong-disk-named.txt"], stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.kill)
        wait_for("the clipboard", lambda: subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True).stdout)
        app.keys("ctrl+v")
        app.see("Illegal at move 5")
        app.see("Moves: 4")

    def test_every_copied_listing_runs_and_is_optimal(self):
        def copied():
            return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout

        languages = {"Python": ("p.py", f"{sys.executable} p.py"), "C": ("p.c", "cc -Wall -Werror p.c && ./a.out")}
        if shutil.which("javac"):
            languages["Java"] = ("p.java", "java p.java")
        last = ""
        for puzzle in ["classic:AAAAA:C", "classic:CCCC:B", "classic:B:C"]:
            app = self.start("--puzzle", puzzle)
            if not last:
                app.click("Learn")
                app.click("Code")
            for topic, (language, (file, command)) in itertools.product(["Recursion", "Tip loop", "Gray loop"], languages.items()):
                for name in [topic, language, "Copy"]:
                    wait_for(name, lambda: [node for its, node in app.nodes() if its == name])[-1].do_action(0)
                last = wait_for("the listing", lambda: (text := copied()) != last and text)
                (self.home / file).write_text(last)
                moves = subprocess.check_output(command, shell=True, cwd=self.home)
                report = subprocess.run([app.process.args[0], "check", "-", "--json", "--puzzle", puzzle], input=moves, capture_output=True)
                self.assertEqual(json.loads(report.stdout)["verdict"], "optimal", (puzzle, topic, language))
            app.keys("ctrl+q")
            app.process.wait(30)

    def sound_server(self):
        """A private server in the desktop's own runtime folder, whose only output goes nowhere."""
        modules = ["-L", "module-null-sink", "-L", "module-native-protocol-unix auth-anonymous=1"]
        server = subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        wait_for("the sound server", lambda: subprocess.run(["pactl", "info"], capture_output=True).returncode == 0)
        return server

    def heard(self, app, keys):
        """The pitch of each sound that follows these keys, by its zero crossings."""
        with tempfile.TemporaryFile() as tape:
            options = ["--format=s16le", "--channels=1", "--rate=8000", "--latency-msec=20"]
            recorder = subprocess.Popen(["parec", "-d", "null.monitor", *options], stdout=tape)
            wait_for("the recording", tape.tell)
            app.keys(keys)
            wait_for("two seconds", lambda end=tape.tell() + 32000: tape.tell() > end)
            recorder.terminate()
            recorder.wait()
            tape.seek(0)
            recorded = tape.read()
        samples = array.array("h", recorded[: len(recorded) // 2 * 2])
        loud = [at for at, sample in enumerate(samples) if abs(sample) > 300]
        starts = [at for before, at in zip([-8000, *loud], loud) if at - before > 200]
        rising = lambda part: sum(a < 0 <= b for a, b in itertools.pairwise(part))  # noqa: E731
        return [rising(samples[at + 80 : at + 480]) * 20 for at in starts]

    def test_sound_reaches_the_server_rests_and_outlives_it(self):
        server, app = self.sound_server(), self.start("--disks", "5")
        connected = lambda: "Hanoi" in subprocess.run(["pactl", "list", "clients"], capture_output=True, text=True).stdout  # noqa: E731
        self.assertFalse(connected())
        small, large = self.heard(app, "1 3")[-1], self.heard(app, "1 2")[-1]
        self.assertAlmostEqual(small, 620, delta=30)
        self.assertAlmostEqual(large, 520, delta=30)
        wait_for("the connection to close", lambda: not connected())
        self.assertEqual(self.heard(app, "m 3 2"), [])
        app.keys("m")
        wait_for("the connection", connected)
        server.terminate()
        server.wait()
        app.keys("1 3")
        app.see("Peg C: disk 3")
        self.sound_server()
        self.assertTrue(self.heard(app, "2 1"))

    def test_the_language_follows_the_system(self):
        app = self.start(LANGUAGE="", LC_ALL="zh_CN.UTF-8")
        app.see("提示")
        app.see("汉诺塔")

    def test_the_theme_follows_the_desktop(self):
        """Stands in for the desktop's settings portal, on this test's own bus."""
        context, path, name = GLib.MainContext(), "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Desktop"
        address = Gio.dbus_address_get_for_bus_sync(Gio.BusType.SESSION)
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        bus = Gio.DBusConnection.new_for_address_sync(address, flags)
        self.addCleanup(bus.close_sync)
        interface = Gio.DBusNodeInfo.new_for_xml(PORTAL).interfaces[0]
        dark = GLib.Variant("(v)", (GLib.Variant("v", GLib.Variant("u", 1)),))
        context.push_thread_default()
        bus.register_object(path, interface, lambda *call: call[-1].return_value(dark))
        context.pop_thread_default()
        bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName", GLib.Variant("(su)", (name, 0)), None, 0, -1)
        loop = GLib.MainLoop(context)
        threading.Thread(target=loop.run, daemon=True).start()
        self.addCleanup(loop.quit)

        app = self.start()
        wait_for("the dark theme", lambda: max(self.colour(app, (8, 100))) < 60)
        light = GLib.Variant("(ssv)", ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2)))
        bus.emit_signal(None, path, interface.name, "SettingChanged", light)
        wait_for("the light theme", lambda: min(self.colour(app, (8, 100))) > 200)


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    failed = len(result.failures) + len(result.errors)
    print(f"window: {result.testsRun - failed} passed, {failed} failed")
    sys.exit(failed > 0 or result.testsRun == 0)
