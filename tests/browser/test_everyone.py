"""Without a mouse, without sight, and on small screens."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import snowday
from snowday.app.seats import read_players
from snowday.app.table import Table
from snowday.games import GAMES
from tests.player import Sitting

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
QUICK = {
    "farkle": {"target": 600},
    "snowflakes": {},
    "mouse": {},
    "flutter-by": {"card": "Holly Blue"},
}

CHECKS = Path(__file__).with_name("checks.js")


@pytest.fixture(autouse=True)
def checks(visitor):
    visitor.page.add_init_script(path=CHECKS)


def played(game, options, players=3):
    return Sitting.at(game, players=players, options=options, seed="all").play_at_random(0).table


def every_screen(visitor):
    """Goes to each in turn, and yields its name."""

    def tour(*actions):
        for action in actions:
            visitor.send(action)
            visitor.page.locator(".working, .thinking").wait_for(state="detached")
            if action != "close":
                yield action

    def at(table, moves):
        visitor.load({**table.record(), "moves": table.moves[:moves], "app": {"seed": "all"}})

    flakes = played("snowflakes", {"admire": True})
    for verb in ("take", "place", "finish", "mark"):
        at(flakes, next(n for n, move in enumerate(flakes.moves) if move.startswith(verb)))
        yield from tour("ready", *{"place": ["tap die 0", "hint", "hint drop"]}.get(verb, []))
    at(
        flakes,
        next(
            n
            for n, move in enumerate(flakes.moves)
            if move.split()[0] in ("extra", "trade", "draw", "finish")
        ),
    )
    yield from tour("tap sketch", "rules", "close")
    at(flakes, len(flakes.moves))
    yield from tour("step 3", "table", "keep 0", "close", "tap admire 1", "review", "slip 0")
    for game in list(GAMES)[1:]:
        options = (
            {"card": "Tiger Swallowtail", "level": 6}
            if game == "flutter-by"
            else QUICK.get(game, {"target": 20})
        )
        table = played(game, options, GAMES[game].most_players)
        at(
            table,
            max(n for n, p in enumerate(table.history[:-4]) if n and table.history[n - 1].awaits),
        )
        yield from tour(f"ready {game}", "rules", "close")
        at(table, len(table.moves))
        yield from tour("table")
    yield from tour(
        "pad", "menu", "keys", "share", "close", "go home", "open", "close", "install", "close"
    )
    yield from tour("go gallery", "go stats", "go paper snowflakes", "go caller flutter-by", "roll")
    yield from tour(
        "go setup farkle", "add santa", "fold", "dress 0", "close", "go setup flutter-by"
    )
    yield from tour("set 1 1", "dice real", "start", "seating", "close", "go setup chess", "embed")


def test_no_screen_has_an_axe_violation_in_either_scheme(visitor):
    page, found = visitor.open().page, {}
    page.evaluate(AXE.read_text("utf-8"))
    for screen in every_screen(visitor):
        # Only the colours differ in the dark.
        for scheme, rules in (("light", None), ("dark", ["color-contrast", "link-in-text-block"])):
            page.emulate_media(color_scheme=scheme)
            for violation in page.evaluate("(rules) => violations(rules)", rules):
                found.setdefault(violation, f"{screen}, {scheme}")
    assert not found, "\n".join(map(str, found.items()))


def test_every_screen_fits_and_its_controls_are_large_enough(visitor):
    page, found = visitor.open().page, {}
    for screen in every_screen(visitor):
        # The last two are a phone on its side, and a laptop at 200% zoom.
        for width, height in ((320, 568), (360, 640), (740, 360), (640, 400)):
            page.set_viewport_size({"width": width, "height": height})
            if faults := page.evaluate("misfits()"):
                found[screen, width] = faults[:3]
    assert not found, "\n".join(map(str, found.items()))


def test_every_game_can_be_finished_by_keyboard_with_the_focus_in_sight(visitor):
    page = visitor.open().page
    focus = page.locator(":focus-visible")
    for game in GAMES:
        options = QUICK.get(game, {"target": 20})
        visitor.load(Table.new(game, read_players(["Ana"], None), options, "keys").record())
        if not focus.count():
            page.keyboard.press("Tab")
        for _ in range(600):
            if visitor.sees('[data-do="review"]'):
                break
            assert focus.count() == 1, game
            page.keyboard.press(page.evaluate("nextKey()"))
        (record,) = (record for record in visitor.records() if record["game"] == game)
        assert snowday.replay(record).over, game


def test_arrows_and_shortcuts(visitor):
    page = visitor.open("?game=flutter-by&seed=keys").page
    page.keyboard.press("r")
    expect(page.get_by_role("log")).to_contain_text("Penguin rolled")
    page.keyboard.press("1")
    page.get_by_label("Heart, row 1, column 1").focus()
    for key, place in (("ArrowDown", "row 2, column 1"), ("ArrowRight", "row 2, column 2")):
        page.keyboard.press(key)
        assert place in page.locator(":focus").get_attribute("aria-label")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Undo")


def test_with_forced_colours_buttons_keep_an_edge_and_dice_their_pips(visitor):
    visitor.page.emulate_media(forced_colors="active", color_scheme="dark")
    visitor.open("?game=north-pole&seed=s").press("Roll")
    expect(visitor.button("Stop with")).to_have_css("border-top-width", "2px")
    expect(visitor.page.locator(".lane:not(.kept) .die").first).to_have_css(
        "background-color", "rgb(255, 254, 250)"
    )
