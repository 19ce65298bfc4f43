"""Why one decision was better than another, as a fact about the sheet."""

from collections.abc import Iterator, Sequence

from snowday.core.words import figure, say
from snowday.games.bot import played
from snowday.games.snowflakes.rules.best import best_score
from snowday.games.snowflakes.rules.position import Phase, Snowflakes
from snowday.games.snowflakes.rules.score import EXTRA_DIE_COST, score
from snowday.games.snowflakes.rules.sections import CENTRE, PATTERNS, RINGS, SEGMENTS
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet


def why_better(position: Snowflakes, better: Sequence[str], worse: Sequence[str]) -> str:
    if position.phase is Phase.DRAFT:
        faces = (int(moves[0].split()[1]) for moves in (better, worse))
        return next(_about_a_die(position.sheet, *faces), "")
    good, bad = (played(position, moves).sheets[position.turn] for moves in (better, worse))
    if position.phase is Phase.PLACE:
        return next(_about_growth(position.sheet, good, bad), "")
    is_over = [moves[-1].lower().split() == ["finish"] for moves in (better, worse)]
    more, less = (
        score(sheet).total if is_drawn else best_score(sheet)
        for sheet, is_drawn in zip((good, bad), is_over, strict=True)
    )
    if good.extra_dice == bad.extra_dice and more > less:
        return say("That makes {more} points, and not {less}.", more=more, less=less)
    if is_over[1] and (best := best_score(position.sheet)) > less:
        return say("Another drawing makes {more} points, and not {less}.", more=best, less=less)
    return ""


def about_an_extra_die(gain: float) -> str:
    return say(
        "An extra die costs {cost} points. Here it would win {gain} on average.",
        cost=EXTRA_DIE_COST,
        gain=figure(gain + EXTRA_DIE_COST, 1),
    )


def _about_growth(before: Sheet, good: Sheet, bad: Sheet) -> Iterator[str]:
    """Lists all that speaks for the good sheet, the weightiest first."""
    more, fewer = (len(sheet.ticked - before.ticked) for sheet in (good, bad))
    grows = say("Sections grown: {more}, and not {fewer}.", more=more, fewer=fewer)
    if more > fewer + 2:
        yield grows
    for row in (ROWS, ROWS - 1):
        richer = (c for c in COLUMNS if good.depth(c) >= row > max(bad.depth(c), before.depth(c)))
        yield from (_richer(column, row) for column in richer)
    if CENTRE in good.ticked - bad.ticked:
        yield say("That grows the star in the middle.")
    if more > fewer:
        yield grows
    symbols, other_symbols = sum(good.columns[1:]), sum(bad.columns[1:])
    if symbols > other_symbols:
        yield say("That wins more dice for the rings’ symbols.")
    rings, other_rings = (sum(map(bool, map(sheet.ticks_in, RINGS))) for sheet in (good, bad))
    if rings < other_rings:
        yield say(
            "Each ring needs a symbol to score. Rings begun: {fewer}, and not {more}.",
            fewer=rings,
            more=other_rings,
        )
    if rings > other_rings:
        yield say("That begins another ring, which gives room for another symbol.")
    for column in COLUMNS[1:]:
        if good.dice_in(column) == 1 > bad.dice_in(column):
            yield say("That begins a new symbol, which a second {face} makes fancy.", face=column)


def _about_a_die(sheet: Sheet, good: int, bad: int) -> Iterator[str]:
    """Lists what the good die could do, and the bad one could not."""
    if good == 1 and CENTRE not in sheet.ticked:
        yield say("A first Ring 1 ticks the centre, and wins two symbols.")
    if sheet.depth(good) in (1, 2) and sheet.depth(bad) not in (sheet.depth(good), 2):
        yield _richer(good, sheet.depth(good) + 1)
    more, fewer = (PATTERNS[face].size if face in PATTERNS else 1 for face in (good, bad))
    if more > fewer:
        yield say(
            "A Segment {face} ticks {more} sections, and a {other} only {fewer}.",
            face=good,
            more=more,
            other=bad,
            fewer=fewer,
        )
    room, other_room = (len(SEGMENTS) - sheet.ticks_in(ring) for ring in (good, bad))
    if {good, bad} <= {*RINGS} and room > other_room:
        yield say("Ring {ring} has more room than ring {other}.", ring=good, other=bad)


def _richer(column: int, row: int) -> str:
    if column == 1:
        return say("A Symbol 1 makes the star richer.")
    if row == ROWS:
        return say("A third {face} makes the grand symbol.", face=column)
    return say("A second {face} makes the fancy symbol.", face=column)
