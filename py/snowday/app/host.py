"""What the app needs from the place it runs in: a browser, a test, or the build."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from snowday.app.places import Place


class StorageError(Exception):
    """Storage refused a write; the text says why."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...

    def names(self) -> Iterable[str]: ...


class Download(NamedTuple):
    name: str  # ends in .svg or .png
    svg: str


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    def record_visit(self, place: Place, replace: bool) -> None:
        """Note the place in the history, so that Back and reload return to it."""

    def download(self, picture: Download) -> None: ...


class MemoryHost:
    """A host that keeps everything to itself."""

    def __init__(self) -> None:
        self.storage = self
        self.items: dict[str, str] = {}
        self.history: list[Place] = []
        self.downloads: list[Download] = []

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, value: str) -> None:
        self.items[key] = value

    def names(self) -> Iterable[str]:
        return list(self.items)

    def record_visit(self, place: Place, replace: bool) -> None:
        self.history[len(self.history) - replace :] = [place]

    def download(self, picture: Download) -> None:
        self.downloads.append(picture)
