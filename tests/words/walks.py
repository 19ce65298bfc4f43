"""Walks that between them show all that the app can. The language is chosen before the import."""

import json
from itertools import islice
from pathlib import Path

from snowday.app.loop import App
from snowday.app.memory_host import MemoryHost
from snowday.app.parts.poster import poster
from snowday.app.places import Place, ScreenName
from snowday.games import CALENDAR_GAME, GAMES
from snowday.store.preferences import Switch
from tests.app.test_garden import filled
from tests.party import BUTTERFLY_CODE, dared, finished, pasted, result_of
from tests.player import Sitting, json_of
from tests.tour import QUICK, Tour
from tests.words.reader import Reader

NAMES = ["Ά", "Ω", "7", "Ж", "8", "9", "10", "11"]
CASES = Path(__file__).parents[1] / "cases"
_MOST_TAPS, _TAPS_A_HINT, _ENDINGS = 50, 25, 15


def walk(where):
    """Round a game, "home" or "the rest". Returns the places that were read, and their English."""
    reader, redraw = Reader(), App._redraw
    App._redraw = lambda app: (redraw(app), reader.look_at(app))
    if where in GAMES:
        _of_a_game(reader, where)
    elif where == "home":
        Sitting()
    else:
        _of_the_rest(reader)
    return reader.places, reader.english


def _of_a_game(reader, id):
    game = GAMES[id]
    reader.read("the cover", game.guide.cover())
    reader.read("the poster", poster(id))
    sitting = Tour().of_a_game(id)
    _print_everything(sitting)
    if game.caller:
        _call(id, len(game.caller.ways))
    for number, (players, options) in enumerate(_variants(game)):
        _print_everything(_play(id, players, options, number))
    _endings(id)


def _of_the_rest(reader):
    reader.read("the poster", poster(""))
    apple = {"is_apple": True, "is_safari": True, "can_share": True, "address": "http://localhost/"}
    for device in ({}, apple):
        _on_a_device(**device)
    _on_a_device(is_embedded=True, is_sandboxed=True, can_save=False)
    Tour().inside_an_app()
    Tour().explore(_lived_in())
    _parties()
    _every_day()
    Tour().of_a_score_pad().go("stats")
    _mistakes()
    _full_storage()


def _variants(game):
    """Alone, with company, at a full table, and with each choice of each setting."""
    quick = {"target": int(QUICK[game.id])} if game.id in QUICK else {}
    yield from ((players, quick) for players in (1, 2, game.most_players))
    settings = [setting for setting in game.guide.settings(2) if setting.option not in quick]
    for n in range(1, max((len(setting.choices) for setting in settings), default=0)):
        yield 2, quick | {s.option: s.choices[n % len(s.choices)][0] for s in settings}


def _play(game, players, options, number):
    """Games take it in turns to have real dice, a helper, lessons and hidden scores."""
    seed = None if number % 3 == 1 else str(number)
    at = Sitting.helped if number % 3 == 2 else Sitting.at
    sitting = at(game, (), NAMES[:players], options, seed, taught=number % 2 == 0)
    sitting.app.run(lambda: sitting.app.context.toggle(Switch.SOUND))
    if number % 4 == 3:
        sitting.app.run(lambda: sitting.app.context.toggle(Switch.SHOW_SCORES))
    sitting.tap("menu", "rules", "close")
    hint_due = 0
    for taps, _ in enumerate(islice(sitting.taps_at_random(number), _MOST_TAPS)):
        if taps >= hint_due and "hint" in sitting.actions():
            sitting.tap("hint").wait().tap("drop-hint")
            hint_due = taps + _TAPS_A_HINT
    return sitting


