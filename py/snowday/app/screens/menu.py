"""The table's menu: the standings, the way out, and all that is not needed at every turn."""

from snowday.app import daily
from snowday.app.context import Context
from snowday.app.dialogs.dialog import dialog
from snowday.app.screens.screen import menu_item
from snowday.app.screens.standings import ranking
from snowday.app.table import Table
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h


def menu(context: Context, table: Table, show_scores: bool) -> Markup:
    is_over, is_embedded = table.position.over, context.device.is_embedded
    is_saved = table.stored and not is_over and not context.saving_fails
    items = (
        menu_item("share", "share", "Share"),
        bool(table.moves) and menu_item("replay", "play", "Replay"),
        menu_item(f"go setup {table.game.id}", "plus", "New game"),
        is_over and table.seed is not None and menu_item("retry", "dice", "Same dice again"),
        table.view.scores_are_optional
        and menu_item("scores", "pad", "Hide scores" if show_scores else "Show scores"),
        menu_item("own-tab", "tab", "Open in its own tab")
        if is_embedded
        else (menu_item("print", "printer", "Print"), menu_item("embed", "code", "Embed")),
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
