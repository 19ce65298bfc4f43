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
        try:
            self.saves.save(table)
        except StorageError as error:
            if not self._saving_fails:
                self.problem = f"{error} You can play on, but closing the page will lose this game."
            self._saving_fails = True
        else:
            self._saving_fails = False
