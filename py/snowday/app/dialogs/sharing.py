"""Sending a game, its dice or its result to someone else."""

from typing import NamedTuple

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog, to_copy
from snowday.app.host import Download
from snowday.core.words import say, sentences
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Markup, h
from snowday.store import backup, links, records
from snowday.store.arrivals import ANYONE
from snowday.store.files import file_name
from snowday.store.save import Save
from snowday.table import credit
from snowday.table.changes import Post
from snowday.table.seats import Seat
from snowday.table.table import Table

_LONG_LINK = 2_000  # all that a message on Discord holds


class Message(NamedTuple):
    label: str
    about: str
    text: str


class Choose(Action):
    message: int


class Copy(Action):
    pass


class Send(Action):
    """Through the device's share sheet."""


class SaveFile(Action):
    pass


SharingAction = Choose | Copy | Send | SaveFile
do = Actions(SharingAction)


class Sharing(Dialog[SharingAction]):
    actions = do

    def __init__(self, context: Context, save: Save) -> None:
        if len(save.table.players) > 1 and not save.table.position.over:
            save.change(Post())
        self._context, self._save, self._table = context, save, save.table
        self._record = records.write_for_sending(save.table.record)
        self._messages = [*self._challenges(), self._whole_game()]
        self._chosen = self._messages[0 if credit.day_of(save.table.record) else -1]

    def update(self, action: SharingAction) -> None:
        context, text = self._context, self._chosen.text
        match action:
            case Choose(message):
                self._chosen = self._messages[message]
            case Copy():
                context.copy(text)
            case Send():
                context.host.share(text, lambda sent: None if sent else context.copy(text))
            case SaveFile():
                name = file_name("snowday", self._table.game.id, context.host.today(), kind="json")
                # One that could not be saved must come back as this device's own.
                rescue = self._save.problem and backup.write(context.store, self._save.key)
                context.download(Download(name, rescue or self._record))

    def render(self) -> Markup:
        device, chosen = self._context.device, self._chosen
        kinds = [switch(do(Choose(n)), m is chosen, m.label) for n, m in enumerate(self._messages)]
        return dialog(
            say("Share"),
            len(kinds) > 1
            and h("div.choices", kinds, role="group", aria_label=say("What to share")),
            h("p.lead", chosen.about),
            to_copy(say("Link"), chosen.text, 4),
            len(chosen.text) >= _LONG_LINK
            and h("p.hint", say("Some apps cut a link this long short. A file is safer.")),
            links.is_local(device.address)
            and h(
                "p.hint", say("This link works only on this computer, until Snowday is put online.")
            ),
            button("link", do(SaveFile()), say("Save the game as a file")),
            buttons=(
                button(
                    "pill",
                    do(Copy()),
                    icon("copy"),
                    say("Copy"),
                    cls=not device.can_share and "main",
                ),
                device.can_share and button("pill.main", do(Send()), icon("share"), say("Send")),
            ),
        )

    def _whole_game(self) -> Message:
        about = say("Whoever opens this link can play on from here, and send you a new one back.")
        if self._table.position.over:
            about = say("Whoever opens this link can step through the whole game.")
        return Message(
            say("This game"), about, links.to_game(self._context.device.address, self._record)
        )

    def _challenges(self) -> list[Message]:
        """Of a finished game for one, which was the sender's own."""
        table, record = self._table, self._table.record
        is_own = credit.counted_seats(table) and not record.seats[0].own_computer
        if len(record.seats) > 1 or record.seed is None or not is_own:
            return []
        game, link = table.game.title, self._same_dice(record.seed)
        about = say("Your friend gets the very dice that you had.")
        if not self._context.shows_scores(table.game):
            return [
                Message(
                    say("Same dice"),
                    about,
                    say("{game}, with the dice I had: {link}", game=game, link=link),
                )
            ]
        result = table.game.guide.result(table.history, 0).text
        if credit.had_help(record.seats[0]):
            result = say("{result}, with hints", result=result)
        if record.is_repeat:
            result = say("{result} (not my first try)", result=result)
        dare = say(
            "{game}: {result}. Can you beat that, with the same dice? {link}",
            game=game,
            result=result,
            link=link,
        )
        messages = [Message(say("Beat my score"), about, dare)]
        if date := credit.day_of(record):
            about = sentences(say("Everyone gets the same dice today."), self._best_day())
            news = say("Snowflake of {date}: {result}", date=date, result=result)
            messages.insert(0, Message(say("My result"), about, f"{news}\n{link}"))
        return messages

    def _same_dice(self, seed: str) -> str:
        table, address = self._table, self._context.device.address
        game, friend = table.game, [Seat(say("Friend"), "", "", ANYONE)]
        if (
            Table.new(game.id, friend, game.guide.usual_options(), seed).position
            == table.history[0]
        ):
            return links.to_table(address, game=game.id, seed=seed)
        # An address cannot carry options.
        dare = Table.new(game.id, friend, table.record.options, seed)
        return links.to_game(address, records.write(dare.record))

    def _best_day(self) -> str:
        days = self._context.store.days().values()
        results = [(day.points, not day.had_help) for day in days if day.points is not None]
        if not results:
            return ""
        points, is_unaided = max(results)
        if is_unaided:
            return say("Your best first try so far is {points}.", points=points)
        return say("Your best first try so far is {points}, with hints.", points=points)
