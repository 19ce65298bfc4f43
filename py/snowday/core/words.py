"""All that a player reads or hears comes through here, as a whole message of the catalogue.

Placeholders are named, as in `say("Bank {points}", points=1500)`. With no catalogue it is English.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # English needs no gettext, so the page does not download it
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None


def use(catalogue: "NullTranslations") -> None:
    """Call before importing the app: its constants and caches keep the words that they got."""
    global _catalogue
    _catalogue = catalogue


def say(message: str, /, **values: str | int) -> str:
    return _filled(_catalogue.gettext(message) if _catalogue else message, values)


def nsay(one: str, many: str, count: int, /, **values: str | int) -> str:
    """The form that suits the count, which fills `{count}`."""
    return _filled(translated(one, many, count), {"count": count, **values})


def psay(context: str, message: str, /, **values: str | int) -> str:
    """For words that mean different things in different places."""
    return _filled(_catalogue.pgettext(context, message) if _catalogue else message, values)


def later(message: str) -> str:
    """Puts a message in the catalogue, for code that is imported before the language is known."""
    return message


def translated(one: str, many: str = "", count: int = 1) -> str:
    """With its placeholders still to fill."""
    if not _catalogue:
        return many if many and count != 1 else one
    return _catalogue.ngettext(one, many, count) if many else _catalogue.gettext(one)


def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    # Translators: the end of a list. {others} may be several, joined as in the next message.
    return say("{others} and {last}", others=series(items[:-1]), last=items[-1])


def series(items: Sequence[str]) -> str:
    # Translators: what stands between the items of a list.
    return psay("list", ", ").join(items)


def sentences(*parts: object) -> str:
    """Whole sentences, one after another. Any that is empty, None or False is left out."""
    return " ".join([str(part) for part in parts if part])


def _filled(text: str, values: dict[str, str | int]) -> str:
    if not values:
        return text
    return text.format_map({k: figure(v) if isinstance(v, int) else v for k, v in values.items()})
