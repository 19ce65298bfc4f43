"""The table's menu: the standings, the way out, and all that is not needed at every turn."""

from snowday.app import daily
from snowday.app.context import Context
from snowday.app.dialogs.dialog import dialog
from snowday.app.screens.screen import menu_item
from snowday.app.screens.standings import ranking
from snowday.app.table import Table
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h
from snowday.draw.rulebook import key

_KEYS = {
    "Tab ← →": "Go from one die, place or button to the next",
    "↑ ↓": "Go up or down the sheet",
    "Enter Space": "Press it",
    "R": "Roll, or press the big button",
    "1–8": "Pick that die, or enter a real one",
    "U": "Undo",
    "H": "Hint",
    "M": "Menu",
    "?": "This list",
}


def menu(context: Context, table: Table, show_scores: bool) -> Markup:
    is_over, is_embedded = table.position.over, context.device.is_embedded
    is_saved = table.stored and not is_over and not context.saving_fails
    items = (
        menu_item("share", "share", "Share"),
        menu_item("rules", "rules", "Rules"),
        not is_over and menu_item("seating", "players", "Who plays"),
        bool(table.moves) and menu_item("replay", "play", "Replay"),
        menu_item(f"go setup {table.game.id}", "plus", "New game"),
        is_over and table.seed is not None and menu_item("retry", "dice", "Same dice again"),
        table.view.scores_are_optional
        and menu_item("switch show_scores", "pad", "Hide scores" if show_scores else "Show scores"),
        menu_item(
            "switch sound",
            "sound",
            f"Sound: {'on' if context.preferences.is_on('sound') else 'off'}",
        ),
        menu_item("keys", "keys", "Keyboard"),
        table.stored is not None and menu_item(f"delete {table.key}", "bin", "Delete game"),
        menu_item("own-tab", "tab", "Open in its own tab")
        if is_embedded
        else (menu_item("paper", "printer", "Print"), menu_item("embed", "code", "Embed")),
    )
    return dialog(
        "Final standings" if is_over else "Standings so far",
        ranking(table, show_scores),
        is_saved and h("p.hint", "Your game is saved for later."),
        table.is_marked("repeat")
        and daily.date_of(table)
        and h("p.hint", "Only your first try at a day’s snowflake counts as a best."),
        h("div.menu", items),
        buttons=(
            button("pill", "go home", icon("home"), "Leave"),
            button("pill.main", "close", "Stay" if is_over else "Keep playing"),
        ),
    )


def shortcuts(are_on: bool) -> Markup:
    keys = [([h("kbd", name) for name in names.split()], what) for names, what in _KEYS.items()]
    return dialog(
        "Keyboard",
        key(*keys),
        button(
            "link",
            "switch shortcuts",
            f"Switch {'off' if are_on else 'on'} the letters and numbers",
        ),
    )
