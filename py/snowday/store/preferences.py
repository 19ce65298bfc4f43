"""What the app remembers between games. docs/storage.md tells how it is stored."""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from snowday.core.dates import number_of
from snowday.core.record import LONGEST_NAME, Json
from snowday.draw.players import CHARACTERS
from snowday.store.daily.results import Day
from snowday.store.fields import Fields, without_blanks
from snowday.store.garden import WITH_HELPER, Catch, best_of
from snowday.store.records import read_seats, write_seat, zone_in
from snowday.table.seats import LONGEST_GREETING, NO_UNKNOWN, Seat, Unknown

Value = bool | int | str


class Switch(StrEnum):
    REAL_DICE = "real_dice"
    SHOW_SCORES = "show_scores"
    FASTER = "faster"
    SOUND = "sound"
    SHORTCUTS = "shortcuts"
    CHART = "chart"  # until it is set, the chart is shown in a first game alone
    KNOWS_OF_ERASING = "knows_of_erasing"  # Safari's


_ON_AT_FIRST = Switch.SHOW_SCORES, Switch.SHORTCUTS


class Calling(NamedTuple):
    """How far a caller has got."""

    seed: str
    way: int = 0
    called: int = 0
    has_opened: bool = False
    marks: Mapping[str, int] = {}  # on the teacher's own sheet
    more_rolls: tuple[int, ...] = ()  # how often each face fell in rolls that were only counted


class LessonProgress(NamedTuple):
    """How far a game has taught itself."""

    learnt: frozenset[str] = frozenset()
    is_wanted: bool | None = None  # False if skipped, True if asked for again


class Preferences(NamedTuple):
    #: Every chair, in use or not, so that a player who sat out comes back as they were.
    roster: tuple[Seat, ...]
    playing: int
    switches: Mapping[Switch, bool]  # those that have been set
    options: Mapping[str, Mapping[str, Value]]  # last chosen, by game
    replaying: frozenset[str]  # the games whose chosen level had been won already
    calls: Mapping[str, Calling]
    parties: tuple[str, ...]  # the codes last opened, the latest first: one may have no game yet
    greetings: Mapping[str, str]  # of the walls, by party
    lesson_progress: Mapping[str, LessonProgress]
    reported: Mapping[str, str]  # digests of the damaged saves that have been told of, by key
    # Results that no save tells of: the first release's, and those of games deleted for good.
    past_days: Mapping[str, Day]
    past_levels: Mapping[str, frozenset[int]]
    past_catches: Mapping[str, Catch]
    unknown: Unknown = NO_UNKNOWN

    def is_on(self, switch: Switch) -> bool:
        return self.switches.get(switch, switch in _ON_AT_FIRST)

    def with_switch(self, switch: Switch, is_on: bool) -> "Preferences":
        return self._replace(switches={**self.switches, switch: is_on})

    def with_option(self, game: str, option: str, value: Value) -> "Preferences":
        return self.with_options(game, {option: value})

    def with_options(self, game: str, values: Mapping[str, Value]) -> "Preferences":
        chosen = {**self.options.get(game, {}), **values}
        return self._replace(options={**self.options, game: chosen})

    def with_lesson_progress(self, game: str, progress: LessonProgress) -> "Preferences":
        return self._replace(lesson_progress={**self.lesson_progress, game: progress})

    def with_company(self) -> "Preferences":
        return self._replace(playing=max(self.playing, 2))

    def with_past(
        self,
        days: Mapping[str, Day],
        levels: Mapping[str, frozenset[int]],
        catches: Iterable[Catch | None],
    ) -> "Preferences":
        finished = {date: day for date, day in self.past_days.items() if day.points is not None}
        won = {game: won | self.past_levels.get(game, set()) for game, won in levels.items()}
        return self._replace(
            past_days={**self.past_days, **days, **finished},
            past_levels={**self.past_levels, **won},
            past_catches=best_of([*self.past_catches.values(), *catches]),
        )

    def without_past(
        self,
        days: Mapping[str, Day],
        levels: Mapping[str, frozenset[int]],
        catches: Collection[Catch | None],
    ) -> "Preferences":
        """Takes out the results that `with_past` would put in."""
        left = {game: won - levels.get(game, set()) for game, won in self.past_levels.items()}
        return self._replace(
            past_days={date: day for date, day in self.past_days.items() if days.get(date) != day},
            past_levels={game: won for game, won in left.items() if won},
            past_catches={key: one for key, one in self.past_catches.items() if one not in catches},
        )

    def filled_from(self, backup: "Preferences") -> "Preferences":
        """Fills gaps from a backup. What is set here stays; `Roster.fill_from` does the roster."""
        options = {
            game: {**backup.options.get(game, {}), **self.options.get(game, {})}
            for game in {*backup.options, *self.options}
        }
        past = backup.past_days, backup.past_levels, backup.past_catches.values()
        return self.with_past(*past)._replace(
            switches={**backup.switches, **self.switches},
            options=options,
            replaying=self.replaying | (backup.replaying - self.options.keys()),
            calls={**backup.calls, **self.calls},
            parties=self.parties or backup.parties,
            greetings={**backup.greetings, **self.greetings},
            lesson_progress={**backup.lesson_progress, **self.lesson_progress},
            unknown=Unknown(backup.unknown | self.unknown),
        )


