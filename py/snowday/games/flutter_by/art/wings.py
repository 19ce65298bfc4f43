"""Three species, each drawn around its card's grid: x is 0 on the body, y is 0 above row 1."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from snowday.core.words import say
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.svg import circle, ellipse, mirrored, path, stroke
from snowday.games.flutter_by.rules.cards import HOLLY_BLUE, MONARCH, TIGER_SWALLOWTAIL, Card

SOOT = "#2a2230"
CREAM = "#fff8e8"


class Species(NamedTuple):
    title: str
    half_width: int
    top: int
    bottom: int
    head: int
    tail: int
    outlines: tuple[str, str]  # of the right forewing and hindwing
    right_wings: Callable[[str, str], Child]

    @property
    def box(self) -> str:
        return f"{-self.half_width} {self.top} {2 * self.half_width} {self.bottom - self.top}"


def id_of(card: Card) -> str:
    return card.name.lower().replace(" ", "-")


@cache
def creature(card: Card, outline: bool = False) -> Markup:
    """As an `outline` it is ready to be coloured in."""
    species = SPECIES[card]
    wings = mirrored(0, species.right_wings(*species.outlines))
    return h("g", wings, _body(species.head, species.tail), cls=outline and "outline")


def definitions(card: Card) -> Markup:
    """The creature in full colour, and with its wings still pale."""
    species, name = SPECIES[card], id_of(card)
    outline = "".join(species.outlines)
    pale = (
        mirrored(0, stroke(outline, SOOT, 4)),
        h("use", href=f"#{name}"),
        mirrored(0, path(outline, "#fff", fill_opacity=0.86)),
        _body(species.head, species.tail),
    )
    return join(h("g", creature(card), id=name), h("g", pale, id=f"{name}-pale"))


def _shrunk(scale: float, root: int, *children: Child) -> Markup:
    return h("g", children, transform=f"matrix({scale} 0 0 {scale} 0 {root * (1 - scale):.1f})")


def _dots(outline: str, colour: str, size: float, spacing: int) -> Markup:
    return stroke(outline, colour, size, stroke_dasharray=f"0 {spacing}", cls="shading")


def _gradient(name: str, root: int, radius: int, *colours: str) -> Markup:
    last = len(colours) - 1
    stops = [h("stop", offset=n / last, stop_color=colour) for n, colour in enumerate(colours)]
    return h(
        "radialGradient", stops, id=name, gradientUnits="userSpaceOnUse", cx=0, cy=root, r=radius
    )


def _monarch(fore: str, hind: str) -> Child:
    def wing(outline: str, root: int, veins: str) -> Child:
        return (
            path(outline, SOOT),
            _shrunk(0.955, root, _dots(outline, CREAM, 6.5, 15)),
            _shrunk(0.895, root, path(outline, "url(#monarch-wing)")),
            stroke(veins, SOOT, 3.5),
        )

    return (
        _gradient("monarch-wing", 140, 250, "#ffc044", "#ff9a24", "#ee6414"),
        wing(
            hind,
            165,
            "M20 180Q90 176 146 200M20 190Q90 214 154 254"
            "M20 200Q80 250 124 300M14 214Q44 270 72 312",
        ),
        wing(
            fore,
            125,
            "M14 96Q70 20 134-22M20 106Q110 44 198 22M20 120Q110 88 190 76M20 136 186 130",
        ),
        path("M122-18Q164-38 198-34l-2 42Q166-16 122-18z", SOOT, cls="shading"),
        [ellipse(x, y, 7, 4.5, CREAM) for x, y in ((158, -22), (178, -26), (188, -12))],
    )


def _holly_blue(fore: str, hind: str) -> Child:
    def wing(outline: str, root: int, veins: str) -> Child:
        return (
            path(outline, "#27305e", stroke="#fff", stroke_width=9),
            _dots(outline, "#27305e", 7, 24),
            _shrunk(0.945, root, path(outline, "url(#holly-wing)")),
            stroke(veins, "#5568c9", 1.6),
        )

    return (
        _gradient("holly-wing", 120, 220, "#d5e6ff", "#8db4fb", "#8b8cf0"),
        wing(
            hind,
            140,
            "M14 150 132 176M14 156Q80 184 136 222M14 164Q66 220 106 264M10 176Q34 236 60 270",
        ),
        [circle(x, y, 4.5, "#27305e") for x, y in ((130, 198), (122, 238), (84, 267), (40, 256))],
        wing(
            fore, 104, "M12 80Q64 6 126-26M16 90Q100 24 168 4M16 100Q100 66 160 56M16 112 146 104"
        ),
        path(
            "M104-22Q140-42 164-34c12 10 10 34 4 58C160-8 140-22 104-22z", "#27305e", cls="shading"
        ),
    )


def _tiger_swallowtail(fore: str, hind: str) -> Child:
    def wing(outline: str, root: int) -> Child:
        rim = outline.partition("l")[0]  # as far as the tail, which is too thin for dots
        return (
            path(outline, SOOT),
            _shrunk(0.962, root, _dots(rim, "#ffe27a", 7, 19)),
        )

    hind_panel = "M2 176c80 0 160 0 176 42 6 30 4 80-2 120-10 22-40 32-62 24C60 340 4 310 2 240Z"
    stripes = (
        "M30 74 44 56q8 60-12 126zM70 32 90 16q4 50-16 100z"
        "M116 0l22-12q0 40-18 70zM160-20l20-8q0 24-14 46zM34 184q26 80 22 148-22-60-36-148z"
    )
    return (
        _gradient("tiger-wing", 170, 290, "#fff3a8", "#ffdf52", "#fcc422"),
        wing(hind, 200),
        path(hind_panel, "url(#tiger-wing)"),
        [
            ellipse(x, y, 9, 6, "#5b9cf2")
            for x, y in ((160, 368), (132, 374), (104, 364), (187, 300))
        ],
        circle(72, 344, 8, "#f47b2a"),
        wing(fore, 150),
        _shrunk(0.915, 150, path(fore, "url(#tiger-wing)")),
        path(stripes, SOOT, cls="shading"),
    )


def _body(head: int, tail: int) -> Markup:
    antenna = f"M5 {head - 12}Q10 {head - 54} 36 {head - 66}"
    return join(
        mirrored(0, stroke(antenna, SOOT, 3), ellipse(38, head - 67, 6, 5, SOOT)),
        path(f"M-15 {head + 40}Q-19 {tail - 30} 0 {tail}Q19 {tail - 30} 15 {head + 40}z", SOOT),
        stroke("".join(f"M-7 {tail - n}q7 4 14 0" for n in (24, 36, 48)), "#8b7f96", 2),
        ellipse(0, head + 36, 17, 28, SOOT),
        circle(0, head, 18, SOOT),
        mirrored(
            0, circle(7.5, head - 3, 5.5, "#fff"), circle(6.5, head - 2, 2.8, SOOT, cls="pupil")
        ),
        stroke(f"M-5 {head + 7}q5 5 10 0", "#fff", 2),
    )


_MONARCH = (
    "M2 74C18 6 112-52 200-48c28 2 28 36 18 70-8 30-6 66-12 98-6 32-28 52-62 56L2 170Z",
    "M2 150c70-6 146 8 166 58 16 40 0 98-46 118C78 344 30 322 12 280Z",
)
_HOLLY_BLUE = (
    "M2 72C14 6 92-50 160-44c30 4 28 44 18 80-8 44-18 92-58 106L2 138Z",
    "M2 124c62-6 132 10 146 58 12 44-10 96-56 106-42 8-72-16-82-54Z",
)
_TIGER = (
    "M2 110C28 40 124-44 214-48c20 0 20 26 17 58-3 52-1 104-9 142-4 20-16 28-38 30L2 186Z",
    "M2 168c84 0 178-2 196 46 10 26-2 38 4 60 2 22-8 34-6 54l18 78c2 20-20 24-26 6l-12-34"
    "c-16 14-34 14-50 8-12 2-24-4-30-16-16 0-28-6-34-18C22 336 2 290 2 240Z",
)
SPECIES = {
    MONARCH: Species(say("Monarch"), 226, -56, 338, 24, 318, _MONARCH, _monarch),
    HOLLY_BLUE: Species(say("Holly Blue"), 192, -54, 298, 26, 268, _HOLLY_BLUE, _holly_blue),
    TIGER_SWALLOWTAIL: Species(
        say("Tiger Swallowtail"), 234, -52, 428, 60, 350, _TIGER, _tiger_swallowtail
    ),
}
