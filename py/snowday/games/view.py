"""The interface that every game's view implements.

A view is pure. It turns a position and a half-made choice into a scene, and a tap into a new choice
or into moves. Saving, undo, dice and hand-overs belong to the table.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from snowday.core.dice import Dice
from snowday.core.jobs import Job
from snowday.core.position import Position
from snowday.core.words import nsay, say
from snowday.draw.actions import Action, Actions, Do
from snowday.draw.dice import typed_dice
from snowday.draw.markup import NOTHING, Child, Markup, h
from snowday.draw.players import Player, face_of

P = TypeVar("P", bound=Position)
C = TypeVar("C")
T = TypeVar("T", bound=Action)


class Rematch(Action):
    """Starts the same game again, with fresh dice."""


class PlayLevel(Action):
    level: int


class KeepPicture(Action):
    """Opens a picture, to pick its look and, if it is finished, to save it."""

    number: int


class DrawPicture(Action):
    """Opens a picture on the easel."""

    number: int


class AddStroke(Action):
    """Adds a finished pen stroke: a part's number and its points, with spaces between."""

    numbers: str = ""


class ShowGarden(Action):
    pass


class ShowPad(Action):
    """Shows the score pad, with every turn so far."""


class ShowRules(Action):
    pass


class ToggleScores(Action):
    """Hides the scores, or shows them again."""


class ShowChart(Action):
    """Unfolds the table of what scores, or with 0 folds it away."""

    is_wanted: int


#: What a scene may offer besides its own taps. The table's screen answers these.
Request = (
    Rematch
    | PlayLevel
    | KeepPicture
    | DrawPicture
    | AddStroke
    | ShowGarden
    | ShowPad
    | ShowRules
    | ToggleScores
    | ShowChart
)
request = Actions(Request)


@dataclass(frozen=True)
class PartInHand:
    """The choice of a player who is drawing one part of their picture at the table."""

    seat: int
    part: int


class Moment(NamedTuple, Generic[P]):
    """Holds what a view may see. The seed is not part of it."""

    position: P
    players: tuple[Player, ...]
    rolls: int = 0
    show_scores: bool = True
    typed: Dice | None = None  # of a real roll that is being tapped in; None with the app's dice
    history: Sequence[P] = ()  # every position so far
    takes_taps: bool = True  # not so in a replay
    #: If players have come or gone, this holds by seat the positions after their moves before that.
    earlier: Sequence[Sequence[P]] = ()
    show_chart: bool = False  # of what scores, in a game that has one
    artists: frozenset[int] = frozenset()  # the seats whose pictures may be drawn on


def awaited_roll(moment: Moment[P], prompt: str) -> tuple[str, Child]:
    """Gives the prompt and the tray for an awaited roll. The tray has any real dice tapped in."""
    if moment.typed is None or not moment.position.awaits:
        return prompt, ()
    count, sides = moment.position.awaits
    return real_roll(count), typed_dice(moment.typed, count, sides)


def query(player: Player, words: str | None = None) -> Markup:
    """Gives the prompt that asks once more about a move which is certain to lose."""
    words = words or say("That cannot win! Tap again if you are sure.")
    return h("span.refusal.query", face_of(player, "sad"), words)


def real_roll(count: int) -> str:
    return nsay(
        "Roll {count} die, and tap in what you get.",
        "Roll {count} dice, and tap in what you get.",
        count,
    )


class Sound(StrEnum):
    DICE = "dice"
    PICK = "pick"
    SCORE = "score"
    CHIME = "chime"  # for something that has been completed
    MISS = "miss"
    FARKLE = "farkle"
    WIN = "win"


class Lesson(NamedTuple):
    """One idea of a first game: a line in place of the prompt, and a hand that points."""

    idea: str  # is stored once it has been seen, so its name must last
    line: Child
    #: The control to point at, or a function if finding it is slow. None is the main button.
    at: Do | Callable[[], Do] | None = None
    is_for_later_games: bool = False  # too, since only a level or an option brings it


