"""Taking over from the still that the page began with, and keeping those for the next launch."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy

from snowday.app import stills
from snowday.app.loop import App
from snowday.app.parts.bars import table_key
from snowday.app.stills import Still
from snowday.browser.shield import Shield
from snowday.store import safe_json
from snowday.store.fields import Fields

_QUIET_MILLISECONDS = 1_000


class Handover:
    """Takes over the still on show, if it is good. Make it before anything writes to storage."""

    def __init__(self) -> None:
        fields = Fields.parsed(window.stills.handOver())
        is_good = "place" in fields
        place, title, sprites, screen = map(fields.text, ("place", "title", "sprites", "screen"))
        self.still = Still(place, [], title, sprites, screen) if is_good else None
        self._tap = fields.text("tap")

    def match_keys(self, app: App) -> None:
        """Gives the table on the page its game's key.

        A game's first screen lacks that key, and would be built again for that alone.
        """
        if app.screen.save and (table := document.querySelector("main.table")):
            table.dataset.key = table_key(app.screen.save.table.record.id)

    def play_tap(self, app: App, act: Callable[[str], None], shield: Shield) -> None:
        """Plays the first tap, whether the still has kept it or the browser has yet to send it."""
        matches = self.still is not None and stills.matches(self.still, app)
        if matches and self._tap:
            act(self._tap)
        # A newcomer's Home has its buttons elsewhere than that of someone with saves.
        is_in_place = self.still and (self.still.screen or not app.context.saves.newest_first())
        shield.begin(takes_early_press=matches and bool(is_in_place) and not self._tap)
        if self._tap:
            shield.cover_everything()


class StillRecorder:
    """Stores the stills when play pauses, and when the page is left or hidden."""

    def __init__(self, app: App, prefix: str) -> None:
        self._app, self._prefix, self._timer = app, prefix, 0
        self._keep_now = create_proxy(self._keep)
        window.addEventListener("pagehide", self._keep_now)
        document.addEventListener("visibilitychange", self._keep_now)

    def schedule(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._keep_now, _QUIET_MILLISECONDS)

    def _keep(self, _: object = None) -> None:
        if self._timer and self._app.context.device.can_save:
            window.clearTimeout(self._timer)
            self._timer, kept = 0, [still._asdict() for still in stills.to_keep(self._app)]
            window.stills.keep(self._prefix, safe_json.dump(kept))
