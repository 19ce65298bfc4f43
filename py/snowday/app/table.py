"""A game in play: its record, its players, and its history."""

import os
import re
import time
from collections.abc import Mapping, Sequence
from hashlib import sha256

from snowday.app.safe_json import as_list, as_object
from snowday.app.seats import look_of, read_players
from snowday.core import dice
from snowday.core.notation import is_roll, write
from snowday.core.position import Position
from snowday.core.record import FORMAT, Json, Record
from snowday.draw.players import Player
from snowday.games import GAMES
from snowday.games.replay import positions

_PLAIN_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")


def fresh_token() -> str:
    return os.urandom(12).hex()


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:24]


class Table:
    def __init__(self, data: object) -> None:
        record = Record.read(data)
        self.history = list(positions(record))
        self.moves = list(record.moves)
        self.rolls = sum(map(is_roll, self.moves))
        self.game = GAMES[record.game]
        self.view = self.game.view
        self.options = record.options
        self._data = as_object(data)  # kept whole: saving must not drop keys that others wrote
        self._app = dict(as_object(self._data.get("app")))
        self.id = str(self._app.setdefault("id", fresh_token()))
        #: Where it is saved: under its id, unless that is odd or another version has it.
        self.key = self.id if _PLAIN_ID.fullmatch(self.id) else digest(self.id)
        #: The text last seen under that key.
        self.stored: str | None = None
        seed = self._app.get("seed")
        self.seed = seed if isinstance(seed, str) else None
        self.players = read_players(record.players, self._app.get("seats"))

    @classmethod
    def new(
        cls, game: str, players: Sequence[Player], options: Mapping[str, object], seed: str | None
    ) -> "Table":
        """With no `seed`, the dice are real ones."""
        app: Json = {"seats": [look_of(player) for player in players]}
        if seed is not None:
            app["seed"] = seed
        names = [player.name for player in players]
        options = {**GAMES[game].view.deal(len(players), seed or fresh_token()), **options}
        return cls(
            {"format": FORMAT, "game": game, "players": names, "options": options, "app": app}
        )

    @property
    def position(self) -> Position:
        return self.history[-1]

    def record(self) -> Json:
        app = {**self._app, "saved": round(time.time(), 3)}
        return {**self._data, "moves": self.moves, "app": app}

    def is_marked(self, mark: str) -> bool:
        """docs/record.md lists the marks."""
        return self._app.get(mark) is True

    def mark(self, mark: str, is_set: bool = True) -> None:
        self._app.pop(mark, None)
        if is_set:
            self._app[mark] = True

    def has_the_start_of(self, data: Mapping[str, object]) -> bool:
        """Whether that record is of the same game, players, options and dice."""
        mine = self.game.id, self._data["players"], self.options, self.seed
        seed = as_object(data.get("app")).get("seed")
        return mine == (data.get("game"), data.get("players"), data.get("options", {}), seed)

    def steps(self) -> list[int]:
        """The places in `history` at which a roll or a player's whole decision begins or ends."""
        inner = (
            n
            for n, p in enumerate(self.history[:-1])
            if not n or p.awaits or self.view.undo_stops_at(p)
        )
        return [*inner, len(self.moves)]

    def play(self, moves: Sequence[str]) -> None:
        """Play all of these moves or none, and then any that are forced."""
        reached = [self.position]
        for move in moves:
            reached.append(reached[-1].play(move))
        self.history += reached[1:]
        self.moves += moves
        self.rolls += sum(map(is_roll, moves))
        if forced := self.view.forced_move(self.position):
            self.play([forced])

    def roll(self) -> None:
        if self.seed is not None and self.position.awaits:
            self.play([write("roll", *dice.seeded(self.seed, self.rolls, *self.position.awaits))])

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    def undo(self) -> list[str]:
        """Returns the moves taken back."""
        kept = self._undo_target()
        if kept is None:
            return []
        undone = self.moves[kept:]
        self.rolls -= sum(map(is_roll, undone))
        del self.moves[kept:], self.history[kept + 1 :]
        return undone

    def note_seat(self, seat: int, **facts: object) -> None:
        """docs/record.md lists what a seat may hold."""
        stored = as_list(self._app.get("seats")) + [None] * len(self.players)
        seats = [{**as_object(stored[n]), **look_of(p)} for n, p in enumerate(self.players)]
        seats[seat].update(facts)
        self._app["seats"] = seats
        self.players = read_players([player.name for player in self.players], seats)

    def seat_fact(self, seat: int, name: str) -> object:
        return as_object([*as_list(self._app.get("seats"))[seat:], None][0]).get(name)

    def had_help(self, seat: int) -> bool:
        facts = self.seat_fact(seat, "hinted"), self.seat_fact(seat, "swaps")
        return any(facts) or bool(self.players[seat].computer)

    def hand_over(self, seat: int, computer: str) -> None:
        """To a computer of that skill, or with none to a person."""
        swaps = list(as_list(self.seat_fact(seat, "swaps")))
        if bool(computer) != bool(self.players[seat].computer):
            swaps = swaps[:-1] if swaps[-1:] == [len(self.moves)] else [*swaps, len(self.moves)]
        self.note_seat(seat, computer=computer, swaps=swaps)

    def was_computer(self, seat: int, move: int) -> bool:
        swaps = as_list(self.seat_fact(seat, "swaps"))
        since = sum(isinstance(swap, int) and swap > move for swap in swaps)
        return bool(self.players[seat].computer) != since % 2

    def rematch(self, changes: Mapping[str, object]) -> "Table":
        """The same game with fresh dice, and the next player first."""
        seed = None if self.seed is None else fresh_token()
        dealt = self.view.deal(len(self.players), seed or fresh_token())
        options = {**self.options, **dealt, **changes}
        return Table.new(self.game.id, self.players[1:] + self.players[:1], options, seed)

    def _undo_target(self) -> int | None:
        """How many moves an undo would keep. It never takes back dice that the app rolled."""
        for kept in reversed(range(len(self.moves))):
            if self.seed is not None and self.history[kept].awaits:
                return None
            position = self.history[kept]
            is_a_persons = position.awaits or not self.players[position.seat or 0].computer
            if is_a_persons and self.view.undo_stops_at(position):
                return kept
        return None
