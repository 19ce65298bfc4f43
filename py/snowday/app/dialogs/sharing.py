"""Sending a game, its dice or its result to someone else."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snowday.app import daily, links, safe_json
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog, to_copy
from snowday.app.files import file_name
from snowday.app.host import Download
from snowday.app.table import Table
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Markup, h
from snowday.draw.players import Player

_LONG_LINK = 8_000


class Message(NamedTuple):
    label: str
    about: str
    text: str


class Sharing(Dialog):
    def __init__(self, context: Context, table: Table) -> None:
        self._context, self._table = context, table
        if len(table.players) > 1 and not table.position.over and not table.is_marked("posted"):
            table.mark("posted")
            context.save(table)
        self._messages = [*self._challenges(), self._whole_game()]
        self._chosen = self._messages[0 if daily.date_of(table) else -1]

    def act(self, words: Sequence[str]) -> None:
        context, text = self._context, self._chosen.text
        match words:
            case ["message", place]:
                self._chosen = self._messages[int(place)]
            case ["copy"]:
                context.copy(text)
            case ["send"]:
                context.host.share(text, lambda sent: None if sent else context.copy(text))
            case ["file"]:
                name = file_name("snowday", self._table.game.id, context.host.today(), kind="json")
                context.download(Download(name, safe_json.dump(self._table.record())))

    def __call__(self) -> Markup:
        device, chosen = self._context.device, self._chosen
        kinds = [switch(f"message {n}", m is chosen, m.label) for n, m in enumerate(self._messages)]
        return dialog(
            "Share",
            len(kinds) > 1 and h("div.choices", kinds, role="group", aria_label="What to share"),
            h("p.lead", chosen.about),
            to_copy("Link", chosen.text, 4),
            len(chosen.text) > _LONG_LINK
            and h("p.hint", "Some apps cut a link this long short. A file is safer."),
            links.is_local(device.address)
            and h("p.hint", "This link works only on this computer, until Snowday is put online."),
            button("link", "file", "Save the game as a file"),
            buttons=(
                button("pill", "copy", icon("copy"), "Copy", cls=not device.can_share and "main"),
                device.can_share and button("pill.main", "send", icon("share"), "Send"),
            ),
        )

    def _whole_game(self) -> Message:
        about = "Whoever opens this link can play on from here, and send you a new one back."
        if self._table.position.over:
            about = "Whoever opens this link can step through the whole game."
        return Message(
            "This game", about, links.to_game(self._context.device.address, self._table.record())
        )

    def _challenges(self) -> list[Message]:
        table, address = self._table, self._context.device.address
        if len(table.players) > 1 or table.seed is None or not table.position.over:
            return []
        usual = Table.new(
            table.game.id, [Player("Friend", "", "")], table.view.usual_options(), table.seed
        )
        link = links.to_table(address, game=table.game.id, seed=table.seed)
        if usual.history[0] != table.history[0]:  # an address cannot carry options
            friend = Table.new(table.game.id, usual.players, table.options, table.seed)
            link = links.to_game(address, friend.record())
        result = table.view.result(table.history, 0).text
        if table.had_help(0):
            result += ", with hints"
        if table.is_marked("repeat"):
            result += " (not my first try)"
        dare = f"{table.game.title}: {result}. Can you beat that, with the same dice? {link}"
        messages = [Message("Beat my score", "Your friend gets the very dice that you had.", dare)]
        if date := daily.date_of(table):
            best = daily.best(self._context.preferences)
            about = "Everyone gets the same dice today."
            about += "" if best is None else f" Your best first try so far is {best}."
            messages.insert(
                0, Message("My result", about, f"Snowflake of {date}: {result}\n{link}")
            )
        return messages


def open_in_own_tab(
    context: Context, table: Table | None, game: str
) -> Callable[[], Markup] | None:
    """Where tabs are blocked, returns a dialog with the link."""
    address = context.device.address
    link = links.to_game(address, table.record()) if table else links.to_table(address, game=game)
    if context.host.open_tab(link):
        return None
    advice = "This page does not let Snowday open a tab. Copy this link into one yourself."
    return lambda: dialog("Open in its own tab", h("p.lead", advice), to_copy("Link", link, 5))
