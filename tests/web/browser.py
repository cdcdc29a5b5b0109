"""One real browser. Each window is a device, with a host name and so a cookie of its own."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.serving import PATIENCE_SECONDS

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
PHONE, TABLET = (390, 760), (1180, 820)
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    *("--disable-dev-shm-usage", "--force-prefers-reduced-motion"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
)
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)


@contextmanager
def chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    for flag in (*_FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as driver:
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.in_front = None
        yield driver


class Window:
    """Every step waits for what it needs, and never for a length of time."""

    def __init__(self, driver, size):
        self._driver = driver
        if driver.in_front:
            driver.switch_to.new_window("window")
        self._handle, driver.in_front = driver.current_window_handle, self
        self.resize(size)

    @property
    def driver(self):
        if self._driver.in_front is not self:
            self._driver.switch_to.window(self._handle)
            self._driver.in_front = self
        return self._driver

    def resize(self, size):
        self.size = getattr(self, "size", size)
        screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def until(self, condition, what=""):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, _NOT_YET)
        return waiting.until(lambda _: condition(), what)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, css):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, css), css)

    def texts(self, css):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.run(script, css)

    def sees(self, css, text=""):
        self.until(lambda: any(text in each for each in self.texts(css)), f"{text!r} in {css}")

    def counts(self, css, count):
        self.until(lambda: len(self.texts(css)) == count, f"{count} of {css}")

    @property
    def turn(self):
        return int(self.run("return document.querySelector('#app').dataset.turn"))

    def reaches(self, turn):
        self.until(lambda: self.turn >= turn, f"turn {turn}")

    def touch(self, css, text=None):
        """With `text`, the one that reads so."""
        script = """const [css, text] = arguments;
            return [...document.querySelectorAll(css)]
                .find(e => !e.disabled && (text === null || e.textContent.trim() === text))"""

        def clicked():
            element = self.run(script, css, text)
            return element and element.click() is None

        self.until(clicked, f"{css} {text}")

    def type(self, css, text):
        self.find(css).send_keys(text)
