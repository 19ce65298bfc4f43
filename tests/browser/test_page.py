import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from snowday.store import links


@pytest.mark.reuses_tab
def test_real_dice_are_tapped_in_and_undone(visitor):
    visitor.start("Snowflakes", choices=["We have real dice"])
    visitor.press("I rolled a 2", "I rolled a 6", "I rolled a 6")
    (record,) = visitor.records()
    assert (record["moves"], "seed" in record["app"]) == (["roll 2 6 6"], False)
    visitor.press("Undo")
    assert visitor.records()[0]["moves"] == []


@pytest.mark.reuses_tab
@pytest.mark.parametrize("game", ["mouse", "north-pole"])
def test_a_double_tap_on_roll_rolls_once_and_does_nothing_more(visitor, game):
    visitor.open(f"?game={game}&seed=twice").button("Roll").dblclick()
    assert len(visitor.records()[0]["moves"]) == 1


@pytest.mark.reuses_tab
def test_a_seed_beyond_ascii_gives_the_pinned_dice(visitor):
    visitor.open("?game=snowflakes&seed=Zo%C3%AB+%F0%9F%8E%B2").press("Roll")
    assert visitor.records()[0]["moves"] == ["roll 6 2 4"]


@pytest.mark.reuses_tab
def test_back_forward_and_continue(visitor):
    page = visitor.page
    visitor.start("Snowflakes")
    visitor.press("Roll", "Menu", "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("How to play")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    visitor.press("Menu", "Rules")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(".sheet")).to_be_visible()
    page.go_back()
    expect(visitor.button("Continue Snowflakes")).to_be_visible()
    page.go_forward()
    visitor.press("Menu", "Leave", "Continue Snowflakes")
    expect(page.locator(".die-button")).to_have_count(3)
    assert len(visitor.records()) == 1


@pytest.mark.cold
def test_a_game_is_imported_only_when_opened_and_every_module_imports(visitor, site):
    visitor.open()
    assert (
        visitor.python(
            "[m for m in sys.modules if m.startswith(('snowday.games.snow', 'snowday.table.ch'))]"
        )
        == []
    )
    visitor.press("Play Farkle", "Start", "Roll")
    opened = "[id for id in GAMES if f'snowday.games.{id}'.replace('-', '_') in sys.modules]"
    assert visitor.python(opened, "from snowday.games import GAMES") == ["farkle"]
    setup = "import importlib; from contents import MODULES as names"
    imported = visitor.python("[importlib.import_module(n).__file__ for n in names]", setup)
    ours = site.parent / "py"
    sources = [f for f in (ours / "snowday").rglob("*.py") if f.parent.name != "site"]
    assert {f"app.zip/{file.relative_to(ours)}c" for file in sources} <= set(imported)


@pytest.mark.reuses_tab
def test_python_switches_no_stacks_since_that_can_crash_the_tab(visitor):
    assert visitor.open().python("pyodide_js._module.jspiSupported", "import pyodide_js") is False


def test_an_unexpected_error_is_reported_and_the_save_survives(visitor):
    visitor.expects_errors = True
    visitor.open("?game=snowflakes&seed=snow").press("Roll")
    visitor.python("0", "sys.modules['snowday.games.snowflakes.view'].VIEW.tap = lambda *_: 1 / 0")
    visitor.press("Die 4")
    expect(visitor.page.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    visitor.press("Dismiss", "Continue Snowflakes")
    expect(visitor.button("Die 4")).to_be_visible()


def test_links_open_and_bad_ones_are_refused_without_harm(visitor):
    record = {"format": 1, "game": "mouse", "players": ["Zoë"], "moves": ["roll 6", "roll 1"]}
    page = visitor.open(links.to_game("", json.dumps(record)) + ".").page
    expect(page.get_by_label("the mouse of Zoë. It has: body, tail")).to_be_visible()
    assert page.url == visitor.address + "?game=mouse"

    deep = base64.urlsafe_b64encode(zlib.compress(b"[" * 100_000)).decode()
    page.evaluate("(data) => { location.hash = `record=${data}` }", deep)
    expect(page.get_by_role("alert")).to_contain_text("nested too deeply")

    visitor.press("Dismiss", "Open a link or file")
    record["moves"] += [f"roll {face}" for face in (2, 3, 4, 5)]
    file = {
        "name": "game.json",
        "mimeType": "application/json",
        "buffer": json.dumps(record).encode("utf-16"),
    }
    page.get_by_label("Choose a file").set_input_files(file | {"buffer": b"\x89PNG\r\n"})
    expect(page.get_by_role("alert")).to_contain_text("A picture holds no game")
    page.get_by_label("Choose a file").set_input_files(file)
    visitor.press("Replay", "First move", "Next move")
    expect(page.get_by_label("the mouse of Zoë. It has: body")).to_be_attached()
    assert len(visitor.records()) == 2
