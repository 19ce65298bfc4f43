"""What the table says is so."""

import re
from itertools import count
from random import Random

import pytest

from snowday.games.flutter_by.rules import causes
from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.causes import WhyStuck
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.turn import Shortage
from snowday.games.flutter_by.view import reasons
from tests.games.flutter_by.test_draft import nearly_full
from tests.games.flutter_by.test_view import holly, lit, square
from tests.player import Sitting
from tools.bench import strength

ONE_PETAL = ["roll 1 2 3", "turn 1@a1 2@b1 3@petal"]


def test_a_wild_die_on_a_square_that_takes_its_number_is_told_so():
    moves = ["roll 1 1 1", "turn 1@a1 1@a2 1@g1", "roll 2 2 3", "turn 2@a1 2@a2 3@d4"]
    options = {"card": "Holly Blue", "level": 4, "flowers": [2, 5]}
    sitting = Sitting.at("flutter-by", [*moves, "roll 3 3 3", "turn 3@b1 3@f1 3@petal"], 2, options)
    assert "The 2 is wild: it must become another" in sitting.roll(2, 4, 4).tap(square("g1")).text


def test_a_wilted_die_on_a_square_that_takes_its_number_is_told_so():
    sitting = holly(*ONE_PETAL, "roll 1 4 5", level=2).tap(square("a2"))
    assert "The 1 is wilted, so it cannot be marked" in sitting.text


def test_a_lack_of_tokens_is_not_blamed_on_petals():
    sitting = holly(*ONE_PETAL, "roll 3 4 5", level=6).tap("tap-die 0")
    assert "No token is left for a petal" in sitting.tap("tap-fate petal").text
    assert "costs petals. No token is left" in sitting.tap(square("b2"), square("d4")).text


def test_whoever_is_stuck_is_given_the_true_cause():
    chance, found = Random(5), set()
    for _ in range(4_000):
        situation = nearly_full(chance)._replace(shortage=chance.choice(list(Shortage)))
        if Draft.start(situation).completes():
            continue
        stuck, said, butterfly = (
            causes.why_stuck(situation),
            reasons.why_stuck(situation),
            situation.butterfly,
        )
        found.add(stuck.cause)
        wanted = {butterfly.value_at(place) for place in each(butterfly.frontier)}
        if "No die fits" in said or "fits no square" in said:
            assert not wanted & {0, *situation.dice}, said
        if "No square is left" in said:
            assert not {butterfly.value_at(place) for place in each(butterfly.empty)} & {
                *stuck.faces
            }
        assert ("wild" in said) <= (situation.wild in situation.dice)
        assert ("wilted" in said) <= (situation.wilted in situation.dice)
        helps = Draft.start(situation._replace(petals=2)).completes()
        assert ("petal" in said) == helps, said
        assert ("token" in said) == (helps and situation.shortage is Shortage.TOKENS)
    assert found == set(WhyStuck)


def team_game(is_wanted):
    options = {"card": "Holly Blue", "level": 5}
    tables = (strength.play("flutter-by", options, ["santa"] * 2, seed)[0] for seed in count())
    return next(filter(is_wanted, tables))


def test_a_team_sees_the_dice_that_the_computer_was_stuck_on_and_why():
    lost = team_game(lambda table: table.moves[-1] == "out")
    stuck = lost.history[-2]
    sitting = Sitting.at("flutter-by", lost.moves[:-1], 2, lost.record.options)
    sitting.seat(*["santa" * (seat == stuck.seat) for seat in (0, 1)]).wait()
    assert reasons.why_stuck(stuck.situation) in sitting.text
    hand = re.search('<div class="hand">.*?</div>', sitting.markup)[0]
    assert tuple(map(int, re.findall(r'aria-label="(\d)"', hand))) == stuck.dice


def test_a_butterfly_that_has_flown_on_is_still_its_finishers():
    def flown(position):
        return [seat for seat in position.finished if position.finisher(seat) != seat]

    table = team_game(lambda table: any(flown(p) and not p.over for p in table.history))
    index = next(n for n, position in enumerate(table.history) if position.finished)
    finisher = ["Ana", "Ben"][table.history[index - 1].seat]
    index = next(n for n, position in enumerate(table.history) if flown(position))
    sitting = Sitting.at("flutter-by", table.moves[:index], ["Ana", "Ben"], table.record.options)
    sitting.tap(f"tap-look {flown(sitting.position)[0]}")
    assert f"{finisher} finished this butterfly" in sitting.text
    assert f"{finisher} ’s butterfly" in sitting.tap_first("keep-picture").text
    assert f"finished by {finisher}" in sitting.tap_first("go paper").text


def test_looking_at_a_neighbour_keeps_my_name_in_the_bar():
    sitting = holly("roll 1 2 3", "turn 1@a1 2@b1 3@c2", players=2).tap("tap-look 0")
    assert "Player 1 Round 1" in sitting.text
    assert "This is Player 0 ’s butterfly" in sitting.text


@pytest.mark.slow
def test_a_token_is_announced_just_when_one_is_gained():
    assert "purse gained" in holly(level=6).markup
    options = {"card": "Tiger Swallowtail", "level": 6}
    seen = set()
    for seed in range(12):
        if seed >= 4 and len(seen) == 2:
            break
        table = strength.play("flutter-by", options, ["santa"], seed)[0]
        for n, position in enumerate(table.history):
            if n and position.awaits and position.level.brings_token(position.round):
                petals = table.moves[n - 1].count("petal")
                is_full = table.history[n - 1].flowers[0].tokens - petals == 3
                sitting = Sitting.at("flutter-by", table.moves[:n], 1, table.record.options, "s")
                assert ("A token for you!" in sitting.text) != is_full
                seen.add(is_full)
    assert seen == {False, True}


def test_after_undo_no_square_is_left_selected():
    sitting = holly("roll 1 2 3").tap(square("a1"), "tap-die 0", "undo")
    assert (lit(sitting, "twin"), "Which die" in sitting.text) == (set(), False)
