"""Santa's races without a helper."""

import re
from fractions import Fraction
from itertools import product

import pytest

import snowday
from snowday.games.farkle.rules.risk import farkle_odds
from snowday.games.farkle.rules.scoring import COLUMNS
from tests.player import Sitting


def picked(sitting):
    return re.findall(r'aria-pressed="true" aria-label="Die (\d)', sitting.markup)


def even_buttons(sitting):
    return re.findall(r'class="pill even"[^>]* data-do="([^"]*)"', sitting.markup)


@pytest.mark.parametrize(
    ("game", "roll", "forced"),
    [
        ("three-or-more", "2 6 2 3 2", ""),
        ("run-for-it", "1 2 3 5 6 6", ""),
        ("north-pole", "5 6 5", "6"),
        ("farkle", "1 5 2 3 3 6", ""),
        ("farkle", "1 1 2 3 3 6", ""),
        ("farkle", "4 4 4 4 3 6", ""),
        ("farkle", "5 2 2 3 3 6", "5"),
        ("farkle", "4 4 4 3 3 6", "444"),
    ],
)
def test_no_die_is_picked_unless_the_rules_force_it(game, roll, forced):
    sitting = Sitting.at(game, [f"roll {roll}"], options={"opening": 0} if game == "farkle" else {})
    assert (picked(sitting), sitting.main_action) == (list(forced), None)
    assert even_buttons(sitting) == ["tap-stop", "tap-again"] * (game != "farkle" or bool(forced))


def test_the_only_way_on_is_the_main_button():
    assert Sitting.at("farkle", ["roll 5 2 2 3 3 6"]).main_action == "tap-again"


def test_dice_that_the_player_kept_stay_picked():
    assert (
        picked(Sitting.at("three-or-more", ["roll 2 6 2 3 4", "keep 2 2", "roll 2 1 5"]))
        == ["2"] * 2
    )


@pytest.mark.parametrize(
    ("game", "target", "moves", "taps"),
    [
        ("north-pole", 15, ["roll 6 6 4", "stop", "roll 6 5 4"], ["tap-stop"]),
        ("north-pole", 15, ["roll 6 6 5", "stop", "roll 6 2 1"], ["tap-die 0", "tap-again"]),
        (
            "farkle",
            1000,
            ["roll 6", "roll 1", "roll 2 2 2 2 1 3", "keep 1 2 2 2 2", "roll 5 5 5 2 3 4"],
            ["tap-die 3", "tap-die 4", "tap-die 5", "tap-stop"],
        ),
    ],
)
def test_a_move_that_is_certain_to_lose_is_queried_once(game, target, moves, taps):
    sitting = Sitting.at(game, moves, 2, {"target": target}).tap(*taps)
    assert ("That cannot win!" in sitting.reloaded().text, sitting.moves) == (True, moves)
    assert len(sitting.tap(taps[-1]).moves) > len(moves)


def test_a_move_is_not_queried_where_every_move_loses():
    sitting = Sitting.at("north-pole", ["roll 6 6 6", "stop", "roll 2 2 1"], 2, {"target": 15})
    assert sitting.tap("tap-stop").position.over


@pytest.mark.parametrize("scoring", COLUMNS)
def test_the_odds_of_a_farkle_are_near_those_of_every_roll_counted(scoring):
    table = COLUMNS[scoring]
    for count in range(1, 7):
        rolls = product((2, 3, 4, 6), repeat=count)
        farkles = sum(not table.combinations(tuple(sorted(roll))) for roll in rolls)
        assert Fraction(*farkle_odds(table, count)) == pytest.approx(farkles / 6**count, rel=0.06)
    assert [farkle_odds(table, count) for count in (4, 5)] == [(1, 6), (1, 13)]


def test_the_picture_of_the_risk_follows_the_dice_that_are_left():
    sitting = Sitting.at("farkle", ["roll 1 5 2 3 3 6"])
    assert "Chance of a farkle" not in sitting.text
    for die, rolls in ((0, 13), (4, 6)):
        assert f"Chance of a farkle: 1 in {rolls}" in sitting.tap(f"tap-die {die}").text
        bar = re.search('class="rolls-ahead">(.*?)</span>', sitting.markup)[1]
        assert (bar.count("</i>"), bar.count('class="bad"')) == (rolls, 1)


def test_the_chart_folds_away_after_a_first_game_and_can_be_kept_open():
    first = Sitting.at("farkle", options={"target": 500}, seed="s")
    assert "Three pairs" in first.text
    later = Sitting.at("farkle", host=first.play_at_random(0).host)
    assert "Three pairs" not in later.text
    assert "Three pairs" in later.tap("show-chart 1").reloaded().text


def test_stopping_with_nothing_is_queried_once():
    sitting = Sitting.at("three-or-more", ["roll 1 2 3 4 6"]).tap("tap-stop")
    assert ("That scores nothing!" in sitting.text, len(sitting.moves)) == (True, 1)
    assert sitting.tap("tap-stop").moves[-1] == "stop"


@pytest.mark.parametrize("roll", ["1 3 4 5 6 6", "1 1 2 3 4 6", "1 4 4 4 2 3", "1 2 3 4 5 6"])
def test_the_hand_leads_to_santas_keep(roll):
    sitting = Sitting.at("farkle", [f"roll {roll}"], options={"opening": 0}, taught=True)
    sitting.tap("toggle-helper", "toggle-helper")
    advice = snowday.advise(sitting.position)
    while len(sitting.moves) == 1:
        sitting.tap(re.search(r'class="pointer" data-at="([^"]+)"', sitting.markup)[1])
    assert sitting.moves[1] == advice
