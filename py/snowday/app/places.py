"""Where in the app someone is."""

import re
from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from snowday.games import GAMES
from snowday.store import safe_json
from snowday.store.fields import Fields


class ScreenName(StrEnum):
    HOME = "home"
    SETUP = "setup"
    TABLE = "table"
    REPLAY = "replay"
    REVIEW = "review"
    PAPER = "paper"
    CALLER = "caller"
    GALLERY = "gallery"
    GAMES = "games"
    STATS = "stats"
    GIFT = "gift"
    TOGETHER = "together"
    PARTY = "party"
    CALENDAR = "calendar"
    GARDEN = "garden"
    RULES = "rules"


class Place(NamedTuple):
    """All that a reload or Back needs, to show the same screen again."""

    screen: ScreenName = ScreenName.HOME
    game: str = ""
    seed: str = ""
    save: str = ""  # a saved game's key
    page: str = ""  # to print
    party: str = ""  # a party's name
    month: str = ""  # of the calendar, as 2026-12
    is_for_a_pad: bool = False  # a set-up that begins with "Just keep score" chosen
    rules: Mapping[str, object] = MappingProxyType({})  # house rules that are on offer

    @property
    def query(self) -> dict[str, str]:
        """Gives the public part, for the address. The rest rides in the history entry."""
        if (
            self.screen == ScreenName.PARTY and self.party == self.seed
        ):  # as it is where it has a code
            return {"party": self.party}
        if self.screen != ScreenName.TABLE:
            return {}
        return {"game": self.game, "seed": self.seed} if self.seed else {"game": self.game}

    @property
    def as_json(self) -> str:
        """Gives the place as JSON, for the history entry."""
        return safe_json.dump(self._asdict() | {"rules": dict(self.rules)})

    @classmethod
    def from_json(cls, text: str | None) -> "Place | None":
        fields = Fields.parsed(text)
        screen, game, seed, save, page, party, month = map(fields.text, cls._fields[:-2])
        if screen not in list(ScreenName):
            return None
        place = cls(ScreenName(screen), game, seed, save, page, party, month)
        rules = fields.inner("rules").rest
        return place._replace(is_for_a_pad=fields.flag("is_for_a_pad"), rules=rules)

    @classmethod
    def addressed(
        cls, game: str, seed: str, page: str = "", party: str = "", day: str = ""
    ) -> "Place":
        """Gives the place that an address names.

        It ignores the punctuation that a messenger may leave on the end of a link.
        """
        if code := re.match(r"[\w -]+", party):
            return cls(ScreenName.PARTY, party=code[0])
        if name := re.match(r"[\w-]+", game):
            game = name[0].lower()
        if day and game in GAMES:
            seed = GAMES[game].seed_of(day) or seed
        if game and page:
            return cls(ScreenName.PAPER, game, page=page)
        return cls(ScreenName.TABLE, game, seed) if game else cls()
