"""A record's options, checked as a game reads them."""

from collections.abc import Mapping

from snowday.core.errors import BadRecord


class Options:
    def __init__(self, given: Mapping[str, object]) -> None:
        self._unread = dict(given)

    def flag(self, name: str, default: bool) -> bool:
        value = self._unread.pop(name, default)
        if not isinstance(value, bool):
            raise BadRecord(f"The option “{name}” must be true or false.")
        return value

    def refuse_unread(self) -> None:
        for name in self._unread:
            raise BadRecord(f"This game has no option “{name[:40]}”.")
