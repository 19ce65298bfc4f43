"""The list of games. A new game is one folder here and one entry in `GAMES`."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from snowday.core.position import Position

if TYPE_CHECKING:
    from snowday.games.bot import Bot
    from snowday.games.paper import Paper
    from snowday.games.view import View


@dataclass(frozen=True)
class Game:
    """What the home screen knows of a game. Its code is imported only when it is asked for."""

    id: str
    title: str
    pitch: str
    minutes: str
    most_players: int = 8

    @property
    def rules(self) -> type[Position]:
        return cast("type[Position]", self._load("rules", "RULES"))

    @property
    def view(self) -> "View[Any, Any]":
        return cast("View[Any, Any]", self._load("view", "VIEW"))

    @property
    def paper(self) -> "Paper[Any]":
        return cast("Paper[Any]", self._load("paper", "PAPER"))

    @property
    def bot(self) -> "Bot[Any]":
        return cast("Bot[Any]", self._load("bot", "BOT"))

    def _load(self, module: str, name: str) -> object:
        return getattr(import_module(f"{__name__}.{self.id.replace('-', '_')}.{module}"), name)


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
