"""The list of games. A new game is one folder here and one entry in `GAMES`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from snowday.core.position import Position

if TYPE_CHECKING:
    from snowday.games.bot import Bot
    from snowday.games.caller import Caller
    from snowday.games.guide import Guide
    from snowday.games.keepsake import Keepsake
    from snowday.games.paper import Paper
    from snowday.games.view import View


class Game(NamedTuple):
    """What the home screen knows of a game. Its parts are imported only when asked for.

    A part is a module of the game's folder: `bot` holds `BOT`, and so on. A game needs rules, a
    view and a guide, and may leave out any of the others.
    """

    id: str
    title: str
    pitch: str
    minutes: str
    most_players: int = 8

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

    def has(self, part: Literal["bot", "paper", "caller", "keepsake"]) -> bool:
        """Without importing it."""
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
        Game("snowflakes", "Snowflakes", "Roll, tick, and grow a snowflake to keep.", "10–20"),
        Game("flutter-by", "Flutter By", "Match the twin squares to fill a butterfly.", "5–20", 6),
        Game("mouse", "Mouse", "Roll one die and draw a mouse. No reading needed.", "2–5"),
        Game(
            "north-pole", "Going to the North Pole", "Keep high dice to race your sleigh.", "2–10"
        ),
        Game("three-or-more", "Three or More", "Gather matching dice to win presents.", "5–25"),
        Game("run-for-it", "Run For It", "Climb the ladder with dice in a row.", "2–10"),
        Game("farkle", "Farkle", "Pile up points, and stop before they topple.", "10–30"),
    )
}

#: The game of which there is a new one each day.
DAILY_GAME = "snowflakes"
