"""What the app remembers between games."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from snowday.app import safe_json
from snowday.app.host import Storage, StorageError
from snowday.app.seats import look_of, read_players
from snowday.core.record import LONGEST_NAME
from snowday.draw.players import CHARACTERS, COMPUTERS, Player

KEY = "preferences"
#: What is on or off, and how it starts.
SWITCHES = {
    "real_dice": False,
    "show_scores": True,
    "faster": False,
    "sound": False,
    "shortcuts": True,
}


class Preferences:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._text = storage.get(KEY)
        self._read(safe_json.parse_object(self._text))

    def refresh(self) -> None:
        """Take in what another tab has stored."""
        if (text := self._storage.get(KEY)) != self._text:
            self._text = text
            self._read(safe_json.parse_object(text))

    def is_on(self, switch: str) -> bool:
        value = self._stored.get(switch)
        return value if isinstance(value, bool) else SWITCHES[switch]

    def set(self, switch: str, is_on: bool) -> None:
        self._stored[switch] = is_on
        self.store()

    def part(self, name: str) -> dict[str, object]:
        """To read or change. docs/record.md lists the parts."""
        self._stored[name] = part = safe_json.as_object(self._stored.get(name))
        return part

    def options(self, game: str) -> dict[str, object]:
        """The options last chosen for a game, to read or change."""
        self.part("options")[game] = options = safe_json.as_object(self.part("options").get(game))
        return options

    def levels_won(self, game: str) -> list[object]:
        """To read or change."""
        self.part("won")[game] = levels = safe_json.as_list(self.part("won").get(game))
        return levels

    def players(self, count: int) -> list[Player]:
        """The first seats; one left without a name goes by its character's."""
        return [_seated(player) for player in self.roster[:count]]

    def merge(self, backup: Mapping[str, object]) -> None:
        """All that is set here stays; the backup fills the gaps."""
        if not any(player.name for player in self.roster):
            roster = {key: backup[key] for key in ("names", "seats", "playing") if key in backup}
            self._read({**backup, **self._stored, **roster})
        for date, points in safe_json.as_object(backup.get("dailies")).items():
            if self.part("dailies").get(date) is None:
                self.part("dailies")[date] = points
                if date in safe_json.as_object(backup.get("hinted_dailies")):
                    self.part("hinted_dailies")[date] = True
        for game, levels in safe_json.as_object(backup.get("won")).items():
            won = self.levels_won(game)
            won += [level for level in safe_json.as_list(levels) if level not in won]
        self.store()

    def as_stored(self) -> dict[str, object]:
        names, seats = [p.name for p in self.roster], [look_of(p) for p in self.roster]
        return self._stored | {"names": names, "seats": seats, "playing": self.playing}

    def store(self) -> None:
        with suppress(StorageError):  # saving the game reports it, and that is what matters
            self._storage.put(KEY, text := safe_json.dump(self.as_stored()))
            self._text = text

    def _read(self, stored: dict[str, object]) -> None:
        self._stored = stored
        names = [str(name)[:LONGEST_NAME] for name in safe_json.as_list(stored.get("names"))]
        names = (names + [""] * len(CHARACTERS))[: len(CHARACTERS)]
        #: Every seat, in use or not, so that a player who sat out comes back as they were.
        self.roster = list(read_players(names, stored.get("seats")))
        count = stored.get("playing")
        self.playing = count if type(count) is int and 1 <= count <= len(names) else 1


def _seated(player: Player) -> Player:
    if computer := COMPUTERS.get(player.computer):
        return replace(player, name=computer.name, character=computer.character)
    return replace(player, name=player.name.strip() or player.character.capitalize())