def read(fields: Fields) -> Preferences:
    names = [name[:LONGEST_NAME] for name in fields.each("names", str)] + [""] * len(CHARACTERS)
    playing = fields.maybe("playing", int) or 1
    options, calls, lesson_progress, reported, days, hinted, won = map(
        fields.inner,
        ("options", "calls", "lessons", "reported", "dailies", "hinted_dailies", "won"),
    )
    late, zones, helped, garden, greetings = map(
        fields.inner, ("late_dailies", "daily_zones", "helper_dailies", "garden", "greetings")
    )
    return Preferences(
        roster=read_seats(names[: len(CHARACTERS)], fields.inners("seats")),
        playing=playing if 1 <= playing <= len(CHARACTERS) else 1,
        switches={s: is_on for s in Switch if (is_on := fields.maybe(s, bool)) is not None},
        options={game: _values(options.inner(game)) for game in options},
        replaying=frozenset(fields.each("replaying", str)),
        calls={game: _calling(calls.inner(game)) for game in calls},
        parties=tuple(fields.each("parties", str)),
        greetings={party: greetings.text(party)[:LONGEST_GREETING] for party in greetings},
        lesson_progress={
            game: _lesson_progress(lesson_progress.inner(game)) for game in lesson_progress
        },
        reported={key: reported.text(key) for key in reported},
        past_days={
            date: Day(
                days.maybe(date, int),
                date in hinted,
                date in late,
                zone_in(zones, date),
                date in helped,
            )
            for date in filter(number_of, days)
        },
        past_levels={game: frozenset(won.each(game, int)) for game in won},
        past_catches={id: _catch(id, garden.inner(id)) for id in garden},
        unknown=fields.rest,
    )


def write(preferences: Preferences) -> Json:
    days = preferences.past_days
    calls = {
        game: {"seed": seed, "way": way, "called": called, "opened": has_opened}
        | without_blanks(marks=marks, more_rolls=more)
        for game, (seed, way, called, has_opened, marks, more) in preferences.calls.items()
    }
    lessons = {
        game: {"learnt": sorted(learnt), "wanted": is_wanted}
        for game, (learnt, is_wanted) in preferences.lesson_progress.items()
    }
    return {
        **preferences.unknown,
        **{switch.value: is_on for switch, is_on in preferences.switches.items()},
        "names": [seat.name for seat in preferences.roster],
        "seats": [write_seat(seat) for seat in preferences.roster],
        "playing": preferences.playing,
        **without_blanks(
            options=preferences.options,
            replaying=sorted(preferences.replaying),
            calls=calls,
            parties=list(preferences.parties),
            greetings={party: text for party, text in preferences.greetings.items() if text},
            lessons=lessons,
            reported=preferences.reported,
            dailies={date: day.points for date, day in days.items()},
            hinted_dailies={date: True for date, day in days.items() if day.had_hints},
            helper_dailies={date: True for date, day in days.items() if day.had_helper},
            late_dailies={date: True for date, day in days.items() if day.is_late},
            daily_zones={date: day.zone for date, day in days.items() if day.zone is not None},
            garden={
                key: {"stars": catch.stars, "colourway": catch.colourway}
                for key, catch in preferences.past_catches.items()
            },
            won={game: sorted(levels) for game, levels in preferences.past_levels.items()},
        ),
    }


def _values(fields: Fields) -> dict[str, Value]:
    return {name: value for name, value in fields.rest.items() if isinstance(value, Value)}


def _catch(key: str, fields: Fields) -> Catch:
    specimen, stars = key.removesuffix(WITH_HELPER), min(max(fields.maybe("stars", int) or 1, 1), 3)
    return Catch(specimen, stars, fields.text("colourway"), had_helper=key != specimen)


def _lesson_progress(fields: Fields) -> LessonProgress:
    return LessonProgress(frozenset(fields.each("learnt", str)), fields.maybe("wanted", bool))


def _calling(fields: Fields) -> Calling:
    way, called = int(fields.number("way")), int(fields.number("called"))
    stored = fields.inner("marks")
    marks = {place: min(int(stored.number(place)), 99) for place in stored}
    more = tuple([max(count, 0) for count in fields.each("more_rolls", int)])
    return Calling(fields.text("seed"), way, called, fields.flag("opened"), marks, more)
