"""From a place to its screen. Screens are imported when first shown, to keep start-up short."""

from contextlib import suppress
from importlib import import_module

from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.app.table import Table, fresh_token
from snowday.core.errors import BadRecord, IllegalMove
from snowday.games import GAMES

_OF_A_GAME = ("setup", "table", "replay", "review", "paper", "caller")
_GENERAL = ("gallery", "stats")


def screen_for(context: Context, place: Place) -> tuple[Screen, Place]:
    """Also returns the place as it turned out. Raises BadRecord or IllegalMove."""
    if place.screen not in _OF_A_GAME + _GENERAL:
        return Home(context), Place()
    if place.screen in _OF_A_GAME and place.game not in GAMES:
        raise BadRecord(f"Snowday has no game called “{place.game[:40]}”.")
    if place.screen == "table":
        from snowday.app.screens.play import Play

        table = _table_at(context, place)
        return Play(context, table, place.seed), place._replace(save=table.key)
    module = import_module(f"snowday.app.screens.{place.screen}")
    return getattr(module, place.screen.capitalize())(context, place), place


def _table_at(context: Context, place: Place) -> Table:
    saves = context.saves
    if saves.has(place.save):
        return saves.open(place.save)
    while (
        save := saves.with_seed(place.game, place.seed)
        if place.seed
        else saves.unfinished(place.game)
    ):
        with suppress(BadRecord, IllegalMove):  # it is set aside, and the next is tried
            return saves.open(save)
    # Saved at its first move, so that merely opening an address leaves nothing behind.
    solo, options = context.preferences.players(1), GAMES[place.game].view.usual_options()
    table = Table.new(place.game, solo, options, place.seed or fresh_token())
    return context.with_chosen_seed(table) if place.seed else table
