"""The calendar and the garden, by the browser's own clock."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from snowday.games.flutter_by.rules.cards import CARDS
from tests.browser.visitor import Visitor, new_phone
from tests.player import json_of, new_table

EVENING = datetime.fromisoformat("2026-12-24T23:50:00-08:00")


def finish(visitor):
    visitor.page.wait_for_selector("main.table")
    visitor.press("a helper")
    visitor.play_until('.dock [data-do="share"]')


def test_a_day_is_played_and_turns_at_local_midnight(browser, address):
    traits = {"timezone_id": "America/Los_Angeles", "service_workers": "block"}
    with new_phone(browser, **traits) as context:
        context.clock.install(time=EVENING)
        visitor = Visitor(context.new_page(), address).open()
        page = visitor.page
        visitor.press("Today’s snowflake")
        finish(visitor)
        expect(page.get_by_alt_text("Santa’s snowflake")).to_be_visible()
        (record,) = visitor.records()
        assert (record["app"]["seed"], record["app"]["zone"]) == ("2026-12-24", -480)
        visitor.press("Calendar")
        expect(visitor.button("December 24").locator(".stars, img")).to_have_count(2)

        visitor.press("Home")
        post = Visitor(context.new_page(), address).open("?game=snowflakes&daily=1&embed=1&slot=a")
        expect(visitor.button("Today’s snowflake")).to_contain_text("points")
        context.clock.fast_forward("20:00")
        expect(visitor.button("Today’s snowflake")).not_to_contain_text("points")
        post.press("Roll")
        assert sorted(record["app"]["seed"] for record in embedded(post)) == ["2026-12-25"]
        context.clock.fast_forward("24:00:00")
        post.reload().press("Roll")
        assert len(embedded(post)) == 2
        assert visitor.errors == post.errors == []


def embedded(visitor):
    stored = visitor.page.evaluate("({...localStorage})")
    return [json.loads(text) for key, text in stored.items() if re.match(r".*embed.*:game:", key)]


@pytest.mark.reuses_tab
def test_every_card_fits_a_phone_with_squares_that_a_finger_can_tap(visitor):
    visitor.open().press("Garden")
    images = visitor.page.locator(".species")
    assert (
        images.evaluate_all("(all) => Promise.all(all.map((one) => one.decode()))") == [None] * 12
    )
    for card in CARDS:
        table = new_table("flutter-by", ["roll 1 2 3"], options={"card": card}, seed="s")
        page = visitor.load(json_of(table))
        assert page.evaluate("misfits()") == [], card
        for square in (page.locator(".square").first, page.locator(".square").last):
            expect(square).to_be_in_viewport(ratio=1)
