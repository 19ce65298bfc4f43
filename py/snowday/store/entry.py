"""What the index says of one save: all that lists, days, levels and the garden need."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from snowday.core.dates import number_of
from snowday.games import GAMES
from snowday.store.garden import Catch


class Entry(NamedTuple):
    game: str
    over: bool
    pictures: int
    day: str = ""  # of which it is the first try
    points: int | None = None  # for that day
    had_hints: bool = False
    is_late: bool = False
    zone: int | None = None
    level_won: int = 0
    catch: Catch | None = None
    party: str = ""
    had_helper: bool = False  # of that day's result, or that catch

    def __str__(self) -> str:
        """Writes its line in the index. JSON would take twice the room, which saves need."""
        line = f"{self.game} {'over' if self.over else 'open'} {self.pictures}"
        if self.day:
            line += f" day {self.day}" + f" points {self.points}" * (self.points is not None)
            line += " helped" * self.had_hints + " late" * self.is_late
            line += f" zone {self.zone}" * (self.zone is not None)
        line += f" level {self.level_won}" * bool(self.level_won)
        line += " caught {} {} {}".format(*self.catch[:3]) if self.catch else ""
        line += f" party {self.party}" * bool(self.party) + " helper" * self.had_helper
        revision = GAMES[self.game].revision * self.over
        return line + f" revision {revision}" * bool(revision)


@lru_cache(maxsize=128)  # most saves have the very same line
def read_entry(line: str) -> Entry | None:
    """Reads a line. Gives None if it is damaged or out of date, and so must be rebuilt."""
    # A party's name comes from outside, and may be any word, so it is taken out first.
    before, _, rest = line.partition(" party ")
    party, _, rest = rest.partition(" ")
    words = f"{before} {rest}".split()
    after = dict(pairwise(words))  # the word after each word
    try:
        game, is_over = GAMES[words[0]], {"open": False, "over": True}[words[1]]
        if is_over and int(after.get("revision", 0)) != game.revision:
            return None
        return Entry(
            game.id,
            is_over,
            pictures=int(words[2]),
            day=after["day"] if number_of(after.get("day", "")) else "",
            points=int(after["points"]) if "points" in after else None,
            had_hints="helped" in words,
            is_late="late" in words,
            zone=int(after["zone"]) if "zone" in after else None,
            level_won=int(after.get("level", 0)),
            catch=_catch_in(words) if "caught" in words else None,
            party=party,
            had_helper="helper" in words,
        )
    except (LookupError, ValueError):
        return None


def _catch_in(words: list[str]) -> Catch:
    specimen, stars, colourway = words[words.index("caught") + 1 :][:3]
    return Catch(specimen, int(stars), colourway, had_helper="helper" in words)
