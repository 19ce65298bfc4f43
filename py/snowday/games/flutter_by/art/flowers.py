"""A player's flower, the large flower of level 6, and its tokens."""

from functools import cache, lru_cache

from snowday.core.words import nsay, say
from snowday.draw.dice import scene_die
from snowday.draw.markup import Child, Markup, classes, h, join
from snowday.draw.svg import at, circle, path, stroke, svg, text, turn
from snowday.games.flutter_by.art.signs import PINK, ROSE, SIGNS, TAN, VIOLET
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, WHEEL

BOX = "-50 -50 100 100"
INK = "#232a45"
GOLD, LILAC = "#ffc94d", "#e9dcff"


@lru_cache(maxsize=32)
def flower(
    petals: int, wild: int, sides: int, crossed: int = 0, pending: int = 0, wilted: int = 0
) -> Markup:
    """Draws a player's flower, for an SVG whose viewBox is BOX.

    `pending` petals are about to be crossed out. Petals need their numbers only with eight-sided
    dice, when they wilt.
    """

    def petal(number: int) -> Child:
        angle = 360 * (number - 1) / petals
        middle = 36 * turn(angle - 90)
        x, y = round(middle.real, 1), round(middle.imag, 1)
        if number <= crossed and number != wilted:
            return _petal(petals, angle, "#8886", "#888")
        cross = stroke(f"M{x - 7} {y - 7}l14 14m0-14-14 14", "#b3273a", 4)
        return (
            _petal(petals, angle, TAN if number == wilted else PINK),
            cross
            if crossed < number <= crossed + pending
            else sides == 8 and text(number, x, y + 7, 20, INK),
        )

    heart = circle(0, 0, 22, LILAC if wild else "#fff", stroke=VIOLET, stroke_width=2)
    face = (
        text(wild, 0, 11, 32, INK) if sides == 8 else wild > 0 and scene_die(wild, 0, 0, 31, LILAC)
    )
    return join(
        map(petal, range(1, petals + 1)),
        heart,
        wild > 0 and (h("g.dealt", face), at(14, 17, SIGNS["wild"], scale=0.75)),
    )


@cache
def large_flower(numbered: bool = False) -> Markup:
    """Draws the large flower of level 6, with the petal for round 1 at the top."""

    def petal(step: int, has_die: bool) -> Child:
        face = has_die and scene_die(5, 0, -34, 17)
        shape = _petal(len(WHEEL), 0, GOLD if has_die else "#dcc8ff")
        return h(
            "g",
            shape,
            face,
            numbered and text(step + 1, 0, -18, 6, INK),
            transform=f"rotate({-360 * step // len(WHEEL)})",
        )

    return join([petal(*entry) for entry in enumerate(WHEEL)], circle(0, 0, 15, "#7b4526"))


def wheel(round_: int) -> Markup:
    rounds = next(n for n in range(1, len(WHEEL) + 1) if WHEEL[(round_ - 1 + n) % len(WHEEL)])
    label = nsay(
        "The large flower brings a token in {count} round",
        "The large flower brings a token in {count} rounds",
        rounds,
    )
    turning = h("g.turns", large_flower(), style=f"rotate:{360 * (round_ - 1) // len(WHEEL)}deg")
    return svg("-50 -60 100 110", turning, path("M-9-60H9L0-46z", INK), label=label, cls="wheel")


@cache
def token() -> Markup:
    """Draws a token, for a viewBox of -10 to 10."""
    dots = (4.2 * turn(72 * n - 90) for n in range(5))
    blossom = [circle(round(dot.real, 1), round(dot.imag, 1), 2.9, "#fff") for dot in dots]
    return join(circle(0, 0, 9.5, ROSE), blossom, circle(0, 0, 2.2, GOLD))


@cache
def tokens(count: int) -> Markup:
    coins = [
        svg("-10 -10 20 20", token(), cls=classes(spent=n >= count)) for n in range(MOST_TOKENS)
    ]
    return h("span.tokens", coins, role="img", aria_label=say("Tokens: {count}", count=count))


def _petal(petals: int, angle: float, fill: str, edge: str = ROSE) -> Markup:
    width = min(30, round(150 / petals))
    outline = f"M0-8C{-width}-24 {-width}-49 0-49 {width}-49 {width}-24 0-8z"
    return path(outline, fill, stroke=edge, stroke_width=1.2, transform=f"rotate({angle:.0f})")
