"""What the loop does for games that come in from outside, or go out."""

from typing import Any

from snowday.app.actions import NameAgain, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Given, Next, Note, dialog, to_copy
from snowday.app.dialogs.restoring import Restoring
from snowday.app.dialogs.sharing import Sharing
from snowday.app.host import Download
from snowday.app.places import Place, Room
from snowday.app.screens.screen import Screen
from snowday.app.work import Work
from snowday.core.errors import BadRecord
from snowday.core.words import say, sentences
from snowday.draw.markup import h
from snowday.store import arrivals, backup, files, links, records
from snowday.store.arrivals import News
from snowday.store.storage import StorageError
from snowday.table.seats import shown

_NEWS = {
    News.OLDER: say("That is from earlier in this game. Here it is as it stands now."),
    News.FORK: say("This game has gone two ways, and both versions are kept."),
}


def take_in(context: Context, given: Given) -> Place | Dialog[Any]:
    """Raises BadRecord or IllegalMove."""
    content = given.content
    found = files.read(content if isinstance(content, str) else files.text_of(content))
    if isinstance(found, links.Address):
        return Place.addressed(*found)
    if isinstance(found, backup.Backup):
        if context.restoring:
            raise BadRecord(say("Another backup is still being restored."))
        restore = backup.Restore(context.store, found)
        context.restoring = Work(context, restore.run())
        return Restoring(restore)
    save, news, mended = arrivals.welcome(context.store, found)
    if news in _NEWS:
        context.tell(_NEWS[news])
    for seat, before in mended[:1]:
        undo = say("Undo"), common(NameAgain(seat.person, before))
        old, new = shown(before), seat.player.name
        context.tell(
            say("The sender has mended a name: “{old}” is now “{new}”.", old=old, new=new), undo
        )
    room = Room.REPLAY if save.table.position.over else Room.TABLE
    if given.page:
        room = Room.PAPER
    return Place(room, save.table.game.id, save=save.key, page=given.page)


def undelete(context: Context, name: str) -> None:
    if (deleted := context.saves.bin.items().get(name)) is None:
        context.tell(say("That game is no longer among the deleted ones."))
        return
    try:
        arrivals.undelete(context.store, name, deleted)
        context.tell(say("The game is back."))
    except StorageError as error:
        context.warn(sentences(error, say("The game is still among the deleted ones.")))


def back_up(context: Context) -> None:
    context.saves.index.verify()
    name = f"snowday-backup-{context.host.today()}.json"
    context.download(Download(name, backup.write(context.store)))


def share(context: Context, screen: Screen[Any]) -> Next:
    save = screen.save or next(iter(context.saves.unsaved.values()), None)
    context.notice = None
    return Sharing(context, save) if save else None


def open_in_own_tab(context: Context, screen: Screen[Any]) -> Next:
    """Where tabs are blocked, a dialog gives the link."""
    place, save, link = screen.place, screen.save, context.device.address
    if place.page or not save:
        link = links.to_table(link, game=place.game, print=place.page)
    if save and save.table.game.id == place.game:
        link = links.to_game(link, records.write_for_sending(save.table.record))
    context.notice = None
    if context.host.open_tab(link):
        return None
    advice = say("This page does not let Snowday open a tab. Copy this link into one yourself.")
    return Note(
        lambda: dialog(
            say("Open in its own tab"), h("p.lead", advice), to_copy(say("Link"), link, 5)
        )
    )
