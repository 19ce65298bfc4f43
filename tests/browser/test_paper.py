import re

import pytest

from snowday.games import GAMES
from snowday.site.languages import tags_in
from tests.browser.test_languages import said
from tests.player import Sitting, json_of
from tools.words import PROJECT

SPILL = """() => {
    const page = document.querySelector(".print");
    return Math.max(page.scrollHeight - page.clientHeight, page.scrollWidth - page.clientWidth);
}"""
OTHERS = [pytest.param(tag, marks=pytest.mark.every_language) for tag in tags_in(PROJECT)]


def each_page(page):
    """Shows each page of each group in turn, and yields its button."""
    for group in page.locator(".paper .tabs button").all() or [None]:
        if group:
            group.dispatch_event("click")
        for choice in page.locator(".pages button").all():
            choice.dispatch_event("click")
            yield choice


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", *OTHERS])
def test_every_sheet_fits_one_page_of_a4_and_of_letter(visitor, language):
    def say(message):
        return message if language == "en" else said(language, message)

    page = visitor.open(f"?lang={language}").page
    flake = Sitting.at("snowflakes", seed="s").finish(0).table
    visitor.go("setup", "farkle")  # with the house rules that take most words
    visitor.press(say("House rules"))
    for rule in ("Least to bank", "Three farkles in a row cost"):
        page.get_by_label(say(rule)).fill("1000")
    for rule in ("Four, five, six alike", "Four and a pair", "Hot dice"):
        page.get_by_role("combobox", name=say(rule)).select_option(index=1)
    visitor.load(json_of(flake))
    visitor.press(say("Keep it"), say("Print"))
    printed = 0
    for game in [id for id, game in GAMES.items() if game.has("paper")]:
        page.get_by_label(say("Game"), exact=True).select_option(game)
        for choice in each_page(page):
            assert page.evaluate(SPILL) <= 1, (game, choice.inner_text())
            for size in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == 1, (game, size)
            printed += 1
    assert printed == 35


@pytest.mark.reuses_tab
def test_the_grid_to_draw_on_is_16_cm_across_or_more(visitor):
    page = visitor.open("?game=snowflakes&print=3").page
    page.emulate_media(media="print")
    page.evaluate("paint(true)")
    page.set_viewport_size({"width": 794, "height": 1123})
    pixels = page.locator(".drawing-grid circle").last.bounding_box()["width"]
    assert pixels / 96 * 2.54 >= 16


@pytest.mark.reuses_tab
def test_the_caller_rolls_at_r_or_space_unless_a_button_was_tabbed_to(visitor):
    page = visitor.open().page
    visitor.go("caller", "snowflakes")
    visitor.press("Tally")
    for key, round_ in (("Space", 1), ("r", 2)):
        visitor.end_shield()
        page.keyboard.press(key)
        assert page.locator(".call [role=status] h2").inner_text() == f"Round {round_} of 7"
    page.keyboard.press("Tab")
    visitor.button("Sheet").focus()
    visitor.end_shield()
    page.keyboard.press("Space")
    assert (visitor.sees(".play-along"), page.locator(".earlier li").count()) == (True, 1)
