"""The table's menu: the standings, the way out, and all that is not needed at every turn."""

from snowday.app.actions import ChooseLanguage, Close, Delete, Go, Share, Toggle, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import CLOSE, Dialog, Next, Note, dialog
from snowday.app.parts.bars import GO_HOME, menu_item, way_out_item
from snowday.app.parts.notices import how_long_saves_last
from snowday.app.parts.occasion import Occasion
from snowday.app.parts.standings import ranking
from snowday.app.places import Place, ScreenName
from snowday.core.words import psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.rulebook import key
from snowday.store import starting
from snowday.store.preferences import LessonProgress, Switch
from snowday.table.table import Table

_KEYS = {
    (psay("key", "Tab"), "←", "→"): say("Go from one die, place or button to the next"),
    ("↑", "↓"): say("Go up or down the sheet"),
    (psay("key", "Enter"), psay("key", "Space")): say("Press it"),
    ("R",): say("Roll, or press the big button"),
    ("1–8",): say("Pick that die, or enter a real one"),
    ("U",): say("Undo"),
    ("Y",): say("Redo, with real dice"),
    ("0–9", "F"): say("On a score pad: the points, or a farkle"),
    ("H",): say("Hint"),
    ("S",): say("Sound and voice"),
    ("M",): say("Menu"),
    ("?",): say("This list"),
}


class Rules(Action):
    """Shows how to play."""


class More(Action):
    """Shows the items that are seldom needed."""


class Teach(Action):
    """Starts the first game's lessons again."""


class Keys(Action):
    """Lists the keyboard shortcuts."""


class Seats(Action):
    """Shows who plays each seat."""


class Earlier(Action):
    """Lists the earlier turns, to go back to or correct."""


class Embed(Action):
    """Shows how to embed this game in a blog."""


class Retry(Action):
    """Starts a new game with the same dice."""


MenuAction = Rules | More | Teach | Keys | Seats | Earlier | Embed | Retry
do = Actions(MenuAction)


class TableMenu(Dialog[MenuAction]):
    actions = do

    def __init__(self, occasion: Occasion, public_seed: str) -> None:
        self._context, self._save = occasion.context, occasion.save
        self._occasion, self._public_seed = occasion, public_seed
        self._shows_more = False

    def update(self, action: MenuAction) -> Next:
        context, table = self._context, self._save.table
        match action:
            case Rules():
                return how_to_play(table)
            case More():
                self._shows_more = True
                return None
            case Teach():
                wish = LessonProgress(is_wanted=True)
                context.store.preferences.edit(
                    lambda now: now.with_lesson_progress(table.game.id, wish)
                )
                return Close()
            case Keys():
                return shortcuts(context)
            case Seats():
                from snowday.app.dialogs.seating import SeatsDialog

                return SeatsDialog(context, self._save)
            case Earlier():
                from snowday.app.dialogs.turns import TurnsDialog

                return TurnsDialog(context, self._save)
            case Embed():
                from snowday.app.dialogs.embedding import EmbedDialog

                return EmbedDialog(context, table.game.id)
            case Retry():
                again = starting.retry(context.store, table.record)
                return Place(ScreenName.TABLE, table.game.id, self._public_seed, again.key)

    def render(self) -> Markup:
        save, table = self._save, self._save.table
        is_over, note = table.position.over, self._occasion.menu_note()
        if self._shows_more:
            # It is a small link at the very end, so that a child does not come upon it.
            delete = not save.is_draft and button(
                "link", common(Delete(save.key)), say("Delete game")
            )
            return dialog(say("More"), h("div.menu", self._more_items()), h("p.last", delete))
        return dialog(
            say("Final standings") if is_over else say("Standings so far"),
            ranking(table, self._context.shows_scores(table.game)),
            save.is_saved and not is_over and h("p.hint", self._where_it_is_saved()),
            save.problem and h("p.hint.unsaved", h("b", say("Not saved.")), " ", save.problem),
            note and h("p.hint", note),
            h("div.menu", self._items()),
            buttons=(
                # Translators: a button: go away from this game.
                button("pill", GO_HOME, icon("home"), say("Leave")),
                button(
                    "pill.main",
                    CLOSE,
                    icon("dice"),
                    # Translators: the first is for a game that is over.
                    say("Stay") if is_over else say("Keep playing"),
                ),
            ),
        )

    def _where_it_is_saved(self) -> str:
        device = self._context.device
        if device.forgets_soon:
            return how_long_saves_last(device)
        return say("Your game is saved for later.")

    def _items(self) -> Child:
        table = self._save.table
        is_over, is_single_go = table.position.over, self._occasion.is_single_go
        return (
            (is_over or not is_single_go) and menu_item(common(Share()), "share", say("Share")),
            menu_item(do(Rules()), "rules", say("Rules")),
            self._occasion.menu_item(),
            not is_single_go
            and (
                self._replay() if is_over else menu_item(do(Seats()), "players", say("Who plays"))
            ),
            menu_item(common(Go(ScreenName.SETUP, table.game.id)), "plus", say("New game")),
            menu_item(do(More()), "more", say("More")),
        )

    def _more_items(self) -> Child:
        context, save, table = self._context, self._save, self._save.table
        game, is_over, is_single_go = table.game, table.position.over, self._occasion.is_single_go
        scores = say("Hide scores") if context.shows_scores(game) else say("Show scores")
        printing = common(Go(ScreenName.PAPER, game.id, save.key))
        return (
            menu_item(common(ChooseLanguage()), "globe", say("Language")),
            not is_over and menu_item(do(Teach()), "hand", say("Show me how")),
            (game.view.has_pad or (table.has_real_dice and table.length > table.settled))
            and menu_item(do(Earlier()), "undo", say("Earlier turns")),
            (is_single_go or not is_over) and self._replay(),
            is_over
            and not (table.has_real_dice or is_single_go or table.pasts)
            and menu_item(do(Retry()), "dice", say("Same dice again")),
            game.view.scores_are_optional
            and menu_item(common(Toggle(Switch.SHOW_SCORES)), "pad", scores),
            menu_item(do(Keys()), "keys", say("Keyboard")),
            (context.device.is_framed or context.device.is_in_an_app) and way_out_item(context),
            not context.device.is_embedded
            and (
                game.has("paper") and menu_item(printing, "printer", say("Print")),
                # Translators: a verb: put the game into a blog.
                menu_item(do(Embed()), "code", say("Embed")),
            ),
        )

    def _replay(self) -> Child:
        table = self._save.table
        replay = common(Go(ScreenName.REPLAY, table.game.id, self._save.key))
        # Translators: watch the game's moves again. It is not Play again.
        return bool(table.record.steps) and menu_item(replay, "play", say("Replay"))


def how_to_play(table: Table) -> Note:
    return Note(lambda: dialog(say("How to play"), table.game.guide.how_to_play(table.position)))


def shortcuts(context: Context) -> Note:
    return Note(lambda: _shortcuts(context.preferences.is_on(Switch.SHORTCUTS)))


def _shortcuts(are_on: bool) -> Markup:
    keys = [([h("kbd", name) for name in names], what) for names, what in _KEYS.items()]
    label = (
        say("Switch off the letters and numbers")
        if are_on
        else say("Switch on the letters and numbers")
    )
    return dialog(
        say("Keyboard"), key(*keys), button("link", common(Toggle(Switch.SHORTCUTS)), label)
    )
