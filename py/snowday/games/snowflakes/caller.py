"""Snowflakes for a room: everyone uses the same dice."""

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.draw.markup import Child, h
from snowday.games.caller import Call, Caller, Marks, MarkSheet, PlayAlong, mark
from snowday.games.snowflakes.art import form
from snowday.games.snowflakes.rules.position import HAND, ROUNDS
from snowday.games.snowflakes.rules.sections import SECTIONS
from snowday.games.snowflakes.rules.sheet import COLUMNS, MOST_EXTRA_DICE, Sheet
from snowday.games.snowflakes.view.keys import extra_uses, ones, patterns


def _call(way: int, number: int) -> Call | None:
    if number <= ROUNDS:
        return Call(say("Round {round} of {rounds}", round=number, rounds=ROUNDS), HAND)
    extra = number - ROUNDS
    title, question = (
        say("Extra die {number}", number=extra),
        say("Who wants an extra die? It costs 2 points."),
    )
    return Call(title, 1, question=question) if extra <= MOST_EXTRA_DICE else None


def _key(way: int, called: int) -> Child:
    if called > ROUNDS:
        return h("h3", say("Uses of an extra die")), extra_uses()
    return (
        h("p", say("Use one die as your Ring, one as your Segment, and one as your Symbol.")),
        # Translators: heads a table of the pattern that each number ticks.
        (h("h3", say("The Segment die ticks")), patterns(), ones()),
    )


def _sheet(marks: Marks) -> Child:
    ticked = [section for section in SECTIONS if marks.get(str(section))]
    columns = tuple([marks.get(f"column-{column}", 0) for column in COLUMNS])
    return (
        form.rings(ticked, lambda section: mark(MarkSheet(str(section)))),
        form.grid(Sheet(columns=columns), lambda s: mark(MarkSheet(f"column-{s.column}-{s.row}"))),
    )


def _tapped(marks: Marks, place: str, faces: Dice, sides: int) -> Marks:
    """Ticks a section, or a column down to a symbol. A second tap rubs that out."""
    if not place.startswith("column-"):
        return {**marks, place: int(not marks.get(place))}
    column, _, row = place.rpartition("-")
    dice = int(row) - (column == "column-1")  # whose first row is free
    return {**marks, column: max(0, dice - (marks.get(column) == dice))}


CALLER = Caller((say("Same dice for everyone"),), _call, _key, PlayAlong(_sheet, _tapped))
