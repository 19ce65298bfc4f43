"""A game's poster, or the collection's, as an SVG file."""

from textwrap import wrap

from snowday.draw.markup import Child, Markup, h
from snowday.draw.svg import at, circle, document, path, text
from snowday.games import GAMES

WIDTH, HEIGHT = 1200, 630
_NIGHT, _GOLD, _SNOW = "#12234f", "#ffc94d", "#c9d8f5"


def poster(game: str) -> Markup:
    art = _of_one(game) if game else _of_all()
    night = h("rect", width=WIDTH, height=HEIGHT, fill=_NIGHT)
    return document(f"0 0 {WIDTH} {HEIGHT}", night, art, width=WIDTH // 2, height=HEIGHT // 2)


def _of_one(game: str) -> Child:
    lines = wrap(GAMES[game].title, 12)
    top = 250 - 32 * len(lines)
    return (
        _cover(game, 0, 0, 820, HEIGHT),
        [text(line, 1010, top + 64 * n, 58, "#fff") for n, line in enumerate(lines, 1)],
        text("A Snowday dice game", 1010, top + 64 * len(lines) + 50, 30, _SNOW),
        at(880, 420, _play_button()),
    )


def _of_all() -> Child:
    return (
        _all_covers(),
        h("text", "Snowday", x=40, y=566, font_size=62, font_weight=600, fill="#fff"),
        h("text", "Dice games for the whole family", x=42, y=607, font_size=30, fill=_SNOW),
        at(900, 522, _play_button()),
    )


def _play_button() -> Child:
    return (
        h("rect", width=260, height=86, rx=43, fill=_GOLD),
        circle(48, 43, 30, _NIGHT),
        path("M38 26l28 17-28 17z", _GOLD),
        text("Play", 162, 60, 50, _NIGHT),
    )


def _all_covers() -> Child:
    first, *others = GAMES
    across = -(-len(others) // 2)
    step = 774 // across
    small = (
        _cover(game, 432 + n % across * step, n // across * 253, step - 6, 247)
        for n, game in enumerate(others)
    )
    return _cover(first, 0, 0, 426, 500), small


def _cover(game: str, x: int, y: int, width: int, height: int) -> Markup:
    art = GAMES[game].guide.cover()
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return Markup(str(art).replace("<svg", f'<svg {place} preserveAspectRatio="xMidYMid slice"', 1))
