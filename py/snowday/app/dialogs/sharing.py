"""Sending a link to someone else: a game, a dare, a result or a wall."""

from collections.abc import Mapping, Sequence

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog, to_copy
from snowday.app.dialogs.saving import download
from snowday.app.host import Device, Download
from snowday.app.parts import messages
from snowday.app.parts.messages import Message
from snowday.app.parts.occasion import Occasion
from snowday.app.parts.qr_code import QrCode
from snowday.core.words import say
from snowday.draw.actions import Action, Actions, Do
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.games import Game
from snowday.store import backup, links
from snowday.store.files import file_name
from snowday.table.changes import Post
from snowday.table.record import Option

_LONG_LINK = 2_000  # all that a message on Discord holds


class Choose(Action):
    message: int


class Copy(Action):
    pass


class Send(Action):
    """Sends the message through the device's share sheet."""


class SaveFile(Action):
    pass


ShareAction = Choose | Copy | Send | SaveFile
do = Actions(ShareAction)


class ShareDialog(Dialog[ShareAction]):
    actions = do

    def __init__(
        self, context: Context, title: Child, game: str, offered: Sequence[Message]
    ) -> None:
        self._context, self._title, self._game, self._messages = context, title, game, offered
        self._choose(0)

    @classmethod
    def of_a_game(cls, occasion: Occasion) -> "ShareDialog":
        context, save = occasion.context, occasion.save
        if len(save.table.players) > 1 and not save.table.position.over:
            save.change(Post())
        offered = occasion.messages()
        if save.problem:  # its file must come back as this device's own
            rescue = backup.write(context.store, save.key)
            offered = [message._replace(record=rescue) for message in offered]
        return cls(context, occasion.share_title(), save.table.game.id, offered)

    @classmethod
    def of_rules(cls, context: Context, game: Game, rules: Mapping[str, Option]) -> "ShareDialog":
        message = messages.of_rules(context, game, rules)
        return cls(context, say("Send these rules"), f"{game.id}-rules", [message])

    def update(self, action: ShareAction) -> Next:
        context, chosen = self._context, self._chosen
        match action:
            case Choose(message):
                self._choose(message)
            case Copy():
                context.copy(chosen.text)
            case Send():
                context.share(chosen.text)
            case SaveFile():
                name = file_name("snowday", self._game, context.host.today(), kind="json")
                return download(context, Download(name, chosen.record))
        return None

    def render(self) -> Markup:
        device, chosen = self._context.device, self._chosen
        kinds = [switch(do(Choose(n)), m is chosen, m.label) for n, m in enumerate(self._messages)]
        as_a_file = do(SaveFile()), say("Save it as a file")
        is_long = len(chosen.text) >= _LONG_LINK
        qr_code, lines = self._qr_code.render() if self._qr_code else None, chosen.text.count("\n")
        text = to_copy(say("Link"), chosen.text, max(lines + 1, 2 if qr_code else 4))
        return dialog(
            self._title,
            len(kinds) > 1
            and h("div.choices", kinds, role="group", aria_label=say("What to share")),
            h("p.lead", chosen.about),
            is_long
            and h(
                "div.callout",
                h("p", say("Some apps cut a link this long short. A file is safer.")),
                button("link", *as_a_file),
            ),
            (text, qr_code) if lines > 4 else (qr_code, text),  # a day's result is to be seen
            if_local(device),
            not is_long and button("link", *as_a_file),
            buttons=copy_and_send(device, do(Copy()), do(Send())),
        )

    def _choose(self, message: int) -> None:
        self._chosen = self._messages[message]
        link = self._chosen.to_scan
        self._qr_code = QrCode(self._context.host, link) if link else None


def copy_and_send(device: Device, copy: Do, send: Do, style: str = "main") -> Child:
    return (
        button("pill", copy, icon("copy"), say("Copy"), cls=not device.can_share and style),
        device.can_share and button("pill", send, icon("share"), say("Send"), cls=style),
    )


def if_local(device: Device) -> Child:
    words = say("This link works only on this computer, until Snowday is put online.")
    return links.is_local(device.address) and h("p.hint", words)
