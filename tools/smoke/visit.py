"""Someone at the page, in any browser that WebDriver drives."""

import json
import time
from base64 import b64decode
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

_WIDTH, _HEIGHT = 500, 760  # no narrower, since desktop browsers refuse
#: Where downloads land differs in each browser, so the file is taken as the page hands it over.
_WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
console.error = (...parts) => faults.push(parts.join(" "));
const { createObjectURL } = URL;
URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => { window.saved = reader.result; };
    if (file instanceof File) reader.readAsDataURL(file);
    return createObjectURL(file);
};
HTMLAnchorElement.prototype.click = () => {};
"""
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)))"
_FIRST_OF = """
shield.getAnimations().forEach((pause) => pause.finish());
const within = document.querySelector("dialog[open]") ?? document;
const control = arguments[0].map((what) => within.querySelector(what)).find(Boolean);
control?.scrollIntoView({ block: "nearest" });
return control;
"""
#: The middle of a curved place on a sheet may lie outside it.
_SPOT_ON = """
const control = arguments[0].closest("[data-do]"), box = arguments[0].getBoundingClientRect();
const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
return shares
    .flatMap((x) => shares.map((y) => [box.x + x * box.width, box.y + y * box.height]))
    .map((spot) => spot.map(Math.round))
    .find((spot) => control.contains(document.elementFromPoint(...spot)));
"""


class Visit:
    def __init__(self, browser: WebDriver, address: str, shots: Path) -> None:
        self.browser, self.address, self._shots = browser, address, shots
        browser.get(address + "icon.svg")
        for _ in range(2):  # the window's own frame takes a part
            window, (width, height) = (
                browser.get_window_size(),
                self.run("[innerWidth, innerHeight]"),
            )
            browser.set_window_size(
                window["width"] + _WIDTH - width, window["height"] + _HEIGHT - height
            )

    def run(self, expression: str) -> Any:
        return self.browser.execute_script(f"return {expression}")

    def wait_for(self, expression: str) -> Any:
        wait = WebDriverWait(self.browser, 60, 0.05)
        return wait.until(lambda _: self.run(expression), f"never true: {expression}")

    def open(self, link: str = "") -> None:
        """Opens a whole link, or a query, in a page that loads afresh."""
        if faults := self.run("window.faults"):
            raise AssertionError(f"the page reported {faults}")
        self.browser.get(self.address + "icon.svg")
        self.browser.get(link if link.startswith("http") else self.address + link)
        self.find("html[data-ready]")
        self.browser.execute_script(_WATCH)

    def sees(self, selector: str) -> bool:
        return bool(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def find(self, *selectors: str) -> WebElement:
        """Waits for the first of these that there is, and brings it into view."""
        wait = WebDriverWait(self.browser, 60, 0.05)
        found: WebElement = wait.until(
            lambda browser: browser.execute_script(_FIRST_OF, selectors), f"no {selectors}"
        )
        return found

    def tap(self, *selectors: str) -> None:
        spot = WebDriverWait(self.browser, 10, 0.05).until(
            lambda browser: browser.execute_script(_SPOT_ON, self.find(*selectors)),
            f"something covers {selectors}",
        )
        finger = ActionBuilder(self.browser, duration=0)
        finger.pointer_action.move_to_location(*spot).click()  # type: ignore[no-untyped-call]
        finger.perform()
        self.run(_NEXT_FRAME)  # WebKit answers a tap only after its driver has returned

    def press(self, *actions: str) -> None:
        for action in actions:
            self.tap(f'button[data-do="{action}"]', f'button[data-do^="{action} "]')

    def draw(self, *steps: tuple[int, int]) -> None:
        stroke = webdriver.ActionChains(self.browser, duration=50)
        stroke.move_to_element(self.find(".drawing-area")).click_and_hold()
        for step in steps:
            stroke.move_by_offset(*step)
        stroke.release().perform()

    def download(self, action: str) -> bytes:
        self.run("window.saved = null")
        self.press(action)
        return b64decode(self.wait_for("window.saved").partition(",")[2])

    def games(self) -> dict[str, Any]:
        """Gives the stored records, by their keys."""
        stored = self.run("({...localStorage})")
        return {k: json.loads(text) for k, text in stored.items() if k.startswith("snowday:game:")}

    def forget_everything(self) -> None:
        self.browser.get(self.address + "icon.svg")
        self.run("localStorage.clear()")

    def photograph(self, name: str) -> None:
        time.sleep(0.5)  # for what the app does by itself, such as working out a day's stars
        self.run("document.getAnimations().forEach((one) => one.cancel())")
        self.run(_NEXT_FRAME)
        self.browser.save_screenshot(self._shots / f"{name}.png")
