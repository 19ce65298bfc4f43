"""Setting a family's rules, sending them, and the computer under them."""

from random import Random

import pytest

import snowday
from snowday.core.jobs import finish
from snowday.core.options import Options
from snowday.games import GAMES
from snowday.games.bot import played
from snowday.games.farkle.house import HOUSE
from snowday.games.farkle.rules.position import Farkle
from tests.player import Sitting, new_table

BOT = GAMES["farkle"].bot
FARKLE = "roll 2 2 3 3 4 6"


def set_up(**rules):
    sitting = Sitting().go("setup", "farkle").tap("fold")
    for option, value in rules.items():
        kind = "type-number" if type(value) is int else "select"
        sitting.type(f"{kind} {option}", str(value))
    return sitting.wait()


def after(moves, players=1, **options):
    return new_table("farkle", moves, players, {"first": 0, **options}).position


def test_every_option_is_in_the_table_and_reaches_the_game():
    rules = {
        "scoring": "classic",
        "three_ones": 300,
        "more_alike": "add",
        "straight": 1200,
        "three_pairs": 750,
        "two_triples": 50,
        "four_and_pair": True,
        "opening": 333,
        "opening_ends_turn": False,
        "least_bank": 350,
        "hot_dice_must_roll": True,
        "three_farkles": 1000,
        "target": 4321,
        "last_round": False,
    }
    sitting = set_up(**rules)
    assert "14 changed" in sitting.text
    assert sitting.reloaded().tap("start").table.record.options == rules
    assert set(sitting.tap("usual-rules", "start").table.record.options) == {
        *("target", "scoring", "four_and_pair", "opening", "opening_ends_turn", "last_round")
    }


def test_another_table_brings_its_own_points():
    sitting = set_up(straight=3000, least_bank=350, scoring="classic").tap("start")
    assert (sitting.position.scoring.straight, sitting.position.least_bank) == (0, 350)


def test_a_wrong_value_is_named_and_changes_nothing():
    sitting = set_up()
    for text in ("7", "75", "750", "7505"):
        sitting.type("type-number three_pairs", text)
    sitting.tap("fold", "start")
    assert "“Three pairs” must be a multiple of 50, from 0 to 10,000." in sitting.page.notice
    assert sitting.saved_moves() == []
    assert sitting.reloaded().tap("start").position.scoring.three_pairs == 1500


def test_they_show_at_the_table_in_the_rules_and_on_paper():
    sitting = set_up(four_and_pair=True, three_pairs=750, three_farkles=500, more_alike="double")
    screens = [sitting.reloaded().go("paper", "farkle").text, sitting.tap("start").text]
    for text in (*screens, sitting.tap("menu", "rules").text):
        assert "Five alike three × 4" in text
        assert "Four and a pair 750 Three farkles −500" in text


def test_they_go_to_another_device_only_if_it_wants_them():
    message = set_up(three_ones=1000, target=5000).copied("send-rules")
    theirs = set_up(least_bank=350).go("home").paste(message + ".")
    assert "Three 1s: 1,000 Target: 5,000" in theirs.reloaded().text
    assert theirs.saved_moves() == []
    assert theirs.tap("decline", "start").position.least_bank == 350
    start = theirs.open_link(message).tap("adopt", "start").position
    assert (start.scoring.three_ones, start.target, start.least_bank) == (1000, 5000, 0)


@pytest.mark.parametrize(
    ("rules", "is_endless"),
    [
        ({"opening": 1000, "least_bank": 500, "three_farkles": 1000, "scoring": "classic"}, False),
        ({"three_farkles": 10_000}, False),
        ({"opening": 10_000}, True),
        ({"least_bank": 5000}, True),
        ({"least_bank": 1000, "three_farkles": 10_000}, True),
        ({"target": 100_000}, True),
        ({"target": 100_000, "three_ones": 10_000, "straight": 10_000}, False),
    ],
)
def test_a_nearly_endless_game_is_warned_of(rules, is_endless):
    assert ("nearly endless" in set_up(**rules).tap("fold").text) == is_endless


