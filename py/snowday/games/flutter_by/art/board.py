"""A butterfly with its squares: to play on, as an illustration, and as a form to print."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from snowday.core.words import say, sentences, series
from snowday.draw.actions import Do
from snowday.draw.dice import pips
from snowday.draw.markup import Child, Markup, Value, classes, h, join
from snowday.draw.svg import at, line, path, stroke, svg, text
from snowday.games.flutter_by.art import wings
from snowday.games.flutter_by.art.colouring import CELL, coloured, middle_of
from snowday.games.flutter_by.art.groups import LOOKS
from snowday.games.flutter_by.art.signs import ROSE, SIGNS
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import CARDS, Card, Squares, each
from snowday.games.flutter_by.taps import TapSquare, tap

_RING = h("rect.rim", x=-20, y=-20, width=40, height=40, rx=10)
#: The shape of a square that costs a petal is a petal's.
_PETAL = path("M-17 17V0Q-17-17 0-17H17V0Q17 17 0 17z", "#ffd3e6", stroke=ROSE, cls="face petal")
_OFFERS = {"free": say("It can be marked."), "costly": say("It can be marked for a petal."), "": ""}


class Lights(NamedTuple):
    free: Squares = 0
    costly: Squares = 0  # open too, but for one more petal
    twins: Squares = 0
    touched: int | None = None
    barred: Squares = 0  # wanted, but not to be had
    order: tuple[int, ...] = ()  # the squares marked in the turn being built
    latest: tuple[int, ...] = ()  # those marked in the turn that has just been played


def sheet(card: Card, *children: Child, **attributes: Value) -> Markup:
    """Frames a butterfly, and tells the CSS its size in squares, to keep them legible."""
    box = wings.SPECIES[card].box
    across, down = (f"{int(side) / CELL:.2f}" for side in box.split()[2:])
    style = f"--across:{across};--down:{down}"
    return h("svg.squared", children, viewBox=box, style=style, **attributes)


def board(butterfly: Butterfly, sides: int, lights: Lights, label: str) -> Markup:
    card, marked = butterfly.card, butterfly.marked
    free, costly, twins, touched, barred, order, latest = lights
    values = {
        square: value for value, held in enumerate(butterfly.holding) for square in each(held)
    }
    squares = [
        _square(
            card.name,
            sides,
            n,
            values[n],
            marked >> n & 1,
            "free" if free >> n & 1 else "costly" if costly >> n & 1 else "",
            "touched twin" if n == touched else "twin" if twins >> n & 1 else "new" * (n in order),
        )
        for n in range(len(card.spots))
    ]
    is_asking = touched is not None and (free | costly) >> touched & 1  # for a die or a number
    notes = [(square, SIGNS["no"]) for square in each(barred)]
    if touched is not None and costly >> touched & 1:
        notes.append((touched, SIGNS["petal"]))
    return sheet(
        card,
        h("g", coloured(card, marked, "board", order[-1] if order else None)),
        h("g", [_lit_line(card, full) for full in butterfly.lines_finished_by(order or latest)]),
        # Classes that change stay off the wings, which are slow to style again.
        h("g", squares, cls=classes(choosing=free | costly, asking=is_asking)),
        [
            at(*middle_of(card, n), at(15, -15, note, scale=0.7), cls="note", aria_hidden=True)
            for n, note in notes
        ],
        role="group",
        aria_label=label,
        cls=f"board {wings.id_of(card)}",
    )


@cache
def lit_square(card: Card) -> Markup:
    """Draws one lit square on its own, for a button."""
    square = h("g.free", _RING, _box(33, 7, "#fff", "none"))
    return svg("-23 -23 46 46", square, cls=f"emblem {wings.id_of(card)}")


def set_free(butterfly: Butterfly, sides: int, label: str) -> Markup:
    """Draws a finished butterfly. Its numbers go while it flies, and then come back to stay."""
    card = butterfly.card
    picture = coloured(card, butterfly.marked, "board"), h("g.shed", tiles(butterfly, sides))
    rows = [butterfly.digits_of(row) for row in card.lines[: len(card.rows)]]
    return sheet(card, picture, role="img", aria_label=series([label, *rows]), cls="board")


def after_a_turn(butterfly: Butterfly, sides: int, order: Sequence[int]) -> Markup:
    """Draws the butterfly with a ring round each square that the turn marked."""
    card = butterfly.card
    rings = h("g.free", [at(*middle_of(card, square), _RING) for square in order])
    wing = coloured(card, butterfly.marked, f"turn-{butterfly.marked}")
    picture = sheet(card, wing, rings, tiles(butterfly, sides), cls=wings.id_of(card))
    return h("div.turn-picture", picture)


def drawn(butterfly: Butterfly, sides: int) -> Markup:
    """Draws a butterfly with its own definitions, so that it points at nothing in the page."""
    card = butterfly.card
    picture = coloured(card, butterfly.marked, "drawn"), tiles(butterfly, sides)
    return join(h("defs", wings.definitions(card)), picture)


def form(butterfly: Butterfly, action: Callable[[int], Do] | None = None) -> Markup:
    """Draws a card as it is on paper. With an `action` for each square, they can be tapped."""
    card = butterfly.card

    def box(square: int) -> Markup:
        look = LOOKS[card.spots[square].group]
        symbol = at(-10.5, -10.5, path(look.symbol, look.deep), scale=0.52)
        value = butterfly.value_at(square) * (butterfly.marked >> square & 1)
        role: dict[str, Value] = {}
        if action:
            label = sentences(_name_of(card, square), value and _is_marked(value))
            role = {"role": "button", "tabindex": 0, "data_do": action(square), "aria_label": label}
        numeral = value > 0 and at(4, 2, _numeral(value, "#16204a"))
        shape = _box(37, 8, look.pale, look.deep)
        return h("g", at(*middle_of(card, square), shape, symbol, numeral), **role)

    return join(wings.creature(card, outline=True), map(box, range(len(card.spots))))


def tiles(butterfly: Butterfly, sides: int) -> Child:
    card, marked = butterfly.card, butterfly.marked
    return [
        at(*middle_of(card, n), _tile(spot.group, sides, butterfly.value_at(n), marked >> n & 1))
        for n, spot in enumerate(card.spots)
    ]


def _name_of(card: Card, square: int) -> str:
    column, row, group = card.spots[square]
    symbol = LOOKS[group].name
    return say(
        "{symbol}, row {row}, column {column}.", symbol=symbol, row=row + 1, column=column + 1
    )


def _is_marked(value: int) -> str:
    return say("It is marked {face}.", face=value)


@lru_cache(maxsize=1024)
def _square(
    name: str, sides: int, square: int, value: int, is_marked: int, light: str, ring: str
) -> Markup:
    card = CARDS[name]
    state = say("It waits for the number {face}.", face=value) if value else say("It is empty.")
    if is_marked:
        state = _is_marked(value)
    # A touched square gives up the keyboard's focus, to the dice that it asks about.
    is_open = light and "touched" not in ring
    role: dict[str, Value] = {"role": "button", "tabindex": 0} if is_open else {"role": "img"}
    return h(
        "g.square",
        bool(light or "twin" in ring) and _RING,
        _tile(card.spots[square].group, sides, value, is_marked, light == "costly"),
        transform="translate({} {})".format(*middle_of(card, square)),
        cls=f"{light or ('marked' if is_marked else 'unlit')} {ring}".strip(),
        data_do=tap(TapSquare(square)),
        aria_label=sentences(_name_of(card, square), state, _OFFERS[light]),
        **role,
    )


@cache
def _tile(group: str, sides: int, value: int, is_marked: int, is_costly: bool = False) -> Markup:
    """Draws a square. A marked one is a dark spot with a numeral, and all others are pale.

    One that waits for a number shows it as the die does, so that a child can match the two.
    """
    look = LOOKS[group]
    if is_marked:
        return join(_box(33, 17, look.deep, "#fff"), _numeral(value, "#fff"))
    shape = _PETAL if is_costly else _box(33, 7, "#fff" if value else look.pale, "#2a223099")
    if not value:
        return join(shape, path(look.symbol, look.deep))
    if sides == 8:
        return join(shape, _numeral(value, look.deep))
    return join(shape, stroke(pips(value), look.deep, 19, transform="matrix(.36 0 0 .36 -18 -18)"))


@lru_cache(maxsize=64)
def _lit_line(card: Card, squares: tuple[int, ...]) -> Markup:
    """Lights a finished row or column, from both of its ends to its middle."""
    ends = [complex(*middle_of(card, square)) for square in (squares[0], squares[-1])]
    halves = [path(line([end, sum(ends) / 2]), pathLength=1) for end in ends]
    return h("g.palindrome", halves, data_key=f"line-{squares[0]}-{squares[-1]}")


def _numeral(value: int, ink: str) -> Markup:
    return text(value, 0, 11, 32, ink)


def _box(size: int, rounding: int, fill: str, edge: str) -> Markup:
    corner = -size / 2
    return h(
        "rect.face",
        x=corner,
        y=corner,
        width=size,
        height=size,
        rx=rounding,
        fill=fill,
        stroke=edge,
    )
