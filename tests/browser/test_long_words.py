"""The screens in the pseudo-language, whose words are 40% longer, and in each real one."""

from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from snowday.games import GAMES
from snowday.site.languages import tags_in
from tests import pseudo
from tests.browser.test_everyone import every_screen
from tests.browser.test_paper import each_page
from tools.words import PROJECT, TEMPLATE

SIZES = (320, 568), (667, 320)
OUT_OF_PLACE = Path(__file__).with_name("out_of_place.js").read_text("utf-8")
CUT_WORDS = Path(__file__).with_name("cut_words.js").read_text("utf-8")
TAP_ON = """(taps) => {
    const hint = "[data-do=hint]", helper = taps == 35 && "[data-do=toggle-helper]";
    const wanted = [helper, taps % 5 == 3 && hint, ".dock .main:not(.waiting)",
        ".loose button", hint];
    wanted.map((what) => what && document.querySelector(what)).find(Boolean)?.click();
}"""


def speak_pseudo(page, site):
    """Without accents, which would be measured in whatever other fonts the machine has."""
    script = (
        Path(pseudo.__file__).read_text("utf-8"),
        f"words.use(Pseudo({TEMPLATE.read_text('utf-8')!r}, accents=False))",
        (site / "main.py").read_text("utf-8"),
    )
    page.route("**/main.py*", lambda route: route.fulfill(body="\n".join(script)))


@pytest.mark.slow
@pytest.mark.cold
def test_nothing_is_too_wide_and_no_button_is_off_the_screen(visitor, site):
    page, found = visitor.page, {}
    speak_pseudo(page, site)
    expect(visitor.open().button(pseudo.disguised("Gallery", accents=False))).to_be_visible()
    for screen in every_screen(visitor):
        for size in visitor.at_sizes(SIZES):
            for fault in page.evaluate(OUT_OF_PLACE)[:3]:
                found.setdefault(fault, f"{screen}, {size}")
    assert not found, "\n".join(map(str, found.items()))


@pytest.mark.timeout(900)
@pytest.mark.every_language
@pytest.mark.parametrize("size", [(320, 568), (360, 640), (180, 320)], ids=str)
@pytest.mark.parametrize("language", ["en", *tags_in(PROJECT)])
def test_no_word_of_a_real_language_is_cut_or_spills(visitor, language, size):
    page, found = visitor.page, {}
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor.open(f"?lang={language}")
    for screen in chain(every_screen(visitor), more_screens(visitor)):
        page.evaluate("document.fonts.ready.then(() => {})")
        for check in (OUT_OF_PLACE, CUT_WORDS, "misfits()"):
            for fault in page.evaluate(check):
                found.setdefault(fault, screen)
    assert not found, "\n".join(map(str, found.items()))


def more_screens(visitor):
    """Each game's set-up and pages, and its table through many taps, with the lessons on."""
    page = visitor.page
    for id, game in GAMES.items():
        visitor.go("setup", id)
        yield f"{id}: set-up"
        if game.has("paper"):
            visitor.go("paper", id)
            for number, _ in enumerate(each_page(page)):
                yield f"{id}: page {number + 1}"
        visitor.go("table", id, "long words")
        for taps in range(70):
            yield f"{id} after {taps} taps"
            if visitor.sees(".bar [data-do=share]"):
                break
            page.evaluate(TAP_ON, taps)
            page.locator(".working, .thinking").wait_for(state="detached")
    visitor.go("home")
    yield "home"
    visitor.send("choose-language")
    yield "the languages"
