"""What all screens share."""

from typing import NamedTuple

from snowday.app import daily
from snowday.app.host import Download, Host, StorageError
from snowday.app.preferences import Preferences
from snowday.app.saves import Saves
from snowday.app.table import Table, digest

_OWN_TAB = "Open in its own tab", "own-tab"


class Notice(NamedTuple):
    """A problem stays until it is dismissed, and other news until the next tap."""

    text: str
    is_problem: bool = False
    offer: tuple[str, str] | None = None  # a button's label and action


class Context:
    def __init__(self, host: Host) -> None:
        self.host, self.device = host, host.device
        self.saves = Saves(host.storage)
        self.preferences = Preferences(host.storage)
        self.notice: Notice | None = None
        self.last_saved: Table | None = None
        #: The keys and texts of the games deleted in this page, for Undo.
        self.deleted: list[tuple[str, str]] = []
        self._has_asked_to_keep = self.device.is_embedded
        # An embed that cannot save says so all the time.
        self.saving_fails = self.device.is_embedded and not self.device.can_save

    def tell(self, news: str, offer: tuple[str, str] | None = None) -> None:
        self.notice = Notice(news, False, offer)

    def warn(self, problem: str, offer: tuple[str, str] | None = None) -> None:
        self.notice = Notice(problem, True, offer)

    def with_chosen_seed(self, table: Table) -> Table:
        """Mark a new game whose dice this device has seen before."""
        seed = table.seed or ""
        is_known = daily.date_of(table) in self.preferences.part("dailies")
        table.mark("repeat", is_known or self.saves.with_seed(table.game.id, seed) is not None)
        return table

    def save(self, table: Table) -> None:
        """A failure is reported once, not at every move."""
        self.last_saved = table
        daily.note(self.preferences, table)
        if table.position.winners and not table.is_marked("guest"):
            self._note_level_won(table)
        try:
            self.saves.save(table)
        except StorageError as error:
            if not self.saving_fails:
                problem = f"{error} You can play on, but closing the page will lose this game."
                self.warn(problem, ("Keep it as a link or file", "share"))
            self.saving_fails = True
        else:
            self.saving_fails = False
            if not self._has_asked_to_keep:
                self._has_asked_to_keep = True
                self.host.ask_to_keep_storage()

    def delete(self, key: str) -> None:
        self.deleted.append((key, self.saves.text(key) or ""))
        self.saves.remove(key)
        self.tell("The game has been deleted.", ("Undo", "undelete"))

    def undelete(self) -> None:
        key, text = self.deleted.pop()
        self.notice = None
        try:
            self.saves.put(digest(text) if self.saves.has(key) else key, text)
            self.saves.sort()
        except StorageError as error:
            self.warn(f"{error} The game is back only until you close the page.")

    def report_set_aside(self) -> None:
        """Each is reported once. The home screen goes on listing them."""
        reported = self.preferences.part("reported")
        for key, cause in self.saves.set_aside.items():
            if reported.get(key) != cause:
                reported[key] = cause
                self.preferences.store()
                self.warn(
                    f"A saved game cannot be opened, and has been set aside untouched. {cause}"
                )

    def play_sound(self, name: str) -> None:
        if self.preferences.is_on("sound"):
            self.host.play_sound(name)

    def download(self, file: Download) -> None:
        def done(has_worked: bool) -> None:
            if not has_worked:
                self.warn(f"The file {file.name} could not be made. Please try again.")
            elif self.device.is_embedded:  # a page may block downloads without our knowing
                self.tell("If nothing was saved, this page blocks downloads.", _OWN_TAB)

        if self.device.is_sandboxed:
            self.tell("This page does not let Snowday save files.", _OWN_TAB)
        else:
            self.host.download(file, done)

    def print_page(self) -> None:
        if self.device.is_embedded:
            self.tell("Snowday can print only from a tab of its own.", _OWN_TAB)
        else:
            self.host.print_page()

    def copy(self, text: str) -> None:
        by_hand = "Copying is blocked here. Select the text and copy it yourself."
        self.host.copy(text, lambda has_worked: self.tell("Copied!" if has_worked else by_hand))

    def _note_level_won(self, table: Table) -> None:
        won = self.preferences.levels_won(table.game.id)
        for setting in table.view.settings(len(table.players)):
            level = table.options.get(setting.option, setting.choices[0][0])
            if setting.is_ladder and level not in won:
                won.append(level)
                self.preferences.options(table.game.id).pop(setting.option, None)  # offer the next
                self.preferences.store()
