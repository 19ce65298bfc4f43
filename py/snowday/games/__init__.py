"""The list of games. A new game is one folder here and one entry in `GAMES`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from snowday.core.dates import number_of
from snowday.core.position import Position
from snowday.core.words import mark_for_translation, translated

if TYPE_CHECKING:
    from snowday.games.bot import Bot
    from snowday.games.calendar import Calendar
    from snowday.games.caller import Caller
    from snowday.games.collection import Collection
    from snowday.games.daily import Daily
    from snowday.games.easel import Easel
    from snowday.games.guide import Guide
    from snowday.games.keepsake import Keepsake
    from snowday.games.paper import Paper
    from snowday.games.party import PartyKinds
    from snowday.games.view import View

OptionalPart = Literal[
    "bot", "paper", "caller", "keepsake", "easel", "collection", "daily", "calendar", "party"
]


class Game(NamedTuple):
    """Describes a game for the home screen. Its parts are imported only when asked for.

    A part is a module of the game's folder: `bot` holds `BOT`, and so on. A game needs rules, a
    view and a guide, and may leave out any of the others.
    """

    id: str
    english_title: str
    english_pitch: str
    age: int  # the youngest that it suits
    minutes: tuple[int, int]
    most_players: int = 8
    #: Raise it when finished games come to leave other pictures, so that they are counted again.
    revision: int = 0

    @property
    def title(self) -> str:
        return translated(self.english_title)

    @property
    def pitch(self) -> str:
        return translated(self.english_pitch)

    @property
    def rules(self) -> type[Position]:
        return cast("type[Position]", _part(self.id, "rules"))

    @property
    def view(self) -> "View[Any, Any, Any]":
        return cast("View[Any, Any, Any]", _part(self.id, "view"))

    @property
    def guide(self) -> "Guide[Any]":
        return cast("Guide[Any]", _part(self.id, "guide"))

    @property
    def bot(self) -> "Bot[Any] | None":
        return cast("Bot[Any]", _part(self.id, "bot")) if self.has("bot") else None

    @property
    def paper(self) -> "Paper[Any] | None":
        return cast("Paper[Any]", _part(self.id, "paper")) if self.has("paper") else None

    @property
    def caller(self) -> "Caller | None":
        return cast("Caller", _part(self.id, "caller")) if self.has("caller") else None

    @property
    def keepsake(self) -> "Keepsake[Any] | None":
        return cast("Keepsake[Any]", _part(self.id, "keepsake")) if self.has("keepsake") else None

    @property
    def easel(self) -> "Easel[Any] | None":
        return cast("Easel[Any]", _part(self.id, "easel")) if self.has("easel") else None

    @property
    def collection(self) -> "Collection[Any]":
        """Gives the game's collection. The game must have one."""
        return cast("Collection[Any]", _part(self.id, "collection"))

    @property
    def daily(self) -> "Daily | None":
        return cast("Daily", _part(self.id, "daily")) if self.has("daily") else None

    @property
    def calendar(self) -> "Calendar":
        """Gives the words of the game's calendar. The game must have one."""
        return cast("Calendar", _part(self.id, "calendar"))

    @property
    def party(self) -> "PartyKinds":
        return cast("PartyKinds", _part(self.id, "party")) if self.has("party") else {}

    def seed_of(self, date: str) -> str:
        """Gives the seed of that day's daily, or "" if the game has no daily."""
        return self.daily.seed_prefix + date if self.daily else ""

    def options_of(self, date: str) -> dict[str, bool | int | str]:
        """Gives the options that are the same for everyone in that day's game."""
        if not self.has("collection"):
            return {}
        card = self.collection.of_a_day(number_of(date)).value
        return {**self.guide.usual_options(), self.collection.option: card}

    def date_of(self, seed: str | None) -> str:
        """Gives the date of a day's seed. Any other seed, such as 2026-13-45, has none."""
        date = (seed or "").removeprefix(self.seed_of(""))
        return date if self.seed_of(date) == seed and number_of(date) else ""

    def load(self, module: str) -> None:
        """Imports one of the game's modules now, if its folder has it."""
        if _exists(self.id, module):
            import_module(_module(self.id, module))

    def has(self, part: OptionalPart) -> bool:
        """Looks for a part without importing it."""
        return _exists(self.id, part)


def _module(game: str, part: str) -> str:
    return f"{__name__}.{game.replace('-', '_')}.{part}"


@cache
def _exists(game: str, part: str) -> bool:
    return find_spec(_module(game, part)) is not None


@cache
def _part(game: str, part: str) -> object:
    return getattr(import_module(_module(game, part)), part.upper())


GAMES = {
    game.id: game
    for game in (
        Game(
            "snowflakes",
            mark_for_translation("Snowflakes"),
            mark_for_translation("Roll, tick, and grow a snowflake to keep."),
            age=7,
            minutes=(10, 20),
        ),
        # The easiest comes next, so that a phone shows it without scrolling.
        Game(
            "mouse",
            mark_for_translation("Mouse"),
            mark_for_translation("Roll one die and draw a mouse. No reading needed."),
            age=3,
            minutes=(2, 5),
            revision=1,
        ),
        Game(
            "flutter-by",
            # Translators: a game's name, and a pun on butterfly.
            mark_for_translation("Flutter By"),
            mark_for_translation("Match the twin squares to fill a butterfly."),
            age=6,
            minutes=(5, 20),
            most_players=6,
        ),
        Game(
            "north-pole",
            mark_for_translation("Going to the North Pole"),
            mark_for_translation("Keep high dice to race your sleigh."),
            age=5,
            minutes=(2, 10),
        ),
        Game(
            "three-or-more",
            mark_for_translation("Three or More"),
            mark_for_translation("Gather matching dice to win presents."),
            age=5,
            minutes=(5, 25),
        ),
        Game(
            "run-for-it",
            # Translators: a game's name. A run is dice with numbers in a row.
            mark_for_translation("Run For It"),
            mark_for_translation("Climb the ladder with dice in a row."),
            age=5,
            minutes=(2, 10),
        ),
        Game(
            "farkle",
            mark_for_translation("Farkle"),
            mark_for_translation("Pile up points, and stop before they topple."),
            age=8,
            minutes=(10, 30),
        ),
    )
}

#: The games of the calendar, of the garden, and of "Keep score" on the home screen.
CALENDAR_GAME, GARDEN_GAME, PAD_GAME = "snowflakes", "flutter-by", "farkle"
