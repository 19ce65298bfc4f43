"""The first screen of a phone."""

import pytest
from playwright.sync_api import expect

from snowday.app.memory_host import MemoryHost
from snowday.games import GAMES
from tests.player import Sitting

EASIEST = min(GAMES.values(), key=lambda game: game.age)
PHONES = [{"width": 360, "height": 640}, {"width": 320, "height": 568}]


def check_the_easiest_game_is_in_view(page, button):
    card = page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=EASIEST.title))
    for size in PHONES:
        page.set_viewport_size(size)
        assert page.evaluate("scrollY") == 0
        for part in ("img", "h2", ".age", f'button[aria-label="{button} {EASIEST.title}"]'):
            expect(card.locator(part)).to_be_in_viewport(ratio=0.99, timeout=2000)


@pytest.mark.reuses_tab
def test_each_game_says_its_age_and_an_easy_one_needs_no_scrolling(visitor):
    page = visitor.open().page
    expect(page.locator(".game .age")).to_have_text([f"Age {g.age}+" for g in GAMES.values()])
    check_the_easiest_game_is_in_view(page, "Play")

    host = MemoryHost()
    host.date = page.evaluate("new Date().toLocaleDateString('sv')")  # as 2026-12-25
    Sitting(host).tap("daily").play_at_random(0)
    Sitting.at("snowflakes", seed="saved", host=host).tap("roll")
    Sitting.at(EASIEST.id, seed="saved", host=host).tap("roll")
    stored = {f"snowday:{key}": text for key, text in host.items.items()}
    page.evaluate("(items) => { Object.assign(localStorage, items) }", stored)
    visitor.reload()
    expect(visitor.button("Today’s snowflake")).to_contain_text("points")
    expect(visitor.button("Continue Snowflakes")).to_be_in_viewport()
    check_the_easiest_game_is_in_view(page, "Continue")
