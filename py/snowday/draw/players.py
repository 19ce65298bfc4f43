"""Who is playing, and how they are shown."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from snowday.core.words import listed, say
from snowday.draw.controls import icon
from snowday.draw.ink import Ink
from snowday.draw.markup import Markup, h, join
from snowday.draw.svg import circle, svg
from snowday.draw.words import nrich

CHARACTER_NAMES = {
    "penguin": say("Penguin"),
    "fox": say("Fox"),
    "bear": say("Bear"),
    "owl": say("Owl"),
    "deer": say("Deer"),
    "snowman": say("Snowman"),
    "hare": say("Hare"),
    "seal": say("Seal"),
}
COLOUR_NAMES = {
    "red": say("Red"),
    "teal": say("Teal"),
    "purple": say("Purple"),
    "green": say("Green"),
    "blue": say("Blue"),
    "orange": say("Orange"),
    "pink": say("Pink"),
    "yellow": say("Yellow"),
}
CHARACTERS, COLOURS = tuple(CHARACTER_NAMES), tuple(COLOUR_NAMES)

#: How a character takes what has just happened.
Mood = Literal["happy", "sad"] | None


class Computer(NamedTuple):
    name: str
    character: str
    about: str


#: The computer players by skill, the weakest first.
COMPUTERS = {
    # Translators: the bird. It, Elf and Santa are the computers; then comes how each plays.
    "gentle": Computer(say("Robin"), "robin", say("Gentle")),
    "sensible": Computer(say("Elf"), "elf", say("Sensible")),
    "santa": Computer(say("Santa"), "santa", say("Very good")),
}
_RIGHT_TO_LEFT = re.compile(r"[\W\d_]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ISOLATED = re.compile("\u2068([^\u2068\u2069]*)\u2069")


class Player(NamedTuple):
    name: str
    character: str
    colour: str
    colourway: str = ""  # of the picture that they keep; empty for the game's first
    computer: str = ""  # the skill of the computer that plays this seat, if one does
    greeting: str = ""  # goes with the picture that they keep
    had_helper: bool = False  # in this game
    ink: Ink = ()  # what they have drawn on the picture that they keep


@lru_cache(maxsize=128)
def portrait(character: str, colour: str, mood: Mood = None) -> Markup:
    figure = _figure(character, mood)
    return svg("0 0 100 100", figure, cls="portrait", data_tint=colour, data_mood=mood)


@lru_cache(maxsize=32)
def scene_face(player: Player, x: float, y: float, radius: float, mood: Mood = None) -> Markup:
    """Draws a portrait inside a drawing, centred on (x, y)."""
    return h(
        "g",
        circle(50, 50, 53, style="fill:var(--tint-soft);stroke:var(--tint)", stroke_width=7),
        h("g", _figure(player.character, mood), clip_path="url(#round)", data_mood=mood),
        transform=f"translate({x - radius} {y - radius}) scale({radius / 50})",
        data_tint=player.colour,
    )


def _figure(character: str, mood: Mood) -> Markup:
    return join(h("use", href=f"#{character}"), h("use", href=f"#{character}-{mood or 'calm'}"))


def face_of(player: Player, mood: Mood = None) -> Markup:
    return portrait(player.character, player.colour, mood)


def name_of(player: Player) -> Markup:
    return name_tag(player.name)


def name_tag(name: str) -> Markup:
    """Shows a name so that it cannot reorder its sentence, and no browser translates it."""
    # Said outright: browsers do not work out the direction again when only the text changes.
    return h("bdi", name, dir="rtl" if _RIGHT_TO_LEFT.match(name) else "ltr", translate="no")


def with_name_tags(text: str) -> Markup:
    """Shows plain text in which the names are `isolated`."""
    parts = _ISOLATED.split(text)
    return join(name_tag(part) if place % 2 else part for place, part in enumerate(parts))


def names_of(players: Sequence[Player]) -> Markup:
    """Lists the names. What joins them may depend on how one begins, as in Spanish: Ana e Inés."""
    stubs = [player.name[:3].replace("\n", "") for player in players]
    pieces = listed([f"{stub}\n" for stub in stubs]).split("\n")
    links = (piece.removesuffix(stub) for piece, stub in zip(pieces, stubs, strict=False))
    return join(zip(links, map(name_of, players), strict=True), pieces[-1])


def victory(winners: Sequence[Player]) -> Markup:
    return nrich("{names} wins!", "{names} share the win!", len(winners), names=names_of(winners))


def helper_badge() -> Markup:
    return h("span.helped", icon("helper"), role="img", aria_label=say("with a helper"))


def podium(winners: Sequence[Player]) -> Markup:
    faces = [face_of(player, "happy") for player in winners]
    return h(
        "div.podium",
        h("span.faces", faces, icon("crown"), cls=len(winners) > 2 and "many"),
        h("p", victory(winners)),
        any(player.had_helper for player in winners) and helper_badge(),
        cls=sum(len(player.name) for player in winners) > 24 and "wordy",
    )
