"""Where in the app someone is."""

from typing import NamedTuple


class Place(NamedTuple):
    screen: str = "home"  # or a module of screens/, with "table" for play.py
    game: str = ""
    seed: str = ""
    save: str = ""  # a saved game's key

    @property
    def query(self) -> dict[str, str]:
        """The public part, for the address. The rest rides in the history entry."""
        if self.screen != "table":
            return {}
        return {"game": self.game, "seed": self.seed} if self.seed else {"game": self.game}

    @classmethod
    def addressed(cls, game: str, seed: str) -> "Place":
        return cls("table", game, seed) if game else cls()
