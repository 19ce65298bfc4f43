"""All that the first release wrote still opens. It wrote the JSON files beside this one itself."""

import json
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from tests.player import Sitting
from tests.released.stored import without_finished_mice

WROTE = json.loads(Path(__file__).with_name("c5d3eb5.json").read_bytes())
MORE = json.loads(Path(__file__).with_name("c5d3eb5-more.json").read_bytes())
GAMES = pytest.mark.parametrize("game", WROTE["games"], ids=lambda game: game["key"][-6:])


def device(wrote=WROTE):
    host = MemoryHost()
    host.items = {key.removeprefix("snowday:"): text for key, text in wrote["localStorage"].items()}
    return host


def restored():
    sitting = Sitting().open_file(WROTE["backup"].encode()).wait()
    assert "17 games brought back" in sitting.text
    return sitting.host


def is_as_it_was(sitting, game):
    record, end = json.loads(WROTE["localStorage"][game["key"]]), sitting.position
    return (
        sitting.moves == record["moves"]
        and [player.name for player in sitting.table.players] == record["players"]
        and (end.over, list(end.scores), list(end.winners))
        == (game["over"], game["scores"], game["winners"])
    )


@GAMES
def test_a_save_opens_and_opening_leaves_it_alone(game):
    host, key = device(), game["key"].removeprefix("snowday:game:")
    assert is_as_it_was(Sitting(host, Place("table", game["game"], save=key)), game)
    assert without_finished_mice(host.items) == without_finished_mice(device().items)


@GAMES
def test_a_link_opens_and_makes_no_second_copy(game):
    assert is_as_it_was(Sitting().open_link(game["link"]), game)
    at_home = Sitting(device()).open_link(game["link"])
    assert is_as_it_was(at_home, game)
    assert len(at_home.saved_moves()) == len(WROTE["games"])


@pytest.mark.parametrize("host", [device, restored])
def test_pictures_results_names_and_switches_are_there(host):
    host = host()
    host.date = "2026-12-24"
    home = Sitting(host)
    assert "Today’s snowflake 25 points Keep score Play together Gallery 7" in home.text
    assert (home.text.count("Continue"), "alert" in home.markup) == (7, False)
    assert Sitting(host, Place("gallery")).wait().markup.count("<img") == 7
    stats = Sitting(host, Place("stats")).wait().text
    for career in ("Zoë 10 games, 3 wins", "<b>Jo</b> 4 games, 0 wins", "Ñandú 🎄 2 games, 1 win"):
        assert career in stats
    setup = home.tap("go setup flutter-by")
    assert setup.text.count("Won") == 2
    table = setup.tap("add", "start", "roll").table
    assert [player.name for player in table.players] == ["Zoë", "<b>Jo</b>", "Ñandú 🎄"]
    assert (table.record.options["level"], host.heard) == (3, ["dice"])


@pytest.mark.parametrize("game", [game for game in WROTE["games"] if not game["over"]])
def test_an_unfinished_game_can_be_played_on(game):
    sitting = Sitting(device(), Place.addressed(game["game"], "")).wait()
    before = sitting.moves
    for _ in zip(range(30), sitting.taps_at_random(0), strict=False):
        sitting.wait()
    assert sitting.reloaded().moves == sitting.moves != before


@pytest.mark.parametrize("address", WROTE["addresses"], ids=lambda address: address["query"])
def test_an_address_gives_the_same_options_and_dice(address):
    query = parse_qs(address["query"].removeprefix("?"))
    table = Sitting(place=Place.addressed(*query["game"], *query["seed"])).tap("roll").table
    assert (table.record.options, table.moves[0]) == (address["options"], address["first_roll"])


def test_a_square_that_was_touched_still_asks_for_its_die():
    assert "Which die goes there?" in Sitting(device(), Place.addressed("flutter-by", "")).text


@pytest.mark.parametrize("case", MORE["half_made"], ids=lambda case: case["name"])
def test_a_half_made_choice_makes_the_move_that_it_would_have(case):
    sitting = Sitting(device(case), Place.addressed(case["game"], ""))
    played = len(sitting.moves)
    # What was filled in unasked is now a helper's to fill in.
    sitting.app.context.store.people.set_helper(sitting.table.record.seats[0], True)
    assert sitting.reloaded().tap(*case["taps"]).moves[played:] == case["moves"]


def test_real_dice_that_were_being_tapped_in_are_kept():
    sitting = Sitting(device(MORE["typed"]), Place.addressed("north-pole", ""))
    assert sitting.roll(5).moves == ["roll 2 3 5"]


def test_a_caller_goes_on_where_it_was():
    caller = Sitting(device(MORE["caller"]), Place("caller", "flutter-by"))
    earlier, last = (" ".join(map(str, roll)) for roll in MORE["caller"]["rolls"])
    assert f"Round 2 {last} Roll: Round 3 Earlier rolls Round 1 {earlier}" in caller.text


def test_a_teams_butterflies_keep_their_colours():
    gallery = Sitting(device(MORE["team"]), Place("gallery")).wait()
    looks = gallery.starting_with("look")
    for look, colourway in zip(looks, MORE["team"]["colourways_by_holder"], strict=True):
        gallery.tap(look, "export svg", "close")
        assert gallery.host.downloads[-1].name.endswith(f"-{colourway}.svg")
