"""What is sent of a day's result."""

from snowday.app.context import Context
from snowday.app.parts.messages import Message, greeted, packed
from snowday.app.party.messages import for_a_wall, result_in_words
from snowday.core.words import dated, say, sentences
from snowday.draw import stars
from snowday.store import parties
from snowday.table import credit, daily
from snowday.table.daily import par
from snowday.table.party import party_mismatch
from snowday.table.table import Table


def of_a_result(context: Context, table: Table) -> list[Message]:
    """Gives the message for one's own result in a game of the day, or else an empty list.

    Its words give no move away. Its link is a result for that day's wall.
    """
    date, keepsake, words = daily.calendar_date(table.record), table.game.keepsake, table.game.daily
    if not (date and keepsake and words and credit.is_own_solo_result(table)):
        return []
    if party_mismatch(on_a_wall := parties.as_of_its_party(table)):
        return []
    sent, link, to_scan = packed(context, for_a_wall(on_a_wall.record))
    lines = [
        words.name_on_other_days(dated(date)),
        keepsake.in_text(table.position),
        link,
    ]
    if context.shows_scores(table.game):
        lines[0] = table.game.calendar.result_title(dated(date), result_in_words(table))
        if (his := par.without_pausing(date)) is not None:
            earned = stars.in_text(par.stars(table.position.scores[0], his))
            # Translators: {stars} is emoji. Par is Santa's score with the same dice.
            lines.insert(2, say("{stars} Par is {par}.", stars=earned, par=his))
    about = say("Friends’ results for the same day meet on a wall.")
    about = sentences(about, context.shows_scores(table.game) and _best_day(context, table))
    return [
        Message(say("My result"), about, greeted(table.record, "\n".join(lines)), sent, to_scan)
    ]


def _best_day(context: Context, table: Table) -> str:
    """Finds the best of the days that were played as this one was, with a helper or without."""
    had_helper = table.record.seats[0].had_helper
    days = [day for day in context.store.days().values() if day.had_helper == had_helper]
    results = [(day.points, not day.had_hints) for day in days if day.points is not None]
    if not results:
        return ""
    points, is_unaided = max(results)
    if had_helper:
        return say("Your best first try with a helper is {points}.", points=points)
    if is_unaided:
        return say("Your best first try so far is {points}.", points=points)
    return say("Your best first try so far is {points}, with hints.", points=points)
