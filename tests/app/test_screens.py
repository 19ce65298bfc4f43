import re
from itertools import islice
from xml.etree import ElementTree

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.draw.markup import Markup, plain
from snowday.games import GAMES
from snowday.store.storage import PREFERENCES
from tests.player import Sitting


def set_up(host=None):
    return Sitting(host).tap("go setup snowflakes")


def looks(sitting):
    return [(player.name, player.character, player.colour) for player in sitting.table.players]


def test_players_and_options_are_remembered_and_names_are_optional():
    sitting = set_up().tap(
        "add", "set draft 1", "real-dice", "dress 0", "wear-character fox", "close"
    )
    sitting.type("type-name 0", " Ana ")
    again = set_up(sitting.host).tap("start")
    assert looks(again) == [("Ana", "fox", "red"), ("Penguin", "penguin", "teal")]
    assert (again.table.record.options, again.table.record.seed) == (
        {"draft": False, "admire": False},
        None,
    )


def test_options_for_company_are_dropped_when_playing_alone():
    assert set_up().tap("add", "set admire 1", "remove 0", "start").table.record.options == {}


def test_there_are_eight_seats():
    assert "add" not in set_up().tap(*["add"] * 7).actions()


def test_a_name_that_is_too_long_is_refused_and_kept():
    sitting = set_up()
    sitting.type("type-name 0", "x" * 41)
    assert "has 41 characters" in sitting.tap("start").text
    assert "x" * 41 in sitting.markup


@pytest.mark.parametrize(
    "stored", ["?", "[]", '{"names": 3, "seats": [[]], "playing": 99, "options": 1}']
)
def test_damaged_preferences_give_the_defaults(stored):
    host = MemoryHost()
    host.items[PREFERENCES] = stored
    assert looks(set_up(host).tap("start")) == [("Penguin", "penguin", "red")]


def test_players_can_be_added_to_a_game_opened_by_its_address():
    sitting = Sitting(place=Place.addressed("snowflakes", "snow")).tap("invite", "start")
    assert (len(sitting.table.players), sitting.table.record.seed) == (2, "snow")


def test_each_hand_over_shows_the_next_player_until_a_tap():
    sitting = Sitting.at("snowflakes", players=2, options={"draft": False}, seed="snow")
    assert (
        "’s turn"
        not in sitting.tap(
            "roll", "tap-die 0", "tap-die 1", "tap-section 4.1", "tap-section 4.2"
        ).text
    )
    assert "Player 1 ’s turn" in sitting.tap("tap-confirm").text


def test_leaving_shows_the_standings():
    sitting = Sitting.helped("snowflakes", players=2, options={"draft": False}, seed="snow")
    sitting.tap("roll", "tap-way 0 1", "tap-confirm", "menu")
    assert "Standings so far Player 0 2 Player 1 0" in sitting.text


def test_the_gallery_keeps_every_flake_even_of_a_game_that_was_left():
    sitting = Sitting.at("snowflakes", players=8, options={"draft": False}, seed="s")
    moves = sitting.finish(0).moves
    left = Sitting.at("snowflakes", moves[: moves.index("finish") + 1], 8, {"draft": False})
    Sitting.at("snowflakes", moves, 8, {"draft": False}, host=left.host)
    gallery = Sitting(left.host).tap("go gallery").wait()
    assert len([action for action in gallery.actions() if action.startswith("look")]) == 9


def test_a_name_stays_text_in_the_page_the_picture_and_its_file_name():
    sitting = set_up()
    sitting.type("type-name 0", "<b>Zoë</b> \"'&/\x07")
    sitting.tap("start").finish(0).tap("keep-picture 0", "colourway gold", "export svg")
    assert "<b>Zoë" not in sitting.page.screen + sitting.page.dialog
    (name, svg), *_ = sitting.host.downloads
    assert name == "snowflake-b-Zoë-b-gold.svg"
    assert ElementTree.fromstring(svg).findtext("{*}title") == "<b>Zoë</b> \"'&/’s snowflake"
    assert sitting.reloaded().table.players[0].colourway == "gold"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_buttons_name_starts_with_roll_because_a_players_does(game):
    options = {"snowflakes": {"draft": False}, "farkle": {"target": 500}}.get(game, {})
    sitting = Sitting.at(game, players=["Rolland", "Rollo"], options=options, seed="r")
    pages = [sitting.markup for _ in islice(sitting.taps_at_random(0), 30)]
    key = sitting.finish(0).key
    for place in ("paper", "gallery", "stats", "home"):
        pages.append(sitting.go(place, game, key).markup)
    for tag, content in re.findall(
        r'(<button[^>]*|role="button"[^>]*)>(?=(.{0,900}))', "".join(pages)
    ):
        name = tag.partition(' aria-label="')[2] or plain(Markup(content))
        assert not name.startswith(("Rolland", "Rollo"))
