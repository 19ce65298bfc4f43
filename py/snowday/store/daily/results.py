"""Each day's result in the calendar, and runs of days."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from snowday.core.dates import number_of
from snowday.store.entry import Entry

_FLIGHT_MINUTES = 180  # minutes eastward, by which a date can slip past
_MOST_DAYS_AHEAD = 2  # days: the most by which two time zones' dates differ


class Day(NamedTuple):
    """A first try at a day's game."""

    points: int | None  # None unless a person has finished it
    had_hints: bool = False
    is_late: bool = False
    zone: int | None = None  # minutes east of UTC, if it was begun on its day
    had_helper: bool = False


class Runs(NamedTuple):
    current: int
    longest: int


def days_in(oldest_first: Iterable[Entry]) -> dict[str, Day]:
    """Gives each day's first try, by date.

    Two devices may each have had one: the first to be finished counts.
    """
    days: dict[str, Day] = {}
    for entry in oldest_first:
        if entry.day and (entry.day not in days or days[entry.day].points is None):
            days[entry.day] = Day(
                entry.points, entry.had_hints, entry.is_late, entry.zone, entry.had_helper
            )
    return days


def runs_in(days: Mapping[str, Day], today: str, zone: int) -> Runs:
    """Measures the current and the longest run of days.

    A day that is played late mends its run, and today has all day to be played.
    """
    now, run, longest = number_of(today), 0, 0
    last, last_zone = 0, None
    for date, day in sorted(days.items()):
        if day.points is not None and 0 < (number := number_of(date)) <= now + _MOST_DAYS_AHEAD:
            run = run + 1 if _follows(number - last, last_zone, day.zone) else 1
            last, last_zone, longest = number, day.zone, max(longest, run)
    return Runs(run if _follows(now - last, last_zone, zone) else 0, longest)


def _follows(days: int, zone_before: int | None, zone: int | None) -> bool:
    has_flown = (
        zone is not None and zone_before is not None and zone - zone_before >= _FLIGHT_MINUTES
    )
    return days <= 1 + has_flown
