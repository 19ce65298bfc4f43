"""All that is on the table, as one value. `changes.changed` gives the next."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from snowday.core.dice import Dice
from snowday.core.errors import BadRecord
from snowday.core.notation import is_roll
from snowday.core.position import Position
from snowday.core.record import Record
from snowday.core.words import say
from snowday.draw.ink import lines_of
from snowday.draw.players import Player
from snowday.games import GAMES, Game
from snowday.games.keepsake import Picture
from snowday.games.replay import positions
from snowday.games.view import Moment, PartInHand, View
from snowday.table.player_columns import PlayerColumns
from snowday.table.record import (
    FullRecord,
    Option,
    RedoStep,
    Reseating,
    carried_on,
    fresh_token,
    line_up_of,
)
from snowday.table.seats import Seat


class Hand(NamedTuple):
    """What has been begun and not yet played."""

    choice: object = None  # of the view's own type
    earlier: tuple[object, ...] = ()  # the choices that Undo steps back through
    typed: Dice = ()  # of a real roll
    is_admiring: bool = False  # the last move left something to look at, until a tap
    is_new_turn: bool = False  # the player has yet to touch it

    @classmethod
    def untouched(cls, history: Sequence[Position]) -> "Hand":
        return cls(is_new_turn=len(history) == 1 or history[-2].seat != history[-1].seat)


class Corrected(NamedTuple):
    """What Undo needs to reverse a correction."""

    step: int
    points: int  # as typed before it
    length: int  # the number of steps after it


#: What each Redo would put back, the next first.
Ahead = tuple[tuple[RedoStep, ...], ...]
#: The position before each move of a leg, and after the last.
History = tuple[Position, ...]


class Table(NamedTuple):
    record: FullRecord
    history: History
    rolls: int  # in all legs
    hand: Hand
    pasts: tuple[History, ...] = ()  # of the earlier legs
    ahead: Ahead = ()
    corrections: tuple[Corrected, ...] = ()  # the latest last

    @classmethod
    def of(cls, record: FullRecord) -> "Table":
        """Replays a record. Raises BadRecord or IllegalMove."""
        *pasts, history = (cls.history_of(record.at(n)) for n in range(len(record.earlier) + 1))
        rolls = sum(map(is_roll, record.steps))
        table = cls(record, history, rolls, Hand.untouched(history), tuple(pasts))
        if not all(leg._carries_on for leg in table.legs[1:]):
            raise BadRecord(say("The record's totals do not carry on from its earlier players'."))
        return table

    @staticmethod
    def history_of(record: FullRecord) -> History:
        names = tuple(seat.name for seat in record.seats)
        return tuple(positions(Record(record.game, names, dict(record.options), record.moves)))

    @classmethod
    def new(
        cls,
        game: str,
        seats: Sequence[Seat],
        options: Mapping[str, Option],
        seed: str | None,
        id: str = "",
    ) -> "Table":
        """Sets out a new game. With no `seed`, the dice are real ones."""
        options = {**GAMES[game].rules.deal(len(seats), seed or fresh_token()), **options}
        line_up = line_up_of([seat.name for seat in seats])
        return cls.of(FullRecord(id or fresh_token(), game, tuple(seats), options, seed, line_up))

    @property
    def game(self) -> Game:
        return GAMES[self.record.game]

    @property
    def has_helper(self) -> bool:
        """Whether the person whose turn it is plays with a helper."""
        seat = self.record.seats[self.position.seat or 0]
        return seat.has_helper and not seat.computer

    @property
    def view(self) -> View[Any, Any, Any]:
        """Gives the game's view, as the person whose turn it is has it."""
        return self.game.view.with_helper if self.has_helper else self.game.view

    @property
    def moves(self) -> tuple[str, ...]:
        return self.record.moves

    @property
    def length(self) -> int:
        """Counts the steps that have been played."""
        return sum(map(len, self.pasts)) + len(self.moves)

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple([seat.player for seat in self.record.seats])

    @property
    def legs(self) -> list["Table"]:
        """Lists the table just before each change of players, and as it is now."""
        legs, rolls = [], 0
        for number, history in enumerate(self.pasts):
            record = self.record.at(number)
            rolls += sum(map(is_roll, record.moves))
            legs.append(Table(record, history, rolls, Hand(), self.pasts[:number]))
        return [*legs, self]

    @property
    def reseating(self) -> Reseating:
        """Says who joined or left at the start of this leg, which must not be the first."""
        before, seats = self.record.earlier[-1], self.record.seats
        if len(seats) < len(before.seats):
            return Reseating(before.place)
        return Reseating(before.place, seats[before.place], self.history[0].scores[before.place])

    @property
    def _carries_on(self) -> bool:
        before, end = self.record.earlier[-1], self.pasts[-1][-1]
        fewer, more = sorted([len(before.seats), len(self.record.seats)])
        if more != fewer + 1 or not 0 <= before.place < more:
            return False
        change = self.reseating
        brought = self.history[0].carried(before.place) if change.newcomer else {}
        return any(
            self.record.options == carried_on(before.options, end, way, brought)
            for way in (change, change._replace(is_totals_only=True))
        )

    @property
    def is_score_pad(self) -> bool:
        """Whether the app only keeps the score, of a game that is played with real dice."""
        return self.position.ONLY_KEEPS_SCORE

    @property
    def has_real_dice(self) -> bool:
        return self.record.seed is None or self.is_score_pad

    @property
    def has_bot(self) -> bool:
        """Whether a computer can take a seat."""
        return self.game.has("bot") and not self.is_score_pad

    @property
    def has_coaching(self) -> bool:
        """Whether there are decisions for hints, a helper and the review to be about."""
        return self.has_bot and self.position.HAS_DECISIONS

    @property
    def computer_to_move(self) -> str:
        """Gives the skill of the computer that is to move, or "". People roll real dice for it."""
        position = self.position
        is_peoples = self.hand.is_admiring or (position.awaits and self.has_real_dice)
        return "" if is_peoples else self._computer_at(position)

    @property
    def person_decides(self) -> bool:
        position = self.position
        is_busy = self.computer_to_move or self.hand.is_admiring or self.is_score_pad
        return not (position.over or position.awaits or is_busy)

    @property
    def pictures(self) -> Sequence[Picture]:
        keepsake = self.game.keepsake
        return keepsake.pictures(self.position) if keepsake else ()

    @property
    def has_ended(self) -> bool:
        """Whether the game is over, and its winner is not still drawing the last part."""
        return self.position.over and not self.drawing

    @property
    def drawing(self) -> PartInHand | None:
        """Gives the part of a picture that is being drawn at the table, if one is."""
        return self.hand.choice if isinstance(self.hand.choice, PartInHand) else None

    @property
    def can_undo_a_stroke(self) -> bool:
        now = self.drawing
        return bool(now and lines_of(self.record.seats[now.seat].ink, now.part))

    @property
    def can_undo(self) -> bool:
        is_begun = bool(self.hand.typed or self.hand.earlier) or self.can_undo_a_stroke
        return is_begun or self.is_just_corrected or self.undo_target() is not None

    @property
    def is_just_corrected(self) -> bool:
        return bool(self.corrections) and self.corrections[-1].length == self.length

    @property
    def can_correct(self) -> bool:
        return self.is_score_pad and not self.record.is_guest

    @property
    def settled(self) -> int:
        """Counts the steps that cannot be taken back, since others have seen them."""
        if self.record.party and self.position.over:  # it is on the wall
            return self.length
        before = self.length - len(self.moves)
        return max([self.record.settled, *(before + end for _, end in self.record.received)])

    def undo_target(self) -> int | None:
        """Gives how many steps an undo keeps, or None if no step can be undone.

        It always keeps the app's dice, and what is settled.
        """
        before, settled = sum(map(len, self.pasts)), self.settled
        for kept in reversed(range(max(0, settled - before), len(self.moves))):
            position = self.history[kept]
            if position.awaits and not self.has_real_dice:
                return None
            is_a_persons = position.awaits or not self._computer_at(position)
            if is_a_persons and (not position.is_mid_decision or before + kept == settled > 0):
                return before + kept
        return before - 1 if before > settled else None

    def _computer_at(self, position: Position) -> str:
        is_nobodys = position.seat is None or self.is_score_pad
        return "" if is_nobodys else self.record.seats[position.seat or 0].computer

    def decision_starts(self) -> list[int]:
        """Lists the places in `history` where a roll or a whole decision begins or ends."""
        starts = enumerate(self.history[:-1])
        return [*(n for n, p in starts if not n or not p.is_mid_decision), len(self.moves)]

    def moment(self, show_scores: bool = True) -> Moment[Position]:
        typed = self.hand.typed if self.has_real_dice else None
        moment = Moment(self.position, self.players, self.rolls, show_scores, typed, self.history)
        return moment._replace(earlier=self.earlier_moves()) if self.pasts else moment

    def earlier_moves(self) -> list[list[Position]]:
        """Gives, by seat, the position after each move that its player made in earlier legs."""
        everyone = PlayerColumns.of(self.record)
        return [
            [
                after
                for leg, seat in everyone.stints(column)[:-1]
                for before, after in pairwise(self.pasts[leg])
                if before.seat == seat
            ]
            for column in everyone.columns[-1]
        ]

    def left_with(self, seat: Seat | None) -> dict[str, int]:
        """Gives what someone who is away had when they left, or nothing for anyone else."""
        for leg, history in zip(self.record.earlier[::-1], self.pasts[::-1], strict=True):
            for place, other in enumerate(leg.seats):
                if seat and seat.person and other.person == seat.person:
                    return history[-1].carried(place)
        return {}

    def options_after(self, change: Reseating) -> dict[str, Option]:
        brought = self.left_with(change.newcomer)
        return carried_on(self.record.options, self.position, change, brought)

    def with_record(self, record: FullRecord) -> "Table":
        """Gives the table with another record, which must have the same moves."""
        return self if record == self.record else self._replace(record=record)
