"""The layout of a teacher's one-page lesson plan, and the tally sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snowday.core.words import say
from snowday.draw.controls import icon
from snowday.draw.dice import die
from snowday.draw.markup import Child, Markup, h
from snowday.draw.rulebook import key
from snowday.games.paper import PrintedPage, leaf, panel

_GROUP = say("For teachers")


class LessonPlan(NamedTuple):
    ages: tuple[int, int]
    to_print: str
    steps: Sequence[tuple[int, str]]  # each with its minutes
    words: Sequence[tuple[str, str]]  # each with its meaning
    example: tuple[Child, str]  # a picture, and what it shows
    questions: Sequence[tuple[str, str]]  # each with its answer


def page_of(title: str, picture: str, plan: Callable[[], LessonPlan]) -> PrintedPage:
    return PrintedPage(title, lambda: _leaf(title, plan()), None, _GROUP, icon(picture), rank=2)


def _leaf(title: str, plan: LessonPlan) -> Markup:
    steps = [(say("{minutes} min", minutes=minutes), step) for minutes, step in plan.steps]
    facts = say(
        "Ages {least} to {most}. {minutes} minutes.",
        least=plan.ages[0],
        most=plan.ages[1],
        minutes=sum(minutes for minutes, _ in plan.steps),
    )
    projector = say("For the projector, choose “Call the dice for a room” under “Print and play”.")
    questions = [h("li", question, " ", h("b", answer)) for question, answer in plan.questions]
    return leaf(
        "lesson-plan",
        say("Lesson plan: {subject}", subject=title),
        h("p", h("b", facts), " ", plan.to_print, " ", projector),
        panel(say("The lesson"), key(*steps)),
        panel(say("Words to teach"), key(*plan.words)),
        panel(say("A worked example"), h("div.worked", plan.example[0], h("p", plan.example[1]))),
        panel(say("Questions, with answers"), h("ol", questions)),
        is_named=False,
    )


def _tally_sheet() -> Markup:
    heads = say("Die"), say("My guess"), say("Tally"), say("Total"), say("Expected")
    rows = [h("tr", h("td", die(face, True)), [h("td")] * 4) for face in range(1, 7)]
    table = h("table.ruled", h("tr", [h("th", head) for head in heads]), rows)
    advice = say("Guess how often each face will come. Then make one mark for every die.")
    return leaf("tally-sheet", say("Tally sheet"), h("p", advice), table)


TALLY_SHEET = PrintedPage(say("Tally sheet"), _tally_sheet, None, _GROUP, icon("pencil"), rank=3)
