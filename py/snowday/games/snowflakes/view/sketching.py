"""Drawing: symbols are tried on rings freely, and become moves only at the finish."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from snowday.core.errors import IllegalMove, require
from snowday.core.notation import write
from snowday.draw.controls import button, icon, main_button, signed
from snowday.draw.dice import die
from snowday.draw.markup import Markup, classes, h, steady
from snowday.draw.svg import circle, svg
from snowday.games.snowflakes.art.flake import BOX, RING_CELLS
from snowday.games.snowflakes.art.icons import symbol_icon
from snowday.games.snowflakes.art.symbols import name_of
from snowday.games.snowflakes.rules.best import best_drawing, best_score
from snowday.games.snowflakes.rules.position import Snowflakes
from snowday.games.snowflakes.rules.score import POINTS_A_ROW, score
from snowday.games.snowflakes.rules.sections import RINGS
from snowday.games.snowflakes.rules.sheet import COLUMNS, Drawing, Sheet, Symbol
from snowday.games.snowflakes.taps import (
    SketchingTap,
    TapBest,
    TapCancel,
    TapFinish,
    TapRing,
    TapSymbol,
    tap,
)
from snowday.games.snowflakes.view.admiring import score_lines
from snowday.games.snowflakes.view.choices import Admiring, Choice, Sketch, Trading
from snowday.games.snowflakes.view.parts import window
from snowday.games.view import Moment, Reply, Scene


def start(inked: Sheet, begun: Drawing = ()) -> Sketch:
    """With as much of a drawing that was begun as the sheet still allows."""
    sheet = inked
    for ring, symbol in begun:
        with suppress(IllegalMove):
            sheet = sheet.draw(ring, symbol)
    return Sketch(sheet.drawing, _first_bare_ring(sheet) or RINGS[0])


def answer(position: Snowflakes, sketch: Sketch, tapped: SketchingTap) -> Reply[Choice]:
    inked = position.sheet
    match tapped:
        case TapRing(ring):
            require(inked.ticks_in(ring), f"Ring {ring} has no ticked section to draw in.")
            return Reply(Sketch(sketch.drawing, ring))
        case TapSymbol(column, row):
            return Reply(_try_symbol(inked, sketch, Symbol(column, row)))
        case TapBest():
            return Reply(Sketch(best_drawing(inked).drawing, sketch.ring))
        case TapCancel():
            return Reply(Trading(drawing=sketch.drawing))
        case TapFinish() if _can_draw_more(_drawn(inked, sketch)) and not sketch.is_warned:
            return Reply(replace(sketch, is_warned=True))
        case TapFinish():
            added = [pair for pair in sketch.drawing if pair not in inked.drawing]
            draws = [write("draw", ring, *symbol) for ring, symbol in added]
            return Reply(Admiring(position.turn), [*draws, "finish"])


def _drawn(inked: Sheet, sketch: Sketch) -> Sheet:
    return replace(inked, drawing=sketch.drawing)


def scene(moment: Moment[Snowflakes], sketch: Sketch) -> Scene:
    position, mine = moment.position, _drawn(moment.position.sheet, sketch)
    points, best = score(mine).total, best_score(position.sheet)
    tally = moment.show_scores and h("b.tally", points, h("small", "points"))
    stage = h(
        "div.card.flake-paper.easel",
        window(mine, moment.players[position.turn], _ring_targets(sketch.ring), tally),
        h("div.slots", [_ring_button(mine, sketch, ring) for ring in reversed(RINGS)]),
        h("div.grid", [_palette(mine, sketch, column) for column in COLUMNS[1:]]),
        data_key="easel",
        cls=classes(unscored=not moment.show_scores),
    )
    offer = icon("sparkle"), f"Best: {best}" if moment.show_scores else "Draw for me"
    finish = tap(TapFinish()), "Finish anyway" if sketch.is_warned else "Finish"
    is_bare = _can_draw_more(mine)
    return Scene(
        position.turn,
        "Drawing",
        stage,
        _advice(mine, sketch, moment.show_scores and points == best),
        buttons=(
            not position.sheet.drawing
            and button("pill.round", tap(TapCancel()), icon("back"), aria_label="Back to trading"),
            button("pill", tap(TapBest()), offer, cls=is_bare and "main"),
            button("pill", *finish) if is_bare else main_button(*finish),
        ),
        aside=moment.show_scores and h("div.card", score_lines(mine)),
    )


def _try_symbol(inked: Sheet, sketch: Sketch, symbol: Symbol) -> Sketch:
    """Put a symbol on the chosen ring. Rings that lose its dice get the old symbol, if it fits."""
    column, row = symbol
    needs = ("a {}", "two {}s", "three {}s")[row - 1].format(column)
    require(row <= inked.dice_in(column), f"That symbol needs {needs} in your symbols.")
    others = {ring: old for ring, old in sketch.drawing if (ring, old) not in inked.drawing}
    replaced = others.pop(sketch.ring, None)
    sheet = inked if symbol == replaced else inked.draw(sketch.ring, symbol)
    robbed = []
    for ring, old in reversed(others.items()):
        try:
            sheet = sheet.draw(ring, old)
        except IllegalMove:
            robbed.append(ring)
    if robbed and replaced:
        with suppress(IllegalMove):
            sheet = sheet.draw(robbed[0], replaced)
    bare = next((ring for ring in robbed if ring not in dict(sheet.drawing)), 0)
    moves_on = not replaced and not robbed and _can_draw_more(sheet)
    return Sketch(sheet.drawing, (moves_on and _first_bare_ring(sheet)) or sketch.ring, bare)


def _first_bare_ring(sheet: Sheet) -> int | None:
    drawn = dict(sheet.drawing)
    return next((ring for ring in RINGS if ring not in drawn and sheet.ticks_in(ring)), None)


def _can_draw_more(sheet: Sheet) -> bool:
    has_dice = any(sheet.dice_in(column) > sheet.dice_drawn(column) for column in COLUMNS[1:])
    return has_dice and _first_bare_ring(sheet) is not None


def _advice(sheet: Sheet, sketch: Sketch, is_best: bool) -> str:
    if sketch.is_warned:
        return f"Ring {_first_bare_ring(sheet)} is still bare, and you have symbols left."
    if sketch.robbed:
        return f"Those dice were in ring {sketch.robbed}, so it is bare again."
    if is_best:
        return "That is your best score! Swap symbols about, or finish."
    if _can_draw_more(sheet):
        return f"Tap a symbol to draw it in ring {sketch.ring}."
    return "Tap a ring and a symbol to try another look, or finish."


@lru_cache(maxsize=len(RINGS))
def _ring_targets(chosen: int) -> Markup:
    """Lets a finger pick a ring on the flake itself; the ring buttons do so for everyone else."""
    bands = [
        circle(0, 0, (inner + outer) / 2, stroke_width=outer - inner, data_do=tap(TapRing(ring)))
        for ring, (inner, outer, _) in RING_CELLS.items()
    ]
    edges = [circle(0, 0, radius, cls="chosen") for radius in RING_CELLS[chosen][:2]]
    return svg(BOX, edges, bands, cls="ring-targets")


def _ring_button(sheet: Sheet, sketch: Sketch, ring: int) -> Markup:
    symbol, ticks = dict(sheet.drawing).get(ring), sheet.ticks_in(ring)
    return button(
        "ring",
        tap(TapRing(ring)),
        h("span.title", f"Ring {ring}"),
        symbol_icon(symbol) if symbol else h("small", f"{ticks} of 6"),
        h("span.unseen", f" {name_of(symbol)}" if symbol else " ticked, no symbol"),
        aria_pressed=ring == sketch.ring,
        cls=classes(unticked=not ticks),
    )


def _palette(sheet: Sheet, sketch: Sketch, column: int) -> Markup:
    current = dict(sheet.drawing).get(sketch.ring)
    row = current.row if current and current.column == column else 0
    return _palette_column(column, sheet.dice_in(column), sheet.dice_drawn(column), row)


@lru_cache(maxsize=128)
def _palette_column(column: int, dice: int, drawn: int, chosen_row: int) -> Markup:
    left = dice - drawn

    def tile(row: int) -> Markup:
        symbol = Symbol(column, row)
        return button(
            "tile",
            tap(TapSymbol(*symbol)),
            symbol_icon(symbol),
            1 < row <= dice and h("small", signed(POINTS_A_ROW * (row - 1))),
            h("span.unseen", f" {name_of(symbol)}{'' if row <= dice else ', not earned'}"),
            cls=classes(earned=row <= left + chosen_row, taken=left + chosen_row < row <= dice),
            aria_pressed=row == chosen_row,
        )

    head = h("span.head", die(column), dice > 0 and h("small", f"{left} left"))
    return steady(h("div.column", head, map(tile, (1, 2, 3)), data_key=f"palette-{column}"))
