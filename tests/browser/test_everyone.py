"""Without a mouse, without sight, and on small screens."""

from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

import snowday
from snowday.games import GAMES
from snowday.store import links
from tests.party import finished, result_of
from tests.player import Sitting, json_of, new_table

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
QUICK = {
    "farkle": {"target": 600},
    "three-or-more": {"target": 9},
    **{game: {"target": 20} for game in ("run-for-it", "north-pole")},
    "flutter-by": {"card": "Holly Blue"},
}
FAMILY = ["Grandma Rose", "Grandma Ruth", "Christopher", "Christina", "Alex", "Alexa", "Bo", "Jo"]
WHAT_NOW = """[
    !!document.querySelector(".bar [data-do=share]"),
    document.querySelectorAll(":focus-visible").length,
    nextKey(),
]"""


@cache
def played(game, players=3, **options):
    return Sitting.at(game, players=players, options=options, seed="all").finish(0).table


def every_screen(visitor):
    """Goes to each in turn, and yields its name."""

    def tour(*actions):
        for action in actions:
            visitor.send(action)
            visitor.page.locator(".working, .thinking").wait_for(state="detached")
            if action not in ("close", "go home"):
                yield action

    def at(table, moves):
        visitor.load({**json_of(table), "moves": table.moves[:moves], "app": {"seed": "all"}})
        yield f"{table.game.id} after {moves} moves"

    def before(*verbs):
        return at(flakes, next(n for n, move in enumerate(flakes.moves) if move.startswith(verbs)))

    visitor.fix_dice()
    flakes = played("snowflakes", admire=True)
    yield from before("take")
    yield from before("place")
    yield from tour("tap-die 0", "hint", "drop-hint", "toggle-helper")
    visitor.send("toggle-helper")
    yield from before("finish")
    yield from before("mark")
    yield from before("extra", "trade", "draw", "finish")
    yield from tour("tap-sketch", "draw-picture", "close", "menu", "rules", "close")
    yield from at(flakes, len(flakes.moves))
    yield from tour("go replay", "step 0", "go table", "tap-admire 1", "keep-picture", "close")
    yield from tour("go review", "practise", "show-answer")
    for game in sorted(list(GAMES)[1:], key="farkle".__eq__):  # last, for its pad
        options = QUICK.get(game, {})
        if game == "flutter-by":
            options = {"card": "Tiger Swallowtail", "level": 6}
        table = played(game, GAMES[game].most_players, **options)
        rolled = (n for n in range(1, len(table.history) - 4) if table.history[n - 1].awaits)
        yield from at(table, max(rolled))
        visitor.send("menu")
        yield from tour("rules", "close")
        next(at(table, len(table.moves)))
        if visitor.sees(".gift"):
            visitor.send("go replay")
        yield from tour("go table")
    yield from tour("show-pad", "close", "menu", "more", "keys", "close", "share", "close")
    visitor.send("menu", "more")
    yield from tour("delete", "open", "close", "install", "close", "go gallery", "go home")
    stuck = played("flutter-by", 1, card="Zebra Longwing")
    next(at(stuck, len(stuck.moves)))
    visitor.send("go replay", "go table")
    yield from tour("go review")
    visitor.go("caller", "snowflakes")
    yield from tour("show sheet")
    visitor.go("paper", "flutter-by")
    yield "paper"
    yield from tour("go caller", "roll")
    visitor.send("show sheet", *["mark-sheet card"] * 6)  # a wide one
    yield from tour("mark-sheet 0", "show tally", "go home", "go setup farkle")
    yield from tour("add gentle", "fold", "dress 0", "close", "go home", "go setup north-pole")
    visitor.send("real-dice", "start", "menu")
    yield from tour("seats", "give 1", "sit-down", "mend 0", "close")
    visitor.go("table", "snowflakes", "2026-12-25")
    yield "a day's snowflake"
    mice = played("mouse")
    next(at(mice, len(mice.moves) - 1))
    yield from tour("roll", "tap-done", "draw-picture", "close")
    visitor.go("stats")
    visitor.page.locator(".career").first.wait_for()
    yield from tour("mend", "close", "go home", "go setup flutter-by")
    visitor.go("setup", "chess")
    yield from tour("embed")
    visitor.page.locator("dialog input").fill("example.org/games")
    yield "a snippet"
    yield from tour("copy", "close", "go together", "start", "have-a-go")
    ana, *others = (links.read(result_of(finished(name))) for name in ("Ana", "B" * 40, "Cy"))
    visitor.load(ana)
    yield "a gift"
    visitor.load(ana | {"app": ana["app"] | {"wall": others}})
    yield "a wall"
    yield from tour("paste-results")
    day = Sitting().tap("daily").finish(0).table
    visitor.load(json_of(day))
    visitor.send("go replay", "go table")
    visitor.page.locator(".duel").wait_for()
    yield "a day's end"
    yield from tour("go calendar", "go garden")
    turns = ["score 550", "score 0"] * 4 + ["score 200", "score 0"] * 5
    visitor.load(json_of(new_table("farkle", turns, FAMILY, {"pad": True})))
    yield "a score pad"
    yield from tour("tap-keys", "tap-digit 5")
    yield from tour("show-pad", "open-turn", "close")
    visitor.send("menu", "seats")
    yield from tour("leave", "come", "close")
    visitor.send("show-pad", "open-turn 0")
    yield from tour("no-points", "confirm")
    visitor.go("games")
    yield from tour("select-all", "empty-bin")


