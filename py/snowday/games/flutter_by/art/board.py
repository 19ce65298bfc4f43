"""A butterfly with its squares: to play on, as a thumbnail, and as a picture to keep."""

from functools import cache, lru_cache
from typing import NamedTuple

from snowday.draw.markup import Child, Markup, Value, classes, h, join
from snowday.draw.svg import at, circle, path, svg, text
from snowday.games.flutter_by.art import wings
from snowday.games.flutter_by.art.groups import LOOKS
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import CARDS, Card, Squares, each
from snowday.games.flutter_by.taps import TapSquare, tap

CELL = 40


class Lights(NamedTuple):
    free: Squares = 0
    costly: Squares = 0  # open too, but the turn would then need a petal
    fresh: Squares = 0  # marked or promised in the turn being built
    twins: Squares = 0
    touched: int | None = None
    order: tuple[int, ...] = ()  # the squares of that turn's marks


def definitions() -> Markup:
    return join(h("g", wings.creature(card), id=wings.name_of(card)) for card in CARDS.values())


def board(butterfly: Butterfly, lights: Lights, label: str) -> Markup:
    card, marked = butterfly.card, butterfly.marked
    free, costly, fresh, twins, touched, order = lights
    values = {
        square: value for value, held in enumerate(butterfly.holding) for square in each(held)
    }
    squares = [
        _square(
            card.name,
            n,
            values[n],
            marked >> n & 1,
            "free" if free >> n & 1 else "costly" if costly >> n & 1 else "",
            fresh >> n & 1,
            "touched twin" if n == touched else "twin" if twins >> n & 1 else "",
        )
        for n in range(len(card.spots))
    ]
    return h(
        "svg.board",
        _wings(card),
        squares,
        [_ordinal(*_corner(card, square), n) for n, square in enumerate(order, 1)],
        viewBox=wings.SPECIES[card].box,
        role="group",
        aria_label=label,
        cls=classes(choosing=free | costly, pricey=not free),
    )


@lru_cache(maxsize=32)
def thumbnail(butterfly: Butterfly) -> Markup:
    card = butterfly.card

    def squares(which: Squares) -> str:
        return "".join("M{} {}h36v36h-36z".format(*_corner(card, n, 2)) for n in each(which))

    tiles = path(squares(butterfly.empty), "#fff"), path(squares(butterfly.marked), "#4a2391")
    return svg(wings.SPECIES[card].box, _wings(card), tiles, cls="little-butterfly")


def drawn(butterfly: Butterfly, outline: bool = False) -> Markup:
    """With its own colours, and pointing at nothing in the page."""
    card = butterfly.card
    tiles = [
        at(
            *_corner(card, n),
            _tile(spot.group, butterfly.value_at(n), butterfly.marked >> n & 1, outline),
        )
        for n, spot in enumerate(card.spots)
    ]
    return join(wings.creature(card, outline), tiles)


def spoken_name(card: Card, square: int) -> str:
    spot = card.spots[square]
    return f"{LOOKS[spot.group].name.capitalize()}, row {spot.row + 1}, column {spot.column + 1}"


def _ordinal(x: int, y: int, number: int) -> Markup:
    badge = (
        circle(0, 0, 9, "#ffc94d", stroke="#16204a", stroke_width=2),
        text(number, 0, 5, 14, "#16204a"),
    )
    return at(x + CELL - 3, y + 2, badge, cls="order", aria_hidden=True)


@cache
def _wings(card: Card) -> Markup:
    return h("use", href=f"#{wings.name_of(card)}")


@lru_cache(maxsize=1024)
def _square(
    name: str, square: int, value: int, is_marked: int, light: str, is_fresh: int, ring: str
) -> Markup:
    card = CARDS[name]
    group = card.spots[square].group
    state = f"marked {value}" if is_marked else f"waits for a {value}" if value else "empty"
    offer = {"free": ", can be marked", "costly": ", can be marked for a petal", "": ""}[light]
    role: dict[str, Value] = {"role": "button", "tabindex": 0} if light else {"role": "img"}
    return h(
        "g.square",
        _tile(group, value, is_marked),
        light == "costly" and path("M7 38q-8-6 0-13 8 7 0 13z", cls="price"),
        transform="translate({} {})".format(*_corner(card, square)),
        cls=f"{light} {classes(marked=is_marked, fresh=is_fresh)} {ring}".strip(),
        data_do=tap(TapSquare(square)),
        aria_label=f"{spoken_name(card, square)}: {state}{offer}",
        **role,
    )


@cache
def _tile(group: str, value: int, is_marked: int, for_pencil: bool = False) -> Markup:
    look = LOOKS[group]
    paper, ink = (look.deep, "#fff") if is_marked else (look.pale, look.deep)
    in_corner = value or for_pencil
    place = "translate(9.5 9.5) scale(.52)" if in_corner else "translate(20 20) scale(.95)"
    numeral: Child = value > 0 and text(value, 23, 32, 27, ink, opacity=None if is_marked else 0.5)
    edge = look.deep if for_pencil else "#fff" if is_marked else "#2a223055"
    tile = h("rect", x=1.5, y=1.5, width=37, height=37, rx=8, fill=paper, stroke=edge)
    return join(tile, path(look.symbol, ink, transform=place), numeral)


def _corner(card: Card, square: int, inset: int = 0) -> tuple[int, int]:
    spot = card.spots[square]
    return CELL * spot.column - CELL * len(card.rows[0]) // 2 + inset, CELL * spot.row + inset
