"""Real pointers on the page's own drawing areas."""

import pytest
from PIL import ImageChops

from snowday.games import GAMES
from tests.player import Sitting, json_of, new_table
from tools.bench.drawing import PEN_IS_LOADED

pytestmark = pytest.mark.reuses_tab
ACROSS, DOWN = (
    [complex(20 + 10 * n, 30) for n in range(7)],
    [complex(30, 10 + 8 * n) for n in range(6)],
)


class Surface:
    """It takes points in the units of the drawing area that is on show."""

    def __init__(self, visitor):
        self.visitor, self._touches = visitor, {}
        self._devtools = visitor.devtools()
        visitor.page.evaluate(PEN_IS_LOADED)

    def _place(self, point):
        left, top, scale = self.visitor.page.locator(".drawing-area > svg").last.evaluate(
            """(svg) => {
                const {x, y, width} = svg.getBoundingClientRect();
                return [x, y, width / svg.viewBox.baseVal.width];
            }"""
        )
        return {"x": left + scale * point.real, "y": top + scale * point.imag}

    def touch(self, finger, *points, radius=8):
        for point in points:
            kind = "touchMove" if finger in self._touches else "touchStart"
            self._touches[finger] = self._place(point) | {
                "id": finger,
                "radiusX": radius,
                "radiusY": radius,
            }
            self._send(kind, [*self._touches.values()])
        return self

    def lift(self, *fingers):
        for finger in fingers:
            self._send("touchEnd", [self._touches.pop(finger)])
        return self

    def cancel(self):
        self._touches.clear()
        self._send("touchCancel", [])

    def drag(self, tool, points):
        kinds = ["mousePressed", *["mouseMoved"] * (len(points) - 1), "mouseReleased"]
        for kind, point in zip(kinds, [*points, points[-1]], strict=True):
            buttons = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
            event = {"type": kind, "pointerType": tool, **buttons, **self._place(point)}
            self._devtools.send("Input.dispatchMouseEvent", event)

    def _send(self, kind, touches):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    @property
    def lines(self):
        self.visitor.page.evaluate("new Promise(requestAnimationFrame)")
        (record,) = self.visitor.records()
        return [stroke[1:] for stroke in record["app"]["seats"][0].get("ink", [])]


def at_a_mouse(visitor):
    visitor.open().load(json_of(new_table("mouse", [], ["Ada", "Bo"])))
    visitor.press("I rolled a 6")
    return Surface(visitor)


def test_finger_pen_and_mouse_draw_and_a_reload_keeps_each_stroke(visitor):
    surface = at_a_mouse(visitor)
    surface.touch(1, *ACROSS).lift(1).touch(1, 90 + 90j).lift(1)
    surface.drag("pen", DOWN)
    surface.drag("mouse", [150 + 80j, 190 + 80j, 204 + 80j])
    drawn = [[20, 30, 80, 30], [90, 90], [30, 10, 30, 50], [150, 80, 200, 80]]
    assert surface.lines == drawn
    assert visitor.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    visitor.reload().press("Undo")
    assert Surface(visitor).lines == drawn[:-1]


def test_a_palm_and_a_second_finger_make_no_mark(visitor):
    surface = at_a_mouse(visitor)
    surface.touch(1, 150 + 120j, 155 + 124j, radius=50).lift(1)
    surface.touch(1, 150 + 120j, radius=50).touch(2, *ACROSS[:4]).touch(3, *DOWN)
    surface.touch(2, *ACROSS[4:]).lift(2).touch(3, *ACROSS).lift(3, 1)
    assert surface.lines == [[20, 30, 80, 30]]

    surface.touch(1, *ACROSS).drag("pen", DOWN)
    surface.lift(1).touch(1, *ACROSS).cancel()
    surface.touch(1, 90 + 90j).touch(2, 120 + 90j).lift(1, 2)
    assert surface.lines[1:] == [[30, 10, 30, 50]]

    surface.touch(1, 150 + 120j, 150 + 150j, radius=30).touch(2, *ACROSS).lift(2, 1)
    assert surface.lines[2:] == [[20, 30, 80, 30]]


def test_ink_is_mirrored_round_the_flake_while_the_finger_moves(visitor):
    sitting = Sitting.at("snowflakes", seed="ice")
    for _ in sitting.taps_at_random(0):
        if "draw-picture 0" in sitting.actions():
            break
    visitor.open().load(json_of(sitting.table))
    visitor.play_until(".pencil")
    visitor.press("Draw")
    surface, before = Surface(visitor), visitor.screenshot()
    surface.touch(1, *[point + 35 for point in ACROSS[:5]])
    change = ImageChops.difference(before, visitor.screenshot())
    for region in ("dialog .window", ".drawing-area"):
        x, y, width, height = visitor.page.locator(region).bounding_box().values()
        halves = [(left, y, left + width / 2 - 2, y + height) for left in (x, x + width / 2 + 2)]
        assert all(change.crop(half).getbbox() for half in halves), region

    # Chrome takes a quick stroke for a fling, which would swallow this tap.
    surface.lift(1)
    visitor.press("Start again")
    assert surface.lines == [[]]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_steady_tapping_stops_at_the_win(visitor, game, players):
    options = (
        {"target": 20} if game in ("three-or-more", "run-for-it", "north-pole", "farkle") else {}
    )
    sitting = Sitting.at(game, (), players, options=options, seed="win").finish(0)
    last_roll = max(n for n, move in enumerate(sitting.moves) if move.startswith("roll"))
    page = visitor.open().load(
        json_of(
            new_table(game, sitting.moves[:last_roll], players, sitting.table.record.options, "win")
        )
    )
    roll = page.locator(".dock .main").bounding_box()
    visitor.play_until(".ended")
    for share in (0.1, 0.5, 0.9):
        visitor.end_shield()
        page.touchscreen.tap(roll["x"] + share * roll["width"], roll["y"] + roll["height"] / 2)
    page.keyboard.press("r")
    assert visitor.sees(".ended")
    assert not visitor.sees("dialog[open]")


def test_a_mouse_is_made_by_keyboard_alone_and_the_win_is_seen(visitor):
    page = visitor.open().load(json_of(new_table("mouse", [], 2, seed="keys")))
    page.locator(".dock .main").focus()
    for _ in range(120):
        page.keyboard.press("Enter")
    assert visitor.sees(".ended .alive")
    assert len(visitor.records()) == 1
