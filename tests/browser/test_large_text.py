"""Text at twice its size: by the browser's setting, by zooming, or by iOS's own."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone import FAMILY, every_screen
from tests.browser.test_long_words import CUT_WORDS, OUT_OF_PLACE
from tests.player import json_of, new_table

LARGE_TEXT = Path(__file__).with_name("large_text.js").read_text("utf-8")
#: A width, a height and the root's font size.
DOUBLED = (360, 640, 32), (180, 320, 16)


def resize(page, width, height, font):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(
        """(size) => {
            document.documentElement.style.fontSize = `${size}px`;
            return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        }""",
        font,
    )


@pytest.mark.slow
def test_every_screen_holds_in_german_at_twice_the_size(visitor):
    page, found, sizes = visitor.open("?lang=de").page, {}, list(DOUBLED)
    resize(page, *sizes[-1])
    for screen in every_screen(visitor):
        sizes.reverse()  # so that the first needs no change
        for size in sizes:
            if size != sizes[0]:
                resize(page, *size)
            for check in (OUT_OF_PLACE, CUT_WORDS, LARGE_TEXT, "misfits()"):
                for fault in page.evaluate(check):
                    found.setdefault(fault, f"{screen}, {size}")
    assert not found, "\n".join(map(str, found.items()))


@pytest.mark.parametrize("size", DOUBLED, ids=str)
@pytest.mark.reuses_tab
def test_a_grandparent_keeps_the_score_to_the_end(visitor, size):
    page = visitor.open().page
    resize(page, *size)
    visitor.press("Keep score", "Add a player", "Quick", "Start", "Keypad")
    for digit in "3050":
        visitor.tap(page.get_by_role("button", name=digit, exact=True))
    key = page.get_by_role("button", name="5", exact=True)
    assert key.evaluate("(key) => parseFloat(getComputedStyle(key).fontSize)") > 1.2 * size[2]
    visitor.button("Bank 3,050").evaluate("(bank) => bank.scrollIntoView(false)")
    for part in (page.locator(".who"), page.locator(".sum"), key):
        expect(part).to_be_in_viewport(ratio=0.9)
    visitor.press("Bank 3,050", "Farkle!")
    expect(page.locator(".podium")).to_have_text("Penguin wins!")


def test_the_root_follows_the_system_text_size_as_far_as_the_screens_hold(visitor):
    page = visitor.open().page
    for system, root in ((17, 16), (34, 32), (14, 16), (53, 32)):
        page.add_style_tag(content=f"#ruler {{ width: {system}px }}")  # as only iOS sets it
        expect(page.locator("html")).to_have_css("font-size", f"{root}px")
        expect(page.locator("html[data-large]")).to_have_count(int(root > 16))


@pytest.mark.reuses_tab
def test_the_pad_has_a_telephones_keys_where_they_fit_and_shows_each_name_whole(visitor):
    page = visitor.open().page
    visitor.load(json_of(new_table("farkle", ["score 550"] * 9, FAMILY, {"pad": True})))
    visitor.press("Keypad")
    rows = """(keys) => Object.values(Object.groupBy(keys, (key) => key.offsetTop))
        .map((row) => row.map((key) => key.textContent || "_").join(""))"""
    cut = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).length"
    for size in visitor.at_sizes([(320, 568), (375, 553), (844, 390), (1280, 720)]):
        assert page.locator(".chip").evaluate_all(rows) == ["123", "456", "789", "_0_"], size
        assert page.locator(".totals bdi").evaluate_all(cut) == 0, size
    page.set_viewport_size({"width": 320, "height": 568})
    visitor.press("Score pad")
    assert page.locator(".pad bdi").all_inner_texts() == FAMILY
    assert page.locator(".pad bdi").evaluate_all(cut) == 0


@pytest.mark.reuses_tab
def test_a_finger_scrolls_a_dialog_to_its_buttons(visitor):
    page = visitor.open("?game=mouse").page
    resize(page, *DOUBLED[0])
    visitor.press("Menu")
    expect(visitor.button("Keep playing")).not_to_be_in_viewport()
    devtools = visitor.devtools()
    for kind, y in (("Start", 550), *(("Move", y) for y in range(500, 0, -50))):
        touch = {"type": f"touch{kind}", "touchPoints": [{"x": 180, "y": y}]}
        devtools.send("Input.dispatchTouchEvent", touch)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(visitor.button("Keep playing")).to_be_in_viewport()


@pytest.mark.reuses_tab
def test_a_notice_does_not_move_the_keys_of_a_small_pad(visitor):
    page = visitor.open().page
    page.set_viewport_size({"width": 320, "height": 568})
    newer, older = (new_table("farkle", ["score 550"] * n, 2, {"pad": True}) for n in (2, 1))
    visitor.load(json_of(newer))
    before = page.locator(".chips").bounding_box()
    visitor.load(json_of(newer) | {"moves": older.moves})
    expect(page.get_by_label("Notice")).to_be_visible()
    assert page.locator(".chips").bounding_box() == pytest.approx(before, abs=1)
