"""localStorage, which may be full, or refuse to be touched at all."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from snowday.core.words import say
from snowday.store.storage import StorageError

_DENIED = say("This browser does not let Snowday save.")
_FULL = say("This browser has no room left to save.")


class LocalStorage:
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self._items: Any = None
        self._keys, self._names = "", dict[str, list[str]]()
        with suppress(JsException):
            items = window.localStorage
            self._items = items if hasattr(items, "getItem") else None
        # Looked up once: that costs as much as the call, and there are several at every tap.
        self._get, self._set = (getattr(self._items, name, None) for name in ("getItem", "setItem"))

    @property
    def works(self) -> bool:
        try:
            self.put("test", "")
        except StorageError:
            return False
        self.remove("test")
        return True

    def get(self, key: str) -> str | None:
        try:
            text = self._get is not None and self._get(self.prefix + key)
        except JsException:
            return None
        return text if isinstance(text, str) else None

    def put(self, key: str, value: str) -> None:
        if self._set is None:
            raise StorageError(_DENIED)
        try:
            self._set(self.prefix + key, value)
        except JsException as error:
            if window.stills.drop():  # they must never take a save's room
                return self.put(key, value)
            raise StorageError(_FULL if "quota" in str(error).lower() else _DENIED) from None

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._items.removeItem(self.prefix + key)

    def names(self, prefix: str) -> Iterable[str]:
        # As one text: crossing over from JavaScript once a key is slow.
        keys = "" if self._items is None else window.Object.keys(self._items).join("\n")
        if keys != self._keys:
            self._keys, self._names = keys, {}
        if (start := self.prefix + prefix) not in self._names:
            rests = f"\n{keys}".split(f"\n{start}")[1:]
            self._names[start] = [rest.partition("\n")[0] for rest in rests]
        return self._names[start]
