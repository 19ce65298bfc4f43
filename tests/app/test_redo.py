"""Going back to a turn with real dice, and Redo."""

import pytest

from snowday.games import GAMES
from tests.player import Sitting

TURNS = ["roll 6 5 4", "stop", "roll 1 2 3", "stop", "roll 6 6 1", "keep 6 6", "roll 2"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_any_game_goes_back_to_a_turn_and_forward_again(game):
    options = {"target": 20} if GAMES[game].guide.house.rules({}) else {}
    sitting = Sitting.at(game, (), 2, options).play_at_random(3)
    moves, turns = sitting.moves, sitting.tap("menu", "more", "earlier").starting_with("open-turn")
    assert sitting.tap(turns[0], "no").position.over
    sitting = sitting.tap(turns[len(turns) // 2], "yes").reloaded()
    assert sitting.position.begins_a_turn
    assert sitting.moves == moves[: len(sitting.moves)] != moves
    assert sitting.tap("redo").moves == moves


def test_redo_is_the_reverse_of_each_undo():
    sitting = Sitting.at("north-pole", TURNS, 2)
    assert "redo" not in sitting.actions()
    assert sitting.tap("undo", "undo").moves == TURNS[:5]
    assert sitting.tap("redo").moves == TURNS[:6]
    assert sitting.tap("redo").moves == TURNS


def test_a_slip_is_mended_and_one_redo_puts_back_the_later_turns():
    sitting = Sitting.at("north-pole", TURNS, 2).tap("show-pad", "open-turn 0").roll(6, 5, 5)
    assert ("redo" in sitting.actions(), "Redo can" in sitting.text) == (False, False)
    assert "Redo can put back 2 turns" in sitting.tap("tap-stop").text
    assert sitting.tap("redo").moves == ["roll 6 5 5", *TURNS[1:]]


def test_redo_stops_where_a_later_turn_no_longer_fits():
    farkle = "roll 2 2 3 3 4 6"
    moves = ["roll 6 6 6 2 3 4", "keep 6 6 6", "roll 1 2 3 4 6 6", "keep 1", "bank", farkle]
    sitting = Sitting.at("farkle", moves).tap("show-pad", "open-turn 0").roll(2, 2, 3, 3, 4, 6)
    assert "Redo can put back 1 turn" in sitting.text
    assert sitting.tap("redo").moves == [farkle, moves[2]]  # the sack is not open now
    assert sitting.tap("tap-again").roll(2, 2, 3, 3, 4).tap("redo").moves[-1] == farkle


def test_the_apps_dice_and_moves_that_came_by_link_stay():
    assert (
        not Sitting.at("north-pole", TURNS, 2, seed="s").tap("show-pad").starting_with("open-turn")
    )
    theirs = Sitting().open_link(Sitting.at("north-pole", TURNS[:4], 2).link())
    theirs.roll(6, 6, 5).tap("tap-stop", "show-pad")
    assert theirs.starting_with("open-turn") == ["open-turn 4"]


def test_moves_that_are_put_back_are_still_the_persons_own():
    sitting = Sitting.at("north-pole", TURNS[:4] * 2, 2).seat("sensible")
    seat = sitting.tap("show-pad", "open-turn 0").reloaded().tap("redo").table.record.seats[0]
    assert [seat.was_computer(move) for move in (0, 1, 4, 5, 8)] == [False] * 4 + [True]


@pytest.mark.slow
def test_redo_never_stops_inside_a_drawing():
    stopped = 0
    for luck in range(12):
        sitting = Sitting.at("snowflakes").play_at_random(luck)
        last_turn = sitting.tap("menu", "more", "earlier").starting_with("open-turn")[5]
        sitting.tap(last_turn, "yes")
        for _ in sitting.taps_at_random(luck + 100):
            if (
                "redo" in sitting.actions()
                and not sitting.table.hand.typed
                and len(sitting.moves) > int(last_turn.split()[1])
            ):
                sitting.tap("redo")
                break
        stopped += not sitting.position.over
        assert sitting.position.over or not sitting.position.is_mid_decision
    assert stopped
