"""Today's snowflake: the date is the seed, and only a first try counts."""

import re

from snowday.app.preferences import Preferences
from snowday.app.table import Table

GAME = "snowflakes"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def date_of(table: Table) -> str | None:
    is_daily = table.game.id == GAME and len(table.players) == 1
    return table.seed if is_daily and _DATE.fullmatch(table.seed or "") else None


def note(preferences: Preferences, table: Table) -> None:
    date = date_of(table)
    if not date or table.is_marked("repeat") or table.is_marked("guest"):
        return
    points = table.position.scores[0] if table.position.over else None
    if date not in preferences.part("dailies") or (
        preferences.part("dailies")[date] is None and points is not None
    ):
        preferences.part("dailies")[date] = points
        if table.had_help(0):
            preferences.part("hinted_dailies")[date] = True
        preferences.store()


def best(preferences: Preferences) -> str | None:
    hinted = preferences.part("hinted_dailies")
    days = preferences.part("dailies").items()
    results = [(points, date not in hinted) for date, points in days if isinstance(points, int)]
    if not results:
        return None
    points, is_unaided = max(results)
    return f"{points}" if is_unaided else f"{points}, with hints"
