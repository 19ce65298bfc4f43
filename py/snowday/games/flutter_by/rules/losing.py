"""Turns that throw the game away."""

from collections.abc import Iterator

from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, Use


def is_fatal(position: FlutterBy, move: str) -> bool:
    """Whether the move is certain to lose, while one that fills the butterfly is not."""
    situation = position.situation
    if not position.finished or situation.butterfly.empty.bit_count() > len(situation.dice):
        return False
    others = map(situation.write, _finishing(Draft.start(situation)))
    return _loses(position, move) and not all(_loses(position, other) for other in others)


def _loses(position: FlutterBy, move: str) -> bool:
    seat, after = position.waiting[0], position.play(move)
    if after.over:
        return seat not in after.winners
    if after.level.teamwork or (after.level.passing and not position.is_taking):
        return False  # a die that is passed may yet fill it
    fewest = min(after.flowers[other].crossed for other in after.finished)
    return seat not in after.finished or after.flowers[seat].crossed > fewest


def _finishing(draft: Draft) -> Iterator[tuple[Use, ...]]:
    if draft.butterfly.is_finished:
        yield from (draft.uses + ending for ending in draft.endings())
    for die in draft.left:
        for square in each(draft.squares_for(die)):
            for value in draft.values_for(die, square):
                yield from _finishing(draft.then(Use(die, MARK, square, value)))
