"""What the app remembers between games."""

from contextlib import suppress
from dataclasses import replace

from snowday.app import safe_json
from snowday.app.host import Storage, StorageError
from snowday.app.seats import look_of, read_players
from snowday.core.record import LONGEST_NAME
from snowday.draw.players import CHARACTERS, COMPUTERS, Player

KEY = "preferences"


class Preferences:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored = stored = safe_json.parse_object(storage.get(KEY))
        names = [str(name)[:LONGEST_NAME] for name in safe_json.as_list(stored.get("names"))]
        names = (names + [""] * len(CHARACTERS))[: len(CHARACTERS)]
        #: Every seat, in use or not, so that a player who sat out comes back as they were.
        self.roster = list(read_players(names, stored.get("seats")))
        count = stored.get("playing")
        self.playing = count if type(count) is int and 1 <= count <= len(names) else 1
        self.real_dice = stored.get("real_dice") is True
        self.faster = stored.get("faster") is True
        self.show_scores = stored.get("show_scores") is not False
        self._options = safe_json.as_object(stored.get("options"))
        #: The first try's points at each day's snowflake; None while it is unfinished.
        self.dailies = safe_json.as_object(stored.get("dailies"))
        #: Where each game's caller has got to.
        self.calls = safe_json.as_object(stored.get("calls"))
        self._won = safe_json.as_object(stored.get("won"))

    def options(self, game: str) -> dict[str, object]:
        """The options last chosen for a game, to read or change."""
        self._options[game] = options = safe_json.as_object(self._options.get(game))
        return options

    def levels_won(self, game: str) -> list[object]:
        """To read or change."""
        self._won[game] = levels = safe_json.as_list(self._won.get(game))
        return levels

    def players(self, count: int) -> list[Player]:
        """The first seats; one left without a name goes by its character's."""
        return [_seated(player) for player in self.roster[:count]]

    def store(self) -> None:
        self._stored.update(
            names=[player.name for player in self.roster],
            seats=[look_of(player) for player in self.roster],
            playing=self.playing,
            real_dice=self.real_dice,
            faster=self.faster,
            show_scores=self.show_scores,
            options=self._options,
            won=self._won,
            dailies=self.dailies,
            calls=self.calls,
        )
        with suppress(StorageError):  # saving the game reports it, and that is what matters
            self._storage.put(KEY, safe_json.dump(self._stored))


def _seated(player: Player) -> Player:
    if computer := COMPUTERS.get(player.computer):
        return replace(player, name=computer.name, character=computer.character)
    return replace(player, name=player.name.strip() or player.character.capitalize())
