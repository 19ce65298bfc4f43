"""Typing a player's name, or a greeting."""

from snowday.core.record import LONGEST_NAME
from snowday.core.words import nsay, say
from snowday.draw.actions import Do
from snowday.draw.markup import Markup, h
from snowday.table.seats import LONGEST_GREETING


def name_field(action: Do, label: str, name: str, placeholder: str = "") -> Markup:
    return h(
        "input.name",
        type="text",
        value=name,
        placeholder=placeholder or None,
        aria_label=label,
        autocomplete="off",
        spellcheck="false",
        dir="auto",
        data_field=action,
    )


def greeting_field(action: Do, greeting: str) -> Markup:
    label = say("A greeting, if you like (up to {most} characters)", most=LONGEST_GREETING)
    field = h(
        "input",
        type="text",
        value=greeting,
        maxlength=LONGEST_GREETING,
        autocomplete="off",
        dir="auto",
        data_field=action,
    )
    return h("label.field", h("small", label), field)


def is_too_long(name: str) -> bool:
    return len(name.strip()) > LONGEST_NAME


def too_long(name: str, player: int = 0) -> str:
    """Says that a name is too long. Where there are several names, `player` counts from 1."""
    length = len(name.strip())
    if player:
        return nsay(
            "Player {number}’s name has {count} character; {most} is the most.",
            "Player {number}’s name has {count} characters; {most} is the most.",
            length,
            number=player,
            most=LONGEST_NAME,
        )
    return nsay(
        "That name has {count} character; {most} is the most.",
        "That name has {count} characters; {most} is the most.",
        length,
        most=LONGEST_NAME,
    )
