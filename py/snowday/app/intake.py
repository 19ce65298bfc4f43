"""Where a link or a file leads, and what is said of it."""

from collections.abc import Sequence
from typing import Any

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Incoming
from snowday.app.dialogs.restoring import RestoreDialog
from snowday.app.parts.pictures import pictures_to_show
from snowday.app.party import arriving
from snowday.app.party.wall import WALL_PAGE
from snowday.app.places import Place, ScreenName
from snowday.core.errors import BadRecord
from snowday.core.words import nsay, say, sentences
from snowday.store import arrivals, backup, files, parties
from snowday.store.arrivals import Arrival, News
from snowday.store.save import Save
from snowday.table.table import Table

#: The games that each link holds.
Links = Sequence[Sequence[Table]]

_NEWS = {
    News.OLDER: say("That is from earlier in this game. Here it is as it stands now."),
    News.FORK: say("This game has gone two ways, and both versions are kept."),
}


def take_in(context: Context, given: Incoming, at: Place) -> Place | Dialog[Any]:
    """Opens a link or a file, and says where it leads. Raises BadRecord or IllegalMove."""
    content = given.content
    found = files.read(content if isinstance(content, str) else files.text_of(content))
    if isinstance(found, backup.Backup):
        if context.restoring:
            raise BadRecord(say("Another backup is still being restored."))
        restore = backup.Restore(context.store, found)
        context.restoring = context.start(restore.run())
        return RestoreDialog(restore)
    is_alone = len(found.games) + len(found.faults) == 1
    results = [
        tables
        for tables in found.games
        if tables[0].record.party and (is_alone or tables[0].position.over)
    ]
    if results:
        return _add_to_wall(context, found, results, given.page, at.party)
    if found.games:
        return _open_games(context, found, given.page)
    if found.faults and not any(address.is_ours for address in found.addresses):
        raise BadRecord(_refusal(found.faults))
    first, *others = found.addresses
    _report(context, _not_opened(sum(address.is_ours for address in others)), found.faults)
    return Place.addressed(*first[:-1], day=first.daily and context.host.today())


def _open_games(context: Context, found: files.Contents, page: str) -> Place:
    """Takes in every game, and shows the last. A chat may hold many versions of one."""
    games = [tables for tables in found.games if not _is_an_offer(tables[0])]
    left = len(found.games) - (len(games) or 1) + sum(a.is_ours for a in found.addresses)
    first = found.games[0][0]
    if not games and not arrivals.is_for_anyone(first.record):
        _report(context, _not_opened(left), found.faults)
        return Place(ScreenName.RULES, first.game.id, rules=first.record.options)
    arrived, faults = _take_each(context, games or found.games[:1], found.faults)
    count = len({arrival.save.key for arrival in arrived})
    several = nsay(
        "{count} game was in it, and is among your games.",
        "{count} games were in it, and all are among your games.",
        count,
    )
    news = sentences(_NEWS.get(arrived[-1].news), count > 1 and several, _not_opened(left))
    _report(context, news, faults)
    return _place_of(arrived[-1].save, page)


def _add_to_wall(
    context: Context, found: files.Contents, results: Links, page: str, on_show: str
) -> Place:
    arrived, faults = _take_each(context, results, found.faults)
    saves = {arrival.save.table.record.party: arrival.save for arrival in arrived}
    party = on_show if on_show in saves else arrived[-1].save.table.record.party
    others = len(found.games) - len(results)
    others += sum(address.is_ours and address.party not in saves for address in found.addresses)
    table, is_alone = saves[party].table, len(arrived) + len(faults) + others == 1
    is_a_gift = not (on_show or parties.has_a_go(context.saves, party))
    if is_alone and page != WALL_PAGE and (page or is_a_gift or not table.position.over):
        return _place_of(saves[party], page)
    news = arriving.news_of(arrived, party, on_show, others)
    if faults or others:
        _report(context, news, faults)
    else:
        context.confirm(news)
    return Place(
        ScreenName.PAPER if page else ScreenName.PARTY, table.game.id, page=page, party=party
    )


def _take_each(
    context: Context, links: Links, faults: Sequence[str]
) -> tuple[list[Arrival], list[str]]:
    """Takes in each link by itself, and lists the faults. Raises BadRecord if all are refused."""
    arrived, faults, taken = list[Arrival](), list(faults), set[int]()
    for tables in links:
        new = [table for table in tables if id(table) not in taken]
        try:
            if tables[0].record.party:
                arrived += parties.receive(context.store, new)
            else:
                arrived += [arrivals.welcome(context.store, table) for table in new]
        except BadRecord as error:
            faults.append(str(error))
        else:
            taken.update(map(id, new))
    if not arrived:
        raise BadRecord(_refusal(faults))
    return arrived, faults


def _is_an_offer(table: Table) -> bool:
    """Whether this is house rules or dice for anyone: no game until someone takes them up."""
    record = table.record
    are_rules = record.is_house_rules and not record.steps
    return are_rules or arrivals.is_for_anyone(record)


def _report(context: Context, news: str, faults: Sequence[str]) -> None:
    if faults:
        context.warn(sentences(news, _refused(faults)))
    elif news:
        context.tell(news)


def _refused(faults: Sequence[str]) -> str:
    count = nsay("{count} link was refused.", "{count} links were refused.", len(faults))
    return sentences(count, *dict.fromkeys(faults[:3]))


def _refusal(faults: Sequence[str]) -> str:
    """Says why nothing could be opened."""
    return _refused(faults) if faults[1:] else faults[0]


def _not_opened(count: int) -> str:
    words = nsay(
        "{count} more link was not opened: open it by itself.",
        "{count} more links were not opened: open each by itself.",
        count,
    )
    return words if count else ""


def _place_of(save: Save, page: str) -> Place:
    table, screen = save.table, ScreenName.TABLE
    if page:
        screen = ScreenName.PAPER
    elif table.position.over:
        screen = (
            ScreenName.GIFT if table.record.party or pictures_to_show(save) else ScreenName.REPLAY
        )
    return Place(screen, table.game.id, save=save.key, page=page)
