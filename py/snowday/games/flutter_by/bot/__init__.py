"""Flutter By's computer player: a search for good turns, judged by a network from self-play."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import ClassVar

from snowday.core import bot_data
from snowday.core.jobs import Job
from snowday.core.network import Network
from snowday.core.words import say
from snowday.games.bot import Bot, Measure, Option, Skill, played
from snowday.games.flutter_by.bot import features, reasons
from snowday.games.flutter_by.bot.search import Judge, Line, Search, Wants
from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Situation, Use

#: Gives the log-odds of filling the butterfly, from the counts that the computer sees.
Odds = Callable[[features.Counts], float]

#: With six sides: how many of the counts are needs, and how many know nothing of the geometry.
NEEDS = 5
PLAIN = NEEDS + len(features.SUPPLY_SIZES + features.PHASE_SIZES)
_CERTAIN = 30.0
_OPTIONS = 40
_POSITIONS_REMEMBERED = 64


def table_for(sides: int) -> str:
    return f"flutter-by-d{sides}"


def in_two_parts(weights: Iterator[int]) -> Odds:
    """Builds the odds for six sides from two networks: one ignores geometry, and one adds it."""
    plain = lru_cache(maxsize=1024)(Network(features.sizes(6)[:PLAIN], weights))
    geometry = Network(features.sizes(6)[NEEDS:], weights)
    return lambda counts: plain(counts[:PLAIN]) + geometry(counts[NEEDS:])


@cache
def trained(sides: int) -> Odds:
    """Loads the trained odds for dice with this many sides.

    For six it averages two judges: trained apart, they make different mistakes, and do better
    together than either alone.
    """
    weights = iter(bot_data.read(table_for(sides)))
    if sides == 8:
        return Network(features.sizes(sides), weights)
    first, second = in_two_parts(weights), Network(features.sizes(sides), weights)
    return lambda counts: (first(counts) + second(counts)) / 2


def flower_after(
    position: FlutterBy, seat: int, petals: int, rounds: int = 1
) -> features.NextFlower:
    wild, crossed, _, tokens = position.flowers[seat]
    level, round_ = position.level, position.round + rounds
    tokens += (rounds and level.brings_token(round_)) - petals
    return features.NextFlower.in_round(
        round_, level, wild, position.card.petals, crossed + petals, tokens
    )


def judge_for(position: FlutterBy, seat: int, odds: Odds, rounds: int = 1) -> Judge:
    layout, sides = features.layout_of(position.card), position.level.sides
    flowers = [flower_after(position, seat, petals, rounds) for petals in range(3)]

    @cache
    def judge(wants: Wants, petals: int) -> float:
        if not any(wants):
            return _CERTAIN - petals
        return odds(features.count(layout, wants, sides, flowers[petals]))

    return judge


class FlutterByBot(Bot[FlutterBy]):
    carelessness: ClassVar[dict[Skill, float]] = {Skill.GENTLE: 0.9, Skill.SENSIBLE: 0.6}

    def __init__(self) -> None:
        self._searched: dict[FlutterBy, list[Option]] = {}

    def data_files(self, position: FlutterBy) -> tuple[str, ...]:
        return (table_for(position.level.sides),)

    def measure(self, position: FlutterBy) -> Measure:
        is_team = position.level.teamwork
        name = say("The team’s chance") if is_team else say("Chance of filling the butterfly")
        return Measure(name, is_chance=True, is_exact=False)

    def options(self, position: FlutterBy) -> Job[list[Option]]:
        """Lists the best turns, cached since the review asks up to four times about a position."""
        if position not in self._searched:
            found = yield from self._search(position)
            if len(self._searched) >= _POSITIONS_REMEMBERED:
                del self._searched[next(iter(self._searched))]
            self._searched[position] = found
        return self._searched[position]

    def _search(self, position: FlutterBy) -> Job[list[Option]]:
        situation, seat = position.situation, position.waiting[0]
        judge = judge_for(position, seat, trained(situation.sides))
        lines = yield from Search(situation, judge).run()
        if not lines:
            draft = Draft.start(situation)
            move = situation.write(_at_random(draft, Random(0))) if draft.completes() else "out"
            return [Option(0, (move,))]
        if situation.passing:
            gifts = yield from _gifts(position)
            lines.sort(
                key=lambda line: -_log_chance(line.value) - gifts.get(_passed(situation, line), 0)
            )
        distinct = {(line.wants, line.petals): line for line in reversed(lines)}
        best = [line for line in lines if distinct[line.wants, line.petals] is line][:_OPTIONS]
        return [Option(_chance(line.value), (situation.write(line.uses),)) for line in best]

    def outlook(self, position: FlutterBy) -> Job[list[float]]:
        chances = [_standing(position, seat) for seat in range(position.players)]
        if position.dice:
            chances[position.waiting[0]] = (yield from self.options(position))[0].value
        return [math.prod(chances)] * len(chances) if position.level.teamwork else chances

    def gains(self, position: FlutterBy, moves: Sequence[str]) -> Job[list[float]]:
        seat, after = position.waiting[0], played(position, moves)
        gains = [0.0] * position.players
        gains[seat] = yield from self._own_gain(position, after)
        if position.level.teamwork:
            change = (yield from super().gains(position, moves))[0]
            others = [
                _standing(position, other) for other in range(position.players) if other != seat
            ]
            gains[seat] = change if position.awaits else gains[seat] * math.prod(others)
            # What a passed die or a flight does to the team is the luck of whoever comes next.
            heir = after.seat if after.seat not in (None, seat) else None
            gains[(seat + 1) % position.players if heir is None else heir] += change - gains[seat]
        return gains

    def _own_gain(self, position: FlutterBy, after: FlutterBy) -> Job[float]:
        """Gives what a roll or a decision gains for the butterfly in hand, before it flies on."""
        seat = position.waiting[0]
        if position.awaits:
            gain = (yield from self.options(after))[0].value - _standing(position, seat)
        elif after.played and after.played.uses:
            situation, uses = position.situation, after.played.uses
            wants = features.layout_of(position.card).wants(situation.judge(uses))
            judge = judge_for(position, seat, trained(situation.sides))
            value = _chance(judge(wants, sum(use.fate == PETAL for use in uses)))
            gain = min(0, value - (yield from self.options(position))[0].value)
        else:
            gain = 0
        return gain

    def reason(self, position: FlutterBy, options: Sequence[Option]) -> str:
        situation, (move,) = position.situation, options[0].moves
        if move == "out":
            return say("No turn is possible with these dice.")
        uses = situation.read(move.split()[1:])
        after, fates = situation.judge(uses), [use.fate for use in uses]
        if after.is_finished:
            return say("That fills the butterfly!")
        if fates.count(PETAL) > Draft.start(situation).fewest_petals:
            return say("A petal now saves better squares for later.")
        if PETAL in fates:
            return say("This turn cannot do without petals.")
        if MARK not in fates:
            return say("A wilted die costs nothing.")
        if after.holding == situation.butterfly.holding:
            return say("Those squares are waiting for these numbers.")
        return say("It leaves good squares for later rolls.")

    def why_better(self, position: FlutterBy, better: Sequence[str], worse: Sequence[str]) -> str:
        return next(reasons.facts(position.situation, better[0], worse[0]), "")

    def choose(self, position: FlutterBy, skill: Skill, chance: Random) -> Job[tuple[str, ...]]:
        """Chooses a turn. On a team it plays its best, whatever its skill."""
        return super().choose(position, Skill.SANTA if position.level.teamwork else skill, chance)

    def careless(
        self, position: FlutterBy, options: Sequence[Option], skill: Skill, chance: Random
    ) -> tuple[str, ...]:
        if skill is Skill.SENSIBLE or options[0].moves == ("out",):
            return chance.choice(options[:25]).moves
        return (position.situation.write(_at_random(Draft.start(position.situation), chance)),)


def _standing(position: FlutterBy, seat: int) -> float:
    butterfly = position.butterflies[seat]
    if position.out_in[seat] or (position.over and not butterfly.is_finished):
        return 0
    has_played = position.is_taking or seat not in position.waiting
    judge = judge_for(position, seat, trained(position.level.sides), rounds=has_played)
    return _chance(judge(features.layout_of(position.card).wants(butterfly), 0))


def _gifts(position: FlutterBy) -> Job[dict[int, float]]:
    """Gives the worth of passing on each face: help for a teammate, a little harm for a rival."""
    seat, gifts = position.receiver(position.waiting[0]), {}
    judge = judge_for(position, seat, trained(position.level.sides))
    for face in set(position.dice):
        situation = position.situation._replace(
            butterfly=position.butterflies[seat],
            dice=(face,),
            wild=position.flowers[seat].wild,
            wilted=position.wilted(seat),
            petals=position.petals_for(seat),
            passing=False,
        )
        lines = yield from Search(situation, judge).run()
        is_dropped = situation.butterfly.is_finished or position.out_in[seat]
        help_ = 0 if is_dropped else _log_chance(lines[0].value if lines else -8)
        gifts[face] = help_ if position.level.teamwork else -0.3 * help_
    return gifts


def _passed(situation: Situation, line: Line) -> int:
    return next((situation.dice[use.die] for use in line.uses if use.fate == PASS), 0)


def _at_random(draft: Draft, chance: Random) -> tuple[Use, ...]:
    """Completes a turn with random legal steps, without a thought for what they cost."""
    while draft.left and not draft.butterfly.is_finished:
        steps = [
            Use(die, MARK, square, chance.choice(draft.values_for(die, square)))
            for die in draft.left
            for square in each(draft.squares_for(die))
        ]
        fates = [Use(die, fate) for die in draft.left for fate in (PETAL, WILT, PASS)]
        draft = draft.then(
            chance.choice(steps or [use for use in fates if draft.allows(use.die, use.fate)])
        )
    return draft.uses + next(draft.endings())


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def _log_chance(odds: float) -> float:
    return -math.log1p(math.exp(-odds))


BOT = FlutterByBot()
