"""The review's line chart, and the bars of the dice count."""

from collections.abc import Sequence

from snowday.core.words import figure, psay
from snowday.draw.dice import die
from snowday.draw.markup import Markup, h
from snowday.draw.players import Player, face_of, name_of, scene_face
from snowday.draw.svg import line, path, svg

_WIDTH, _HEIGHT, _MARGIN = 300, 190, 12  # the margin leaves room for a face
_FACE = 11
_MOST_POINTS = 240
_DASHES = None, "8 5", "0.1 5", "12 5 0.1 5", "3 5", "16 5", "0.1 4 0.1 10", "9 4 0.1 4 0.1 4"


def line_chart(
    rows: Sequence[Sequence[float]], players: Sequence[Player], marks: dict[float, str], label: str
) -> Markup:
    """Draws a line for each player, with their face on it, and a legend that names them.

    `marks` label the scale at even steps, and fix its ends. The words are HTML, so that they do not
    shrink with the drawing.
    """
    low, high, last = min(marks), max(marks), max(1, len(rows) - 1)

    def point(step: int, value: float) -> complex:
        x = _MARGIN + (_WIDTH - 2 * _MARGIN) * step / last
        return complex(x, round(_HEIGHT * (high - value) / (high - low), 1))

    steps = [*range(0, len(rows) - 1, 1 + last // _MOST_POINTS), len(rows) - 1]
    courses = [[point(step, rows[step][seat]) for step in steps] for seat in range(len(players))]
    rules = [path(f"M0 {point(0, value).imag}H{_WIDTH}", cls="rule") for value in marks]
    lines = [_course(course, seat, players[seat]) for seat, course in enumerate(courses)]
    faces = [
        scene_face(player, round(spot.real), round(spot.imag), _FACE)
        for player, spot in zip(players, _spots_for_faces(courses), strict=True)
    ]
    legend = [
        h("li", svg("0 0 44 8", _course([2 + 4j, 42 + 4j], seat, p)), face_of(p), name_of(p))
        for seat, p in enumerate(players)
    ]
    return h(
        "div.chart",
        h("div.scale", [h("span", marks[value]) for value in sorted(marks, reverse=True)]),
        svg(f"0 0 {_WIDTH} {_HEIGHT}", rules, lines, faces, label=label),
        h("div.ends", h("span", psay("chart", "Start")), h("span", psay("chart", "End"))),
        h("ul", legend),
    )


def _course(points: Sequence[complex], seat: int, player: Player) -> Markup:
    return path(line(points), cls="course", stroke_dasharray=_DASHES[seat], data_tint=player.colour)


def _spots_for_faces(courses: Sequence[Sequence[complex]]) -> list[complex]:
    """Finds where each line is farthest from the others, and clear of the faces placed so far."""
    spots: list[complex] = []

    def merit(course: Sequence[complex], step: int) -> tuple[bool, float, int]:
        here = course[step]
        gaps = (abs(here - other[step]) for other in courses if other is not course)
        return all(abs(here - spot) > 2 * _FACE for spot in spots), min(gaps, default=0), step

    for course in courses:
        spots.append(course[max(merit(course, step) for step in range(len(course)))[2]])
    return spots


def face_bars(counts: Sequence[int]) -> Markup:
    """Draws a bar for each face, and a line where fair dice would put them all."""
    expected = sum(counts) / len(counts)
    tallest = max(*counts, 1)
    bars = [
        h(
            "li",
            h("i", style=f"--share:{count / tallest:.3f}"),
            die(face, True, len(counts)),
            h("b", figure(count)),
        )
        for face, count in enumerate(counts, 1)
    ]
    return h("ol.face-bars", bars, style=f"--expected:{expected / tallest:.3f}")
