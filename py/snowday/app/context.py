"""What all screens share."""

from snowday.app.host import Host, StorageError
from snowday.app.preferences import Preferences
from snowday.app.saves import Saves
from snowday.app.table import Table


class Context:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.saves = Saves(host.storage)
        self.preferences = Preferences(host.storage)
        #: What has gone wrong, shown until it is dismissed.
        self.problem = ""
        self._saving_fails = False

    def save(self, table: Table) -> None:
        """A failure is reported once, not at every move."""
        if table.position.winners:
            self._note_level_won(table)
        try:
            self.saves.save(table)
        except StorageError as error:
            if not self._saving_fails:
                self.problem = f"{error} You can play on, but closing the page will lose this game."
            self._saving_fails = True
        else:
            self._saving_fails = False

    def _note_level_won(self, table: Table) -> None:
        won = self.preferences.levels_won(table.game.id)
        for setting in table.view.settings(len(table.players)):
            level = table.options.get(setting.option, setting.choices[0][0])
            if setting.is_ladder and level not in won:
                won.append(level)
                self.preferences.options(table.game.id).pop(setting.option, None)  # offer the next
                self.preferences.store()
