"""A half-made choice, at each stage of the game. These are stored, so their names must last."""

from dataclasses import dataclass, replace

from snowday.games.snowflakes.rules.sections import Section
from snowday.games.snowflakes.rules.sheet import Drawing, Symbol

Group = tuple[Section, ...]
EMPTY = -1


@dataclass(frozen=True)
class Placing:
    """Holds what the player has chosen of a placement. A helper fills in the rest."""

    order: tuple[int, ...] = ()  # places in the hand of the Ring, Segment and Symbol dice, or EMPTY
    groups: tuple[Group, ...] = ()  # of the pattern, oldest first
    wilds: tuple[Section, ...] = ()
    wild_ones: int = 0  # Symbol 1s that tick a section instead of upgrading the centre
    upgrades: bool = False  # the other Symbol 1s are settled on the centre
    aim: int = EMPTY  # the place that the next die goes to, if not the first that is free


@dataclass(frozen=True)
class Trading:
    """The parts of a `Deal`, as far as they have been picked."""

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


def with_named_tuples(choice: Choice) -> Choice:
    """Makes sections and symbols of the plain tuples in a choice that was stored."""

    def sections(stored: Group) -> Group:
        return tuple(map(Section._make, stored))

    def symbols(stored: Drawing) -> Drawing:
        return tuple([(ring, Symbol._make(symbol)) for ring, symbol in stored])

    match choice:
        case Placing(groups=groups, wilds=wilds):
            return replace(choice, groups=tuple(map(sections, groups)), wilds=sections(wilds))
        case Trading(picks=picks, drawing=drawing):
            return replace(choice, picks=sections(picks), drawing=symbols(drawing))
        case Sketch(drawing):
            return replace(choice, drawing=symbols(drawing))
        case Admiring():
            return choice
