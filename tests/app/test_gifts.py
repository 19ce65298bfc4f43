"""A picture that is sent, and what its link opens."""

from xml.etree import ElementTree

import pytest

from snowday.store import links, records
from snowday.table.changes import Recolour, changed
from tests.party import playing, result_of
from tests.player import Sitting
from tools.bench import strength

GREETING = "Merry Christmas, <i>Gran</i> & all!"


def greeted(game, greeting=GREETING):
    sitting = Sitting.at(game, players=["Mia"], seed="gift").finish(0)
    return sitting.tap_first("keep-picture").type("type-greeting", greeting)


@pytest.mark.parametrize(("game", "noun"), [("snowflakes", "snowflake"), ("mouse", "mouse")])
def test_one_tap_sends_the_picture_with_its_name_and_greeting(game, noun):
    (file,) = greeted(game).tap("send-picture").host.sent
    words = [text.text for text in ElementTree.fromstring(file.content).iterfind(".//{*}text")]
    assert words[-3:] == [f"\u2068Mia\u2069’s {noun}", GREETING, "Snowday"]
    assert file.name.startswith(f"{noun}-Mia-")


def test_a_greeting_is_kept_up_to_its_limit():
    sitting = greeted("snowflakes", "x" * 70).reloaded().tap_first("keep-picture")
    assert f'value="{"x" * 60}"' in sitting.markup


@pytest.mark.parametrize("game", ["snowflakes", "mouse"])
def test_a_finished_games_link_grows_its_picture_and_offers_the_same_dice(game):
    mia = greeted(game).tap("close")
    gran = Sitting().open_link(mia.link())
    assert ('class="grows"' in gran.markup, GREETING in gran.text) == (True, True)
    assert "<i>" not in gran.markup
    assert gran.tap("open-picture 0", "export png").host.downloads
    assert gran.tap("close", "same-dice", "roll").moves == mia.moves[:1]
    assert len(gran.go("gallery").starting_with("look")) == 1


def test_every_picture_of_a_game_for_several_grows():
    end = Sitting.at("snowflakes", players=3, seed="s").finish(0)
    assert Sitting().open_link(end.link()).markup.count('class="grows"') == 3


@pytest.mark.parametrize("seed", range(12))
def test_a_snowflakes_link_is_short_whatever_goes_with_it(seed):
    greeting = "Merry Christmas, Grandma! With lots of love from all of us x"
    sitting = playing("Grandma Josephine").tap("roll", "hint").wait().tap("drop-hint")
    sitting.play_at_random(seed).tap("keep-picture 0", "colourway aurora")
    link = result_of(sitting.type("type-greeting", greeting).tap("close"))
    assert len(link) < 600
    assert sitting.copied("share").startswith(greeting)
    assert links.read(link)["app"]["seats"][0]["hinted"]
    assert "Grandma Josephine" in Sitting().open_link(link).text
    assert len(sitting.open_link(link).wait().saved_moves()) == 1


def test_a_butterfly_that_has_flown_keeps_its_colours_in_a_link():
    options = {"card": "Small Copper", "level": 4}
    tables = (strength.play("flutter-by", options, ["santa"] * 3, seed)[0] for seed in range(20))
    table = next(t for t in tables if any(p.holder != p.number for p in t.pictures))
    for number, colourway in enumerate(("sunset", "night", "snow")):
        table = changed(table, Recolour(number, colourway))
    link = links.to_game("", records.write_for_sending(table.record))
    assert Sitting().open_link(link).table.players == table.players