def _endings(game):
    """Random taps seldom win, so these games are taken from any rule cases."""
    files = CASES.glob(f"{game}-games.jsonl")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    for number, line in enumerate(lines[:: 1 + len(lines) // _ENDINGS]):
        record = json.loads(line)["record"]
        for _ in islice(_opened(record, record["moves"][:-3]).taps_at_random(number), 5):
            pass
        sitting = _opened(record, record["moves"])
        key, steps = sitting.key, len(sitting.table.decision_starts())
        for action in sitting.starting_with("keep-picture")[:2]:
            sitting.tap(action).tap(*sitting.starting_with("export"), "close")
        sitting.go("stats").go("gallery").go("replay", game, key)
        for step in range(number % 4, steps, 1 + steps // 4):
            sitting.type("scrub", str(step))


def _opened(record, moves):
    """From a file, since a new game would be dealt afresh."""
    own = {"players": NAMES[: len(record["players"])], "moves": moves, "app": {"seed": "7"}}
    sitting = Sitting().open_file(json.dumps(record | own).encode())
    return sitting.go("table", record["game"], sitting.key)


def _print_everything(sitting):
    sitting.go("paper", sitting.table.game.id, sitting.key)
    for group in sitting.starting_with("choose-page"):
        if group in sitting.actions():
            for page in sitting.tap(group).starting_with("choose-page"):
                sitting.tap(*[group] * (page not in sitting.actions()), page)


def _call(game, ways):
    for way in range(ways):
        sitting = Sitting(place=Place(ScreenName.CALLER, game))
        sitting.tap(*sitting.starting_with(f"way {way}"))
        for _ in range(20):
            sitting.tap(*sitting.starting_with("roll"))
        sitting.tap("show sheet").tap_first("mark-sheet").tap("show tally", "roll-more 10")
        sitting.tap("restart")


def _on_a_device(**facts):
    host = MemoryHost()
    vars(host.device).update(facts, has_update=True, is_ready_offline=True)
    sitting = Sitting(host)
    if host.device.is_embedded:
        sitting.tap("own-tab", "close").go("paper", "mouse").tap("print")
    else:
        sitting.tap("install", "close", "embed")
        if "copy" not in sitting.actions():
            sitting.type("type-address", "7 7").type("type-address", "https://example.org/")
        sitting.tap("save-poster")
        for way in sitting.starting_with("way"):
            sitting.tap(way, "copy")


def _lived_in():
    """With a day's result, old games, a fork, a deleted game, a damaged one and a backup."""
    daily = Sitting().tap("daily").play_at_random(0).tap("share")
    for message in daily.starting_with("choose"):
        daily.tap(message, "copy")
    host = daily.tap("close").host
    for seconds in (200_000, 8_000, 200):
        sitting = Sitting.at("mouse", ["roll 6"], NAMES[:2], host=host)
        host.time += seconds
    link = sitting.link()
    sitting.roll(1).open_link(link).open_link(Sitting().open_link(link).roll(2).link())
    sitting.go("home").tap_first("delete").tap_first("undelete").tap_first("delete")
    host.items["game:damaged"] = "{"
    sitting = Sitting(host)
    Sitting().open_file(sitting.backup()).wait().tap("close").open_file(sitting.backup()).wait()
    sitting.go("setup", CALENDAR_GAME).go("stats").tap("mend 0").type("type-name", "").tap("rename")
    return sitting.go("home")


def _parties():
    """With a chat that holds every kind of link, a second try, and a dare."""
    wall = Tour().of_a_party().tap("have-a-go", "sit 0", "start").play_at_random(3)
    mouse = Sitting.at("mouse", (), NAMES[:1], seed="7").play_at_random(0)
    butterfly = result_of(finished("Ω", BUTTERFLY_CODE))
    chat = result_of(finished("Ж")), butterfly, butterfly[:-9], mouse.link()
    pasted(wall.tap_first("go party"), " ".join(chat)).tap("send-picture").go("gallery")
    dared(mouse.copied("dare")).play_at_random(0).tap_first("go party")
    for code in ("7", "77777777"):
        Sitting().go("together").type("type-code", code).tap("join")


def _every_day():
    """With a run of days, one of them late, and a butterfly in the garden."""
    sitting = Sitting().tap("daily").play_at_random(0).wait().go("calendar")
    sitting.tap("open-day 2026-12-24").play_at_random(0).wait().tap("share").go("calendar")
    sitting.tap("open-day 2026-12-23", "roll").go("calendar").go("home").go("stats")
    filled(sitting.go("garden").tap("try 0")).tap("show-garden", "today")


def _mistakes():
    sitting = Sitting(place=Place(ScreenName.SETUP, "farkle"))
    sitting.tap("fold").type("type-number target", "0").tap("start")
    sitting.type("type-name 0", "7" * 41).tap("start").go("setup", "7")
    record = json_of(Sitting.at("mouse", (), NAMES[:1]).table)
    for flaw in ({"format": 2}, {"game": "7"}, {"moves": ["roll 9"]}, {"options": {"7": 7}}):
        sitting.open_file(json.dumps(record | flaw).encode())
    for file in (b"", b"7", b"\x89", b"[]", b"#record=7"):
        sitting.open_file(file)
    sitting.app.fail(ValueError(7))


def _full_storage():
    sitting = Sitting.at("mouse", (), NAMES[:1])
    sitting.host.room, sitting.host.device.has_update = 0, True
    sitting.roll(6).tap("dismiss", "menu").go("home").tap("update").tap_first("delete")
