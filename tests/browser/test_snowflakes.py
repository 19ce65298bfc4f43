import re
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import snowday
from tests.browser.test_hurried_hands import middle
from tests.player import Sitting, json_of

ROLL = re.compile("^Roll")


def play_until(visitor, name):
    visitor.play_until(".dock .buttons", "[aria-label^='Give 8']", words=name)


def drag(visitor, die, place):
    visitor.end_shield()
    touch = visitor.devtools()
    start, end = ([{"x": x, "y": y}] for x, y in map(middle, (die, place)))
    for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(place).to_have_count(0)


@pytest.mark.reuses_tab
def test_a_solo_game_from_first_roll_to_kept_picture(visitor):
    page = visitor.open("?game=snowflakes&seed=snow").page
    visitor.press(ROLL)
    assert visitor.records()[0]["moves"] == ["roll 4 5 3"]
    for part in (".sheet", ".columns", ".pattern-strip", ".places", ".loose"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    visitor.press("Die 4")
    drag(visitor, visitor.button("Die 5"), visitor.button("place for the Symbol"))
    visitor.reload().tap_section(page.get_by_label("Ring 4, segment 2:"))
    visitor.press("Grow it", ROLL)
    assert visitor.records()[0]["moves"][1:] == ["place 4 3 5", "tick 4.2 4.4 4.6", "roll 1 1 1"]

    play_until(visitor, "Extra die")
    visitor.press("Extra die", "place for the Symbol", "Grow it", "Trade one")
    play_until(visitor, "Send or save")
    game = snowday.replay(visitor.records()[0])
    assert game.over
    expect(page.locator(".score tfoot")).to_have_text(f"Score{game.scores[0]}")

    visitor.press("Send or save", "Gold")
    name, svg = visitor.download("SVG")
    assert name == "snowflake-Penguin-gold.svg"
    assert ElementTree.fromstring(svg).findall(".//{*}use")
    name, png = visitor.download("PNG")
    assert (name, png[1:4]) == ("snowflake-Penguin-gold.png", b"PNG")
    assert struct.unpack(">II", png[16:24]) == (2048, 2048)
    assert len(png) > 300_000  # a blank one takes a tenth of that

    visitor.open().press("Gallery")
    expect(visitor.button("Penguin’s snowflake")).to_be_visible()


@pytest.mark.reuses_tab
def test_three_players_draft_draw_and_mark(visitor):
    page, names = visitor.page, ["Ana", "<b>Jo</b>", "Rolland"]
    visitor.start("Snowflakes", names, ["Marks out of ten"])
    visitor.press("Give Ana a helper")
    for _ in range(4):
        visitor.tap_main()
    table = page.locator(".draft").aria_snapshot(), page.locator(".who").inner_text()
    visitor.reload()
    assert (page.locator(".draft").aria_snapshot(), page.locator(".who").inner_text()) == table

    play_until(visitor, "Play again")
    (record,) = visitor.records()
    game = snowday.replay(record)
    assert (game.over, record["players"], record["moves"][-6:]) == (True, names, ["mark 8"] * 6)
    expect(page.locator(".podium")).to_contain_text(names[game.winners[0]])
    expect(page.locator(".entry")).to_have_count(3)
    expect(visitor.button(ROLL)).to_have_count(0)

    visitor.press("Play again")
    expect(page.locator(".who")).to_contain_text("<b>Jo</b>")
    assert len(visitor.records()) == 2


@pytest.mark.reuses_tab
def test_a_phone_gets_the_picture_through_its_share_sheet(visitor):
    visitor.page.evaluate(
        """pretend(navigator, {
            canShare: () => true,
            share: async ({files: [file]}) => { document.title = `${file.name} ${file.type}` },
        })"""
    )
    finished = Sitting.at("snowflakes", players=["Penguin"], seed="share").finish(0)
    visitor.open().load(json_of(finished.table))
    visitor.press("Keep it", "PNG")
    expect(visitor.page).to_have_title("snowflake-Penguin-night.png image/png")
