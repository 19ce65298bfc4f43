"""A half-made choice, at each stage of the game. These are stored, so their names must last."""

from dataclasses import dataclass

from snowday.games.snowflakes.rules.sections import Section
from snowday.games.snowflakes.rules.sheet import Drawing

Group = tuple[Section, ...]


@dataclass(frozen=True)
class Placing:
    order: tuple[int, ...] = ()  # places in the hand of the dice pinned as Ring, Segment, Symbol
    groups: tuple[Group, ...] = ()  # of the pattern, oldest first; none means the fullest pattern
    wilds: tuple[Section, ...] = ()
    wild_ones: int = 0  # Symbol 1s that tick a section instead of upgrading the centre


@dataclass(frozen=True)
class Trading:
    """The parts of a `Deal`, if one has been picked."""

    use: str = ""
    face: int = 0
    picks: tuple[Section, ...] = ()
    drawing: Drawing = ()  # begun, and waiting for the player to come back to it


@dataclass(frozen=True)
class Sketch:
    drawing: Drawing
    ring: int
    robbed: int = 0  # the ring that the last tap left bare
    is_warned: bool = False  # about finishing with rings to spare


@dataclass(frozen=True)
class Admiring:
    seat: int


Choice = Placing | Trading | Sketch | Admiring
