"""All that a player reads or hears comes through here, as a whole message of the catalogue.

Placeholders are named, as in `say("Bank {points}", points=1500)`. With no catalogue it is English.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from unicodedata import bidirectional, east_asian_width

from snowday.core.formats import DateStyle, Formats

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None
_formats = Formats()


def use(catalogue: "NullTranslations") -> None:
    """Sets the translation.

    Call it before importing the app, whose constants and caches keep the words that they got.
    """
    global _catalogue
    _catalogue = catalogue


def follow(formats: Formats) -> None:
    """Sets how numbers, lists and dates are written. Call it before importing the app."""
    global _formats
    _formats = formats


def is_translated() -> bool:
    return _catalogue is not None


def own_name() -> str:
    # Translators: not "English", but the name of your own language, in itself.
    return psay("this language", "English")


def say(message: str, /, **values: str | int) -> str:
    return _filled(_catalogue.gettext(message) if _catalogue else message, values)


def nsay(one: str, many: str, count: int, /, **values: str | int) -> str:
    """Translates a message in the form that suits the count, which fills `{count}`."""
    return _filled(translated(one, many, count), {"count": count, **values})


def psay(context: str, message: str, /, **values: str | int) -> str:
    """Translates a message whose words mean different things in different places."""
    return _filled(_catalogue.pgettext(context, message) if _catalogue else message, values)


def mark_for_translation(message: str) -> str:
    """Puts a message in the catalogue, for code that is imported before the language is known."""
    return message


def translated(one: str, many: str = "", count: int = 1) -> str:
    """Translates a message, and leaves its placeholders unfilled."""
    if not _catalogue:
        return many if many and count != 1 else one
    return _catalogue.ngettext(one, many, count) if many else _catalogue.gettext(one)


def figure(number: float, places: int = 0) -> str:
    return _formats.number(number, places)


def dated(day: str, style: DateStyle = "whole") -> str:
    return _formats.date(day, style)


def first_weekday() -> int:
    return _formats.first_weekday()


def listed(items: Sequence[str]) -> str:
    return _formats.list(items)


def series(items: Sequence[str]) -> str:
    # Translators: what stands between the items of a list.
    return psay("list", ", ").join(items)


def sentences(*parts: object) -> str:
    """Joins whole sentences. Any that is empty, None or False is left out."""
    return gap().join([str(part) for part in parts if part])


def gap() -> str:
    # Translators: two sentences. Leave the space out if your language puts none between them.
    return say("{one} {other}", one="", other="")


def isolated(name: str) -> str:
    """Marks a name within plain text, by Unicode's isolates, as no part of the sentence."""
    return f"\u2068{name}\u2069"


def for_a_message(name: str) -> str:
    """Keeps a right-to-left name from turning its line round in a messenger.

    Messengers take a line's direction from its first letter, and not all of them know isolates.
    """
    is_right_to_left = any(bidirectional(letter) in ("R", "AL", "RLO") for letter in name)
    return "\u200e" + isolated(name) if is_right_to_left else name


def length_of(text: str) -> int:
    """Measures text in Latin letters. A Japanese one takes the room of two, and as long to say."""
    return len(text) + sum([east_asian_width(letter) in "WF" for letter in text])


def _filled(text: str, values: dict[str, str | int]) -> str:
    if not values:
        return text
    return text.format_map({k: figure(v) if isinstance(v, int) else v for k, v in values.items()})
