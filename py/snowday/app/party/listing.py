"""The list of the parties that this device knows."""

from collections import defaultdict

from snowday.app.actions import Go, common
from snowday.app.party.garland import garland
from snowday.app.places import ScreenName
from snowday.core.words import nsay, say
from snowday.draw.controls import button
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import names_of
from snowday.games import GAMES
from snowday.store import parties
from snowday.store.index import family_of
from snowday.store.saves import Saves
from snowday.store.store import Store
from snowday.table.party import codes

_NAMES = 3


def rows(store: Store) -> Child:
    """Draws the list of this device's parties, the latest first."""
    saves, members = store.saves, defaultdict[tuple[str, str], dict[str, str]](dict)
    members.update({(party.name, party.game): {} for party in parties.remembered(store)})
    entries = saves.newest_first()
    in_the_calendar = {entry.party for _, entry in entries if entry.day}
    for key, entry in entries:
        if entry.party and entry.party not in in_the_calendar:
            members[entry.party, entry.game].setdefault(family_of(key), key)
    found = [_row(saves, *party, [*keys.values()]) for party, keys in members.items()]
    return bool(found) and h("section.card.unfinished", h("h2", say("Your parties")), found)


def _row(saves: Saves, party: str, game: str, keys: list[str]) -> Markup:
    who: Child = nsay("{count} player", "{count} players", len(keys))
    if not keys:
        who = codes.spaced(party)
    elif len(keys) <= _NAMES:
        records = filter(None, map(saves.record, reversed(keys)))
        who = names_of([record.seats[0].player for record in records])
    lines = h("span.text", h("b", GAMES[game].title), h("small", who))
    return button("resume", common(Go(ScreenName.PARTY, party=party)), lines, garland(party))