def test_bests_are_kept_apart_by_their_rules_however_those_were_written():
    spelt_out = {"three_ones": 1000, "more_alike": "none", "straight": 0, "three_pairs": 0}
    host = Sitting().host
    for options in ({}, {"scoring": "classic"}, {**spelt_out, "two_triples": 0}, {"start": [50]}):
        sitting = Sitting.at("farkle", (), 1, {"target": 500, **options}, host=host)
        sitting.roll(6, 6, 6, 2, 3, 4).tap("tap-stop")
    assert sitting.go("stats").text.count("600 points in 1 turn") == 2
    assert "Scoring table: Classic" in sitting.text
    assert "650" not in sitting.text


def test_santa_minds_the_penalty_the_least_bank_and_hot_dice():
    one = ["roll 1 5 3 4 6 6", "keep 1 5"]
    for players in (1, 2):
        twice = [FARKLE] * 2 * players
        start = {"start": [5000] * players, "opening": 0}
        assert snowday.advise(after([*twice, *one], players, **start)) == "again"
        assert snowday.advise(after([*twice, *one], players, **start, three_farkles=4000)) == "bank"
    last_two = ["roll 1 1 5 5 2 3", "keep 1 1 5 5"]
    assert snowday.advise(after(last_two, opening=0)) == "bank"
    assert snowday.advise(after(last_two, opening=0, least_bank=350)) == "again"
    rich = {"three_ones": 10_000, "more_alike": "double", "opening": 0, "hot_dice_must_roll": True}
    assert snowday.advise(after(["roll 1 1 1 1 1 1"], 2, **rich)) != "keep 1 1 1 1 1 1"


def test_santa_never_banks_a_sure_loss_however_far_behind():
    rich = {"three_ones": 10_000, "more_alike": "double", "opening": 0}
    lead = ["roll 1 1 1 1 1 1", "keep 1 1 1 1 1 1", "bank"]
    position = after([*lead, "roll 1 1 1 1 1 2", "keep 1 1 1 1 1"], 2, **rich)
    assert (position.scores, snowday.advise(position)) == ((80_000, 0), "again")


@pytest.mark.parametrize("three_ones", [300, 10_000])
@pytest.mark.parametrize("target", [10_000, 100_000])
def test_santa_does_not_wait_short_of_the_target_when_far_ahead(three_ones, target):
    rules = {"three_ones": three_ones, "more_alike": "double", "target": target, "opening": 0}
    moves = ["roll 1 6 6 6 2 3", "keep 1 6 6 6"]
    assert snowday.advise(after(moves, 2, **rules, start=[target - 50, 0])) == "bank"


def any_rules(chance):
    return {
        rule.option: chance.choice(
            [rule.usual, chance.choice(rule.span or [*rule.choices]), *rule.span[-1:]]
        )
        for rule in HOUSE.rules({})
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_every_option_of_the_computer_is_legal_under_any_rules(seed):
    chance, players = Random(seed), 1 + seed % 3
    rules = any_rules(chance) | {"opening": chance.choice((0, 333, 500))}
    start = [chance.randrange(rules["target"]) for _ in range(players)]
    position = Farkle.start(players, Options({**rules, "start": start}))
    for _ in range(40):
        if position.over:
            break
        if position.awaits:
            moves = [" ".join(["roll", *chance.choices("1112356", k=position.awaits[0])])]
        else:
            options = finish(BOT.options(position))
            assert BOT.reason(position, options)
            assert all(played(position, option.moves) != position for option in options)
            moves = options[0].moves
        if players > 1:
            assert sum(finish(BOT.outlook(position))) == pytest.approx(1)
        position = played(position, moves)


def test_the_review_works_under_house_rules():
    rules = {"target": 1501, "start": [7, 0], "three_farkles": 500, "least_bank": 300}
    sitting = Sitting.at("farkle", (), 2, rules, "s").play_at_random(1)
    assert "These are estimates" in sitting.go("review", "farkle", sitting.key).text
