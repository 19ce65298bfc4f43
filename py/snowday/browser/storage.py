"""localStorage, which may be full, or refuse to be touched at all."""

from collections.abc import Iterable

from pyodide.ffi import JsException
from pyscript import window

from snowday.app.host import StorageError


class LocalStorage:
    def __init__(self) -> None:
        try:
            self._items = window.localStorage
        except JsException:
            self._items = None

    def get(self, key: str) -> str | None:
        return (self._items is not None and self._items.getItem(key)) or None

    def put(self, key: str, value: str) -> None:
        if self._items is None:
            raise StorageError("This browser does not let Snowday save.")
        try:
            self._items.setItem(key, value)
        except JsException:
            raise StorageError("This browser has no room left to save.") from None

    def names(self) -> Iterable[str]:
        return [] if self._items is None else list(window.Object.keys(self._items).to_py())
