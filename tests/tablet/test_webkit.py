"""The engine of an iPad's Safari, in its Linux port. That takes a mouse's clicks, not a finger."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.presenters.mighty_realms.club import SEASON
from tests.tablet.device import PATIENCE

# The page drops a tap that follows another sooner than this.
SECONDS_BETWEEN_TAPS = 0.3
# Optimising Python's WebAssembly, and imitating a graphics card, take most of the processor's time.
FRUGAL = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
# Asking WebKit for a role and a name is slow, so it is asked only about those that may fit.
MAY_BE_NAMED = """const [word] = arguments;
const layer = document.querySelector("dialog[open]") ?? document;
return [...layer.querySelectorAll("button, input, h1, h2, [role]")].filter((one) =>
    (one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent).includes(word));"""

BRING_TO_THE_MIDDLE = """arguments[0].scrollIntoView({ block: "center" });
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2];"""
FILL_THE_BOX = """const box = document.querySelector("textarea");
box.value = arguments[0];
box.dispatchEvent(new Event("input", { bubbles: true }));"""


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    @property
    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"Waited in vain for {what} after:\n{self.text}")

    def has(self, selector):
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def rest(self):
        self.until(lambda: self.has("[data-ready]:not([data-busy]), [data-failed]"), "the app")
        assert not self.has("[data-failed]"), self.text

    def find(self, role, name):
        """By the role and the start of the name that WebKit gives to a screen reader."""

        def first():
            for one in self.driver.execute_script(MAY_BE_NAMED, name.split()[0]):
                is_named = re.match(rf"{re.escape(name)}(?!\w)", one.accessible_name)
                if is_named and one.aria_role == role:
                    return one
            return None

        return self.until(first, f"the {role} {name!r}")

    def tap(self, *names, role="button"):
        for name in names:
            time.sleep(SECONDS_BETWEEN_TAPS)
            # By its place, as the driver refuses to click a part of a drawing.
            actions = ActionBuilder(self.driver, duration=0)
            place = self.driver.execute_script(BRING_TO_THE_MIDDLE, self.find(role, name))
            actions.pointer_action.move_to_location(*place).click()
            actions.perform()
            self.rest()

    def type(self, name, text):
        self.tap(name, role="textbox")
        webdriver.ActionChains(self.driver).send_keys(text).perform()
        self.rest()


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture
def webkit(tmp_path):
    if missing := [name for name in ("WebKitWebDriver", "Xvfb") if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    with virtual_display() as display:
        variables = {"DISPLAY": display, "GDK_BACKEND": "x11", "LC_ALL": "C.UTF-8", **FRUGAL}
        variables |= {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
        service = Service(shutil.which("WebKitWebDriver"), env=os.environ | variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(1024, 806)
            yield WebKit(driver)


def set_up_a_siege(webkit):
    webkit.tap("New battle", "Capital", "Attacker")
    webkit.type("Player's name", "Ute")
    webkit.tap("Skaven")
    webkit.tap("Workshop", role="switch")
    webkit.tap("Defender")
    webkit.type("Player's name", "Jörg")
    webkit.tap("Dwarfs", "Start")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's warning to itself
def test_a_siege_is_played_with_no_network(webkit, host):
    webkit.driver.get(host.address)
    webkit.until(lambda: webkit.has("[data-offline=ready]"), "the offline copy")
    host.stop()

    set_up_a_siege(webkit)
    webkit.tap("3", "I am Ute", "More: Shields")
    assert "900 siege points left" in webkit.text
    webkit.tap("Done, hide my list", "Show both lists", "No relief force")
    webkit.tap("Set up the table", "Next step", "Next step", "Done")
    webkit.tap("Begin round 1", "Jörg's turn")

    # A section of the drawing opens its page, which the browser's Back closes.
    webkit.tap("Wall 4, intact")
    webkit.tap("Breached", role="switch")
    webkit.driver.back()
    webkit.until(lambda: webkit.has("[data-tap=end]"), "the round to come back")
    webkit.tap("More: Ute in the courtyard")

    webkit.driver.refresh()
    webkit.rest()
    assert webkit.find("heading", "Round 1 of 6 · Jörg's turn")
    assert webkit.find("button", "Wall 4, breached")
    for number in range(2, 7):
        webkit.tap(f"Round {number}", "Jörg's turn")
    webkit.tap("End the battle", "Played to the end", "Go on")

    # More models in the courtyard after the last round take a capital.
    assert webkit.find("heading", "Ute wins")
    assert "conquered" in webkit.text


def paste(webkit, button, text):
    """The driver may not read the clipboard, so the app offers its box."""
    webkit.driver.execute_script("navigator.clipboard.readText = async () => ''")
    webkit.tap(button)
    webkit.until(lambda: webkit.has("textarea"), "the box")
    webkit.driver.execute_script(FILL_THE_BOX, text)
    webkit.rest()
    webkit.tap("Use this text")


def copied(webkit, button):
    webkit.driver.execute_script(
        "navigator.clipboard.writeText = async (text) => (window.sent = text)"
    )
    webkit.until(lambda: webkit.has(".main[data-prepared]"), "the parcel")
    webkit.tap(button)
    return webkit.driver.execute_script("return window.sent")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_a_stored_key_opens_a_code_after_a_reload_with_no_network(webkit, host):
    webkit.driver.get(host.address)
    webkit.until(lambda: webkit.has("[data-offline=ready]"), "the offline copy")
    host.stop()
    webkit.tap("For the GM", "Take it over")
    paste(webkit, "Paste", SEASON)
    webkit.tap("Send the round")
    message = copied(webkit, "Copy the message")
    webkit.tap("Back", "Back", "Open the GM's message")
    paste(webkit, "Paste", message)
    webkit.tap("Ute", "Give orders", "Defend", "Send it sealed")
    code = copied(webkit, "Copy the code")

    webkit.driver.refresh()
    webkit.rest()
    webkit.tap("Back", "For the GM", "Westmark")
    paste(webkit, "Paste the chat", code)
    assert "Sealed and legal" in webkit.text
