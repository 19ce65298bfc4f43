"""Days played and runs of them, as three figures."""

from collections.abc import Mapping

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.parts.bars import menu_item
from snowday.app.places import ScreenName
from snowday.core.words import figure, nsay, say
from snowday.draw.markup import Child, Markup, h
from snowday.games import CALENDAR_GAME, GAMES
from snowday.store.daily.results import Day, runs_in


def counts(context: Context, days: Mapping[str, Day]) -> Markup:
    current, longest = runs_in(days, context.host.today(), context.host.zone())
    played = sum([day.points is not None for day in days.values()])
    named = {
        # Translators: this and the next stand under the number, and agree with it.
        nsay("Day in a row", "Days in a row", current): current,
        say("Longest run"): longest,
        nsay("Day played", "Days played", played): played,
    }
    return h(
        "dl.day-counts", [h("div", h("dt", name), h("dd", figure(n))) for name, n in named.items()]
    )


def card(context: Context) -> Child:
    """Draws the figures for the Stats screen, once a day has been played."""
    days = context.store.days()
    return bool(days) and h(
        "section.card",
        h("h2", GAMES[CALENDAR_GAME].calendar.today),
        counts(context, days),
        menu_item(common(Go(ScreenName.CALENDAR)), "calendar", say("Calendar")),
    )
