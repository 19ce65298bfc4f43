"""Why one turn was better than another, as a fact about the butterfly."""

from collections.abc import Iterator

from snowday.core.words import say
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.turn import PETAL, Situation


def facts(situation: Situation, better: str, worse: str) -> Iterator[str]:
    """Lists all that speaks for the better move, the weightiest first."""
    turns = [situation.read(move.lower().split()[1:]) for move in (better, worse)]
    good, bad = map(situation.judge, turns)
    if good.is_finished and not bad.is_finished:
        yield say("That fills the butterfly!")
    fewer, more = (sum(use.fate == PETAL for use in uses) for uses in turns)
    if fewer < more:
        yield say("Petals used: {fewer}, and not {more}.", fewer=fewer, more=more)
    fewer, more = _fussy_squares(good), _fussy_squares(bad)
    if fewer < more:
        yield say(
            "Squares left that need one exact number: {fewer}, and not {more}.",
            fewer=fewer,
            more=more,
        )
    more, fewer = _numbers_wanted(good), _numbers_wanted(bad)
    if more > fewer:
        yield say(
            "Different numbers that twins are waiting for: {more}, and not {fewer}.",
            more=more,
            fewer=fewer,
        )
    fewer, more = _lone_squares(good), _lone_squares(bad)
    if fewer < more:
        yield say(
            "Empty squares with no empty neighbour: {fewer}, and not {more}.",
            fewer=fewer,
            more=more,
        )
    more, fewer = good.frontier.bit_count(), bad.frontier.bit_count()
    if more > fewer:
        yield say(
            "Squares where the next turn can start: {more}, and not {fewer}.",
            more=more,
            fewer=fewer,
        )


def _fussy_squares(butterfly: Butterfly) -> int:
    return (butterfly.empty & ~butterfly.holding[0]).bit_count()


def _numbers_wanted(butterfly: Butterfly) -> int:
    return sum(bool(held & butterfly.empty) for held in butterfly.holding[1:])


def _lone_squares(butterfly: Butterfly) -> int:
    neighbours = butterfly.card.neighbours
    return sum(not neighbours[square] & butterfly.empty for square in each(butterfly.empty))
