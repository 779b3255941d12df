"""Plays the built site, named by SITE, in real Chromium."""

import json
import os
import threading
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from serving import OPTIMAL, SITE, WRONG, Server, SiteTest, first_visit_bytes, run_tests
from site_under_test import centre, chromium, click, control, drop, keys, settle, slide, tap

SAMPLES = Path(__file__).parent.parent / "data/move-lists"
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=30_000)


def see(page, words):
    expect(page.locator("body").get_by_text(words).last).to_be_visible()


def pick(page, *paths):
    with page.expect_file_chooser() as chooser:
        keys(page, "Control+o")
    chooser.value.set_files(paths)


def row(page, name):
    """A file's line in the class table."""
    return page.locator("#mirror > button").filter(has_text=name)


def wait_until_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


class InChromium(SiteTest):
    @classmethod
    def setUpClass(cls):
        cls.playwright = cls.enterClassContext(sync_playwright())
        cls.browser = chromium(cls.playwright)
        cls.addClassCleanup(cls.browser.close)

    def visitor(self, **options):
        context = self.browser.new_context(**{"viewport": {"width": 900, "height": 620}, "locale": "en", **options})
        self.addCleanup(context.close)
        return context

    def open(self, link="", context=None):
        page = (context or self.visitor()).new_page()
        # Playwright takes a moment to start listening, so it must not start at the key.
        page.on("filechooser", lambda _: None)
        page.goto(self.address + link)
        expect(page.locator("#loader")).to_be_hidden()
        return page

    def languages_asked_for(self):
        return {path.split("/languages/")[1] for path in self.server.asked if "/languages/" in path}

    def test_the_site_is_small_and_carries_its_notices(self):
        sizes = first_visit_bytes(SITE)
        self.assertEqual(len(sizes), 12)
        self.assertLess(max(sizes.values()), 2_000_000, sizes)
        notices = (SITE / "NOTICES.txt").read_text()
        for words in ["Permission is hereby granted", "Apache License", "JetBrains Mono", " eframe 0."]:
            self.assertIn(words, notices)

    def test_a_game_by_mouse_with_sound_and_nothing_fetched_from_elsewhere(self):
        context, asked = self.visitor(), []
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script("""window.sounds = 0; const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this); };""")
        page = self.open(context=context)
        self.assertEqual(page.evaluate("sounds"), 0)
        page.mouse.move(*centre(page, "Peg A:"))
        page.mouse.down()
        page.mouse.move(*centre(page, "Peg C:"))
        page.mouse.up()
        click(page, "Peg A:", "Peg C:")
        see(page, "Disk 2 is larger than disk 1")
        click(page, "Hint")
        expect(page.get_by_role("status")).to_contain_text("Move disk 2 from A to B")
        click(page, "Solve")
        see(page, "Peg C: disks 3, 2, 1")
        self.assertGreater(page.evaluate("sounds"), 6)
        self.assertEqual([url for url in asked if not url.startswith(self.address)], [])

    def test_a_game_by_tab_and_enter_and_the_browsers_keys_are_left_alone(self):
        page = self.open("#classic:AA:C")
        focused = lambda: page.evaluate("document.activeElement.textContent")  # noqa: E731
        for name in ["Peg A", "Peg B", "Peg A", "Peg C"]:
            self.assertTrue(any(keys(page, "Tab") or focused().startswith(name) for _ in range(60)), name)
            keys(page, "Enter")
        keys(page, "2 3")
        see(page, "Perfect")
        control(page, "Play").press("Enter")
        expect(page.get_by_role("dialog", name="Play").locator("button:focus")).to_have_count(1)
        expect(control(page, "Hint")).to_have_count(0)
        keys(page, "Escape")
        expect(control(page, "Play")).to_be_focused()
        control(page, "Game").press("Enter")
        expect(control(page, "Play…")).to_be_focused()
        settle(page)
        keys(page, "ArrowDown")
        expect(control(page, "Restart")).to_be_focused()
        keys(page, "Escape")
        keys(page, "Escape Control+a")
        self.assertEqual(page.evaluate("getSelection().toString().trim()"), "")
        taken = """([key, ctrlKey]) => !document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true, cancelable: true }))"""
        for chord in [("Tab", False), ("F5", False), ("F11", False), *((key, True) for key in "rlnptf+-01")]:
            self.assertFalse(page.evaluate(taken, chord), chord)
        self.assertTrue(page.evaluate(taken, ("z", True)))
        see(page, "Moves: 2")

    def test_links(self):
        page = self.open("#cyclic:AB:CC", self.visitor(permissions=["clipboard-read", "clipboard-write"]))
        keys(page, "2 3 Control+c")
        self.assertEqual(page.evaluate("navigator.clipboard.readText()"), self.address + "#cyclic:AB:CC")
        page.reload()
        see(page, "Peg C: disk 1")
        page.goto(self.address + "#classic:AXA:C")
        expect(page.get_by_role("alert")).to_contain_text("“X” is not a peg")
        see(page, "Peg C: disk 1")
        page.goto(self.address + "#classic:BBBB:C")
        see(page, "Peg B: disks 4, 3, 2, 1")
        keys(page, "Control+v")
        see(page, "Rules: Cyclic")
        expect(page).to_have_url(self.address)

    def test_two_tabs_keep_their_games_and_each_others_records(self):
        context = self.visitor()
        first, second = self.open("#classic:A:C", context), self.open("#classic:AA:C", context)
        keys(second, "1 2 1 3 2 3")
        first.bring_to_front()
        keys(first, "1 3")
        click(first, "More disks", "More disks")
        keys(first, "1 2")
        first.close(run_before_unload=True)
        second.reload()
        see(second, "Peg C: disks 2, 1")
        third = self.open(context=context)
        see(third, "Peg B: disk 1")
        records = json.loads(third.evaluate("localStorage['hanoi/records']"))
        self.assertEqual(len(records["records"] + records.get("untimed", [])), 2)

    def test_full_or_blocked_storage_is_reported_and_play_goes_on(self):
        for script in [
            "for (let n = 1 << 22; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n); } catch {}",
            "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
        ]:
            context = self.visitor()
            context.add_init_script(script)
            page = self.open(context=context)
            keys(page, "1 3")
            expect(page.get_by_role("alert")).to_contain_text("cannot be kept")
            keys(page, "1 2")
            see(page, "Peg B: disk 2")

    def test_saving_opening_checking_and_exporting(self):
        page = self.open()
        keys(page, "1 3 1 2")
        with page.expect_download() as saved:
            keys(page, "Control+s")
        saved.value.save_as(self.root / saved.value.suggested_filename)
        click(page, "Game", "Export Moves…")
        with page.expect_download() as exported:
            click(page, "Export")
        self.assertEqual(Path(exported.value.path()).read_text().splitlines()[1], "Move disk 2 from peg A to peg B")
        (self.root / "huge.txt").write_text("A to B\n" * 200_000, "utf-16")
        (self.root / "wide.txt").write_text("1号盘从甲移到乙\n2号盘从甲移到丙\n1号盘从乙移到丙\n", "utf-16")
        for files, words in [
            ([SAMPLES / "detour.txt"], "line 1"),
            ([self.root / "game.hanoi"], "Peg B: disk 2"),
            ([self.root / "wide.txt"], "Optimal"),
            ([self.root / "huge.txt"], "limit of 2 MiB"),
            ([SAMPLES / "detour.txt", self.root / "game.hanoi"], "2 files"),
        ]:
            pick(page, *files)
            see(page, words)

    def test_a_file_is_read_again_in_its_own_encoding(self):
        page = self.open(context=self.visitor(viewport={"width": 1100, "height": 1100}))
        (self.root / "gbk.txt").write_text("从甲到乙\n从甲到丙\n从乙到丙\n", "gbk")
        keys(page, "1 3")
        pick(page, self.root / "gbk.txt")
        see(page, "another encoding")
        click(page, "Read it another way")
        page.get_by_role("textbox", name="The files’ encoding").click(force=True)
        page.wait_for_timeout(500)
        page.keyboard.type("gbk\n", delay=100)
        see(page, "Optimal")
        nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
        values = [node.get("value", {}).get("value") for node in nodes if node["role"]["value"] == "textbox"]
        self.assertIn("gbk", values)

    def test_a_set_is_worked_through_on_a_phone_and_survives_a_reload(self):
        link = "#set:classic:A:C,classic:AA:C;help=off;title=%3Cimg%20src%3Dx%3E"
        page = self.open(link, self.visitor(**PHONE))
        tap(page, "Peg A:", "Peg C:", "Next puzzle", "Peg A:", "Peg B:")
        see(page, "Peg B: disk 1")
        page.reload()
        for words in ["Puzzle 2 of 2", "Peg B: disk 1", "<img src=x>"]:
            see(page, words)
        expect(page.locator("img[src=x]")).to_have_count(0)
        tap(page, "Your table")
        name = page.get_by_role("textbox", name="Your name or code")
        box = name.bounding_box()
        page.touchscreen.tap(box["x"] + 20, box["y"] + box["height"] / 2)
        expect(page.locator("input:focus")).to_have_count(1)
        page.keyboard.type("Ana", delay=100)
        with page.expect_download() as download:
            tap(page, "Save results")
        self.assertEqual(download.value.suggested_filename, "Ana-results.json")
        self.assertIn('"moves": "AC"', download.value.path().read_text())
        tap(page, "Leave the set")
        expect(page).to_have_url(self.address)

    def test_a_phone_is_played_by_tap_drag_and_pinch(self):
        page = self.open("#classic:AAAAAA:C", self.visitor(**PHONE))
        tap(page, "Peg A:", "Peg B:")
        slide(page, (centre(page, "Peg A:"), centre(page, "Peg C:")))
        see(page, "Peg C: disk 2")
        see(page, "Moves: 2")
        self.assertGreaterEqual(control(page, "Undo").bounding_box()["height"], 44)
        tap(page, "Hint", "Learn", "Moves")
        slide(page, ((150, 560), (150, 360)))
        see(page, "Move 7: disk")
        tap(page, "Map")
        zoom, box = page.get_by_role("slider", name="Map zoom"), page.get_by_role("img", name="Map of all").bounding_box()
        before, y = float(zoom.get_attribute("aria-valuetext")), box["y"] + 20
        slide(page, ((50, y), (150, y)), ((300, y), (200, y)))
        self.assertLess(float(zoom.get_attribute("aria-valuetext")), before - 100)

    def test_a_tap_that_slides_presses_its_button_and_the_interface_grows(self):
        page = self.open("#classic:AAA:C", self.visitor(**PHONE))
        x, y = centre(page, "More disks")
        slide(page, ((x, y), (x + 10, y + 10)))
        see(page, "Peg A: disks 4, 3, 2, 1")
        before = control(page, "Learn").bounding_box()["width"]
        tap(page, "Menu", "Settings…", "Interface size: 125%", "Close")
        self.assertAlmostEqual(control(page, "Learn").bounding_box()["width"], before * 1.25, delta=2)

    def test_it_picks_up_a_release_and_works_offline(self):
        page = self.open()
        wait_until_kept(page)
        old = next(self.site.glob("app-*"))
        old.rename(self.site / "app-next")
        for name in ["index.html", "offline.js"]:
            (self.site / name).write_text((self.site / name).read_text().replace(old.name, "app-next"))
            # The server's dates are in whole seconds.
            os.utime(self.site / name, (0, (self.site / name).stat().st_mtime + 5))
        page.reload()
        see(page, "Peg A: disks 3, 2, 1")
        self.assertIn("app-next", page.content())
        is_new = "async () => (await caches.keys()).every((name) => name.endsWith('app-next'))"
        self.assertTrue(any(page.wait_for_timeout(100) or page.evaluate(is_new) for _ in range(300)))
        self.server.stop()
        page.goto(self.address + "index.html#classic:BB:C")
        see(page, "Peg B: disks 2, 1")

    def test_only_the_language_in_use_is_fetched_and_it_is_kept_for_offline_use(self):
        page = self.open(context=self.visitor(locale="ja-JP"))
        see(page, "ヒント")
        wait_until_kept(page)
        self.assertEqual(self.languages_asked_for(), {"ja/messages.ftl", "ja/regular.otf"})
        self.assertEqual(page.evaluate("document.documentElement.lang"), "ja")
        self.server.stop()
        page.reload()
        see(page, "ヒント")

    def test_a_chosen_language_is_fetched_and_remembered_and_a_failure_is_told(self):
        page = self.open()
        self.assertEqual(self.languages_asked_for(), set())
        click(page, "View", "Settings…")
        messages = next(self.site.glob("*/languages/de/messages.ftl"))
        away = messages.rename(self.root / "away")
        click(page, "Language: Deutsch")
        see(page, "That language could not be downloaded")
        away.rename(messages)
        click(page, "Language: Deutsch")
        see(page, "Einstellungen")
        expect(page.get_by_text("heruntergeladen")).to_have_count(0)
        page.reload()
        see(page, "Stab A")
        self.assertEqual(self.languages_asked_for(), {"de/messages.ftl"})

    def test_a_regions_language_finds_its_nearest(self):
        for locale, words in [("pt-PT", "Pino A"), ("es-MX", "Poste A"), ("zh-TW", "提示"), ("nl-NL", "Peg A")]:
            see(self.open(context=self.visitor(locale=locale)), words)

    def test_failures_are_explained_in_the_visitors_language(self):
        context = self.visitor()
        context.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
        page = context.new_page()
        page.goto(self.address)
        see(page, "Hanoi needs WebGL")
        page.goto((self.site / "index.html").as_uri())
        see(page, "must come from a web server")
        see(self.open(context=self.visitor(locale="zh-CN")), "提示")
        next(self.site.glob("*/*.wasm")).unlink()
        page = self.visitor(locale="zh-CN").new_page()
        page.goto(self.address)
        see(page, "无法下载汉诺塔")

    def test_files_of_one_name_keep_their_own_contents(self):
        right, wrong = self.write("ana/output.txt", OPTIMAL), self.write("ben/output.txt", WRONG)
        page = self.open()
        pick(page, wrong, right)
        expect(row(page, "output.txt")).to_contain_text("Illegal")
        expect(row(page, "output (2).txt")).to_contain_text("Optimal")
        # Nor does a later file take the place of one in the table.
        keys(page, "Escape")
        drop(page, self.write("1/output.txt", OPTIMAL).parent)
        see(page, "Checked: output.txt")
        click(page, "Game", "Class Results…")
        row(page, "output.txt").click(force=True)
        see(page, "1 of 2")
        see(page, "Illegal")

    def test_a_dropped_folder_is_read_and_its_large_files_cost_nobody_their_mark(self):
        for number in range(5):
            self.write(f"class/ana/screenshot-{number}.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4000)
        for number in range(3):
            self.write(f"class/ben/program-{number}.exe", bytes(range(256)) * 5400)
        self.write("class/.DS_Store", "hidden")
        self.write("class/zoe/week 3/output.txt", OPTIMAL)
        page = self.open(context=self.visitor(viewport={"width": 1100, "height": 1100}))
        drop(page, self.root / "class")
        see(page, "9 files")
        expect(row(page, "zoe/week 3/output.txt")).to_contain_text("Optimal")
        row(page, "screenshot-4.png").click(force=True)
        see(page, "It is not a text file")

    def test_a_file_dialog_that_never_answers_blocks_nothing(self):
        page = self.open()
        keys(page, "1 3")
        with page.expect_file_chooser():
            keys(page, "Control+o")
        with page.expect_download() as saved:
            keys(page, "Control+s")
        self.assertEqual(saved.value.suggested_filename, "game.hanoi")

    def test_a_download_has_a_type_so_that_a_phone_keeps_its_name(self):
        page = self.open()
        page.evaluate("() => { const make = URL.createObjectURL; URL.createObjectURL = (blob) => make((window.saved = blob)); }")
        with page.expect_download():
            keys(page, "Control+s")
        self.assertEqual(page.evaluate("saved.type"), "application/octet-stream")

    def embedded(self, allow):
        """The site in a frame of another origin's page."""
        sandbox = "allow-scripts allow-same-origin allow-downloads allow-popups"
        frame = f'<iframe src="{self.address}#cyclic:AB:CC" allow="{allow}" sandbox="{sandbox}" width="860" height="580"></iframe>'
        platform = Server(self.write("platform/index.html", frame).parent)
        self.addCleanup(platform.stop)
        page = self.visitor(permissions=["clipboard-read", "clipboard-write"]).new_page()
        page.on("filechooser", lambda _: None)
        page.goto(platform.address)
        inner = page.frames[1]
        expect(inner.locator("#loader")).to_be_hidden()
        for name in ["Peg B:", "Peg C:"]:
            control(inner, name).click(force=True)
        see(inner, "Peg C: disk 1")
        return page, inner

    def test_in_a_frame_that_allows_it_a_link_is_copied(self):
        page, inner = self.embedded("clipboard-write")
        keys(page, "Control+c")
        see(inner, "Link copied")
        self.assertEqual(page.evaluate("navigator.clipboard.readText()"), self.address + "#cyclic:AB:CC")

    def test_in_a_frame_a_game_is_saved_and_a_file_opened(self):
        page, inner = self.embedded("")
        with page.expect_download():
            keys(page, "Control+s")
        pick(page, self.write("output.txt", OPTIMAL))
        see(inner, "Optimal")

    def test_a_refused_copy_or_paste_is_told_and_done_by_hand(self):
        page, inner = self.embedded("")
        keys(page, "Control+c")
        see(inner, "did not let Hanoi copy")
        keys(page, "Control+c Escape")
        self.assertEqual(page.evaluate("navigator.clipboard.readText()"), self.address + "#cyclic:AB:CC")
        expect(inner.get_by_text("Link copied")).to_have_count(0)
        page.evaluate("navigator.clipboard.writeText('classic:BBBB:C')")
        for name in ["Edit", "Paste a code or a move list"]:
            control(inner, name).click(force=True)
        see(inner, "did not let Hanoi read the clipboard")
        keys(page, "Control+v")
        inner.get_by_role("button", name="Open", exact=True).click()
        see(inner, "Peg B: disks 4, 3, 2, 1")

    def test_a_picture_is_copied(self):
        page = self.open(context=self.visitor(permissions=["clipboard-read", "clipboard-write"]))
        click(page, "Game", "Picture for Slides…", "Copy")
        see(page, "Picture copied")
        width = "async () => (await createImageBitmap(await (await navigator.clipboard.read())[0].getType('image/png'))).width"
        self.assertEqual(page.evaluate(width), 1600)

    def test_a_link_may_end_in_a_sentences_punctuation(self):
        page = self.open()
        for disks, ending in enumerate([".", ").", "。", '"', "!"], start=2):
            page.goto(f"{self.address}#classic:{'B' * disks}:C{ending}")
            see(page, f"Peg B: disks {disks},")

    def test_back_and_forward_bring_each_game_back(self):
        page = self.open("#classic:AAA:C")
        keys(page, "1 3")
        page.goto(self.address + "#classic:BBBB:C")
        see(page, "Peg B: disks 4, 3, 2, 1")
        keys(page, "2 1")
        see(page, "Peg A: disk 1")
        page.go_back()
        see(page, "Peg C: disk 1")
        page.go_forward()
        see(page, "Peg A: disk 1")

    def test_back_closes_a_dialog_and_then_leaves_the_site(self):
        page = self.visitor().new_page()
        page.goto(self.server.address)
        page.goto(self.address + "#classic:AAA:C")
        click(page, "Peg A:", "Peg C:", "Play")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.go_back()
        see(page, "Peg C: disk 1")
        expect(page).to_have_url(self.address + "#classic:AAA:C")
        # One that was closed in another way costs no further Back.
        click(page, "Play")
        keys(page, "Escape")
        see(page, "Peg C: disk 1")
        page.evaluate("history.back()")
        expect(page).to_have_url(self.server.address)

    def test_a_new_tab_takes_up_its_links_game_or_else_the_latest(self):
        context = self.visitor()
        first = self.open("#classic:AAAA:C", context)
        second = self.open("#classic:AAA:C", context)
        keys(second, "1 3")
        third = self.open("#classic:BB:C", context)
        keys(third, "2 1")
        for page in [third, second, first]:
            page.goto("about:blank")
        see(self.open("#classic:AAA:C", context), "Peg C: disk 1")
        see(self.open("", context), "Peg B: disk 2")

    def test_a_tab_learns_of_anothers_record_and_storage_is_asked_to_last(self):
        context = self.visitor()
        context.add_init_script("StorageManager.prototype.persist = async () => (window.asked = true)")
        first, second = self.open(context=context), self.open("#classic:AA:C", context)
        keys(second, "1 2 1 3 2 3")
        second.wait_for_function("() => window.asked")
        first.bring_to_front()
        click(first, "Game", "Records…")
        see(first, "2 disks")

    def test_it_can_be_installed_and_its_links_have_a_preview(self):
        page = self.open()
        tools = page.context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        self.assertEqual(manifest["errors"], [])
        self.assertEqual(manifest["manifest"]["display"], "kStandalone")
        self.assertEqual(manifest["manifest"]["startUrl"], self.address + "index.html")
        size = "async (src) => { const it = new Image(); it.src = src; await it.decode(); return `${it.width}x${it.height}`; }"
        for icon in json.loads(manifest["data"])["icons"]:
            self.assertEqual(page.evaluate(size, icon["src"]), icon["sizes"])
        self.assertEqual(page.evaluate(size, page.locator("[property='og:image']").get_attribute("content")), "512x512")

    def test_a_returning_visitor_follows_the_site_to_another_folder(self):
        page = self.open()
        wait_until_kept(page)
        self.site.rename(self.root / "moved")
        self.server.redirects["/some/folder/"] = "/moved/"
        page.reload()
        expect(page).to_have_url(self.server.address + "moved/")
        see(page, "Peg A: disks 3, 2, 1")

    def test_it_works_offline_from_a_host_with_no_directory_index(self):
        self.server.has_directory_index = False
        page = self.open("index.html")
        wait_until_kept(page)
        self.server.stop()
        page.reload()
        see(page, "Peg A: disks 3, 2, 1")

    def test_it_works_offline_from_a_host_that_hides_index_html(self):
        self.server.redirects["/some/folder/index.html"] = "/some/folder/"
        page = self.open()
        wait_until_kept(page)
        self.server.stop()
        page.reload()
        see(page, "Peg A: disks 3, 2, 1")

    def test_a_slow_download_shows_how_far_it_has_come(self):
        self.server.second_half = threading.Event()
        self.addCleanup(self.server.second_half.set)
        page = self.visitor().new_page()
        page.goto(self.address)
        see(page, "Loading Hanoi")
        page.wait_for_function("() => Math.abs(document.querySelector('progress').position - 0.5) < 0.02")
        self.server.second_half.set()
        see(page, "Peg A: disks 3, 2, 1")

    def test_an_old_browser_is_told_what_would_work(self):
        for script in ["delete window.WebAssembly", "delete AbortSignal.timeout"]:
            page = self.visitor().new_page()
            page.add_init_script(script)
            page.goto(self.address)
            see(page, "Use Safari 16.4")

    def test_a_lost_context_is_explained_and_the_game_goes_on_after_it(self):
        page = self.open()
        keys(page, "1 3")
        page.evaluate("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        see(page, "has stopped drawing")
        page.get_by_role("button", name="Reload").click()
        see(page, "Peg C: disk 1")


if __name__ == "__main__":
    run_tests("browser")
