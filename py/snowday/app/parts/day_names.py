"""What a game of the day is called."""

from snowday.core.customs import DateStyle
from snowday.core.words import dated, say
from snowday.draw.controls import icon
from snowday.draw.markup import Child, h
from snowday.games import DAILY_GAME
from snowday.table.record import FullRecord


def day_label(record: FullRecord, day: str, today: str) -> Child:
    """Gives its picture and its name, which always holds the date."""
    is_a_flake = record.game == DAILY_GAME
    style: DateStyle = "day" if day[:4] == today[:4] else "whole"
    date = dated(day, style)
    if day == today and is_a_flake:
        name = say("Today’s snowflake, {date}", date=date)
    elif day == today:
        name = say("Today’s butterfly, {date}", date=date)
    elif is_a_flake:
        name = say("The snowflake of {date}", date=date)
    else:
        name = say("The butterfly of {date}", date=date)
    if record.is_repeat:
        name = say("{game}, again", game=name)
    elif record.is_late:
        name = say("{game}, played late", game=name)
    return icon("flake" if is_a_flake else "butterfly"), h("span", name)
