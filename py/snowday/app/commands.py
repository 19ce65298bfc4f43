"""The common actions that need more than the home screen has loaded."""

from collections.abc import Sequence
from typing import Any

from snowday.app.actions import BackUp, Command, Dare, EmptyBin, Install, OwnTab, Share, Undelete
from snowday.app.context import Context
from snowday.app.dialogs.copying import CopyDialog
from snowday.app.dialogs.dialog import Next, Note, Question
from snowday.app.dialogs.installing import install_steps
from snowday.app.dialogs.saving import download
from snowday.app.dialogs.sharing import ShareDialog
from snowday.app.host import Download
from snowday.app.occasions import occasion_of
from snowday.app.party import messages
from snowday.app.screens.screen import Screen
from snowday.core.words import nsay, say, sentences
from snowday.store import arrivals, backup, links, parties, records
from snowday.store.storage import StorageError


def run(context: Context, screen: Screen[Any], command: Command) -> Next:
    match command:
        case Undelete(names):
            undelete(context, names.split())
        case EmptyBin():
            return empty_bin(context)
        case Share():
            return share(context, screen)
        case Dare():
            return dare(context, screen)
        case OwnTab(save):
            return open_outside(context, _link_to(context, screen, save))
        case BackUp():
            return back_up(context)
        case Install():
            return install(context)
    return None


def undelete(context: Context, names: Sequence[str]) -> None:
    binned = context.saves.bin.items()
    found = {name: binned[name] for name in names if name in binned}
    if not found:
        context.tell(say("That game is no longer among the deleted ones."))
        return
    with context.store.bringing_back(found.values()):
        try:
            for name, deleted in found.items():
                arrivals.undelete(context.store, name, deleted)
            context.confirm(nsay("The game is back.", "{count} games are back.", len(found)))
        except StorageError as error:
            context.warn(sentences(error, say("The game is still among the deleted ones.")))
    for party in {deleted.entry.party for deleted in found.values() if deleted.entry} - {""}:
        parties.rejoin(context.store, party)


def empty_bin(context: Context) -> Next:
    binned = context.saves.bin.items()
    text = nsay(
        "{count} deleted game will be gone for good.",
        "{count} deleted games will be gone for good.",
        len(binned),
    )
    return Question(
        say("Empty the bin"),
        text,
        say("Delete for good"),
        lambda: context.store.delete_for_good(binned),
    )


def back_up(context: Context) -> Next:
    context.saves.index.verify()
    name = f"snowday-backup-{context.host.today()}.json"
    then = download(context, Download(name, backup.write(context.store)))
    if context.device.asks_about_storage:  # whoever makes a backup will understand the question
        context.host.ask_to_keep_storage()
    return then


def install(context: Context) -> Next:
    if not context.device.can_install:
        return Note(lambda: install_steps(context.device, bool(context.saves.newest_first())))
    context.host.install()
    return None


def share(context: Context, screen: Screen[Any]) -> Next:
    save = screen.save or next(iter(context.saves.unsaved.values()), None)
    if not screen.save and (results := parties.results_of(context.saves, screen.place.party)):
        wall = messages.of_a_wall(context, results)
        return ShareDialog(context, say("Send the wall"), screen.place.game, [wall])
    return ShareDialog.of_a_game(occasion_of(context, save)) if save else None


def dare(context: Context, screen: Screen[Any]) -> Next:
    if not screen.save:
        return None
    message = messages.of_a_dare(context, screen.save.table)
    return ShareDialog(context, message.label, screen.place.game, [message])


def open_outside(context: Context, link: str) -> Next:
    """Opens a link in a new tab or the real browser. Where that may fail, a dialog gives it."""
    if context.device.is_in_an_app:
        context.host.open_real_browser(link)
        advice = say(
            "If nothing opened, choose “Open in browser” in this app’s menu, or copy this link."
        )
    elif context.host.open_tab(link):
        return None
    else:
        advice = say("This page does not let Snowday open a tab. Copy this link into one yourself.")
    title, _ = context.way_out
    return CopyDialog(context, title, advice, say("Link"), link)


def _link_to(context: Context, screen: Screen[Any], key: str) -> str:
    """Gives a link to the game with this key, or else to what is on show."""
    place, link = screen.place, context.device.address
    if record := context.saves.record(key):
        return links.to_game(link, records.write_for_sending(record))
    if place.party:
        return messages.link_to_party(context, place)
    if place.page or not screen.save:
        link = links.to_table(link, game=place.game, print=place.page)
    if screen.save and screen.save.table.game.id == place.game:
        link = links.to_game(link, records.write_for_sending(screen.save.table.record))
    return link
