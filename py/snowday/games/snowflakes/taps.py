"""All that can be tapped in Snowflakes, by the scene that answers it."""

from snowday.draw.actions import Action, Actions


class TapTake(Action):
    face: int


class TapDie(Action):
    place: int


class TapPlace(Action):
    """Chooses the empty place, of Ring, Segment and Symbol, that the next die is to go to."""

    role: int


class TapDrop(Action):
    """Drops a dragged die on a place. `die` is its place in the hand, or an extra one's face."""

    die: int
    role: int = 0


class TapWay(Action):
    """Chooses a way to place the dice, by the places in the hand of its Ring and Segment dice."""

    ring: int
    segment: int


class TapSection(Action):
    name: str


class TapColumn(Action):
    column: int


class TapOnes(Action):
    """Sets how many Symbol 1s tick a section, while the others upgrade the centre."""

    count: int


class TapConfirm(Action):
    """Presses the main button."""


class TapExtra(Action):
    """Buys an extra die."""


class TapHeld(Action):
    """Picks an extra die that is still to be spent."""

    face: int


class TapUse(Action):
    use: str


class TapCancel(Action):
    """Drops a trade, or goes back from drawing to trading."""


class TapSketch(Action):
    """Goes on to drawing."""


class TapRing(Action):
    ring: int


class TapSymbol(Action):
    column: int
    row: int


class TapBest(Action):
    """Draws for the highest score."""


class TapFinish(Action):
    """Inks the drawing."""


class TapAdmire(Action):
    seat: int


class TapMark(Action):
    mark: int


class TapNext(Action):
    """Stops admiring."""


DraftTap = TapTake | TapColumn | TapConfirm
PlacingTap = TapDie | TapPlace | TapDrop | TapWay | TapSection | TapColumn | TapOnes | TapConfirm
TradingTap = TapExtra | TapHeld | TapUse | TapDrop | TapSection | TapColumn | TapCancel | TapConfirm
SketchingTap = TapRing | TapSymbol | TapBest | TapCancel | TapConfirm | TapFinish
AdmiringTap = TapAdmire | TapMark | TapNext
SnowflakesTap = DraftTap | PlacingTap | TradingTap | TapSketch | SketchingTap | AdmiringTap
tap = Actions(SnowflakesTap)
