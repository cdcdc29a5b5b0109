"""One real browser. Each window is a device, with a host name and so a cookie of its own."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import WebDriverException

from tests.web.serving import PATIENCE_SECONDS

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
SCREENSHOTS = os.environ.get("TABLETOP_SCREENSHOTS")
SCALE = 1 if SCREENSHOTS else 0.25  # painting is most of the cost
PHONE, TABLET = (390, 760), (1180, 820)
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    *("--disable-dev-shm-usage", "--force-prefers-reduced-motion"),
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # pages that nobody sees
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
)
# Runs in the page until CONDITION gives something.
_WAIT = """
const done = arguments[arguments.length - 1];
const [css, wanted] = arguments;
const all = () => [...document.querySelectorAll(css)];
(function look() {
  const found = (CONDITION)();
  if (found) done(found);
  else setTimeout(look, 20);
})();
"""
_LAST_LINE = "return document.querySelector('.line:last-child')?.textContent"
# The middle of the element, once a finger there would land on it.
_REACHABLE = """() => {
  const element = all().find((e) => !e.disabled && (wanted ?? e.textContent) === e.textContent);
  if (!element) return;
  element.scrollIntoView({block: "center"});
  const box = element.getBoundingClientRect();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  if (!element.contains(document.elementFromPoint(...middle))) return;
  // Should it move before the press, that press must do nothing.
  removeEventListener("click", window.umpire, true);
  window.wasHit = false;
  window.umpire = (event) => {
    window.wasHit = element.contains(event.target);
    if (!window.wasHit) event.preventDefault(), event.stopPropagation();
  };
  addEventListener("click", window.umpire, {capture: true, once: true});
  return middle;
}"""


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
        self.size = size
        if driver.in_front:
            driver.switch_to.new_window("window")
        self._handle, driver.in_front = driver.current_window_handle, self
        self.resize(size)

    @property
    def is_in_front(self):
        return self._driver.in_front is self

    @property
    def driver(self):
        if not self.is_in_front:
            self._driver.switch_to.window(self._handle)
            self._driver.in_front = self
        return self._driver

    def resize(self, size):
        screen = {"width": size[0], "height": size[1], "mobile": True, "deviceScaleFactor": SCALE}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, css="", wanted=None):
        """`condition` is a function in JavaScript, which may use `all()` and `wanted`."""
        script = _WAIT.replace("CONDITION", condition)
        try:
            return self.driver.execute_async_script(script, css, wanted)
        except WebDriverException as error:
            error.add_note(f"Waiting for {css} {wanted} after {self.run(_LAST_LINE)}")
            raise

    def find(self, css):
        return self.until("() => all()[0]", css)

    def texts(self, css):
        return self.until("() => all().map((e) => e.textContent)", css)

    def sees(self, css, text=""):
        shows = "(e) => e.checkVisibility() && e.textContent.includes(wanted)"
        self.until(f"() => all().some({shows})", css, text)

    def counts(self, css, count):
        self.until("() => all().length === wanted", css, count)

    def reaches(self, turn):
        self.until("() => +all()[0].dataset.turn === wanted", "#app", turn)

    def touch(self, css, text=None):
        """With `text`, the one that reads so."""
        for _ in range(10):
            self.press(*self.until(_REACHABLE, css, text))
            if self.run("return window.wasHit"):
                return
        raise AssertionError(f"{css} will not keep still")

    def press(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def press_keys(self, css, keys):
        self.find(css).send_keys(keys)

    def type(self, css, text):
        """All at once, as a phone's keyboard may."""
        self.until("() => all()[0] && (all()[0].focus(), true)", css)
        self.driver.execute_cdp_cmd("Input.insertText", {"text": text})
