"""All that can be tapped in Flutter By."""

from snowday.draw.actions import Action, Actions


class TapDie(Action):
    place: int


class TapSquare(Action):
    square: int


class TapValue(Action):
    """What a wild die becomes."""

    value: int


class TapFate(Action):
    """For the picked die, in place of a mark: a petal, a wilt or a pass."""

    fate: str


class TapConfirm(Action):
    """Play the turn that has been built."""


class TapAfresh(Action):
    """Take the turn back, as far as its first step that wastes a petal."""


class TapOut(Action):
    """Give in to being stuck."""


class TapLook(Action):
    """At the butterfly that a seat holds."""

    seat: int


class TapBack(Action):
    """Stop looking."""


BuildingTap = TapDie | TapSquare | TapValue | TapFate | TapConfirm | TapAfresh
FlutterTap = BuildingTap | TapOut | TapLook | TapBack
tap = Actions(FlutterTap)
