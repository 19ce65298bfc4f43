"""The printed score pad."""

from collections.abc import Sequence

from snowday.core.options import Options
from snowday.draw.markup import Child, Markup, h
from snowday.games import GAMES
from snowday.games.paper import Leaf, Paper, leaf, rules_leaf
from snowday.games.race.rules import Race

_PLAYERS = 6


class RacePaper(Paper[Race]):
    def __init__(self, game: str, turns: int, rules_size: float = 2.3) -> None:
        self._game, self._turns, self._rules_size = GAMES[game], turns, rules_size

    def blanks(self) -> Sequence[Leaf]:
        return Leaf("Score pad", self._pad), rules_leaf(
            self._game.title, self.rules(), self._rules_size
        )

    def rules(self) -> Markup:
        return self._game.view.how_to_play(self._game.rules.start(2, Options({})))

    def grid(self) -> Child:
        cells = [h("td")] * _PLAYERS
        rows = [h("tr", h("th", turn), cells) for turn in range(1, self._turns + 1)]
        return h(
            "table.ruled", h("tr", h("th", "Name"), cells), rows, h("tr", h("th", "Total"), cells)
        )

    def _pad(self) -> Markup:
        return leaf(
            "score-pad",
            self._game.title,
            h("div.in-brief", self.rules()),
            self.grid(),
            is_named=False,
        )
