"""The computer player of Snowflakes. It plays for the score of its own sheet."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from snowday.core.dice import Dice, without
from snowday.core.notation import write
from snowday.core.thinking import Thought
from snowday.games.bot import Bot, Measure, Option, Skill, played
from snowday.games.snowflakes.bot import draft, endgame, prospects
from snowday.games.snowflakes.bot.tally import Tally, answered
from snowday.games.snowflakes.rules.best import best_drawing, best_score
from snowday.games.snowflakes.rules.position import ROUNDS, TOP_MARK, Phase, Snowflakes
from snowday.games.snowflakes.rules.score import EXTRA_DIE_COST, score
from snowday.games.snowflakes.rules.sections import SECTIONS
from snowday.games.snowflakes.rules.sheet import MOST_EXTRA_DICE, Sheet

#: Of the last round's placements, this many are searched to the end.
_SEARCHED = 3


class SnowflakesBot(Bot[Snowflakes]):
    carelessness: ClassVar[dict[Skill, float]] = {Skill.GENTLE: 0.85, Skill.SENSIBLE: 0.3}

    def tables(self, position: Snowflakes) -> tuple[str, ...]:
        return (prospects.TABLE,)

    def measure(self, position: Snowflakes) -> Measure:
        return Measure(
            "Expected score" + ", before marks" * position.admire, is_chance=False, is_exact=False
        )

    def options(self, position: Snowflakes) -> Thought[list[Option]]:
        if position.phase is Phase.MARK:
            taker = position.marking_order[len(position.marks)][1]
            return [Option(0, (write("mark", _mark_for(position.sheets[taker])),))]
        if position.phase is Phase.DRAFT:
            options = []
            for move in (write("take", face) for face in sorted(set(position.pool))):
                value = yield from self._worth(position.play(move), position.turn)
                options.append(Option(value, (move,)))
        elif position.phase is Phase.PLACE:
            options = yield from _placements(position, position.turn)
        else:
            options = yield from _last_moves(position.sheet)
        return sorted(options, key=lambda option: -round(option.value, 9))

    def outlook(self, position: Snowflakes) -> Thought[list[float]]:
        values = []
        for seat in range(position.players):
            values.append((yield from self._worth(position, seat)))
        return values

    def reason(self, position: Snowflakes, options: Sequence[Option]) -> str:
        best, *others = options
        after = played(position, best.moves).sheets[position.turn]
        match best.moves[0].split()[0]:
            case "mark":
                sheet = position.sheets[position.marking_order[len(position.marks)][1]]
                return (
                    f"It has {len(sheet.ticked)} of {len(SECTIONS)} sections, but you be the judge!"
                )
            case "draw" | "finish":
                return f"That scores {best.value:.0f}, the most that this sheet can."
            case "extra":
                gain = best.value - max(option.value for option in others)
                return f"At {EXTRA_DIE_COST} points a die, buying on gains {gain:.1f} on average."
        ticks = len(after.ticked - position.sheet.ticked)
        what = f"That ticks {ticks}, and leads" if ticks else "That leads"
        worse = (option.value for option in others if option.value < best.value - 0.1)
        rival = next((f", where another way gives {value:.1f}" for value in worse), "")
        return f"{what} to {best.value:.1f} points on average{rival}."

    def choose(
        self, position: Snowflakes, skill: Skill, chance: Random
    ) -> Thought[tuple[str, ...]]:
        """The gentle player buys no extra dice, and nobody wastes a die that is paid for."""
        if position.phase is not Phase.TRADE_AND_DRAW:
            return (yield from super().choose(position, skill, chance))
        if skill is Skill.GENTLE and not position.sheet.held:
            return _drawing(position.sheet)
        return (yield from self.options(position))[0].moves

    def careless(
        self, position: Snowflakes, options: Sequence[Option], skill: Skill, chance: Random
    ) -> tuple[str, ...]:
        poorer = options[max(0, len(options) // 2 - 1) :] if skill is Skill.GENTLE else options
        return super().careless(position, poorer, skill, chance)

    def _worth(self, position: Snowflakes, seat: int) -> Thought[float]:
        sheet, phase = position.sheets[seat], position.phase
        if seat < position.finished:
            return score(sheet).total
        if phase is Phase.ROLL:
            return prospects.expected(Tally.of(sheet), position.round - 1)
        if phase is Phase.DRAFT:
            return (yield from draft.worth(position, seat))
        first = position.round - 1
        if (
            phase is Phase.PLACE
            and (seat - first) % position.players >= (position.turn - first) % position.players
        ):
            return max((yield from _placements(position, seat))).value
        if phase is Phase.PLACE and position.round < ROUNDS:
            return prospects.expected(Tally.of(sheet), position.round)
        if sheet.drawing:
            return best_score(sheet)
        is_rolling = phase is Phase.EXTRA_ROLL and seat == position.turn
        value = yield from _searched(
            Tally.of(sheet), sheet.held, MOST_EXTRA_DICE - sheet.extra_dice, is_rolling
        )
        return value - EXTRA_DIE_COST * sheet.extra_dice


def _placements(position: Snowflakes, seat: int) -> Thought[list[Option]]:
    tally, pending = Tally.of(position.sheets[seat]), position.pending * (seat == position.turn)
    ends = (
        answered(tally, pending) if pending else prospects.placements(tally, position.hands[seat])
    )
    values = {after: prospects.expected(after, position.round) for after in ends}
    yield
    if position.round == ROUNDS:
        ranked = sorted(ends, key=lambda after: -values[after])
        for after in ranked[:_SEARCHED]:
            values[after] = yield from _searched(after, (), MOST_EXTRA_DICE)
        ceiling = min(values[after] for after in ranked[:_SEARCHED])
        values |= {after: min(values[after], ceiling - 0.01) for after in ranked[_SEARCHED:]}
    return [Option(values[after], moves) for after, moves in ends.items()]


def _searched(tally: Tally, held: Dice, to_buy: int, is_rolling: bool = False) -> Thought[float]:
    held = tuple(sorted(held))
    for face in range(1, 7) if to_buy and not is_rolling else ():  # a slice at a time
        endgame.worth(tally, tuple(sorted((*held, face))), to_buy - 1)
        yield
    return (endgame.rolling if is_rolling else endgame.worth)(tally, held, to_buy)


def _last_moves(sheet: Sheet) -> Thought[list[Option]]:
    """Between equals, the first listed is played: so nothing is traded for no gain."""
    finishing = Option(best_score(sheet), _drawing(sheet))
    if sheet.drawing:
        return [finishing]
    tally, held = Tally.of(sheet), tuple(sorted(sheet.held))
    to_buy, paid = MOST_EXTRA_DICE - sheet.extra_dice, EXTRA_DIE_COST * sheet.extra_dice
    options = []
    if to_buy:
        yield from _searched(tally, held, to_buy)
        buying = endgame.rolling(tally, held, to_buy - 1) - EXTRA_DIE_COST
        options.append(Option(buying - paid, ("extra",)))
    for die in sorted(set(held)):
        for after, words in endgame.spends(tally, die):
            value = endgame.worth(after, without(held, [die]) or (), 0) - paid
            options.append(Option(value, (write("spend", die, *words),)))
    trades = [
        Option(endgame.worth(after, held, 0) - paid, (move,))
        for after, move in endgame.trades(tally)
    ]
    return [finishing, *options, *trades] if not held else [*options, finishing, *trades]


def _drawing(sheet: Sheet) -> tuple[str, ...]:
    added = best_drawing(sheet).drawing[len(sheet.drawing) :]
    return *(write("draw", ring, *symbol) for ring, symbol in added), "finish"


def _mark_for(sheet: Sheet) -> int:
    """Kindly, and by looks alone."""
    shown = score(sheet).sections / len(SECTIONS)
    return min(TOP_MARK, round(4 + 6 * shown + len({symbol for _, symbol in sheet.drawing}) / 5))


BOT = SnowflakesBot()
