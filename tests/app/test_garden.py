import json
import re

from snowday.app.memory_host import MemoryHost
from snowday.core.dates import days_of
from snowday.games.flutter_by.rules.cards import CARDS, LADDER
from tests.player import Sitting
from tests.released.test_first_release import device
from tools.bench.main_button import santa


def garden(host=None):
    return Sitting(host).tap_first("go garden").wait()


def filled(sitting):
    """With Santa's moves. On the smallest cards he hardly ever fails."""
    while True:
        while not sitting.position.over:
            if sitting.position.awaits:
                sitting.tap("roll")
            else:
                sitting.app.run(lambda: sitting.app.screen.save.change(santa(sitting.table)))
        if sitting.position.winners:
            return sitting
        sitting.tap("rematch")


def flying(sitting):
    beds = re.findall(r'class="entry won[^>]*data-key="([^"]*)".*?"(\d) stars?"', sitting.markup)
    return {name: int(stars) for name, stars in beds}


def test_every_species_is_there_to_be_played_and_the_first_is_suggested():
    empty = garden()
    assert (len(empty.starting_with("try")), flying(empty)) == (12, {})
    assert "Next: Small Copper" in empty.text
    assert empty.tap("try 11").position.card == LADDER[-1]
    assert garden(empty.host).tap("try 11").key == empty.key


def test_a_butterfly_that_is_won_flies_in_its_colours_with_stars_for_its_petals():
    end = filled(garden().tap("try 0")).tap("keep-picture 0", "colourway sunset", "close")
    crossed, after = end.position.flowers[0].crossed, end.tap("show-garden")
    assert flying(after) == {"small-copper": 3 if crossed <= 2 else 2 if crossed <= 4 else 1}
    assert "sky-sunset" in after.markup
    assert "Next: Holly Blue" in after.text


def test_a_win_outlasts_its_game_and_goes_into_a_backup():
    end = filled(garden().tap("try 0")).tap("keep-picture 0", "colourway night", "close")
    before = garden(end.host).markup
    end.from_menu("delete").tap_first("delete-for-good")
    new = Sitting().open_file(end.backup()).wait()
    assert garden(end.host).markup == garden(new.host).markup == before


def test_anothers_win_and_a_computers_fly_in_no_garden_here():
    assert flying(garden(Sitting().open_link(filled(garden().tap("try 0")).link()).host)) == {}
    santas = garden().tap("try 0").seat("santa").wait()
    assert flying(garden(santas.host)) == {}


def test_wins_from_before_there_was_a_garden_are_in_it():
    host = filled(garden().tap("try 1")).host
    index = json.loads(host.items["index"])
    host.items["index"] = json.dumps({key: line.split(" caught")[0] for key, line in index.items()})
    assert [*flying(garden(host))] == ["holly-blue"]
    assert flying(garden(device()))


def test_todays_butterfly_is_the_same_for_everyone_and_goes_round_the_cards():
    cards = []
    for date in days_of("2026-12")[:12]:
        hosts = MemoryHost(), MemoryHost()
        hosts[0].date = hosts[1].date = date
        ana, ben = garden(hosts[0]).tap("today", "roll"), Sitting(hosts[1])
        assert ben.paste("?game=flutter-by&daily=1").tap("roll").position == ana.position
        assert "Today’s butterfly" in ana.text
        assert garden(ana.host).tap("today").key == ana.key
        cards.append(ana.position.card.name)
    assert sorted(cards) == sorted(CARDS)


def test_the_usual_card_and_a_dates_seed_are_as_they_were():
    assert Sitting().go("setup", "flutter-by").tap("start").position.card.name == "Holly Blue"
    dated = Sitting().paste("?game=flutter-by&seed=2026-12-25")
    assert dated.position.card.name == "Holly Blue"


def test_adding_players_keeps_todays_card_and_leaves_the_day_to_a_game_for_one():
    host = Sitting().go("setup", "flutter-by").tap("set card 11", "set level 1").host
    alone = garden(host).tap("today")
    options = alone.table.record.options
    setup = alone.tap("invite")
    assert not setup.starting_with("set ")
    pair = setup.tap("start", "roll").table.record
    assert (pair.options["card"], pair.options["level"]) == (options["card"], options["level"])

    again = garden(host).tap("today")
    assert (len(pair.seats), len(again.names), again.moves) == (2, 1, [])


def test_a_game_with_todays_seed_and_another_card_is_not_todays_butterfly():
    todays = garden().tap("today").table.record
    card = "Monarch" if todays.options["card"] != "Monarch" else "Peacock"
    other = Sitting.at("flutter-by", options={"card": card, "level": 1}, seed=todays.seed)
    assert "Today" not in other.tap("roll").text
    assert garden(other.host).tap("today").table.record.options == todays.options


def test_adding_players_keeps_a_card_that_was_picked_in_the_garden():
    alone = garden().tap("try 3")
    card = alone.table.record.options["card"]
    assert alone.tap("invite", "start").table.record.options["card"] == card
