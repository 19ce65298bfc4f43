"""A host that keeps everything to itself, for the build and the tests."""

from collections.abc import Callable, Iterable, Sequence

from snowday.app.host import Device, Done, Download
from snowday.app.places import Place
from snowday.core.jobs import Job
from snowday.core.words import say
from snowday.draw.svg import data_url
from snowday.store.storage import StorageError


class _Embeds:
    def __init__(self, host: "MemoryHost") -> None:
        self._host = host

    def get(self, key: str) -> str | None:
        return self._host.get(f"embed:{key}")

    def put(self, key: str, value: str) -> None:
        self._host.put(f"embed:{key}", value)

    def remove(self, key: str) -> None:
        self._host.remove(f"embed:{key}")

    def names(self, prefix: str) -> Iterable[str]:
        return self._host.names(f"embed:{prefix}")


class MemoryHost:
    def __init__(self) -> None:
        self.storage, self.embeds = self, _Embeds(self)
        self.device = Device()
        self.was_asked_to_keep = False
        self.date = "2026-12-25"
        self.time = 1_798_200_000.0
        #: How many characters storage can hold, or None for no limit.
        self.room: int | None = None
        self.minutes_east = 0
        self.items: dict[str, str] = {}
        self.history: list[Place] = []
        self.downloads: list[Download] = []
        self.sent: list[Download] = []
        self.qr_texts: list[str] = []
        self.reload_state = ""
        self.is_voiced = True
        self.heard: list[str] = []
        self.said: list[str] = []
        self.timers: list[tuple[float, Callable[[], None]]] = []
        #: All else that was asked for, as (what, with which text).
        self.requests: list[tuple[str, str]] = []

    @property
    def used(self) -> int:
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, value: str) -> None:
        growth = len(value) - len(self.items[key]) if key in self.items else len(key + value)
        if self.room is not None and growth > 0 and self.used + growth > self.room:
            raise StorageError(say("This browser has no room left to save."))
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def names(self, prefix: str) -> Iterable[str]:
        return [key.removeprefix(prefix) for key in self.items if key.startswith(prefix)]

    def now(self) -> float:
        self.time += 0.001  # so that no two things happen at once
        return self.time

    def today(self) -> str:
        return self.date

    def zone(self) -> int:
        return self.minutes_east

    def record_visit(self, place: Place, replace: bool) -> None:
        self.history[len(self.history) - replace :] = [place]

    def download(self, file: Download, done: Done) -> None:
        self.downloads.append(file)
        done(True)

    def send(self, file: Download, done: Done) -> None:
        self.sent.append(file)
        self.download(file, done)

    def copy(self, text: str, done: Done) -> None:
        done(self._grant("copy", text))

    def share(self, text: str, done: Done) -> None:
        done(self._grant("share", text))

    def load_game(self, game: str, steps: Job[None], done: Callable[[], None]) -> None:
        done()

    def load_bot_data(self, name: str, done: Done) -> None:
        done(False)  # all that there are lie on the disk

    def draw_qr_code(self, text: str, done: Callable[[str], None]) -> None:
        self.qr_texts.append(text)
        done("")  # the library is the page's

    def rasterise(self, svg: str, done: Callable[[str], None]) -> None:
        done(data_url(svg))  # only a browser can make a PNG

    def open_tab(self, link: str) -> bool:
        return self._grant("tab", link)

    def open_real_browser(self, link: str) -> None:
        self._grant("browser", link)

    def set_timer(self, seconds: float, done: Callable[[], None]) -> None:
        self.timers.append((seconds, done))

    def play_sounds(self, sounds: Sequence[str]) -> None:
        self.heard += sounds

    def has_voice(self) -> bool:
        return self.is_voiced

    def speak(self, text: str) -> None:
        self.said.append(text)

    def ask_to_keep_storage(self) -> None:
        self.was_asked_to_keep = True

    def print_page(self) -> None:
        self._grant("print")

    def change_language(self, language: str, reload_state: str) -> None:
        self.device.language, self.reload_state = language, reload_state

    def install(self) -> None:
        self._grant("install")

    def update(self) -> None:
        self._grant("update")

    def _grant(self, what: str, text: str = "") -> bool:
        self.requests.append((what, text))
        return not self.device.is_sandboxed
