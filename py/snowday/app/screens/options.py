"""The part of set-up where a game's options are chosen, with its house rules folded away."""

import re
from collections.abc import Iterator, Sequence

from snowday.app.preferences import Preferences
from snowday.core.notation import write
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.games import Game
from snowday.games.view import Setting

_WHOLE_NUMBER = re.compile(r"[0-9]{1,9}|[0-9]{1,3}([,. ][0-9]{3}){1,2}")


class OptionsForm:
    def __init__(self, game: Game, preferences: Preferences) -> None:
        self._view, self._preferences = game.view, preferences
        self._game = game.id
        self._typed: dict[str, str] = {}
        self._is_unfolded = self._house_rules_changed() > 0

    @property
    def _remembered(self) -> dict[str, object]:
        return self._preferences.options(self._game)

    @property
    def _won(self) -> list[object]:
        return self._preferences.levels_won(self._game)

    def chosen(self) -> dict[str, object]:
        return {setting.option: self._value(setting) for setting in self._settings()}

    def mistakes(self) -> Iterator[str]:
        for setting in self._settings():
            text = self._typed.get(setting.option)
            if setting.span and text is not None and _number(text, setting.span) is None:
                low, high = setting.span
                self._is_unfolded = True
                yield f"{setting.title} must be a whole number from {low} to {high:,}."

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["set", index, choice]:
                setting = self._settings()[int(index)]
                self._remembered[setting.option] = value = setting.choices[int(choice)][0]
                if value in setting.for_company:
                    self._preferences.playing = max(self._preferences.playing, 2)
                self._typed.pop(setting.option, None)
            case ["fold"]:
                self._is_unfolded = not self._is_unfolded

    def type(self, option: str, text: str) -> None:
        self._typed[option] = text
        span = next(setting.span for setting in self._settings() if setting.option == option)
        if span and (value := _number(text, span)) is not None:
            self._remembered[option] = value

    def render(self) -> Child:
        settings = list(enumerate(self._settings()))
        plain = [self._choices(n, setting) for n, setting in settings if not setting.is_house_rule]
        if not any(setting.is_house_rule or setting.span for _, setting in settings):
            return plain
        changed = self._house_rules_changed()
        label = "House rules", changed > 0 and h("small", f"{changed} changed"), icon("fold")
        folded = (
            self._field(setting, setting.span)
            if setting.span
            else setting.is_house_rule and self._choices(n, setting)
            for n, setting in settings
        )
        toggle = button("fold", "fold", label, aria_expanded=self._is_unfolded)
        return plain, toggle, self._is_unfolded and folded

    def _settings(self) -> Sequence[Setting]:
        return self._view.settings(self._preferences.playing)

    def _value(self, setting: Setting) -> object:
        value = self._remembered.get(setting.option)
        if setting.span and type(value) is int and setting.span[0] <= value <= setting.span[1]:
            return value
        values = self._playable(setting)
        return next((offered for offered in values if offered == value), self._suggested(setting))

    def _playable(self, setting: Setting) -> list[object]:
        barred = setting.for_company if self._preferences.playing == 1 else ()
        return [value for value, _, _ in setting.choices if value not in barred]

    def _suggested(self, setting: Setting) -> object:
        """The first choice, or on a ladder the first level not yet won."""
        values, won = self._playable(setting), self._won if setting.is_ladder else []
        return next((value for value in values if value not in won), values[-1])

    def _house_rules_changed(self) -> int:
        def is_usual(setting: Setting) -> bool:
            usual = setting.choices[:1] if setting.is_house_rule else setting.choices
            return any(self._value(setting) == value for value, _, _ in usual)

        return sum(not is_usual(setting) for setting in self._settings())

    def _choices(self, index: int, setting: Setting) -> Markup:
        chosen = self._value(setting)
        switches = [
            switch(
                write("set", index, n),
                value == chosen,
                setting.pictures[n : n + 1],
                label,
                setting.is_ladder and self._badge(setting, value),
                h("small", hint),
            )
            for n, (value, label, hint) in enumerate(setting.choices)
        ]
        return question(setting.title, switches, setting.is_ladder)

    def _badge(self, setting: Setting, level: object) -> Child:
        if level in self._won:
            return h("span.badge", icon("crown"), "Won")
        if level == self._suggested(setting):
            return h("span.badge.offer", "Next" if self._won else "Start here")
        return level not in self._playable(setting) and h(
            "span.badge", icon("players"), "2 or more"
        )

    def _field(self, setting: Setting, span: tuple[int, int]) -> Markup:
        text = self._typed.get(setting.option, str(self._value(setting)))
        return h(
            "label.number",
            h(
                "span",
                h("b", setting.title),
                h("small", f"Any number from {span[0]} to {span[1]:,}"),
            ),
            h(
                "input",
                type="text",
                inputmode="numeric",
                value=text,
                data_field=setting.option,
                aria_invalid=_number(text, span) is None,
            ),
        )


def question(title: str, switches: Child, is_list: bool = False) -> Markup:
    choices = h("div.choices", switches, role="group", aria_label=title, cls=is_list and "listed")
    return h("div.question", h("h2", title), choices)


def _number(text: str, span: tuple[int, int]) -> int | None:
    if not _WHOLE_NUMBER.fullmatch(text.strip()):
        return None
    value = int(re.sub(r"\D", "", text))
    return value if span[0] <= value <= span[1] else None
