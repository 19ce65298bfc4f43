"""What the app needs from the place it runs in: a browser, a test, or the build."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from snowday.app.places import Place
from snowday.core.jobs import Job
from snowday.store.storage import Storage
from snowday.store.store import Clock

if TYPE_CHECKING:
    from snowday.games.view import Sound


class Download(NamedTuple):
    name: str
    content: str | None = None  # SVG for a .png too; None for the site's own file of that name


class CameraFault(StrEnum):
    MISSING = "missing"
    REFUSED = "refused"
    BUSY = "busy"
    NOT_LOADED = "not-loaded"  # the library that reads the codes


class Device:
    """What the host knows of its circumstances, and keeps up to date."""

    address: str = "https://example.org/snowday/"  # of the site
    language: str = "en"
    languages: Mapping[str, str] = {}  # all that the site has: their own names, by their tags
    is_embedded: bool = False  # in a post, and so compact, with saves of its own
    embed_name: str = ""  # the prefix of this embed's keys among the embeds' saves
    has_a_parent: bool = False
    is_sandboxed: bool = False  # so downloads and printing fail without a word
    can_save: bool = True
    can_share: bool = False
    is_apple: bool = False  # an iPhone or iPad
    is_safari: bool = False  # or any browser on an iPhone or iPad, since all are WebKit
    asks_about_storage: bool = False  # before making it persistent, as Firefox does
    is_in_another_site: bool = False
    is_in_an_app: bool = False  # such as Facebook, whose browser neither saves files nor prints
    is_installed: bool = False
    can_install: bool = False
    is_ready_offline: bool = False
    has_update: bool = False

    @property
    def is_framed(self) -> bool:
        """Whether the app is in a post or fills a host's own frame. Either may block things."""
        return self.is_embedded or self.has_a_parent

    @property
    def forgets_soon(self) -> bool:
        """Whether saves are soon lost, as they are in another site's frame in Safari."""
        return self.is_safari and self.is_in_another_site

    @property
    def forgets_if_idle(self) -> bool:
        """Whether saves are lost if the player stays away.

        Safari erases a site after seven days of use without a visit, unless it is installed.
        """
        return self.is_safari and not (self.is_installed or self.is_framed or self.is_in_an_app)


#: A callback that is told whether something that takes a while has worked.
Done = Callable[[bool], None]


class Host(Clock, Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def embeds(self) -> Storage:
        """Gives the saves of all the embeds that share this storage."""

    @property
    def device(self) -> Device: ...

    def record_visit(self, place: Place, replace: bool) -> None:
        """Notes the place in the history, so that Back and reload return to it."""

    def download(self, file: Download, done: Done) -> None: ...

    def send(self, file: Download, done: Done) -> None:
        """Sends a file through the share sheet, or downloads it where that takes no files."""

    def copy(self, text: str, done: Done) -> None: ...

    def share(self, text: str, done: Done) -> None: ...

    def load_game(self, game: str, steps: Job[None], done: Callable[[], None]) -> None:
        """Runs the loading steps without freezing the page, unless the game is loaded already."""

    def load_bot_data(self, name: str, done: Done) -> None:
        """Fetches a bot's data file for `snowday.core.bot_data`."""

    def draw_qr_code(self, text: str, done: Callable[[str], None]) -> None:
        """Draws a QR code and gives `done` its SVG, which is empty if it could not be drawn."""

    def rasterise(self, svg: str, done: Callable[[str], None]) -> None:
        """Gives `done` a drawing as the data URL of a PNG, which is empty if it failed."""

    def open_tab(self, link: str) -> bool: ...

    def open_real_browser(self, link: str) -> None:
        """Asks the app that the page is in to open a link outside. It may refuse, unseen."""

    def set_timer(self, seconds: float, done: Callable[[], None]) -> None: ...

    def play_sounds(self, sounds: Sequence["Sound"]) -> None:
        """Plays the sounds one after another."""

    def has_voice(self) -> bool:
        """Whether there is a voice that works on the device, and so sends nothing away."""

    def speak(self, text: str) -> None:
        """Speaks the text, cutting off whatever is still being said."""

    def ask_to_keep_storage(self) -> None: ...

    def print_page(self) -> None: ...

    def change_language(self, language: str, reload_state: str) -> None:
        """Restarts the app in that language at the same place, and unpacks `reload_state` there."""

    def install(self) -> None: ...

    def update(self) -> None: ...