class Scene(NamedTuple):
    seat: int | None  # whom the bar names
    status: str  # three words or so
    stage: Child
    prompt: Child  # ten words at most
    tray: Child = None
    buttons: Child = None  # None asks the table for the Roll button, or the real-dice keys
    aside: Child = None  # shown where the screen has room
    # "card" waits for a tap, "brisk" is for turns too short for that, "own" is left to the scene.
    hand_over: Literal["card", "brisk", "own"] = "card"
    recap: Child = None  # what the last move came to, for the hand-over card and the voice
    lists_players: bool = False  # so the table need not
    lessons: Sequence[Lesson] = ()  # all that apply; the first that is new is taught
    corners: Child = None  # buttons that lie on the stage, whatever it comes to show
    delays_ending: bool = False  # the game is over, but the winner is shown only after a tap
    is_brief: bool = False  # it shows so little that a computer need not wait long to go on


class Reply(NamedTuple, Generic[C]):
    """Holds any moves to play, and the choice. A choice that follows moves stays up until a tap."""

    choice: C | None = None
    moves: Sequence[str] = ()
    then_roll: bool = False


class Preview(NamedTuple, Generic[C]):
    """A decision as the choice that would make it, and as an order: "Take a 4"."""

    choice: C | None
    words: Child


class View(ABC, Generic[P, C, T]):
    """Shows a game and answers its taps.

    `P` is the game's position, `C` its half-made choice (None until a tap), and `T` its taps.
    """

    #: The view's own actions. Their names start with `Tap`; `request` has those of the table.
    taps: Actions[T]
    #: The dataclasses that make up `C`. They are stored by their own names and their fields'.
    choices: ClassVar[tuple[type, ...]] = ()
    #: Whether the game is still worth playing with its scores hidden.
    scores_are_optional: ClassVar[bool] = False
    has_pad: ClassVar[bool] = False
    #: With a helper, a sensible move is filled in. Without, nothing is chosen for the player.
    has_helper = False

    @cached_property
    def with_helper(self) -> Self:
        """Gives the same view for a player who has a helper. Any choice is valid in both."""
        helped = copy(self)
        helped.has_helper = True
        return helped

    @abstractmethod
    def scene(self, moment: Moment[P], choice: C | None) -> Scene: ...

    @abstractmethod
    def tap(self, position: P, choice: C | None, tap: T) -> Reply[C]:
        """Answers a tap, or raises IllegalMove to say why not."""

    @abstractmethod
    def preview(self, position: P, moves: Sequence[str]) -> Preview[C]:
        """Gives the choice and the words for `moves`, which must be one whole legal decision."""

    def proposal(self, position: P) -> Sequence[str]:
        """Gives the decision that the helper's main button would make here, if it makes one."""
        return ()

    def illustration(self, position: P, moves: Sequence[str]) -> Child:
        """Draws a decision small, to stand beside another in the review."""
        return None

    def restored(self, choice: C) -> C:
        """Gives a stored choice its sets and named tuples back. They come as plain tuples."""
        return choice

    def undo_step(self, choice: C | None) -> C | None:
        """Gives the part of a choice that Undo steps back to.

        Flutter By keeps the marks, for example, and drops which square was merely touched.
        """
        return choice

    def carried_choice(self, choice: C | None, before: P, after: P) -> C | None:
        """Gives what stays of a choice once moves are played or taken back. Usually none does."""
        return None

    def choice_after_roll(self, position: P) -> C | None:
        """Gives a choice to show after a person's roll, until they tap.

        Mouse uses it to hold up the part that has been rolled, to be drawn.
        """
        return None

    def sound(self, before: P, after: P) -> Sound | None:
        """Gives the sound for how the moves between two positions went.

        Rolls, picks and wins have their sounds already.
        """
        return None

    def pad_entry(self, position: P) -> Child:
        """Shows what the turn that has just ended came to, in a game that has a score pad."""
        return None

    def thumbnail_of(self, position: P, seat: int) -> Markup:
        """Draws a small picture of how a seat is doing."""
        return NOTHING

    def warm_up(self, position: P) -> Job[None]:
        """Does in steps whatever would make this position's first scene slow, and caches it."""
        yield

    def sprites(self, options: Mapping[str, object]) -> Markup:
        """Gives SVG definitions that scenes point at, so that they need not be sent at every tap.

        They must serve a game with these options, and with any value of one that is left out.
        """
        return NOTHING
