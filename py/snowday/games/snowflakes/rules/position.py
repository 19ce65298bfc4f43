"""The course of a game: seven rounds, then trading and drawing, then marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from snowday.core.dice import Dice, without
from snowday.core.errors import BadRecord, IllegalMove, require
from snowday.core.frozen import replace
from snowday.core.notation import faces, nothing_more, number, write
from snowday.core.options import Options
from snowday.core.position import Position, with_item
from snowday.core.words import say
from snowday.games.snowflakes.rules import steps
from snowday.games.snowflakes.rules.best import best_score
from snowday.games.snowflakes.rules.score import mean_mark, score
from snowday.games.snowflakes.rules.sections import section_named, sections_named
from snowday.games.snowflakes.rules.sheet import ROWS, Sheet, Symbol

ROUNDS = 7
HAND = 3
TOP_MARK = 10


class Phase(Enum):
    ROLL = auto()
    DRAFT = auto()
    PLACE = auto()
    TRADE_AND_DRAW = auto()
    EXTRA_ROLL = auto()
    MARK = auto()
    OVER = auto()


@dataclass(frozen=True)
class Snowflakes(Position):
    sheets: tuple[Sheet, ...]
    draft: bool
    admire: bool
    phase: Phase = Phase.ROLL
    round: int = 1
    turn: int = 0
    pool: Dice = ()
    hands: tuple[Dice, ...] = ()
    pending: tuple[steps.Step, ...] = ()
    finished: int = 0  # seats finish in order, so a count says which
    marks: tuple[int, ...] = ()

    @classmethod
    def start(cls, players: int, options: Options) -> "Snowflakes":
        admire, draft = options.flag("admire", False), options.flag("draft", True)
        if admire and players < 2:
            raise BadRecord(say("Marks out of ten need two or more players."))
        return cls((Sheet(),) * players, draft and players > 1, admire)

    @property
    def players(self) -> int:
        return len(self.sheets)

    @property
    def seat(self) -> int | None:
        return None if self.phase is Phase.OVER else self.turn

    @property
    def sheet(self) -> Sheet:
        """Gives the sheet of the player whose turn it is."""
        return self.sheets[self.turn]

    @property
    def awaits(self) -> tuple[int, int] | None:
        if self.phase is Phase.ROLL:
            return HAND * (self.players if self.draft else 1), 6
        return (1, 6) if self.phase is Phase.EXTRA_ROLL else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            score(sheet).total + (self.mark_for(seat) or 0) if seat < self.finished else 0
            for seat, sheet in enumerate(self.sheets)
        )

    @property
    def standings(self) -> tuple[int, ...]:
        """Gives each finished sheet's score, and the best that each other could be drawn for."""
        return *self.scores[: self.finished], *map(best_score, self.sheets[self.finished :])

    @property
    def forced_move(self) -> str | None:
        return write("take", self.pool[0]) if len(set(self.pool)) == 1 else None

    @property
    def is_mid_decision(self) -> bool:
        is_drawing = self.phase is Phase.TRADE_AND_DRAW and self.sheet.drawing
        return bool(self.forced_move or self.pending or is_drawing)

    @property
    def marking_order(self) -> list[tuple[int, int]]:
        """Lists who gives and who gets each mark of the game, in order."""
        seats = range(self.players)
        return [(giver, taker) for giver in seats for taker in seats if giver != taker]

    def mark_for(self, seat: int) -> int | None:
        """Gives what the others' marks add to a seat's score, or None until all are given."""
        if not (self.admire and self.over):
            return None
        given = zip(self.marking_order, self.marks, strict=True)
        return mean_mark([mark for (_, taker), mark in given if taker == seat])

    def _roll(self, dice: Dice) -> "Snowflakes":
        if self.phase is Phase.EXTRA_ROLL:
            sheet = replace(self.sheet, held=self.sheet.held + dice)
            return replace(self._with(sheet), phase=Phase.TRADE_AND_DRAW)
        if self.draft:
            return replace(self, phase=Phase.DRAFT, pool=dice, hands=((),) * self.players)
        return replace(self, phase=Phase.PLACE, hands=(dice,) * self.players)

    def _decide(self, verb: str, words: Sequence[str]) -> "Snowflakes":
        if self.phase is Phase.DRAFT:
            require(verb == "take" and len(words) == 1, say("Take one die."))
            return self._take(*faces(words))
        if self.pending:
            sheet = steps.answer(self.sheet, self.pending[0], verb, words)
            return self._await_steps(sheet, self.pending[1:])
        if self.phase is Phase.PLACE:
            require(verb == "place", say("Place your dice as Ring, Segment and Symbol."))
            dice = faces(words)
            require(
                sorted(dice) == sorted(self.hands[self.turn]), say("Place your own three dice.")
            )
            return self._await_steps(*steps.place(self.sheet, *dice))
        if self.phase is Phase.MARK:
            require(verb == "mark" and len(words) == 1, say("Give one mark out of ten."))
            # Translators: a rating out of ten. It fills {what} in “{what} must be a number…”.
            return self._await_mark((*self.marks, number(words[0], 0, TOP_MARK, say("A mark"))))
        return self._trade_or_draw(verb, words)

    def _take(self, die: int) -> "Snowflakes":
        pool = without(self.pool, [die])
        if pool is None:
            raise IllegalMove(say("There is no {face} left to take.", face=die))
        return replace(
            self,
            phase=Phase.DRAFT if pool else Phase.PLACE,
            turn=(self.turn + 1) % self.players,
            pool=pool,
            hands=with_item(self.hands, self.turn, (*self.hands[self.turn], die)),
        )

    def _await_steps(self, sheet: Sheet, pending: tuple[steps.Step, ...]) -> "Snowflakes":
        after = replace(self._with(sheet), pending=pending)
        if pending:
            return after
        turn = (self.turn + 1) % self.players
        if turn != (self.round - 1) % self.players:
            return replace(after, turn=turn)
        if self.round == ROUNDS:
            return replace(after, phase=Phase.TRADE_AND_DRAW, turn=0, hands=())
        first = self.round % self.players
        return replace(after, phase=Phase.ROLL, round=self.round + 1, turn=first, hands=())

    def _trade_or_draw(self, verb: str, words: Sequence[str]) -> "Snowflakes":
        sheet = self.sheet
        if verb in ("extra", "spend", "trade"):
            require(not sheet.drawing, say("Trading is over once you have begun to draw."))
        match verb, words:
            case "extra", []:
                return replace(self._with(sheet.buy_die()), phase=Phase.EXTRA_ROLL)
            case "spend", [die, "symbol"]:
                return self._with(sheet.spend_on_symbol(*faces([die])))
            case "spend", [die, "ring" | "segment" as use, *names]:
                (face,) = faces([die])
                return self._with(sheet.spend_on_sections(face, use, sections_named(names)))
            case "trade", [column, name]:
                # Translators: this and the next two fill {what} in “{what} must be a number…”.
                traded = sheet.trade(number(column, 1, 6, say("A column")), section_named(name))
                return self._with(traded)
            case "draw", [ring, column, row]:
                symbol = Symbol(
                    number(column, 2, 6, say("A column")), number(row, 1, ROWS, say("A row"))
                )
                return self._with(sheet.draw(number(ring, 2, 6, say("A ring")), symbol))
            case "finish", _:
                nothing_more(words)
                return self._finish()
        raise IllegalMove(
            say("Take or spend an extra die, trade a symbol, draw a ring, or finish.")
        )

    def _finish(self) -> "Snowflakes":
        after = replace(self, finished=self.finished + 1)
        if after.finished < self.players:
            return replace(after, turn=after.finished)
        return after._await_mark(()) if self.admire else replace(after, phase=Phase.OVER)

    def _await_mark(self, marks: tuple[int, ...]) -> "Snowflakes":
        waiting = self.marking_order[len(marks) :]
        if not waiting:
            return replace(self, phase=Phase.OVER, marks=marks)
        return replace(self, phase=Phase.MARK, turn=waiting[0][0], marks=marks)

    def _with(self, sheet: Sheet) -> "Snowflakes":
        return replace(self, sheets=with_item(self.sheets, self.turn, sheet))
