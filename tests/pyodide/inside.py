"""Runs on the page's trimmed Python, and prints what came of it as JSON."""

import gc
import json
import sys
from pathlib import Path

sys.path[:0] = ["/app.zip", "/checks"]
gc.set_threshold(50_000)


def main():
    import snowday
    from snowday.core import bot_data
    from snowday.games import GAMES
    from snowday.store import links
    from tests.player import Sitting
    from tests.tour import Tour

    for file in Path("/site/bot_data").iterdir():
        bot_data.provide(file.stem, file.read_bytes())
    tour = Tour()
    ends = {game: tour.of_a_game(game) for game in GAMES}
    flakes = ends["snowflakes"].go("home")
    tour.explore(flakes)
    tour.of_a_party()
    tour.of_a_gift()
    tour.inside_an_app()
    tour.of_a_score_pad()
    month = Sitting().tap("daily").finish(0).wait().go("calendar").markup

    released = json.loads(Path("/checks/tests/released/c5d3eb5.json").read_bytes())
    backup = json.dumps(json.loads(released["backup"]), ensure_ascii=False)
    files = {name: backup.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")}
    files["windows-1252"] = b'{"format": 1, "game": "mouse", "players": ["Zo\xeb"]}'
    files["picture"] = Path("/site/icons/192.png").read_bytes()
    opened = {name: Sitting().open_file(file).wait() for name, file in files.items()}
    tour.shown.add(type(opened["utf-8"].app.dialog).__name__)
    link = links.to_game("", backup)
    return {
        "link": [max(map(len, link.split("-"))), links.read(link) == json.loads(backup)],
        "calendar": [month.count("<img"), month.count('class="stars"')],
        "from": snowday.__file__,
        "over": {
            game: bool(sitting.go("stats").starting_with("mend")) for game, sitting in ends.items()
        },
        "shown": sorted(tour.shown),
        "files": {name: sitting.text for name, sitting in opened.items()},
    }


print(json.dumps(main()))
