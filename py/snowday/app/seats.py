"""Players, to and from stored data."""

from collections.abc import Sequence

from snowday.app.safe_json import as_list, as_object
from snowday.core.record import Json
from snowday.draw.players import CHARACTERS, COLOURS, COMPUTERS, Player

_KNOWN = (*CHARACTERS, *(computer.character for computer in COMPUTERS.values()))


def read_players(names: Sequence[str], looks: object) -> tuple[Player, ...]:
    """A seat whose look is missing or unknown gets the usual one for its place."""
    stored = as_list(looks)

    def player(seat: int, name: str) -> Player:
        look = as_object(stored[seat] if seat < len(stored) else None)
        character, colour = str(look.get("character")), str(look.get("colour"))
        return Player(
            name,
            character if character in _KNOWN else CHARACTERS[seat % len(CHARACTERS)],
            colour if colour in COLOURS else COLOURS[seat % len(COLOURS)],
            str(look.get("colourway", "")),
            skill if (skill := str(look.get("computer"))) in COMPUTERS else "",
        )

    return tuple(player(seat, name) for seat, name in enumerate(names))


def look_of(player: Player) -> Json:
    look = {"character": player.character, "colour": player.colour}
    return look | {"computer": player.computer} if player.computer else look
