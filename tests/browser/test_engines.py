"""Plays the built site, named by SITE, in real Firefox and WebKit. They need a desktop: see .ci/desktop.

Playwright drives only its own builds of these two, so they are driven through WebDriver.
"""

import shutil

from selenium import webdriver
from selenium.common.exceptions import JavascriptException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from serving import OPTIMAL, WRONG, SiteTest, run_tests

WORDS = "return [...document.querySelectorAll('#mirror:not([hidden]) > *, #loader:not([hidden]) p')].map((it) => it.textContent)"
CENTRE = """const found = [...document.querySelectorAll('#mirror > button')].findLast((it) => it.textContent.startsWith(arguments[0]));
    const box = found?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""
SETTLE = "(async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); })().then(arguments[0])"


class InAnyEngine:
    @classmethod
    def setUpClass(cls):
        cls.driver = cls.launch()
        cls.addClassCleanup(cls.driver.quit)
        cls.driver.set_window_size(1100, 800)

    def until(self, script, *arguments):
        # A script fails if the page is replaced while it runs.
        wait = WebDriverWait(self.driver, 60, 0.1, ignored_exceptions=[JavascriptException])
        try:
            return wait.until(lambda driver: driver.execute_script(script, *arguments))
        except TimeoutException:
            self.fail(f"{arguments or script} never came. The page shows {self.driver.execute_script(WORDS)}")

    def see(self, *parts):
        """One element has all of these words."""
        self.until(WORDS + ".some((words) => [...arguments].every((part) => words.includes(part)))", *parts)

    def open(self, link=""):
        self.driver.get(self.address + link)
        self.see("Peg A:")

    def perform(self, actions):
        actions.perform()
        self.driver.execute_async_script(SETTLE)

    def drag(self, start, end):
        actions = ActionChains(self.driver, duration=0)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*self.until(CENTRE, start)).pointer_down()
        mouse.move_to_location(*self.until(CENTRE, end)).pointer_up()
        self.perform(actions)

    def click(self, *names):
        for name in names:
            self.drag(name, name)

    def keys(self, keys):
        self.perform(ActionChains(self.driver).send_keys(keys))

    def test_a_game_by_drag_click_and_key_outlasts_a_reload(self):
        self.open("#classic:AAA:C")
        self.drag("Peg A:", "Peg C:")
        self.click("Peg A:", "Peg B:")
        self.keys("32")
        self.see("Peg B: disks 2, 1")
        self.driver.refresh()
        self.see("Peg B: disks 2, 1")
        self.click("Hint")
        self.see("Move disk 3 from A to C")
        self.keys("13212313")
        self.see("Peg C: disks 3, 2, 1")

    def test_the_keyboard_reaches_a_peg_by_tab(self):
        self.open("#classic:AAA:C")
        self.click("Peg A:")
        focused = lambda: self.driver.execute_script("return document.activeElement.textContent")  # noqa: E731
        self.assertTrue(any(self.keys(Keys.TAB) or focused().startswith("Peg B") for _ in range(60)))
        self.keys(Keys.ENTER)
        self.see("Peg B: disk 1")

    def test_files_of_one_name_keep_their_own_contents(self):
        self.open()
        paths = [self.write("ben/output.txt", WRONG), self.write("ana/output.txt", OPTIMAL)]
        self.driver.find_element(By.ID, "picker").send_keys("\n".join(map(str, paths)))
        self.see("output.txt", "Illegal")
        self.see("output (2).txt", "Optimal")

    def test_back_closes_a_dialog_and_brings_a_game_back(self):
        self.open("#classic:AAA:C")
        self.click("Peg A:", "Peg C:")
        self.open("#classic:BBBB:C")
        self.see("Peg B: disks 4, 3, 2, 1")
        self.click("Play")
        self.until("return document.querySelector('#mirror').role === 'dialog'")
        self.driver.execute_script("history.back()")
        self.see("Peg B: disks 4, 3, 2, 1")
        self.driver.execute_script("history.back()")
        self.see("Peg C: disk 1")

    def test_a_game_goes_on_after_a_visit_to_another_page(self):
        self.open()
        self.click("Peg A:", "Peg C:")
        self.driver.get(self.server.address)
        self.until("return navigator.locks.query().then(({ held }) => held.length === 0)")
        self.open("index.html")
        self.see("Peg C: disk 1")
        self.click("Peg A:", "Peg B:")
        # The first visit, which the browser may have cached, must not bring its older game back.
        self.driver.execute_script("history.go(-2)")
        self.until("return location.pathname.endsWith('folder/')")
        self.see("Peg B: disk 2")

    def test_it_works_offline(self):
        self.open()
        self.until("return navigator.serviceWorker.controller !== null")
        self.server.stop()
        self.open("index.html#classic:BB:C")
        self.see("Peg B: disks 2, 1")

    def test_a_lost_context_is_explained_and_the_game_goes_on_after_it(self):
        self.open()
        self.click("Peg A:", "Peg C:")
        self.driver.execute_script("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        self.see("has stopped drawing")
        self.driver.find_element(By.ID, "reload").click()
        self.see("Peg C: disk 1")


class InFirefox(InAnyEngine, SiteTest):
    @staticmethod
    def launch():
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class InWebKit(InAnyEngine, SiteTest):
    @staticmethod
    def launch():
        return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


if __name__ == "__main__":
    run_tests("engines")
