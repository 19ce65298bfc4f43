"""From a place to its screen. Screens are imported when first shown, to keep start-up short."""

from typing import Any

from snowday.app.context import Context
from snowday.app.places import Place, ScreenName
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.core.errors import BadRecord
from snowday.core.words import say
from snowday.games import GAMES, Game


def screen_for(context: Context, place: Place) -> Screen[Any]:
    """Makes the screen for a place. Raises BadRecord or IllegalMove."""
    match place.screen:
        case ScreenName.HOME:
            return Home(context)
        case ScreenName.SETUP:
            from snowday.app.screens.setup import Setup

            return Setup(context, _game(place), place.seed, place.is_for_a_pad)
        case ScreenName.TABLE | ScreenName.REPLAY | ScreenName.REVIEW | ScreenName.GIFT:
            return _screen_of_a_game(context, place)
        case ScreenName.PAPER:
            from snowday.app.party import wall
            from snowday.app.screens.paper import PrintScreen

            first = wall.printed_pages(context, place.party) if place.party else {}
            return PrintScreen(context, _game(place), place, first)
        case ScreenName.CALLER:
            from snowday.app.party.caller import PartyCaller
            from snowday.app.screens.caller import CallerScreen

            return (PartyCaller if place.party else CallerScreen)(
                context, _game(place), place.party
            )
        case ScreenName.GALLERY:
            from snowday.app.party import listing
            from snowday.app.screens.gallery import Gallery

            return Gallery(context, below=listing.rows(context.store))
        case ScreenName.GAMES:
            from snowday.app.screens.games import Games

            return Games(context)
        case ScreenName.STATS:
            from snowday.app.daily import figures
            from snowday.app.screens.stats import Stats

            return Stats(context, figures.card)
        case ScreenName.CALENDAR:
            from snowday.app.daily.calendar import Calendar

            return Calendar(context, place.month)
        case ScreenName.GARDEN:
            from snowday.app.screens.garden import Garden

            return Garden(context)
        case ScreenName.RULES:
            from snowday.app.screens.offered_rules import OfferedRules

            return OfferedRules(context, _game(place), place.rules)
        case ScreenName.TOGETHER:
            from snowday.app.party.together import Together

            return Together(context)
        case ScreenName.PARTY:
            from snowday.app.occasions import occasion_of
            from snowday.app.party.screen import PartyScreen

            return PartyScreen(context, place.party, occasion_of)


def _screen_of_a_game(context: Context, place: Place) -> Screen[Any]:
    from snowday.app.occasions import occasion_of
    from snowday.store import starting

    if place.screen is ScreenName.TABLE and not context.saves.has(place.save):
        save = starting.addressed(context.store, _game(place).id, place.seed, place.save)
        place = place if place.seed == save.table.record.seed else place._replace(seed="")
    else:
        save = context.saves.open(place.save)
    occasion = occasion_of(context, save)
    if elsewhere := occasion.redirect(place.screen):
        return screen_for(context, elsewhere)
    match place.screen:
        case ScreenName.REPLAY:
            from snowday.app.screens.replay import Replay

            return Replay(context, save)
        case ScreenName.REVIEW:
            from snowday.app.screens.review import Review

            return Review(context, save)
        case ScreenName.GIFT:
            from snowday.app.party.gift import PartyGift
            from snowday.app.screens.gift import Gift

            return (PartyGift if save.table.record.party else Gift)(occasion)
        case _:
            from snowday.app.screens.play import Play

            return Play(occasion, place.seed)


def _game(place: Place) -> Game:
    if place.game not in GAMES:
        raise BadRecord(say("Snowday has no game called “{name}”.", name=place.game[:40]))
    return GAMES[place.game]
