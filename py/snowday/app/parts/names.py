"""Typing a player's name."""

from snowday.core.record import LONGEST_NAME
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


def too_long(name: str, whose: str = "That") -> str:
    """The mistake in words, if there is one."""
    length = len(name.strip())
    return f"{whose} name has {length} characters; {LONGEST_NAME} is the most." * (
        length > LONGEST_NAME
    )
