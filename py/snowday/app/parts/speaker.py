"""The table's sounds and its voice, and the button that switches both on."""

from functools import cache

from snowday.app.actions import Toggle, common
from snowday.app.context import Context
from snowday.core.words import length_of, say
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h, plain
from snowday.games.view import Sound
from snowday.store.preferences import Switch
from snowday.table.table import Table

_SECONDS_A_LETTER = 0.07


class Speaker:
    def __init__(self, context: Context) -> None:
        self._context, self._host = context, context.host
        self._was_on = self.is_on
        self._occasion: object = None
        self._lacks_voice = False
        #: Roughly how long the last words take, so that a computer does not talk over them.
        self.seconds = 0.0

    @property
    def is_on(self) -> bool:
        return self._context.preferences.is_on(Switch.SOUND)

    def sound(self, before: Table, after: Table) -> None:
        if self.is_on and (sounds := _sounds(before, after)):
            self._host.play_sounds(sounds)

    def follow(self, occasion: object, words: Child) -> None:
        """Speaks each occasion's words once, cutting off those of the one before."""
        was_on, self._was_on = self._was_on, self.is_on
        if self.is_on and not was_on:
            self._host.play_sounds([Sound.PICK])
            if self._context.device.is_apple:  # a page cannot tell whether it is on silent
                self._context.confirm(say("Sound is on. If you hear none, turn off silent mode."))
        self._lacks_voice = self.is_on and not self._host.has_voice()
        if self._lacks_voice or not self.is_on:
            self.hush()
        elif occasion != self._occasion and (text := plain(words).unescape()):
            self._occasion, self.seconds = occasion, _SECONDS_A_LETTER * length_of(text)
            self._host.speak(text)

    def hush(self) -> None:
        if self._occasion is not None:
            self._occasion, self.seconds = None, 0
            self._host.speak("")

    def render(self) -> Markup:
        return _button(self.is_on, self._lacks_voice)


def _sounds(before: Table, after: Table) -> list[Sound]:
    is_won = after.has_ended and bool(after.position.winners)
    if is_won and before.drawing:
        return [Sound.WIN]
    if len(after.moves) <= len(before.moves):
        is_picked = (after.hand.choice, after.hand.typed) != (before.hand.choice, before.hand.typed)
        return [Sound.PICK] * is_picked
    outcome = after.game.view.sound(before.position, after.position)
    if is_won:
        outcome = Sound.WIN
    sounds = [Sound.DICE] * (after.rolls > before.rolls) + ([outcome] if outcome else [])
    return sounds or [Sound.PICK]


@cache
def _button(is_on: bool, lacks_voice: bool) -> Markup:
    label = h("span", say("No voice") if lacks_voice else say("Sound"))
    action, picture = common(Toggle(Switch.SOUND)), icon("sound" if is_on else "mute")
    return button("tool.speaker", action, picture, label, aria_pressed=is_on, data_shortcut="s")
