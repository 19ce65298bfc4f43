"""The interface that every game's view implements.

A view is pure. It turns a position and a half-made choice into a scene, and a tap into a new choice
or into moves. Saving, undo, dice and hand-overs belong to the table.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from snowday.core.dice import Dice, count_of
from snowday.core.notation import write
from snowday.core.position import Position
from snowday.draw.dice import typed_dice
from snowday.draw.markup import NOTHING, Child, Markup
from snowday.draw.players import Player

P = TypeVar("P", bound=Position)
C = TypeVar("C")


def tap(*words: object) -> str:
    """The action that hands these words to `View.tap`."""
    return write("tap", *words)


@dataclass(frozen=True)
class Moment(Generic[P]):
    """What a view may see. The seed is not part of it."""

    position: P
    players: tuple[Player, ...]
    rolls: int = 0
    show_scores: bool = True
    typed: Dice | None = None  # of a real roll that is being tapped in; None with the app's dice
    history: Sequence[P] = ()  # every position so far


def awaited_roll(moment: Moment[P], prompt: str) -> tuple[str, Child]:
    """The prompt and the tray while a roll is awaited: with real dice, those tapped in so far."""
    if moment.typed is None or not moment.position.awaits:
        return prompt, ()
    count, sides = moment.position.awaits
    prompt = f"Roll {count_of(count)}, and tap in what you get."
    return prompt, typed_dice(moment.typed, count, sides)


@dataclass(frozen=True)
class Scene:
    seat: int | None  # whose turn is shown; a change of it is a hand-over
    status: str
    stage: Child
    prompt: Child
    tray: Child = None
    buttons: Child = None  # None asks the table for the Roll button, or the real-dice keys
    aside: Child = None  # shown where the screen has room
    # "card" waits for a tap, "brisk" is for turns too short for that, "own" is left to the scene.
    hand_over: Literal["card", "brisk", "own"] = "card"
    recap: Child = None  # what the player before did, for the hand-over card
    lists_players: bool = False  # so the table need not


class Reply(NamedTuple, Generic[C]):
    """Moves to play, if any, and the half-made choice that stands after them."""

    choice: C | None = None
    moves: Sequence[str] = ()
    then_roll: bool = False


class Preview(NamedTuple, Generic[C]):
    """A decision as the choice that would make it, and as an order: "Take a 4"."""

    choice: C | None
    words: Child


class Result(NamedTuple):
    merit: float  # higher is better
    text: str
    contest: str = ""  # the options within which results can be compared


class Setting(NamedTuple):
    """An option that set-up offers. A choice is (value, label, hint), the default first."""

    option: str
    title: str
    choices: tuple[tuple[object, str, str], ...]
    is_house_rule: bool = False  # folded away
    span: tuple[int, int] | None = None  # house rules take any whole number from here to there
    pictures: tuple[Markup, ...] = ()  # one a choice
    is_ladder: bool = False  # of numbered levels: wins are remembered, and the next is offered
    for_company: tuple[object, ...] = ()  # the values that need two or more players


class View(ABC, Generic[P, C]):
    """`P` is the game's position and `C` its half-made choice, which is None until a first tap."""

    #: Whether the game is still worth playing with its scores hidden.
    scores_are_optional: ClassVar[bool] = False
    has_decisions: ClassVar[bool] = True

    @abstractmethod
    def scene(self, moment: Moment[P], choice: C | None) -> Scene: ...

    @abstractmethod
    def tap(self, position: P, choice: C | None, words: Sequence[str]) -> Reply[C]:
        """Answer a tap, or raise IllegalMove to say why not."""

    @abstractmethod
    def preview(self, position: P, moves: Sequence[str]) -> Preview[C]:
        """`moves` are legal, and run from here to where `undo_stops_at` next, or a roll."""

    @abstractmethod
    def result(self, history: Sequence[P], seat: int) -> Result:
        """How well a seat did in a finished game."""

    @abstractmethod
    def how_to_play(self, position: P) -> Markup:
        """The illustrated rules, under this game's options."""

    @abstractmethod
    def cover(self) -> Markup:
        """The picture on the home screen's card, as an SVG file."""

    def settings(self, players: int) -> Sequence[Setting]:
        return ()

    def usual_options(self) -> dict[str, object]:
        """Of a solo game that is opened by its address."""
        return {setting.option: setting.choices[0][0] for setting in self.settings(1)}

    def deal(self, players: int, seed: str) -> dict[str, object]:
        """Options that are dealt at random at the start."""
        return {}

    def sprites(self) -> Markup:
        """SVG definitions that scenes point at, so that they need not be sent at every tap."""
        return NOTHING

    def forced_move(self, position: P) -> str | None:
        """The move to play unasked, where there is no real choice."""
        return None

    def is_a_step(self, before: C | None, after: C | None) -> bool:
        """False for a tap that only looks at something, which Undo need not take back."""
        return True

    def undo_stops_at(self, position: P) -> bool:
        """False in the middle of what the player did with one tap."""
        return self.forced_move(position) is None

    def choice_after_undo(self, position: P, undone: P) -> C | None:
        return None

    def standings(self, position: P) -> Sequence[int]:
        return position.scores

    def glance(self, position: P, seat: int) -> Markup:
        """A small picture of how a seat is doing."""
        return NOTHING

    def score_pad(self, moment: Moment[P]) -> Markup:
        """Every turn so far, for games that keep such a pad."""
        return NOTHING

    # For games that leave a picture to keep:

    keepsake: ClassVar[str] = ""
    colourways: ClassVar[Mapping[str, str]] = {}

    def keepsakes(self, position: P) -> tuple[int, ...]:
        """The seats whose picture is finished."""
        return ()

    def picture(self, position: P, seat: int, colourway: str, title: str) -> Markup:
        """A finished picture, as an SVG file."""
        raise NotImplementedError
