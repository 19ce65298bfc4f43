"""The ways to spend an extra die or trade a symbol, and what each does to the score."""

from dataclasses import dataclass, replace
from functools import lru_cache

from snowday.core.notation import write
from snowday.games.snowflakes.rules.best import best_score
from snowday.games.snowflakes.rules.sections import CENTRE, SECTIONS, Section
from snowday.games.snowflakes.rules.sheet import Reach, Sheet, reach_of

USES = ("ring", "segment", "symbol")
TRADE = "trade"


@dataclass(frozen=True)
class Deal:
    sheet: Sheet
    use: str  # one of USES for an extra die, or TRADE
    face: int  # of the extra die, or of the column traded from
    picks: tuple[Section, ...] = ()

    @property
    def reach(self) -> Reach:
        if self.use == "symbol":
            return Reach((), 0, "no sections")
        return reach_of(1, "ring") if self.use == TRADE else reach_of(self.face, self.use)

    @property
    def free(self) -> list[Section]:
        return [section for section in self.reach.sections if section not in self.sheet.ticked]

    @property
    def after(self) -> Sheet:
        if self.use == TRADE:
            return self.sheet.trade(self.face, self.picks[0])
        if self.use == "symbol":
            return self.sheet.spend_on_symbol(self.face)
        return self.sheet.spend_on_sections(self.face, self.use, frozenset(self._named))

    @property
    def effect(self) -> int:
        """The change in the best score that the sheet can be drawn for."""
        return best_score(self.after) - best_score(self.sheet)

    @property
    def move(self) -> str:
        if self.use == TRADE:
            return write("trade", self.face, *self.picks)
        return write("spend", self.face, self.use, *self._named)

    @property
    def _named(self) -> tuple[Section, ...]:
        """A spend must name a section even where all are ticked."""
        return self.picks or self.reach.sections[:1]


@lru_cache(maxsize=64)
def suggest(sheet: Sheet, use: str, face: int) -> Deal:
    """The deal with its sections picked in the fullest rings, which are surest to be drawn."""
    deal = Deal(sheet, use, face)
    ticks = {ring: sheet.ticks_in(ring) for ring in {section.ring for section in deal.free}}
    free = sorted(deal.free, key=lambda section: (section != CENTRE, -ticks[section.ring]))
    return replace(deal, picks=tuple(reversed(free[: deal.reach.most])))


def best_spend(sheet: Sheet, face: int) -> Deal:
    return max((suggest(sheet, use, face) for use in USES), key=lambda deal: deal.effect)


def trades(sheet: Sheet) -> dict[int, Deal]:
    if len(sheet.ticked) == len(SECTIONS):
        return {}
    return {column: suggest(sheet, TRADE, column) for column in sheet.tradeable}
