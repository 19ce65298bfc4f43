import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from snowday.games import GAMES
from snowday.games.flutter_by.rules.cards import HOLLY_BLUE
from tests.player import Sitting

LINES = (Path(__file__).parents[2] / "cases/flutter-by-games.jsonl").read_text().splitlines()
FINISHED = [case for case in map(json.loads, LINES) if case["expect"].get("over")]


def holly(*moves, players=1, level=1):
    options = {"card": "Holly Blue", "level": level, "flowers": [6, 5][:players]}
    return Sitting.helped("flutter-by", moves, players, options)


def square(name):
    return f"tap-square {HOLLY_BLUE.by_name[name]}"


def lit(sitting, kind):
    found = re.findall(
        rf'class="square [^"]*{kind}[^>]* data-do="tap-square (\d+)"', sitting.markup
    )
    return {str(HOLLY_BLUE.spots[int(number)]) for number in found}


def before_the_last_move(case, *then):
    record = case["record"]
    players = len(record["players"])
    options = {"flowers": list(range(1, players + 1)), **record.get("options", {})}
    return Sitting.at("flutter-by", [*record["moves"][:-1], *then], players, options)


def test_a_usual_turn_is_a_tap_a_square():
    sitting = holly("roll 1 2 3", "turn 1@a1 2@b1 3@c2", "roll 1 2 3")
    sitting.tap(square("a2"), "tap-die 2", square("b2"), "tap-die 1", square("f1"))
    assert sitting.markup.count("It waits for the number 3.") == 6
    assert sitting.tap("tap-confirm").moves[-1] == "turn 1@a2 3@b2 2@f1"


def test_a_square_that_one_die_fits_takes_it_and_others_ask():
    sitting = holly("roll 1 2 3", "turn 1@a1 2@b1 3@c2", "roll 1 4 5").tap(square("a2"))
    assert "Heart, row 2, column 1. It is marked 1." in sitting.markup
    assert "Which die" in sitting.tap(square("b2")).text
    assert lit(sitting.tap("tap-die 2"), "free") >= {"d3", "d4"}


def test_squares_that_would_cost_a_petal_are_told_apart():
    sitting = holly("roll 1 2 3").tap("tap-die 0", square("a1"), "tap-die 1")
    assert lit(sitting, "free") == {"b1"}
    assert "d4" in lit(sitting, "costly")
    assert "a2" not in lit(sitting, "costly")
    assert "a way that saves a petal" in sitting.tap(square("d4")).text
    assert sitting.main_action == "tap-afresh"
    assert lit(sitting.tap("tap-afresh"), "marked") == {"a1"}
    assert lit(sitting.tap("undo"), "marked") == {"a1", "d4"}
    assert sitting.tap("tap-confirm").moves[-1] == "turn 1@a1 2@d4 3@petal"


def test_a_wild_die_asks_only_where_there_is_a_choice():
    sitting = holly("roll 6 6 6").tap(square("a1"))
    assert [a for a in sitting.actions() if "value" in a] == [f"tap-value {n}" for n in range(1, 6)]
    sitting.tap("tap-value 4", square("a2"), square("d4"), "tap-confirm")
    assert sitting.moves[-1] == "turn 6=4@a1 6=4@a2 6=1@d4"


def test_marks_are_taken_back_by_tap_or_undo_and_a_look_is_no_step():
    sitting = holly("roll 2 2 2").tap(square("a1"), square("a2"), "tap-die 0")
    assert not lit(sitting, "marked")
    sitting.tap(
        square("a1"), square("a2"), square("g1"), square("g1"), square("g2"), square("d4"), "undo"
    )
    assert lit(sitting, "marked") == {"a1", "a2"}


def test_touching_a_square_lights_its_twins():
    sitting = holly().tap(square("b3"))
    assert lit(sitting, "twin") == {"b3", "f3"}


def test_the_last_die_is_passed_and_then_taken():
    sitting = holly("roll 1 1 4", players=2, level=3).tap("tap-die 0", square("a1"), square("a2"))
    sitting.tap("tap-confirm").roll(2, 3, 3).tap("tap-die 0", "tap-fate pass")
    assert "goes to" not in sitting.text
    sitting.tap(square("a1"), square("a2"), "tap-confirm")
    assert sitting.moves[1::2] == ["turn 1@a1 1@a2 4@pass", "turn 3@a1 3@a2 2@pass"]
    assert "Player 1 passed you this die" in sitting.markup
    assert lit(sitting, "free") == {"b1", "b2"}
    assert "Player 1 ’s butterfly" in sitting.tap("tap-look 1").text
    assert sitting.tap("tap-back", square("b1"), "tap-confirm").moves[-1] == "take 2@b1"


@pytest.mark.slow
@pytest.mark.parametrize("case", FINISHED, ids=[case["name"] for case in FINISHED])
def test_the_stuck_are_told_why_and_the_end_is_explained(case):
    sitting, last = before_the_last_move(case), case["record"]["moves"][-1]
    assert ("Stuck!" in sitting.text) == (last == "out")
    sitting = before_the_last_move(case, last)
    text = sitting.text
    assert re.search("[fF]illed|finished|[sS]tuck|last", text)
    end = sitting.position
    assert ("Fewest petals" in text) == (len(end.contenders) > len(end.winners))
    assert len(sitting.go("gallery").starting_with("look")) == len(end.finished)
    for look in sitting.starting_with("look"):
        sitting.tap(look, "export svg", "close")
        picture = ElementTree.fromstring(sitting.host.downloads[-1].content)
        assert picture.findall(".//{*}radialGradient")  # the wings
        assert not picture.findall(".//*[@class='face']")


def test_flowers_are_dealt_all_different_and_a_seed_pins_them():
    deal = GAMES["flutter-by"].rules.deal
    deals = {tuple(deal(6, str(seed))["flowers"]) for seed in range(50)}
    assert len(deals) > 40
    assert all(sorted(flowers) == [1, 2, 3, 4, 5, 6] for flowers in deals)
    assert deal(3, "a") == {"flowers": [5, 4, 1]}


def test_set_up_remembers_a_win_and_offers_the_next_level():
    assert "Start here" in Sitting().tap("go setup flutter-by").text
    first = Sitting().tap("go setup flutter-by", "start").table.record.options
    assert (first["card"], first["level"]) == ("Holly Blue", 1)

    won = next(
        c
        for c in FINISHED
        if c["expect"]["winners"] and before_the_last_move(c).position.level.number == 1
    )
    sitting = before_the_last_move(won, won["record"]["moves"][-1])
    again = Sitting(sitting.host).tap("go setup flutter-by")
    assert re.search("The basic game Won .* Wilting petals Next", again.text)
    assert again.tap("start").table.record.options["level"] == 2


def test_a_level_for_company_adds_a_player():
    table = Sitting().tap("go setup flutter-by", "set level 4", "start").table
    assert (table.record.options["level"], len(table.players)) == (5, 2)
