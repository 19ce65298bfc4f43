"""The small pieces that most screens have."""

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.places import ScreenName
from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h

GO_HOME = common(Go(ScreenName.HOME))


def tool(action: Do | None, name: str, label: str, shortcut: str | None = None) -> Markup:
    return button("tool", action, icon(name), h("span", label), data_shortcut=shortcut)


def title_bar(title: str, *tools: Child) -> Markup:
    return h("header.bar", tool(GO_HOME, "home", say("Home")), h("h1", title), tools)


def table_tool(game: str, save: str) -> Markup:
    # Translators: a very small button that leads back to the game.
    return tool(common(Go(ScreenName.TABLE, game, save)), "dice", say("Table"))


def table_key(id: str) -> str:
    """Gives the key by which a redraw knows that it is still the same game's table."""
    return f"table-{id}"


def party_tool(party: str) -> Markup:
    # Translators: a game in which everyone has the same dice, each on their own phone.
    return tool(common(Go(ScreenName.PARTY, party=party)), "wall", say("Party"))


def menu_item(action: Do, name: str, label: Child) -> Markup:
    return button("item", action, icon(name), h("span", label))


def way_out_item(context: Context) -> Markup:
    """Draws the menu item that leads out of the frame, or the app, that the page is in."""
    label, action = context.way_out
    return menu_item(action, "tab", label)


def fold(action: Do, title: str, summary: Child, is_unfolded: bool) -> Markup:
    label = title, " ", summary and h("small", summary), icon("fold")
    return button("fold", action, label, aria_expanded=is_unfolded)


def progress(what: str, done: int, total: int) -> Markup:
    bar = h("progress", value=done, max=max(total, 1))
    count = h("small", say("{done} of {total}", done=done, total=total))
    return h("label.card.working", what, bar, count, data_key="working")
