"""The button with which a person chooses between playing on their own and with a helper."""

from functools import lru_cache

from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h
from snowday.draw.players import name_tag
from snowday.draw.words import rich


@lru_cache(maxsize=32)
def helper_switch(action: Do | None, has_helper: bool, name: str) -> Markup:
    """Draws how `name` plays now. The gingerbread helper is an outline until it is wanted."""
    # Translators: two ways to play, on a very small button. A helper proposes each move.
    label = say("With a helper") if has_helper else say("On my own")
    effect = (
        rich("Send away the helper of {name}", name=name_tag(name))
        if has_helper
        else rich("Give {name} a helper", name=name_tag(name))
    )
    words = h("span", label), h("span.unseen", ". ", effect)
    return button("tool.helper", action, icon("helper"), words, cls=has_helper and "wanted")
