"""All that the second release wrote still opens. It wrote the JSON file beside this one itself."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from tests.party import CODE, hung, invited, playing
from tests.player import Sitting
from tests.released.stored import without_finished_mice

WROTE = json.loads(Path(__file__).with_name("f715bc1.json").read_bytes())
GAMES = pytest.mark.parametrize("game", WROTE["games"], ids=lambda game: game["key"][-6:])
PAD = "7abb5b56864d"


def empty():
    host = MemoryHost()
    host.date, host.time = WROTE["today"], WROTE["now"]
    return host


def device():
    host = empty()
    host.items = {key.removeprefix("snowday:"): text for key, text in WROTE["localStorage"].items()}
    return host


def restored():
    sitting = Sitting(empty()).open_file(WROTE["backup"].encode()).wait()
    assert "24 games brought back" in sitting.text
    return sitting.host


def at(key, host=None):
    game = json.loads(WROTE["localStorage"][f"snowday:game:{key}"])["game"]
    return Sitting(host or device(), Place("table", game, save=key))


def is_as_it_was(sitting, game):
    record, end = json.loads(WROTE["localStorage"][game["key"]]), sitting.position
    result = end.over, list(end.scores), list(end.winners)
    return (sitting.moves, sitting.names, result) == (
        record["moves"],
        record["players"],
        (game["over"], game["scores"], game["winners"]),
    )


@GAMES
def test_a_save_opens_and_opening_leaves_it_alone(game):
    sitting = at(game["key"].removeprefix("snowday:game:"))
    assert is_as_it_was(sitting, game)
    assert without_finished_mice(sitting.host.items) == without_finished_mice(device().items)


@pytest.mark.parametrize("game", [game for game in WROTE["games"] if game["link"]])
def test_a_link_opens_and_makes_no_second_copy(game):
    at_home = Sitting(device()).open_link(game["link"])
    assert len(at_home.saved_moves()) == len(WROTE["games"])
    elsewhere = Sitting().open_link(game["link"])
    assert is_as_it_was(elsewhere, game)


@pytest.mark.parametrize("host", [device, restored])
def test_people_days_garden_and_wall_are_there(host):
    host, screens = host(), WROTE["screens"]
    home = Sitting(host)
    assert "Today’s snowflake 34 points Keep score Play together Gallery 9" in home.text
    assert (home.go("calendar").text, home.go("garden").text) == (
        screens["calendar"],
        screens["garden"],
    )
    assert hung(invited(CODE, host)) == screens["wall"]
    # Since then a game alone is no win, and dice that two games share count once.
    stats = screens["stats"].replace("14 games, 11 wins", "14 games, 2 wins")
    trends = r" [A-Z][A-Za-z ]+(, in company)? : giving away .*? a decision(, and at first \S+)?"
    assert re.sub(trends, "", home.go("stats").text).startswith(stats.partition("People: ")[0])
    assert home.go("setup", "mouse").tap("start").names[0] == "Zoë"


@pytest.mark.parametrize("game", [game for game in WROTE["games"] if not game["over"]])
def test_an_unfinished_game_can_be_played_on(game):
    sitting = at(game["key"].removeprefix("snowday:game:")).wait()
    before = sitting.moves
    for _ in zip(range(90), sitting.taps_at_random(0), strict=False):
        sitting.wait()
    assert sitting.reloaded().moves == sitting.moves != before


def test_a_pad_whose_players_changed_keeps_its_totals_through_a_correction():
    """<b>Jo</b> was on two farkles when Dee joined, and that release counted them afresh."""
    pad = at(PAD)
    assert "Dee joined with 500." in pad.tap("show-pad").text
    assert pad.position.scores == (600, 550, 1350, 500)
    pad.tap("open-turn 0").type("type-points", "650").tap("check", "close")
    assert pad.reloaded().position.scores == (650, 550, 1350, 500)
    assert "farkles" not in pad.table.record.options


def test_half_made_choices_are_there():
    assert at("1c85c66edf72").table.hand.choice.order == (0, 1, 2)
    assert "Which die goes there?" in at("6e9489908458").text
    assert sorted(at("b8636ac4686b").table.hand.choice.places) == [1, 2, 3]
    assert "tap-chip 50" not in at(PAD).actions()


def test_a_game_in_the_bin_comes_back():
    home = Sitting(device())
    assert "30 days left" in home.text
    assert len(home.tap_first("undelete").saved_moves()) == len(WROTE["games"]) + 1
    mouse = Sitting(home.host, Place("table", "mouse", save="6f6993f64017"))
    assert (mouse.names, mouse.position.over) == (["Zoë", "<b>Jo</b>"], True)


@pytest.mark.parametrize("link", WROTE["addresses"] + WROTE["parties"], ids=lambda a: a["query"])
def test_an_address_or_a_code_gives_the_same_options_and_dice(link):
    query = {name: value for name, (value,) in parse_qs(link["query"][1:]).items()}
    if "party" in query:
        sitting = playing("Ana", query["party"])
    else:
        sitting = Sitting(empty(), Place.addressed(query["game"], query["seed"]))
    table = sitting.tap("roll").table
    assert (table.record.options, table.moves[0]) == (link["options"], link["first_roll"])


def test_a_day_that_it_never_counted_after_a_deleted_first_try_counts_now():
    host = device()
    key, preferences = "game:251a0b41277a", json.loads(host.items["preferences"])
    host.items[key] = host.items[key].replace('"seed":', '"repeat":true,"seed":')
    host.items["index"] = host.items["index"].replace(" day 2026-12-24 points 34 zone 0", "")
    host.items["preferences"] = json.dumps(preferences | {"dailies": {"2026-12-24": None}})
    assert "Today’s snowflake 34 points" in Sitting(host).text
