"""Chromium and Firefox behind one small interface. Each is the system's own, and is kept off the network."""

import base64
import shutil
from contextlib import contextmanager

import pytest

HEIGHT = 900
QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
QUIET_FIREFOX = {"network.dns.disabled": True, "network.connectivity-service.enabled": False}


class Chromium:
    def __init__(self, browser):
        self.page = browser.new_page(offline=True)
        self.events = []
        self.page.on("request", lambda request: self.events.append(request.url))
        self.page.on("console", lambda message: self.events.append(message.text))
        self.page.on("pageerror", lambda error: self.events.append(error.message))

    def open(self, path, width=1280, scheme="light"):
        """A page must ask for nothing else, and cause no complaint."""
        self.page.goto("about:blank")
        self.events.clear()
        self.page.set_viewport_size({"width": width, "height": HEIGHT})
        self.page.emulate_media(color_scheme=scheme)
        self.page.goto(path.as_uri())
        assert self.events == [path.as_uri()]

    def run(self, function, *args):
        return self.page.evaluate(f"args => ({function})(...args)", list(args))

    def press(self, key):
        self.page.keyboard.press(key)

    def point_at(self, x, y):
        self.page.mouse.move(x, y)

    def pdf(self):
        return self.page.pdf(format="A4")

    def png(self):
        return self.page.screenshot()


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1280, scheme="light"):
        """No window is as narrow as a phone, so the view inside it is sized."""
        self.driver.navigate("about:blank")
        self.driver.set_pref("layout.css.prefers-color-scheme.content-override", int(scheme == "light"))
        with self.driver.using_context("chrome"):
            self.run("width => { gBrowser.selectedBrowser.style.maxWidth = `${width}px` }", width)
        self.driver.navigate(path.as_uri())

    def run(self, function, *args):
        return self.driver.execute_script(f"return ({function})(...arguments)", args)

    def press(self, key):
        code = {"Tab": "\ue004", "Enter": "\ue007"}[key]
        self.driver.actions.sequence("key", "keys").key_down(code).key_up(code).perform()

    def point_at(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).perform()

    def pdf(self):
        printed = self.driver._send_message(
            "WebDriver:Print", {"page": {"width": 21, "height": 29.7}}, "value"
        )
        return base64.b64decode(printed)

    def png(self):
        return self.driver.screenshot(format="binary", full=False)


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


@contextmanager
def chromium(_folder):
    from playwright.sync_api import sync_playwright

    program = _program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield Chromium(playwright.chromium.launch(executable_path=program, args=QUIET_CHROMIUM))


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    driver = Marionette(
        bin=_program("firefox", "firefox-esr"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=QUIET_FIREFOX,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=HEIGHT)
        yield Firefox(driver)
    finally:
        driver.cleanup()
