"""Someone at the page."""

import io
import json
from contextlib import contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image

from snowday.store import links
from tests.limits import bounded
from tools.controls import WAYS_ON

CHECKS = Path(__file__).with_name("checks.js")
ON_A_PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "reduced_motion": "reduce",
}
SMALL = (320, 568), (375, 553), (667, 320), (740, 340)
DIGEST_OF_THE_SNAPSHOT = """async () => {
    const cacheName = `snowday snapshot ${new URL(".", location)}`;
    const [key] = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
    const kept = key && !key.url.includes("build=0&") && (await caches.match(key, {cacheName}));
    return kept ? kept.headers.get("digest") : null;
}"""
#: Clicks whatever is at the control's place. A real tap costs a frame, so only every tenth is one.
_CLICK_ON = """([end, words, wanted]) => {
    const isOver = () => document.querySelector(end)?.textContent.includes(words);
    for (let clicks = 0; clicks < 9 && !isOver(); clicks++) {
        shield.getAnimations().forEach((pause) => pause.finish());
        const box = wanted.map((what) => document.querySelector(what)).find(Boolean)
            .getBoundingClientRect();
        document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
            .dispatchEvent(new MouseEvent("click", {bubbles: true}));
    }
    return isOver();
}"""


@contextmanager
def new_phone(browser, **traits):
    with browser.new_context(**ON_A_PHONE | traits) as context:
        context.add_init_script(path=CHECKS)
        yield context


class Visitor:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.errors, self.requests, self.expects_errors = [], [], False
        self._sessions = []
        self._listeners = {
            "pageerror": lambda error: self.errors.append(str(error)),
            "console": lambda line: line.type == "error" and self.errors.append(line.text),
            "request": lambda request: self.requests.append(request.url),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def devtools(self):
        self._sessions.append(self.page.context.new_cdp_session(self.page))
        return self._sessions[-1]

    def open(self, query=""):
        self.page.goto(self.address + query)
        return self.wait_until_ready()

    def load(self, record):
        """Open a game by its link, in the page that is open already."""
        self.page.evaluate("(link) => { location = link }", links.to_game("", json.dumps(record)))
        self.page.wait_for_url(lambda url: "#" not in url)
        return self.page

    def send(self, *actions):
        """A short cut past finding and scrolling to controls, for tests of what they lead to."""
        for action in actions:
            self.page.evaluate(
                """(action) => {
                    const within = document.querySelector("dialog[open]") ?? document;
                    const control = within.querySelector(`[data-do="${action}"]`)
                        ?? within.querySelector(`[data-do^="${action} "]`);
                    control.dispatchEvent(new MouseEvent("click", {bubbles: true}));
                }""",
                action,
            )

    def go(self, screen, game="", seed=""):
        """As by the browser's Back or Forward."""
        if self.sees("dialog[open]"):
            self.send("close")
        self.page.evaluate(
            """(state) => {
                history.replaceState(state, "");
                dispatchEvent(new PopStateEvent("popstate"));
            }""",
            json.dumps({"screen": screen, "game": game, "seed": seed}),
        )

    def reload(self):
        self.page.reload()
        return self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready]", timeout=60_000)
        return self

    def make_snapshot(self):
        """The page itself makes one only under a service worker, which most tests block."""
        self.page.evaluate("makeSnapshot()")
        self.wait_for_snapshot()

    def wait_for_snapshot(self, is_refused=False):
        for _ in bounded(600):
            digest = self.page.evaluate(DIGEST_OF_THE_SNAPSHOT)
            if digest and (digest == "refused") == is_refused:
                return
            self.page.wait_for_timeout(100)

    def is_from_snapshot(self):
        return self.page.evaluate("performance.getEntriesByName('snowday-snapshot').length") == 1

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, *names):
        for name in names:
            self.tap(self.button(name).last)

    def tap(self, control):
        """Without waiting out the double-tap pause, with which whole games would take minutes."""
        self.end_shield()
        control.tap()

    def end_shield(self):
        self.page.evaluate("shield.getAnimations().forEach((pause) => pause.finish())")

    def tap_main(self, *rather):
        """Taps the first of these, or of WAYS_ON. By its place, which is quicker than a locator."""
        spot = self.page.evaluate(
            """(wanted) => {
                shield.getAnimations().forEach((pause) => pause.finish());
                const box = wanted.map((what) => document.querySelector(what)).find(Boolean)
                    .getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            [*rather, *WAYS_ON],
        )
        self.page.touchscreen.tap(*spot)

    def play_until(self, end, *rather, words=""):
        """Taps as `tap_main` does, until the page has an `end` that holds these words."""
        for _ in bounded(200):
            if self.page.evaluate(_CLICK_ON, [end, words, [*rather, *WAYS_ON]]):
                return
            self.tap_main(*rather)

    def at_sizes(self, sizes=SMALL):
        """Beginning with the size that the page has, since each change is slow."""
        now = tuple(self.page.viewport_size.values())
        for width, height in sorted(sizes, key=lambda size: size != now):
            self.page.set_viewport_size({"width": width, "height": height})
            yield f"{width} x {height}"

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def fix_dice(self, seed=0):
        """Until the next load, the page's fresh seeds, ids and codes follow from this one."""
        self.python("0", f"import os, random\nos.urandom = random.Random({seed}).randbytes")
        return self

    def start(self, title, names=("",), choices=(), dice=0):
        self.open().fix_dice(dice).press(f"Play {title}", *["Add a player"] * (len(names) - 1))
        self.button("Start").last.wait_for()  # the game loads in slices
        for field, name in zip(self.page.get_by_role("textbox").all(), names, strict=True):
            field.fill(name)
        self.press(*choices, "Start")

    def tap_section(self, section):
        """On its arm: the middle of a curved section's box may lie outside it."""
        spot = section.locator(".area").evaluate(
            """(area) => {
                const outer = area.getBBox().y;
                const {x, y} = new DOMPoint(0, outer + 40).matrixTransform(area.getScreenCTM());
                return [x, y];
            }"""
        )
        self.page.touchscreen.tap(*spot)

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.suggested_filename, started.value.path().read_bytes()

    def screenshot(self):
        self.page.evaluate("paint(true), new Promise(requestAnimationFrame)")
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def qr_code(self):
        """Read off the screen, by another library than the page's."""
        self.page.locator(".qr img").last.evaluate("(image) => image.decode()")
        return zxingcpp.read_barcode(self.screenshot()).text

    def records(self):
        stored = self.page.evaluate("({...localStorage})")
        return [json.loads(text) for key, text in stored.items() if key.startswith("snowday:game:")]

    def python(self, expression, setup=""):
        """Evaluate in the page's own interpreter, which a second script shares."""
        source = f"import js, json, sys\n{setup}\njs.answer = json.dumps({expression})"
        self.page.evaluate(
            """(text) => {
                delete window.answer;
                const script = document.createElement("script");
                document.body.append(Object.assign(script, {type: "py", text}));
            }""",
            source,
        )
        for _ in range(1_500):
            if answer := self.page.evaluate("window.answer"):
                return json.loads(answer)
            self.page.wait_for_timeout(20)
        raise AssertionError(f"Python gave no answer: {self.errors}")
