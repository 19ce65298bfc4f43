"""Impatient hands: of all that is pressed while Python starts, the first press alone is played."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_hurried_hands import middle
from tests.browser.test_stills import before_python

NORTH_POLE = "?game=north-pole&seed=early"
#: The shield then lasts until the test ends it, however slow the machine is.
HOLD_THE_SHIELD = """{
    const {animate} = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        return animate.call(this, frames, this.id === "shield" ? 1e6 : timing);
    };
}"""
#: As the browser does with what is pressed while Python is busy: it comes late, with its own time.
QUEUE = """(presses) => {
    const events = presses.map((press) => press.key
        ? new KeyboardEvent("keydown", {...press, bubbles: true})
        : new MouseEvent("click", {...press, bubbles: true, detail: 1}));
    const isNotShield = (element) => element.id !== "shield";
    const targetOf = ({key, clientX, clientY}) =>
        key ? document.body : document.elementsFromPoint(clientX, clientY).find(isNotShield);
    new MutationObserver(() => {
        for (const event of events) targetOf(event).dispatchEvent(event);
    }).observe(document.documentElement, {attributeFilter: ["data-ready"]});
}"""


@pytest.fixture(autouse=True)
def held_shield(visitor):
    visitor.page.add_init_script(HOLD_THE_SHIELD)


def verbs(visitor):
    (record,) = visitor.records()
    return [move.split()[0] for move in record["moves"]]


def tap_at(spot):
    return dict(zip(("clientX", "clientY"), spot, strict=True))


def press_everything(page, *spots):
    for spot in spots:
        page.touchscreen.tap(*spot)
    page.locator(".dock .buttons button").last.focus()
    for key in ("Enter", "Space", "r", "u"):
        page.keyboard.press(key)


def test_a_later_tap_neither_replaces_the_kept_one_nor_lands_on_its_answer(visitor):
    visitor.open(NORTH_POLE).press("Roll", "Stop with")
    with before_python(visitor) as page:
        roll, undo = middle(visitor.button("Roll")), middle(visitor.button("Undo"))
        page.touchscreen.tap(*roll)
        page.touchscreen.tap(*undo)
        page.evaluate(QUEUE, [tap_at(roll), tap_at(undo), {"key": "r"}])
    assert verbs(visitor.wait_until_ready()) == ["roll", "stop", "roll"]

    press_everything(page, roll, undo, middle(visitor.button("Stop with")))
    assert verbs(visitor) == ["roll", "stop", "roll"]
    visitor.press("Stop with")
    assert verbs(visitor) == ["roll", "stop", "roll", "stop"]


def test_enter_is_kept_as_a_tap_is(visitor):
    with before_python(visitor, NORTH_POLE) as page:
        for name in ("Roll", "Menu"):
            visitor.button(name).press("Enter")
    press_everything(visitor.wait_until_ready().page)
    assert (verbs(visitor), visitor.sees("dialog[open]")) == (["roll"], False)
    visitor.end_shield()
    page.keyboard.press("r")
    assert len(verbs(visitor)) > 1


@pytest.mark.parametrize("first", ["tap", "key"])
def test_of_what_is_pressed_while_python_is_busy_the_first_is_played(visitor, first):
    with before_python(visitor, NORTH_POLE) as page:
        roll = middle(visitor.button("Roll"))
        presses = {"tap": tap_at(roll), "key": {"key": "r"}}
        page.evaluate(QUEUE, [presses[first], *presses.values()])
    press_everything(visitor.wait_until_ready().page, roll)
    assert verbs(visitor) == ["roll"]


@pytest.mark.cold
def test_a_game_that_loads_after_a_tap_on_home_takes_no_second_tap(visitor):
    visitor.open(NORTH_POLE).press("Roll")
    with before_python(visitor, "") as page:
        for name in ("Continue Going to the North Pole", "Play Mouse"):
            visitor.button(name).last.dispatch_event("click")
        # The shield's time runs out while the game is still loading.
        page.evaluate(
            """new MutationObserver(() => shield.getAnimations().forEach((one) => one.finish()))
                .observe(document.documentElement, {attributeFilter: ["data-ready"]})"""
        )
    expect(visitor.button("Stop with")).to_be_visible()
    press_everything(page, middle(visitor.button("Stop with")))
    assert verbs(visitor) == ["roll"]
