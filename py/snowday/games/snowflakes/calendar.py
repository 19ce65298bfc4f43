"""The words of the snowflake calendar."""

from snowday.core.words import say
from snowday.games.calendar import Calendar

CALENDAR = Calendar(
    title=say("Snowflake calendar"),
    today=say("Today’s snowflake"),
    first_try_counts=say("Only your first try at a day’s snowflake counts as a best."),
    ending=say("No two are alike!"),
    wall_title=lambda date: say("The snowflakes of {date}", date=date),
    result_title=lambda date, result: say(
        "Snowflake of {date}: {result}", date=date, result=result
    ),
)
