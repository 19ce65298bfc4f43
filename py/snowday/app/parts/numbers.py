"""Typing a whole number."""

import re
import unicodedata

from snowday.app.context import Context
from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.markup import Child, h
from snowday.draw.players import with_name_tags

_WHOLE_NUMBER = re.compile(r"\d{1,9}|\d{1,3}([,.'’،٬\s]\d{3}){1,2}")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")  # unseen, around a number pasted from Arabic


def number_in(text: str, span: range) -> int | None:
    """Reads a whole number, or gives None if it is not in `span`.

    It may have separators, and the digits of any script. Blank text counts as 0.
    """
    text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFKC", text)).strip() or "0"
    if not _WHOLE_NUMBER.fullmatch(text):
        return None
    value = int(re.sub(r"\D", "", text))
    return value if value in span else None


def mistake_in(text: str, span: range, title: str) -> str:
    if number_in(text, span) is not None:
        return ""
    if span.step > 1:
        return say(
            "“{setting}” must be a multiple of {step}, from {low} to {high}.",
            setting=title,
            step=span.step,
            low=span[0],
            high=span[-1],
        )
    return say(
        "“{setting}” must be a whole number from {low} to {high}.",
        setting=title,
        low=span[0],
        high=span[-1],
    )


def number_row(action: Do, text: str, span: range, title: str, *label: Child) -> Child:
    """Draws a number field with its mistake, if any. `label` is shown in place of the title."""
    mistake = mistake_in(text, span, title)
    field = h(
        "input",
        type="text",
        inputmode="numeric",
        autocomplete="off",
        value=text,
        placeholder="0",
        data_field=action,
        aria_invalid=bool(mistake),
    )
    return h(
        "div",
        h("label.setting", label or h("span", title), field),
        mistake and h("p.wrong", with_name_tags(mistake)),
    )


class RememberedNumbers:
    """Stores a game's options as they are typed. A wrong number leaves what was there before."""

    def __init__(self, context: Context, game: str) -> None:
        self._preferences, self._game = context.store.preferences, game
        #: Each option's typed text, and the value that it began from.
        self._typed: dict[str, tuple[str, int]] = {}
        self._last = ""  # the option that is being typed

    def text(self, option: str, value: int) -> str:
        text, before = self._typed.get(option, (str(value), value))
        is_current = value in (before, number_in(text, range(10**9)))  # a tap may have set it since
        return text if is_current else str(value)

    def type(self, option: str, text: str, span: range, value: int) -> None:
        before = self._typed.get(option, ("", value))[1] if option == self._last else value
        self._last = option
        self._typed[option], typed = (text, before), number_in(text, span)
        chosen = before if typed is None else typed
        self._preferences.edit(lambda now: now.with_option(self._game, option, chosen))

    def forget(self, *options: str) -> None:
        self._typed = {name: typed for name, typed in self._typed.items() if name not in options}
