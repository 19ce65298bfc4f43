"""Quick fingers, and several tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def farkle(*moves, **app):
    game = {"format": 1, "game": "farkle", "players": ["Ana"], "options": {"opening": 0}}
    return game | {"moves": list(moves), "app": {"seed": "s", **app}}


@pytest.mark.reuses_tab
def test_quick_taps_on_two_dice_and_bank_all_count_and_do_not_zoom(visitor):
    page = visitor.open().load(farkle("roll 1 1 5 5 2 3"))
    page.emulate_media(reduced_motion="no-preference")
    fives = visitor.button("Die 5").all()
    for spot in [*map(middle, fives), middle(visitor.button("Bank"))]:
        page.touchscreen.tap(*spot)
    assert visitor.records()[0]["moves"][1:] == ["keep 5 5", "bank"]
    assert page.evaluate("getComputedStyle(document.documentElement).touchAction") == "manipulation"


@pytest.mark.cold
def test_taps_during_a_computers_turn_change_nothing(visitor):
    page = visitor.open().page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    visitor.load(farkle("roll 1 1 5 5 2 3", seats=[{"computer": "santa"}]))
    before = page.locator(".felt").inner_html()
    for lane in page.locator(".lane").all():
        page.touchscreen.tap(*middle(lane))
    assert (page.locator(".felt").inner_html(), len(visitor.records()[0]["moves"])) == (before, 1)


@pytest.mark.reuses_tab
def test_a_second_tab_follows_the_first(visitor):
    visitor.open("?game=north-pole&seed=tabs").press("Roll")
    other = Visitor(visitor.page.context.new_page(), visitor.address).open("?game=north-pole")
    visitor.press("Stop with")
    expect(other.page.get_by_text("moved on in another tab")).to_be_visible()
    other.press("Dismiss", "Roll")
    expect(visitor.button("Stop with")).to_be_visible()
    assert [len(record["moves"]) for record in visitor.records()] == [3]


@pytest.mark.reuses_tab
def test_full_storage_sound_and_backup(visitor):
    page = visitor.open("?game=mouse").page
    visitor.press("Roll", "Sound")
    page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; n++) {
                try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
            }
        }"""
    )
    visitor.press("Roll", "Roll")
    expect(page.get_by_role("alert")).to_contain_text("no room left")
    visitor.press("Dismiss")
    expect(page.get_by_label("Saving")).to_contain_text("1 game is not saved")
    visitor.press("Make room")
    expect(page.get_by_text("Room for about 0 more games")).to_be_visible()
    name, backup = visitor.download("Back up everything")

    page.evaluate("localStorage.clear()")
    visitor.open().press("Home", "Restore a backup")
    page.get_by_label("Choose a file").set_input_files(
        {"name": name, "mimeType": "application/json", "buffer": backup}
    )
    visitor.press("Done", "Continue Mouse")
    assert len(visitor.records()[0]["moves"]) == 3


@pytest.mark.reuses_tab
def test_deleting_offers_an_undo_at_once(visitor):
    visitor.open("?game=mouse").press("Roll", "Menu", "More", "Delete game")
    assert visitor.records() == []
    visitor.page.wait_for_timeout(100)  # for the dialog's late "close" event
    visitor.page.get_by_label("Notice").get_by_role("button", name="Undo").tap()
    expect(visitor.button("Continue Mouse")).to_be_visible()
