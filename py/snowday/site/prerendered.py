"""What a newcomer meets before Python is ready, drawn by the app itself in the language in use."""

import json
from pathlib import Path
from typing import Any

from babel import Locale
from babel.localedata import locale_identifiers

from snowday.app import stills
from snowday.app.loop import App
from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place, ScreenName
from snowday.core.words import own_name
from snowday.draw.markup import Markup
from snowday.games import CALENDAR_GAME, GAMES, Game
from snowday.site import words
from snowday.site.files import read, versioned, write

_SHORTCUTS = "mouse", "flutter-by", "farkle"  # with the day's, all that Android shows


def home() -> Markup:
    return _at(Place()).page.screen


def write_all(site: Path, tag: str) -> dict[str, Any]:
    """Writes the first screens and the manifest, and gives what the page's scripts need to know."""
    prerendered = {}
    for game in GAMES.values():
        path = f"words/{tag}/{game.id}.json"
        write(site / path, json.dumps(_table(game)._asdict(), ensure_ascii=False))
        has_a_card_a_day = game.has("collection") and game.has("daily")
        prerendered[game.id] = {"url": versioned(site, path), "otherSeeds": has_a_card_a_day or ""}
    # Beside the page, since its addresses are relative to its own.
    manifest = "manifest.json" if tag == "en" else f"manifest-{tag}.json"
    write(site / manifest, _manifest(site, tag))
    return {
        "tag": tag,
        "name": own_name(),
        "manifest": manifest,
        "prerendered": prerendered,
        "failures": words.FAILURES,
        "firstWeekdays": _first_weekdays(tag),
    }


def main(site: str, tag: str) -> None:
    """Prints one language's results for `languages.in_language`, with its page and home screen."""
    print(json.dumps(write_all(Path(site), tag) | {"page": words.PAGE, "home": home()}))


def _first_weekdays(tag: str) -> dict[str | None, int]:
    """Gives the first day of the week by country, where it is not Monday."""
    stem = tag.split("-")[0] + "_"
    locales = (Locale.parse(name) for name in sorted(locale_identifiers()) if name.startswith(stem))
    return {locale.territory: locale.first_week_day for locale in locales if locale.first_week_day}


def _manifest(site: Path, tag: str) -> str:
    places = {words.DAILY: f"game={CALENDAR_GAME}&daily=1"}
    places |= {GAMES[id].title: f"game={id}" for id in _SHORTCUTS}
    shortcuts = [{"name": name, "url": f"./?{query}"} for name, query in places.items()]
    own = {"lang": tag, "description": words.PAGE["motto"], "shortcuts": shortcuts}
    return json.dumps(json.loads(read(site / "manifest.json")) | own)


def _table(game: Game) -> stills.Still:
    app = _at(Place(ScreenName.TABLE, game.id, save="first"))
    still = stills.of(app.context, app.screen, app.page.screen)
    return still._replace(place=Place(ScreenName.TABLE, game.id).as_json)


def _at(place: Place) -> App:
    app = App(MemoryHost())
    app.arrive(place)
    return app
