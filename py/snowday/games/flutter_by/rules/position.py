"""The course of a game: rounds of turns, then of passed dice, then the end or a flight."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from snowday.core.dice import Dice, seeded
from snowday.core.errors import require
from snowday.core.frozen import replace
from snowday.core.notation import nothing_more
from snowday.core.options import Options
from snowday.core.position import Position, with_item
from snowday.core.words import say
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import CARDS, Card
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, Level
from snowday.games.flutter_by.rules.turn import (
    PASS,
    PETAL,
    PETALS_A_ROUND,
    Shortage,
    Situation,
    Use,
)

DICE = 3


class Flower(NamedTuple):
    wild: int
    crossed: int = 0
    crossed_before: int = 0  # when the round began
    tokens: int = 0


class Played(NamedTuple):
    """The latest decision. It has no uses if the seat went out."""

    seat: int
    situation: Situation
    uses: tuple[Use, ...]


@dataclass(frozen=True)
class FlutterBy(Position):
    level: Level
    butterflies: tuple[Butterfly, ...]
    flowers: tuple[Flower, ...]
    out_in: tuple[int, ...]  # the round in which each seat went out, or 0
    round: int = 0
    order: tuple[int, ...] = ()  # the round's active seats
    waiting: tuple[int, ...] = ()  # those still to play their turn, or else to take
    is_taking: bool = False
    dice: Dice = ()
    passed: Dice = ()  # to each seat, or 0
    played: Played | None = None
    given_token: tuple[int, ...] = ()  # the seats that gained one as this round began
    finishers: tuple[tuple[int, int], ...] = ()  # (a butterfly's origin, the seat that filled it)

    @classmethod
    def deal(cls, players: int, seed: str) -> dict[str, list[int]]:
        """Deals each flower's wild number. A link with a seed relies on this exact shuffle."""
        wilds = list(range(1, 7))
        draws = (seeded(f"{seed}:flowers", seat, 1, 6 - seat)[0] for seat in range(players))
        return {"flowers": [wilds.pop(draw - 1) for draw in draws]}

    @classmethod
    def start(cls, players: int, options: Options) -> "FlutterBy":
        level = Level.of(options.number("level", 1, 1, 6), players)
        card = CARDS[options.one_of("card", list(CARDS))]
        wilds = options.numbers("flowers", range(1, players + 1), 1, 6)
        butterflies = tuple(Butterfly.blank(card, seat) for seat in range(players))
        return cls(level, butterflies, tuple(map(Flower, wilds)), (0,) * players)._next_round()

    @property
    def players(self) -> int:
        return len(self.flowers)

    @property
    def card(self) -> Card:
        return self.butterflies[0].card

    @property
    def seat(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(butterfly.marked.bit_count() for butterfly in self.butterflies)

    @property
    def awaits(self) -> tuple[int, int] | None:
        return None if self.over or self.dice else (DICE, self.level.sides)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(self.players) if not self.out_in[seat]]

    @property
    def finished(self) -> list[int]:
        return [seat for seat in range(self.players) if self.butterflies[seat].is_finished]

    @property
    def contenders(self) -> list[int]:
        """Lists the seats that win unless petals break the tie. The game must be over."""
        if self.level.teamwork:
            return self.finished if len(self.finished) == self.players else []
        if self.finished or self.players == 1:
            return self.finished
        return self.still_in or [s for s in range(self.players) if self.out_in[s] == self.round]

    @property
    def winners(self) -> tuple[int, ...]:
        seats = self.contenders if self.over else []
        fewest = min((self.flowers[seat].crossed for seat in seats), default=0)
        return tuple(s for s in seats if self.level.teamwork or self.flowers[s].crossed == fewest)

    @property
    def situation(self) -> Situation:
        """Gives the situation of the decision that is awaited."""
        seat = self.waiting[0]
        is_passing = self.level.passing and len(self.order) > 1 and not self.is_taking
        allowed = self._allowances(seat)
        shortage = min(allowed, key=allowed.__getitem__)
        return Situation(
            self.butterflies[seat],
            self.dice,
            self.level.sides,
            self.flowers[seat].wild,
            self.wilted(seat),
            allowed[shortage],
            is_passing,
            shortage,
        )

    @property
    def is_stuck(self) -> bool:
        """Whether the decision that is awaited can only be `out`."""
        return not _has_a_turn(self.situation)

    def finisher(self, holder: int) -> int:
        """Gives the seat that filled the finished butterfly which `holder` has after any flight."""
        return dict(self.finishers)[self.butterflies[holder].origin]

    def wilted(self, seat: int) -> int:
        return self.flowers[seat].crossed_before if self.level.wilting else 0

    def petals_for(self, seat: int) -> int:
        return min(self._allowances(seat).values())

    def receiver(self, seat: int) -> int:
        """Gives the seat that gets the die which this seat passes."""
        return self.order[self.order.index(seat) - 1]

    def giver(self, seat: int) -> int:
        """Gives the seat that passes a die to this seat."""
        return self.order[(self.order.index(seat) + 1) % len(self.order)]

    def last_flight(self, seat: int) -> tuple[int, int] | None:
        """Says whose butterfly came to a seat as this round began, and who got the seat's own."""
        if not self.level.flight or self.round == 1:
            return None
        seats = [s for s, out_in in enumerate(self.out_in) if out_in in (0, self.round)]
        place = seats.index(seat)
        return seats[place - 1], seats[(place + 1) % len(seats)]

    def _allowances(self, seat: int) -> dict[Shortage, int]:
        _, crossed, before, tokens = self.flowers[seat]
        return {
            Shortage.PETALS: self.card.petals - crossed,
            Shortage.ROUND: PETALS_A_ROUND - (crossed - before),
            Shortage.TOKENS: tokens if self.level.tokens else PETALS_A_ROUND,
        }

    def _roll(self, dice: Dice) -> "FlutterBy":
        return replace(self, dice=dice)

    def _decide(self, verb: str, words: Sequence[str]) -> "FlutterBy":
        situation = self.situation
        if verb == "out":
            nothing_more(words)
            require(self.is_stuck, say("You can still play, so you are not out."))
            return self._go_out(situation)
        if self.is_taking:
            require(verb == "take", say("Say what becomes of the die that was passed to you."))
        else:
            require(verb == "turn", say("Say what becomes of your three dice."))
        return self._use(situation, situation.read(words))

    def _go_out(self, situation: Situation) -> "FlutterBy":
        seat = self.waiting[0]
        out_in = with_item(self.out_in, seat, self.round)
        after = replace(self, out_in=out_in, played=Played(seat, situation, ()))
        return replace(after, waiting=(), dice=()) if self.level.teamwork else after._move_on()

    def _use(self, situation: Situation, uses: tuple[Use, ...]) -> "FlutterBy":
        seat, butterfly, passed = self.waiting[0], situation.judge(uses), self.passed
        flower, petals = self.flowers[seat], sum(use.fate == PETAL for use in uses)
        tokens = flower.tokens - petals * self.level.tokens
        flower = flower._replace(crossed=flower.crossed + petals, tokens=tokens)
        for use in uses:
            if use.fate == PASS:
                passed = with_item(passed, self.receiver(seat), self.dice[use.die])
        return replace(
            self,
            butterflies=with_item(self.butterflies, seat, butterfly),
            flowers=with_item(self.flowers, seat, flower),
            passed=passed,
            played=Played(seat, situation, uses),
            finishers=self.finishers + ((butterfly.origin, seat),) * butterfly.is_finished,
        )._move_on()

    def _move_on(self) -> "FlutterBy":
        waiting, is_taking = self.waiting[1:], self.is_taking
        if not waiting and not is_taking:
            is_taking = True
            waiting = tuple(s for s in self.order if self.passed[s] and self._is_active(s))
        dice = (self.passed[waiting[0]],) if waiting and is_taking else ()
        after = replace(self, waiting=waiting, is_taking=is_taking, dice=dice)
        return after if waiting or after._has_ended() else after._fly()._next_round()

    def _has_ended(self) -> bool:
        if self.level.teamwork:
            return len(self.finished) == self.players
        return bool(self.finished) or len(self.still_in) < min(2, self.players)

    def _fly(self) -> "FlutterBy":
        if not self.level.flight:
            return self
        butterflies, seats = list(self.butterflies), self.still_in
        for place, seat in enumerate(seats):
            butterflies[seat] = self.butterflies[seats[place - 1]]
        return replace(self, butterflies=tuple(butterflies))

    def stars(self, seat: int) -> int:
        """Counts a seat's stars. Saving half the petals earns a second, three quarters a third."""
        petals, crossed = self.card.petals, self.flowers[seat].crossed
        return 1 + (2 * crossed <= petals) + (4 * crossed <= petals)

    def _next_round(self) -> "FlutterBy":
        gain = self.level.brings_token(self.round + 1)
        flowers = tuple(
            Flower(wild, crossed, crossed, min(MOST_TOKENS, tokens + gain))
            for wild, crossed, _, tokens in self.flowers
        )
        seats = ((self.round + n) % self.players for n in range(self.players))
        order = tuple(filter(self._is_active, seats))
        return replace(
            self,
            flowers=flowers,
            given_token=tuple(s for s in order if flowers[s].tokens > self.flowers[s].tokens),
            round=self.round + 1,
            order=order,
            waiting=order,
            is_taking=False,
            passed=(0,) * self.players,
        )

    def _is_active(self, seat: int) -> bool:
        return not self.out_in[seat] and not self.butterflies[seat].is_finished


@lru_cache(maxsize=4)  # a view asks at every tap of a turn
def _has_a_turn(situation: Situation) -> bool:
    return Draft.start(situation).completes()
