"""A party: games for one, on any devices, that have the same start and the same dice."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from snowday.core.dice import seeded
from snowday.core.errors import BadRecord
from snowday.core.options import Options
from snowday.core.position import Position
from snowday.core.words import say
from snowday.games import GAMES, Game
from snowday.table.party import codes
from snowday.table.record import FullRecord, Option, digest
from snowday.table.seats import Seat
from snowday.table.table import Table

DIGEST_LENGTH = 10


class Party(NamedTuple):
    """A party's game, options and dice.

    One that began as "Beat my score" has the dice of any game, and so no code.
    """

    game: str
    options: Mapping[str, Option]
    seed: str

    @classmethod
    def fresh(cls, game: str, chosen: Mapping[str, Option]) -> "Party":
        """Makes a party with a new code. Raises BadRecord unless the options are for one player."""
        for kind, ways in GAMES[game].party.items():
            for way, options in enumerate(ways):
                if options.items() <= chosen.items():
                    return cls.coded(codes.fresh(kind, way, len(ways)))
        raise BadRecord(say("At a party everyone plays alone, so choose a level that is for one."))

    @classmethod
    def coded(cls, typed: str) -> "Party":
        """Gives the party that a typed code stands for. Raises BadRecord."""
        code = codes.read(typed)
        if not (game := _game_of(code)):
            raise BadRecord(say("That code is mistyped, or is for a newer version of Snowday."))
        ways = game.party[code[0]]
        options = ways[codes.way_of(code, len(ways))]
        return cls(game.id, {**game.rules.deal(1, code), **options}, code)

    @classmethod
    def of(cls, record: FullRecord) -> "Party":
        return cls(record.game, record.options, record.seed or "")

    @property
    def code(self) -> str:
        is_known = codes.is_one(self.seed) and _game_of(self.seed)
        return self.seed if is_known and self == Party.coded(self.seed) else ""

    @property
    def name(self) -> str:
        """Gives the name that a record must carry to belong to the party."""
        return (
            self.code
            or digest(json.dumps(self, sort_keys=True, separators=(",", ":")))[:DIGEST_LENGTH]
        )

    @property
    def start(self) -> Position:
        return GAMES[self.game].rules.start(1, Options(self.options))

    @property
    def contest(self) -> str:
        """Gives its options in words, such as a level and a card."""
        return GAMES[self.game].guide.result([self.start], 0).contest

    def table_for(self, seat: Seat) -> Table:
        record = Table.new(self.game, [seat], self.options, self.seed).record
        return Table.of(record._replace(options=self.options, party=self.name))  # nothing dealt


def _game_of(code: str) -> Game | None:
    return next((game for game in GAMES.values() if code[0] in game.party), None)


def party_mismatch(table: Table) -> str:
    """Says why a game is not of the party that it names, if it is not."""
    record = table.record
    if len(record.seats) > 1 or record.earlier:
        return say("A party’s result is a game for one, and this is not.")
    if record.party != Party.of(record).name:
        return say("It was not begun with its party’s game and dice.")
    rolls = ((n, p.awaits) for n, p in enumerate(table.history[:-1]) if p.awaits)
    for number, (move, awaited) in enumerate(rolls):
        faces = map(int, record.moves[move].split()[1:])
        if record.seed is None or sorted(faces) != sorted(seeded(record.seed, number, *awaited)):
            # Translators: Roll is a noun here.
            return say("Roll {number} is not the one that the party had.", number=number + 1)
    return ""
