"""Flutter By without a helper, which would steer the player towards saving petals."""

import pytest

from snowday.games.flutter_by.rules.losing import is_fatal
from snowday.games.flutter_by.view import VIEW
from tests.games.flutter_by.test_draft import legal_turns
from tests.games.flutter_by.test_view import FINISHED, before_the_last_move
from tests.player import Sitting


@pytest.mark.parametrize(("level", "players"), [(1, 1), (6, 2)])
def test_the_main_button_only_confirms_and_nothing_is_advised(level, players):
    options = {"card": "Holly Blue", "level": level}
    sitting, mains = Sitting.at("flutter-by", (), players, options, "own"), set()
    for _ in sitting.taps_at_random(0):
        assert not any(words in sitting.text for words in ("saves a petal", "Try another"))
        mains.add(None if sitting.position.over else sitting.main_action)
    assert {"tap-confirm"} <= mains <= {None, "roll", "tap-confirm", "tap-out", "tap-back"}


def last_chances():
    """Finds turns that could fill a butterfly, after a rival has filled theirs."""
    for case in FINISHED:
        sitting = before_the_last_move(case)
        position = sitting.position
        if position.finished and position.dice and not position.is_stuck:
            yield sitting, position


def test_a_turn_that_is_certain_to_lose_is_queried_once():
    queried = 0
    for sitting, position in last_chances():
        situation, seat = position.situation, position.seat
        moves = {situation.write(uses) for uses, _ in legal_turns(situation)}
        ends = {move: position.play(move) for move in moves}
        if not all(end.over for end in ends.values()):
            continue
        can_win = any(seat in end.winners for end in ends.values())
        for move, end in ends.items():
            assert is_fatal(position, move) == (can_win and seat not in end.winners), move
        if fatal := next((move for move in sorted(moves) if is_fatal(position, move)), None):
            save, played = sitting.app.screen.save, sitting.moves
            save.table = save.table._replace(
                hand=save.table.hand._replace(choice=VIEW.preview(position, [fatal]).choice)
            )
            sitting.app.run(lambda: None)
            assert "That cannot win!" in sitting.tap("tap-confirm").text
            assert sitting.tap("tap-confirm").moves[:-1] == played
            queried += 1
    assert queried