def misfits(visitor):
    for size in visitor.at_sizes():
        yield from ((size, fault) for fault in visitor.page.evaluate("misfits()")[:3])


def axe_violations(page):
    """Begins with the scheme that the page has, since each change styles it anew."""
    # Only the colours differ in the dark.
    schemes = [("light", None), ("dark", ["color-contrast", "link-in-text-block"])]
    if page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"):
        schemes.reverse()
    for scheme, rules in schemes:
        page.emulate_media(color_scheme=scheme)
        yield from ((scheme, fault) for fault in page.evaluate("(only) => violations(only)", rules))


@pytest.mark.reuses_tab
@pytest.mark.slow
def test_every_screen_fits_has_large_enough_controls_and_passes_axe(visitor):
    page, found = visitor.open().page, {}
    page.evaluate(AXE.read_text("utf-8"))
    for screen in every_screen(visitor):
        for condition, fault in (*misfits(visitor), *axe_violations(page)):
            found.setdefault(fault, []).append(f"{screen}, {condition}")
    assert not found, "\n".join(f"{fault}: {places[:8]}" for fault, places in found.items())


@pytest.mark.reuses_tab
def test_every_game_can_be_finished_by_keyboard_with_the_focus_in_sight(visitor):
    page = visitor.open().page
    focus = page.locator(":focus-visible")
    for game in GAMES:
        options = QUICK.get(game, {})
        visitor.load(json_of(new_table(game, (), ["Ana"], options, "keys")))
        if not focus.count():
            page.keyboard.press("Tab")
        for _ in range(600):
            is_over, focused, key = page.evaluate(WHAT_NOW)
            if is_over:
                break
            assert focused == 1, game
            page.keyboard.press(key)
        (record,) = (record for record in visitor.records() if record["game"] == game)
        assert snowday.replay(record).over, game


@pytest.mark.reuses_tab
def test_arrows_and_shortcuts(visitor):
    page = visitor.open("?game=flutter-by&seed=keys").page
    page.keyboard.press("r")
    expect(page.get_by_role("log")).to_contain_text("Penguin rolled")
    page.keyboard.press("1")
    page.get_by_label("Heart, row 1, column 1").focus()
    for key, place in (("ArrowDown", "row 2, column 1"), ("ArrowRight", "row 2, column 2")):
        page.keyboard.press(key)
        assert place in page.locator(":focus").get_attribute("aria-label")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("h")
    page.locator(".advice").wait_for()
    page.keyboard.press("Enter")
    assert len(visitor.records()[0]["moves"]) == 2
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Undo")


@pytest.mark.reuses_tab
def test_with_forced_colours_buttons_keep_an_edge_and_dice_their_pips(visitor):
    visitor.page.emulate_media(forced_colors="active", color_scheme="dark")
    visitor.open("?game=north-pole&seed=s").press("Roll")
    expect(visitor.button("Stop with")).to_have_css("border-top-width", "2px")
    expect(visitor.page.locator(".lane:not(.kept) .die").first).to_have_css(
        "background-color", "rgb(255, 254, 250)"
    )
