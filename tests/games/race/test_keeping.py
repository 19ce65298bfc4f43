import random
from contextlib import suppress
from itertools import combinations

import pytest

from snowday import IllegalMove
from snowday.games import GAMES
from snowday.games.race.picking import TapDie, picked
from tests.player import Sitting


@pytest.mark.parametrize(
    ("game", "roll", "button", "move"),
    [
        ("three-or-more", "2 6 2 3 2", "Keep and roll 2", "keep 2 2 2"),
        ("three-or-more", "1 2 3 4 6", "Go on with 5", "keep"),
        ("run-for-it", "1 2 3 5 6 6", "Keep and roll 4", "keep 5 6"),
        ("run-for-it", "1 2 2 4 6 6", "Go on with 6", "keep"),
        ("north-pole", "2 6 4", "Keep and roll 2", "keep 6"),
        ("north-pole", "5 6 1", "Keep and roll 1", "keep 5 6"),
        ("north-pole", "5 6 4", "Stop with 15", "stop"),
        ("farkle", "1 5 2 3 3 6", "Keep and roll 4", "keep 1 5"),
    ],
)
def test_the_obvious_keep_costs_one_tap(game, roll, button, move):
    sitting = Sitting.helped(game, [f"roll {roll}"], seed="s")
    assert button in sitting.text
    sitting.tap(sitting.main_action)
    assert sitting.moves[1] == move
    assert sitting.table.rolls == 1 + (move != "stop")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["three-or-more", "run-for-it", "north-pole", "farkle"])
@pytest.mark.parametrize("has_helper", [False, True])
def test_every_legal_keep_can_be_reached_by_tapping(game, has_helper):
    view = GAMES[game].view.with_helper if has_helper else GAMES[game].view
    history = Sitting.helped(game, seed=game).play_at_random(0).table.history
    choices = [position for position in history if position.rolled]
    for position in random.Random(0).sample(choices, min(25, len(choices))):
        places, legal = range(len(position.choosable)), set()
        for picks in (c for size in range(7) for c in combinations(places, size)):
            with suppress(IllegalMove):
                position.play(" ".join(["keep", *map(str, picked(position, picks))]))
                legal.add(picked(position, picks))
        reached, frontier = set(), [None]
        while frontier:
            choice = frontier.pop()
            for place in places:
                with suppress(IllegalMove):
                    after = view.tap(position, choice, TapDie(place)).choice
                    frontier += [after] * (after not in reached)
                    reached.add(after)
        at_first = view.picking.obvious_keep if has_helper else view.picking.forced_keep
        obvious = tuple(sorted(at_first(position)))
        assert legal <= {obvious, *(picked(position, choice.places) for choice in reached)}


def test_a_first_run_is_picked_and_dropped_whole():
    sitting = Sitting.helped("run-for-it", ["roll 1 2 4 5 6 6"])
    assert "Go on with 6" in sitting.tap("tap-die 3").text
    assert "Start with your best run, 4-5-6" in sitting.tap("tap-die 0").text
    assert "Keep and roll 3" in sitting.tap("tap-die 5").text
    assert "+3" in sitting.text


def test_the_highest_die_cannot_be_put_back():
    sitting = Sitting.helped("north-pole", ["roll 2 6 4"])
    assert "You must keep your highest die, the 6" in sitting.tap("tap-die 2").text


def test_a_perfect_roll_ends_the_turn_and_stays_on_show():
    sitting = Sitting.helped("three-or-more", players=2).roll(4, 4, 4, 4, 4)
    assert "Player 0 5 alike: 12 points! Player 1 ’s turn" in sitting.text
