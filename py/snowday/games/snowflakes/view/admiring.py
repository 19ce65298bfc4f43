"""Admiring: a finished flake with its score, marks out of ten, and everyone's side by side."""

from snowday.core.notation import write
from snowday.core.words import say
from snowday.draw.controls import button, counting, icon, main_button, pill, signed
from snowday.draw.markup import Child, Markup, classes, h
from snowday.draw.players import face_of, name_of, podium
from snowday.draw.words import rich
from snowday.games.snowflakes.rules.position import TOP_MARK, Phase, Snowflakes
from snowday.games.snowflakes.rules.score import EXTRA_DIE_COST, POINTS_A_ROW, score
from snowday.games.snowflakes.rules.sheet import Sheet
from snowday.games.snowflakes.taps import AdmiringTap, TapAdmire, TapMark, TapNext, tap
from snowday.games.snowflakes.view.choices import Admiring, Choice
from snowday.games.snowflakes.view.parts import pencil, window
from snowday.games.view import (
    KeepPicture,
    Lesson,
    Moment,
    Rematch,
    Reply,
    Scene,
    ToggleScores,
    request,
)

_AGAIN = request(Rematch()), icon("again"), say("Play again")


def answer(tapped: AdmiringTap) -> Reply[Choice]:
    match tapped:
        case TapAdmire(seat):
            return Reply(Admiring(seat))
        case TapMark(mark):
            return Reply(moves=[write("mark", mark)])
        case TapNext():
            return Reply()


def flake_scene(moment: Moment[Snowflakes], seat: int) -> Scene:
    position, player = moment.position, moment.players[seat]
    sheet = position.sheets[seat]
    corners = moment.takes_taps and (
        _score_switch(moment, "pill.stacked.corner"),
        pencil(moment, seat, sheet),
    )
    stage = _showcase(window(sheet, player, key=f"flake-{seat}"))
    tray = None
    if moment.show_scores:
        tray = h("div.card.account", score_lines(sheet, position.mark_for(seat), counts_up=True))
    keep = request(KeepPicture(seat)), icon("picture"), say("Send or save")
    buttons: Child
    if position.players == 1:
        buttons = pill(*_AGAIN), main_button(*keep)
    else:
        onward = say("See them all") if position.over else say("Next")
        buttons = pill(*keep), main_button(tap(TapNext()), icon("next"), onward)
    praise = _praise(score(sheet).total) if moment.show_scores else say("No two are alike!")
    if moment.show_scores and position.mark_for(seat) is not None:
        praise = say("Before marks, 25–30 is average, and over 40 is good.")
    return Scene(
        seat,
        say("Finished"),
        stage,
        praise,
        tray,
        buttons,
        corners=corners,
        delays_ending=position.players > 1,
    )


def mark_scene(moment: Moment[Snowflakes]) -> Scene:
    position = moment.position
    assert position.phase is Phase.MARK
    giver, taker = position.marking_order[len(position.marks)]
    artist = moment.players[taker]
    marks = [
        button(
            "pill",
            tap(TapMark(mark)),
            h("span", icon("star"), style=f"--mark:{mark}"),
            mark,
            aria_label=say("Give {mark} out of 10", mark=mark),
        )
        for mark in range(TOP_MARK + 1)
    ]
    flake = window(position.sheets[taker], artist, key=f"mark-{giver}-{taker}")
    return Scene(
        giver,
        # Translators: the stage in which players rate each other's snowflakes out of ten.
        say("Marks"),
        _showcase(flake),
        rich("How lovely is {name}’s snowflake?", name=name_of(artist)),
        buttons=h("div.marks", marks),
        lessons=[
            Lesson("marks", say("How lovely is it? A bigger star means lovelier."), tap(TapMark(8)))
        ],
    )


def everyone_scene(moment: Moment[Snowflakes]) -> Scene:
    position, scored = moment.position, moment.show_scores
    scores, winners = position.scores, position.winners

    def entry(seat: int) -> Markup:
        player, won = moment.players[seat], scored and seat in winners
        return button(
            "entry",
            tap(TapAdmire(seat)),
            window(position.sheets[seat], player, won and icon("crown"), key=f"entry-{seat}"),
            h(
                "span.label",
                face_of(player, "happy" if won else None),
                name_of(player),
                scored and h("b", scores[seat]),
            ),
            scored and h("span.unseen", " ", say("points, the winner") if won else say("points")),
            cls=classes(winner=won),
        )

    seats = sorted(range(position.players), key=lambda seat: -scores[seat] if scored else seat)
    return Scene(
        None,
        say("Finished"),
        h("div.exhibition", map(entry, seats), data_count=position.players, data_key="exhibition"),
        say("Look what you made! Tap a snowflake to keep it.")
        if moment.takes_taps
        else say("No two are alike!"),
        tray=podium([moment.players[seat] for seat in winners]) if scored else None,
        buttons=(_score_switch(moment, "pill"), main_button(*_AGAIN)),
    )


def score_lines(sheet: Sheet, mark: int | None = None, counts_up: bool = False) -> Markup:
    counts = score(sheet)
    lines = [
        (say("Sections with a symbol"), counts.sections, 1),
        (say("Fancy symbols"), counts.second_rows, POINTS_A_ROW),
        (say("Grand symbols"), counts.third_rows, 2 * POINTS_A_ROW),
        (say("Spare dice"), counts.spare_dice, 1),
        (say("Extra dice"), counts.extra_dice, -EXTRA_DIE_COST),
    ]
    rows = [
        _line(what, f"{count} × {abs(each)}", signed(count * each))
        for place, (what, count, each) in enumerate(lines)
        if count or place == 0
    ]
    if mark is not None:
        rows.append(_line(say("Marks from the others"), say("average"), signed(mark)))
    points = counts.total + (mark or 0)
    total = _line(say("Score"), "", counting("total", 0 if counts_up else points, points))
    return h("table.score", h("tbody", rows), h("tfoot", total))


def _showcase(flake: Markup) -> Markup:
    return h("div.showcase", flake, data_key="showcase")


def _line(what: str, working: str, points: Child) -> Markup:
    return h("tr", h("th", what, scope="row"), h("td", working), h("td", points))


def _praise(points: int) -> str:
    if points > 40:
        return say("Wonderful! Anything over 40 is a really good score.")
    if points > 30:
        return say("You beat the average of 25–30! Over 40 is good.")
    if points >= 25:
        return say("Nicely done! 25–30 is average, and over 40 is good.")
    return say("One of a kind! 25–30 is average, over 40 good.")


def _score_switch(moment: Moment[Snowflakes], style: str) -> Markup:
    return button(
        style,
        request(ToggleScores()),
        icon("eye"),
        say("Hide scores") if moment.show_scores else say("Show scores"),
    )
