"""Getting a game ready a step at a time, so that opening it freezes nothing."""

from contextlib import suppress
from importlib import import_module

from snowday.app.places import Place
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.jobs import Job
from snowday.games import GAMES
from snowday.store.saves import Saves

#: The modules that every game needs. Each comes after those it imports, so no step is long.
_FOR_ANY_GAME = (
    "games.view",
    "games.guide",
    "table.table",
    "table.changes",
    "store.starting",
    "app.occasions",
    "app.parts.frame",
    "app.screens.play",
    "app.parts.roster",
    "app.parts.house_rules",
    "app.screens.setup",
)
_OF_A_GAME = "rules", "art", "collection", "view", "guide"


def load_game(saves: Saves, place: Place) -> Job[None]:
    for module in _FOR_ANY_GAME:
        import_module(f"snowday.{module}")
        yield
    game = GAMES[place.game]
    for part in _OF_A_GAME:
        game.load(part)
        yield
    from snowday.store.records import read_seats
    from snowday.table.table import Table

    # Drawing a table for the first time is slow too, so that is done here for what it caches.
    options = game.guide.usual_options()
    yield
    table = Table.new(game.id, read_seats(["?"], []), options, "")
    if place.save:
        with suppress(BadRecord, IllegalMove):  # opening it in earnest will say so
            table = saves.open(place.save).table
    yield
    game.view.sprites(table.record.options)
    yield
    yield from game.view.warm_up(table.position)
    table.view.scene(table.moment(), None)
