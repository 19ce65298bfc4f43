"""A game's poster, or the collection's, as an SVG file."""

from snowday.draw.markup import Child, Markup, h
from snowday.draw.svg import circle, document, path, text
from snowday.games import GAMES

WIDTH, HEIGHT = 1200, 630
_NIGHT, _GOLD = "#12234f", "#ffc94d"


def poster(game: str) -> Markup:
    title = GAMES[game].title if game else "Snowday"
    line = "A dice game from Snowday" if game else "Seven dice games for the whole family"
    return document(
        f"0 0 {WIDTH} {HEIGHT}",
        h("rect", width=WIDTH, height=HEIGHT, fill=_NIGHT),
        _cover(game, 0, 0, WIDTH, 500) if game else _all_covers(),
        h("text", title, x=40, y=566, font_size=62, font_weight=600, fill="#fff"),
        h("text", line, x=42, y=607, font_size=30, fill="#c9d8f5"),
        h("rect", x=900, y=522, width=260, height=86, rx=43, fill=_GOLD),
        circle(948, 565, 30, _NIGHT),
        path("M938 548l28 17-28 17z", _GOLD),
        text("Play", 1062, 582, 50, _NIGHT),
        width=WIDTH // 2,
        height=HEIGHT // 2,
    )


def _all_covers() -> Child:
    first, *others = GAMES
    small = (
        _cover(game, 432 + n % 3 * 258, n // 3 * 253, 252, 247) for n, game in enumerate(others)
    )
    return _cover(first, 0, 0, 426, 500), small


def _cover(game: str, x: int, y: int, width: int, height: int) -> Markup:
    art = GAMES[game].view.cover()
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return Markup(str(art).replace("<svg", f'<svg {place} preserveAspectRatio="xMidYMid slice"', 1))
