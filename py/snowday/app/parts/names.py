"""Typing a player's name."""

from snowday.core.record import LONGEST_NAME
from snowday.core.words import nsay
from snowday.draw.actions import Do
from snowday.draw.markup import Markup, h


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


def is_too_long(name: str) -> bool:
    return len(name.strip()) > LONGEST_NAME


def too_long(name: str, player: int = 0) -> str:
    """That mistake in words. Where there are several names, `player` counts from 1."""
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
