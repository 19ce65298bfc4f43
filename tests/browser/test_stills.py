"""What is on the screen until Python is ready, and what becomes of a tap on it."""

import json
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from snowday.games import GAMES
from tests.browser.visitor import Visitor

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
        try { localStorage[`blog ${n}`] = "x".repeat(size) } catch { size >>= 1 }
    }
}"""
NOTE_MOTION = """addEventListener("DOMContentLoaded", () => stills.onShow.then(() => {
    window.moving = document.querySelector(".tray")?.getAnimations({subtree: true}).length;
}), {once: true})"""


@contextmanager
def before_python(visitor, query=None):
    """At this address, or else after a reload."""
    page, held = visitor.page, []
    page.route("**/*.wasm*", lambda route: held.append(route))
    page.reload() if query is None else page.goto(visitor.address + query)
    page.evaluate("stills.onShow")
    yield page
    held[-1].continue_()
    page.unroute("**/*.wasm*")


def moves(visitor):
    return sorted(len(record["moves"]) for record in visitor.records())


def test_each_games_first_screen_is_there_and_its_roll_is_played_once(visitor):
    page = visitor.page
    page.route("**/*.wasm*", lambda route: None)
    for game in GAMES:
        page.goto(f"{visitor.address}?game={game}&embed=1")
        expect(page.locator(f"main[data-game={game}] [data-roll]")).to_be_visible()
        expect(page.locator(".dealt:visible, .home")).to_have_count(0)
    page.unroute("**/*.wasm*")
    with before_python(visitor, "?game=mouse"):
        for _ in range(3):
            page.locator("[data-roll]").dispatch_event("click")
    assert moves(visitor.wait_until_ready()) == [1]


def test_a_returning_player_sees_their_own_table_and_home(visitor):
    visitor.open("?game=north-pole&seed=back").press("Roll")
    tray = visitor.page.locator(".tray").inner_html()
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.page.add_init_script(NOTE_MOTION)
    with before_python(visitor, "?game=north-pole") as page:
        assert page.locator(".tray").inner_html() == tray
        assert page.evaluate("moving") == 0
        page.locator("[data-do=tap-stop]").tap()
    assert visitor.wait_until_ready().records()[0]["moves"][1:] == ["stop"]

    page.route("**/*.wasm*", lambda route: None)
    page.goto(visitor.address)
    expect(visitor.button("Continue Going to the North Pole")).to_be_visible()
    page.goto(visitor.address + "?game=north-pole&seed=other")
    expect(page.locator("[data-roll]")).to_be_visible()
    assert not visitor.sees(".tray .die-button")


@pytest.mark.cold
def test_on_a_later_day_only_a_days_own_table_is_no_longer_shown(visitor):
    visitor.open("?game=snowflakes&daily=1").press("Roll")
    visitor.open("?game=north-pole&seed=back").press("Roll")
    page = visitor.open("?game=snowflakes&daily=1").page
    page.route("**/*.wasm*", lambda route: None)
    page.goto(visitor.address + "?game=snowflakes")
    expect(visitor.button("Die").first).to_be_visible()
    page.clock.set_fixed_time(datetime.now() + timedelta(days=2))
    page.goto(visitor.address + "?game=north-pole")
    expect(visitor.button("Die").first).to_be_visible()
    page.goto(visitor.address)
    expect(visitor.button("Continue Going to the North Pole")).to_be_visible()
    page.goto(visitor.address + "?game=snowflakes")
    expect(page.get_by_text("Getting the dice out")).to_be_visible()
    assert not visitor.sees("main.table")


def test_a_table_that_another_tab_has_moved_on_is_not_shown_and_takes_no_tap(visitor):
    visitor.open("?game=mouse&seed=tabs").press("Roll")
    other = Visitor(visitor.page.context.new_page(), visitor.address).open("?game=mouse")
    with before_python(visitor) as page:
        page.locator("[data-roll]").tap()
        other.press("Roll")
        expect(page.locator("main.table")).to_be_hidden()
    assert moves(visitor.wait_until_ready()) == [2]
    other.page.close()

    (record,) = visitor.records()
    changed = json.dumps(record | {"moves": record["moves"][:1]})
    key = f"snowday:game:{record['app']['id']}"
    page.evaluate("([key, text]) => { localStorage[key] = text }", [key, changed])
    page.route("**/*.wasm*", lambda route: None)
    page.reload()
    expect(page.get_by_text("Getting the dice out")).to_be_visible()
    assert not visitor.sees("main.table")


def test_stills_give_up_their_room_to_a_save(visitor):
    page = visitor.open("?game=mouse").page
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert page.evaluate("'snowday-stills' in localStorage")
    page.evaluate(FILL_STORAGE)
    visitor.press("Roll")
    assert (moves(visitor), visitor.sees("[role=alert]")) == ([1], False)
