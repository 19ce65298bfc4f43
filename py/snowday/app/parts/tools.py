"""The table's own actions, and the tools and buttons that carry them."""

from functools import cache, lru_cache

from snowday.app.actions import Dare, Go, Share, Toggle, common
from snowday.app.parts.bars import tool
from snowday.app.parts.helper_switch import helper_switch
from snowday.app.parts.occasion import Occasion
from snowday.app.places import ScreenName
from snowday.core.words import say
from snowday.draw.actions import Action, Actions, Do
from snowday.draw.controls import button, icon, main_button, pill
from snowday.draw.markup import Child, Markup, h, join
from snowday.store.preferences import Switch
from snowday.store.save import Save
from snowday.table import redo
from snowday.table.changes import Redo, Undo, control
from snowday.table.table import Table


class Hint(Action):
    """Asks Santa for a hint."""


class TakeHint(Action):
    pass


class DropHint(Action):
    pass


class ToggleHelper(Action):
    """Switches the helper on or off for the person whose turn it is."""


class SkipLessons(Action):
    pass


class Menu(Action):
    pass


class Keys(Action):
    """Lists the keyboard shortcuts."""


class Invite(Action):
    """Leads to set-up, to add players to a game that was opened by its address."""


ToolAction = Hint | TakeHint | DropHint | ToggleHelper | SkipLessons | Menu | Keys | Invite
do = Actions(ToolAction)

MENU = join(
    tool(do(Menu()), "menu", say("Menu"), shortcut="m"),
    h("i", hidden=True, data_do=do(Keys()), data_shortcut="?"),
)
# Translators: the lessons.
SKIP = button("tool", do(SkipLessons()), icon("close"), h("span", say("Skip")))
INVITE = pill(do(Invite()), icon("players"), say("Add players"))
_SHARE = tool(common(Share()), "share", say("Share"))


def after_the_name(save: Save, show_scores: bool, is_advising: bool) -> Markup:
    table, game = save.table, save.table.game
    if table.position.over:
        review = common(Go(ScreenName.REVIEW, game.id, save.key))
        return _at_the_end(table.can_undo, review if table.has_coaching and show_scores else None)
    can_hint = table.person_decides and not is_advising
    can_redo = redo.can_redo(table) if table.has_real_dice else None
    return _in_play(
        table.can_undo, can_redo, can_hint if table.has_coaching else None, table.record.is_posted
    )


def can_switch_helper(table: Table) -> bool:
    seat = table.record.seats[table.position.seat or 0]
    return table.has_coaching and not (seat.computer or table.hand.is_admiring)


def beside_the_prompt(table: Table, shows_scores: bool, occasion: Occasion) -> Child:
    """Gives the helper's switch during play, and "Beat my score" after it."""
    if not table.position.over:
        action = do(ToggleHelper()) if can_switch_helper(table) else None
        name = table.players[table.position.seat or 0].name
        return table.has_coaching and helper_switch(action, table.has_helper, name)
    if table.drawing or not occasion.offers_a_dare():
        return None
    label = say("Beat my score") if shows_scores else say("Same dice")
    return button("tool.dare", common(Dare()), icon("phones"), h("span", label))


def for_a_hint(is_ready: bool) -> Child:
    # Translators: a button: play the move that the hint suggests.
    label = icon("check"), say("Do it")
    accept = main_button(do(TakeHint()), label, ready=is_ready)
    return pill(do(DropHint()), icon("close"), say("No thanks")), accept


def pace(is_fast: bool) -> Markup:
    label = (icon("clock"), say("Slower")) if is_fast else (icon("faster"), say("Faster"))
    return pill(common(Toggle(Switch.FASTER)), *label, data_key="main")


def _undo(can_undo: bool) -> Markup:
    return tool(control(Undo()) if can_undo else None, "undo", say("Undo"), shortcut="u")


@cache
def _in_play(
    can_undo: bool, can_redo: bool | None, can_hint: bool | None, is_posted: bool
) -> Markup:
    """Draws the tools for a game under way. None leaves out Redo or Hint, which some games lack."""
    again = control(Redo()) if can_redo else None
    # Translators: put back what Undo took away.
    forward = can_redo is not None and tool(again, "redo", say("Redo"), shortcut="y")
    ask = do(Hint()) if can_hint else None
    hint = can_hint is not None and tool(ask, "hint", say("Hint"), shortcut="h")
    return join(_undo(can_undo), forward, hint, is_posted and _SHARE)


@lru_cache(maxsize=2)
def _at_the_end(can_undo: bool, review: Do | None) -> Markup:
    # Translators: a noun: a look back at luck and choices.
    return join(_undo(can_undo), _SHARE, review and tool(review, "chart", say("Review")))
