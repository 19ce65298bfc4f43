"""Screens as the next launch shows them until Python is ready. static/stills.js does that."""

from typing import Any, NamedTuple

from snowday.app.context import Context
from snowday.app.loop import App
from snowday.app.places import Place, ScreenName
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.draw.markup import Markup
from snowday.games import GAMES


class Still(NamedTuple):
    place: str  # as the history notes it
    addresses: list[dict[str, str]]  # the queries that lead to it, while storage stays as it is
    title: str
    sprites: str
    screen: str
    lasts: bool = False  # whether it is still good after midnight
    #: The games whose plain address begins a new game, and so leads to the build's own still.
    new_games: tuple[str, ...] = ()


def to_keep(app: App) -> list[Still]:
    """Gives stills of Home and of the screen on show, unless storage has moved on from that.

    It stores nothing.
    """
    context, screen = app.context, app.screen
    context.store.refresh()
    if context.store.problem or context.restoring:
        return []
    home = Home(context)
    home.refresh()
    begun = {entry.game for _, entry in context.saves.newest_first() if not entry.over}
    new_games = tuple([game for game in GAMES if game not in begun])
    stills = [of(context, home, home.render())._replace(new_games=new_games)]
    if not (_is_behind(context, screen) or isinstance(screen, Home)):
        stills.insert(0, of(context, screen, app.page.screen))
    return stills


def of(context: Context, screen: Screen[Any], markup: Markup) -> Still:
    place, table = screen.place, screen.save and screen.save.table
    lasts = place.screen is ScreenName.HOME
    if table and place.screen is ScreenName.TABLE:
        lasts = not table.game.date_of(table.record.seed)
    addresses = _addresses(context, place)
    return Still(place.as_json, addresses, screen.title, screen.sprites(), markup, lasts)


def matches(still: Still, app: App) -> bool:
    """Whether a tap on the still means the same on the screen that the app has now drawn."""
    was, now = Place.from_json(still.place) or Place(), app.screen.place
    if was.screen is ScreenName.TABLE and not was.save:  # a game's first screen, from the build
        is_new = app.screen.save is not None and app.screen.save.is_draft
        return is_new and (now.screen, now.game) == (was.screen, was.game)
    if was.screen in (ScreenName.HOME, ScreenName.TABLE):
        return (was.screen, was.save) == (now.screen, now.save)
    # Other screens hold things that a reload forgets, such as how far a replay had got.
    return was == now and still.screen == app.page.screen


def _is_behind(context: Context, screen: Screen[Any]) -> bool:
    """Whether a reload would show something newer than this screen.

    An untouched table gives way, at a reload, to a game that another tab has begun.
    """
    if not (screen.save and screen.save.is_draft):
        return bool(screen.save and screen.save.is_behind)
    from snowday.store.starting import resumed_by

    return bool(resumed_by(context.store, screen.place.game, screen.place.seed))


def _addresses(context: Context, place: Place) -> list[dict[str, str]]:
    if place.screen is not ScreenName.TABLE:
        return [place.query] if place.query or place.screen is ScreenName.HOME else []
    from snowday.store.starting import resumed_by

    game, todays = {"game": place.game}, GAMES[place.game].seed_of(context.host.today())
    by_seed = {"": [game], place.seed: [place.query]}
    if todays:
        by_seed.setdefault(todays, []).append(game | {"daily": "1"})
    return [
        address
        for seed, addresses in by_seed.items()
        if resumed_by(context.store, place.game, seed) == place.save
        for address in addresses
    ]
