"""The game record: the save, the share link, the replay and the test case."""

from typing import Any, NamedTuple

from snowday.core.errors import BadRecord
from snowday.core.words import say

FORMAT = 1
LONGEST_NAME = 40
MOST_MOVES = 50_000

Json = dict[str, Any]


class Record(NamedTuple):
    """The part of a record that the rules read, its shape checked."""

    game: str
    players: tuple[str, ...]
    options: Json
    moves: tuple[str, ...]

    @classmethod
    def read(cls, data: object) -> "Record":
        if not isinstance(data, dict):
            raise BadRecord(say("A game record must be a JSON object."))
        _check_format(data.get("format"))
        game, options = data.get("game"), data.get("options", {})
        if not isinstance(game, str):
            raise BadRecord(say("The record must name its game."))
        if not isinstance(options, dict) or not all(isinstance(name, str) for name in options):
            raise BadRecord(say("The record's options must be a JSON object."))
        players = _texts(data.get("players"), "players")
        if not all(1 <= len(name) <= LONGEST_NAME for name in players):
            raise BadRecord(
                say("A player's name must have 1 to {most} characters.", most=LONGEST_NAME)
            )
        moves = _texts(data.get("moves", []), "moves")
        if len(moves) > MOST_MOVES:
            raise BadRecord(say("A record holds at most {most} moves.", most=MOST_MOVES))
        return cls(game, players, options, moves)


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise BadRecord(say("This game comes from a newer version of Snowday."))
    if type(version) is not int or version != FORMAT:
        raise BadRecord(say("The record's format must be {number}.", number=FORMAT))


def _texts(value: object, key: str) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        # Translators: {key} is a name in the file, and stays in English.
        raise BadRecord(say("The record's “{key}” must be a list of texts.", key=key))
    return tuple(value)
