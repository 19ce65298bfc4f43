"""Everything in one file, and back again. docs/record.md gives the format."""

from dataclasses import dataclass

from snowday.app import safe_json
from snowday.app.arrivals import restore
from snowday.app.context import Context
from snowday.app.host import Download, StorageError
from snowday.app.table import digest
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.thinking import Thought

MARK, FORMAT = "snowday_backup", 1


def backup(context: Context) -> Download:
    """Saves go in as texts, so that even those that cannot be opened are kept as they are."""
    saves = context.saves
    keys = [*reversed([key for key, _ in saves.newest_first()]), *saves.set_aside]
    games = ",\n".join(safe_json.dump(text) for key in keys if (text := saves.text(key)))
    preferences = safe_json.dump(context.preferences.as_stored())
    text = f'{{"{MARK}": {FORMAT},\n"preferences": {preferences},\n"games": [\n{games}\n]}}\n'
    return Download(f"snowday-backup-{context.host.today()}.json", text)


def is_backup(data: object) -> bool:
    return MARK in safe_json.as_object(data)


@dataclass
class Restoring:
    games: list[object]
    preferences: dict[str, object]
    added: int = 0
    known: int = 0
    unreadable: int = 0
    problem: str = ""

    @classmethod
    def of(cls, data: object) -> "Restoring":
        fields = safe_json.as_object(data)
        version, games = fields.get(MARK), fields.get("games")
        if isinstance(version, int) and version > FORMAT:
            raise BadRecord("This backup comes from a newer version of Snowday.")
        if version != FORMAT:
            raise BadRecord(f"This backup is damaged: its “{MARK}” must be {FORMAT}.")
        if not isinstance(games, list):
            raise BadRecord("This backup is damaged: its list of games is missing.")
        return cls(games, safe_json.as_object(fields.get("preferences")))

    def run(self, context: Context) -> Thought["Restoring"]:
        context.preferences.merge(self.preferences)
        try:
            for game in self.games:
                self._bring_back(context, game if isinstance(game, str) else safe_json.dump(game))
                yield
            context.saves.sort()
        except StorageError as error:
            self.problem = f"{error} Keep the backup: not all of it has been stored."
        return self

    def _bring_back(self, context: Context, text: str) -> None:
        saves = context.saves
        try:
            is_new = restore(saves, safe_json.parse(text))
        except (BadRecord, IllegalMove):
            self.unreadable += 1
            if text not in map(saves.text, saves.set_aside):
                saves.put(digest(text), text)
        else:
            self.added, self.known = self.added + is_new, self.known + (not is_new)
