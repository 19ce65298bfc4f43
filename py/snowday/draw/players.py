"""Who is playing, and how they are shown."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from snowday.draw.controls import icon
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.svg import circle, svg

CHARACTERS = ("penguin", "fox", "bear", "owl", "deer", "snowman", "hare", "seal")
COLOURS = ("red", "teal", "purple", "green", "blue", "orange", "pink", "yellow")


class Computer(NamedTuple):
    name: str
    character: str
    about: str


#: By skill, the weakest first.
COMPUTERS = {
    "gentle": Computer("Robin", "robin", "Gentle"),
    "sensible": Computer("Elf", "elf", "Sensible"),
    "santa": Computer("Santa", "santa", "Very good"),
}
_RIGHT_TO_LEFT = re.compile(r"[\W\d_]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Player(NamedTuple):
    name: str
    character: str
    colour: str
    colourway: str = ""  # of the picture that they keep; empty for the game's first
    computer: str = ""  # the skill of the computer that plays this seat, if one does


@lru_cache(maxsize=128)
def portrait(character: str, colour: str) -> Markup:
    return svg("0 0 100 100", h("use", href=f"#{character}"), cls="portrait", data_tint=colour)


@lru_cache(maxsize=32)
def scene_face(player: Player, x: float, y: float, radius: float) -> Markup:
    """A portrait inside a drawing, centred on (x, y)."""
    return h(
        "g",
        circle(50, 50, 53, style="fill:var(--tint-soft);stroke:var(--tint)", stroke_width=7),
        h("use", href=f"#{player.character}", clip_path="url(#round)"),
        transform=f"translate({x - radius} {y - radius}) scale({radius / 50})",
        data_tint=player.colour,
    )


def face_of(player: Player) -> Markup:
    return portrait(player.character, player.colour)


def name_of(player: Player) -> Markup:
    """Isolated, so that a right-to-left name cannot reorder the sentence around it."""
    # Said outright: browsers do not work out the direction again when only the text changes.
    return h("bdi", player.name, dir="rtl" if _RIGHT_TO_LEFT.match(player.name) else "ltr")


def names_of(players: Sequence[Player]) -> Markup:
    parts: list[Child] = []
    for place, player in enumerate(players):
        parts += [place > 0 and (" and " if place == len(players) - 1 else ", "), name_of(player)]
    return join(parts)


def podium(winners: Sequence[Player]) -> Markup:
    verdict = names_of(winners), " wins!" if len(winners) == 1 else " share the win!"
    return h(
        "div.podium",
        h("span.faces", map(face_of, winners), icon("crown"), cls=len(winners) > 2 and "many"),
        h("p", verdict),
        cls=sum(len(player.name) for player in winners) > 24 and "wordy",
    )
