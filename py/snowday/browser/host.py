"""The browser as the app's host."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from pyodide.ffi import create_once_callable
from pyscript import window

from snowday.app.host import Done, Download
from snowday.app.places import Place, ScreenName
from snowday.browser import device, download, history, outside
from snowday.browser.offline import Offline
from snowday.browser.storage import LocalStorage
from snowday.core.jobs import Job

if TYPE_CHECKING:
    from snowday.browser.voice import Voice
    from snowday.games.view import Sound

T = TypeVar("T")

_SLICE = 0.01  # seconds, after which no further step is begun


class BrowserHost:
    def __init__(self, run: Callable[[Callable[[], None]], None]) -> None:
        """Sets up the host. `run` must make a change to the app, and then redraw the page."""
        self._run = run
        self.storage, self.embeds = device.storage(), LocalStorage(device.EMBEDS)
        self.device = device.detect(self.storage.works)
        self.offline = Offline(self.device, lambda: run(lambda: None))
        self._place = Place()
        self._loaded: set[str] = set()  # games
        self._tasks: set[asyncio.Task[Any]] = set()

    def later(self, work: Coroutine[Any, Any, T], done: Callable[[T], None]) -> None:
        self.start(work).add_done_callback(lambda task: self._run(lambda: done(task.result())))

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def now(self) -> float:
        return time.time()

    def today(self) -> str:
        return device.today()

    def zone(self) -> int:
        return -int(window.Date.new().getTimezoneOffset())

    def record_visit(self, place: Place, replace: bool) -> None:
        history.record_visit(place, replace, self.device.is_framed)
        if not replace or (place.screen, place.party) != (self._place.screen, self._place.party):
            window.scrollTo(0, 0)
        self._place = place
        if place.screen is ScreenName.HOME:
            self.offline.check_cache()

    def download(self, file: Download, done: Done) -> None:
        self.later(download.deliver(file), done)

    def send(self, file: Download, done: Done) -> None:
        self.later(download.deliver(file, is_to_send=True), done)

    def copy(self, text: str, done: Done) -> None:
        self.later(outside.copy(text), done)

    def share(self, text: str, done: Done) -> None:
        self.later(outside.share(text), done)

    def load_game(self, game: str, steps: Job[None], done: Callable[[], None]) -> None:
        if game in self._loaded:
            return done()

        def is_finished_in_a_slice() -> bool:
            end = time.perf_counter() + _SLICE
            return all(time.perf_counter() < end for _ in steps)

        async def finish() -> None:
            while not is_finished_in_a_slice():
                await asyncio.sleep(0)
            await asyncio.sleep(0)  # drawing the game takes a slice of its own
            self._loaded.add(game)

        return self.later(finish(), lambda _: done())

    def load_bot_data(self, name: str, done: Done) -> None:
        self.later(download.load_bot_data(name), done)

    def draw_qr_code(self, text: str, done: Callable[[str], None]) -> None:
        from snowday.browser import qr

        self.later(qr.draw(text), done)

    def rasterise(self, svg: str, done: Callable[[str], None]) -> None:
        self.later(download.as_data_url(svg), done)

    def open_tab(self, link: str) -> bool:
        return outside.open_tab(self._in_this_language(link))

    def open_real_browser(self, link: str) -> None:
        outside.open_real_browser(self._in_this_language(link), self.device.is_apple)

    def _in_this_language(self, link: str) -> str:
        address = window.URL.new(link)
        if device.parameter("lang"):
            address.searchParams.set("lang", self.device.language)
        return str(address.href)

    def set_timer(self, seconds: float, done: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(lambda: self._run(done)), 1000 * seconds)

    def play_sounds(self, sounds: Sequence["Sound"]) -> None:
        from snowday.browser import sound

        sound.play(sounds)

    @cached_property
    def _voice(self) -> "Voice":
        from snowday.browser.voice import Voice

        return Voice(lambda: self._run(lambda: None))

    def has_voice(self) -> bool:
        return self._voice.is_there

    def speak(self, text: str) -> None:
        self._voice.speak(text)

    def ask_to_keep_storage(self) -> None:
        self.later(outside.ask_to_keep_storage(), lambda _: None)

    def print_page(self) -> None:
        window.print()

    def change_language(self, language: str, reload_state: str) -> None:
        window.language.change(language, history.with_reload_state(self._place, reload_state))

    def install(self) -> None:
        self.offline.install()

    def update(self) -> None:
        self.offline.update()
