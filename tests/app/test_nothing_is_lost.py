import json
from xml.etree import ElementTree

import pytest

from snowday.app.host import StorageError
from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.app.saves import GAME_KEY
from snowday.games import GAMES
from tests.app.test_links import copied, opened, saved_moves
from tests.player import Sitting

NAMES = ["<b>Jo</b>", "\"'&", "Zoë", "🎲👩‍👩‍👧", "שלום", "W" * 40, "Zoë", "</script>\x07"]


def at(host=None, game="north-pole", seed="s"):
    return Sitting(host, Place.addressed(game, seed))


def backup_of(host):
    return Sitting(host).tap("backup").host.downloads[-1].content


def restored(file, host=None):
    sitting = Sitting(host)
    sitting.app.open_file(file if isinstance(file, bytes) else file.encode())
    return sitting.redrawn().wait()


@pytest.mark.parametrize("game", GAMES)
def test_a_tab_killed_at_any_tap_comes_back_as_it_was(game):
    sitting = Sitting.at(game, players=2, seed="kill")
    for taps, _ in zip(range(40), sitting.taps_at_random(1), strict=False):
        back, hand = sitting.reloaded(), sitting.app.screen._hand
        assert back.position == sitting.position, taps
        assert hand.trail is None or back.app.screen._hand.choice == hand.choice


def test_a_stale_tab_catches_up_and_never_overwrites():
    one = at().tap("roll")
    two = one.reloaded()
    moves = list(one.tap("tap stop", "roll").table.moves)
    assert "another tab" in two.tap("tap again").text
    assert saved_moves(one.host) == [moves] == [two.table.moves]
    assert len(two.tap("tap stop").table.moves) == 4


def test_tabs_on_different_games_disturb_neither_saves_nor_preferences():
    one = at().tap("roll")
    two = at(one.host, "mouse").tap("roll", "menu", "switch sound")
    one.tap("tap stop", "menu", "keys", "switch shortcuts")
    home = Sitting(two.host)
    assert len({action for action in home.actions() if action.startswith("resume")}) == 2
    assert home.app.context.preferences.is_on("sound")


def test_when_storage_is_full_the_game_is_offered_as_a_link():
    class FullHost(MemoryHost):
        def put(self, key, value):
            raise StorageError("No room.")

    sitting = at(FullHost()).tap("roll")
    assert opened(copied(sitting, "share")).table.moves == sitting.table.moves


@pytest.mark.parametrize(
    "damage", [lambda t: t[:-9], lambda t: t.replace('"format":1', '"format":2')]
)
def test_a_damaged_save_is_set_aside_reported_once_and_backed_up(damage):
    good = at().tap("roll")
    items, key = good.host.items, GAME_KEY + at(good.host, seed="t").tap("roll").table.key
    items[key] = damaged = damage(items[key])
    assert 'role="alert"' in Sitting(good.host).markup
    again = Sitting(good.host)
    assert ("Set aside" in again.text, 'role="alert"' in again.markup) == (True, False)
    assert again.tap("rescue 0").host.downloads[-1].content == damaged == items[key]
    assert at(good.host, seed="").table.moves == good.table.moves
    assert damaged in restored(backup_of(good.host)).host.items.values()


def test_deleting_can_be_undone_even_later():
    sitting = at().tap("roll")
    before = saved_moves(sitting.host)
    sitting.tap("menu", f"delete {sitting.table.key}")
    assert saved_moves(sitting.host) == []
    assert "Continue" in sitting.tap("go stats", "go home", "undelete").text
    assert saved_moves(sitting.host) == before


def test_the_browser_is_asked_to_keep_what_is_saved():
    assert not at().host.was_asked_to_keep
    assert at().tap("roll").host.was_asked_to_keep


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode("cp1252"),
    ],
    ids=["as it is", "Notepad", "UTF-16", "reformatted as ANSI"],
)
def test_a_backup_restores_everything(resave):
    sitting = Sitting().tap("go setup mouse")
    sitting.type(0, "Zoë")
    host = sitting.tap("start", "roll", "menu", "go home", "daily").play_at_random(0).host
    new = restored(resave(backup_of(host)))
    assert "2 games brought back" in new.text
    assert new.tap("go home").markup == Sitting(host).markup
    assert new.app.context.preferences.roster[0].name == "Zoë"


def test_restoring_merges_and_never_overwrites_newer_work():
    ahead = at(seed="ahead").tap("roll")
    behind = at(ahead.host, seed="behind").tap("roll")
    old = dict(ahead.host.items)
    undone = at(ahead.host, seed="undone").tap("roll", "tap stop")
    file = backup_of(behind.tap("tap stop").host)
    in_backup = list(undone.table.moves)

    ahead.tap("tap stop")
    ahead.host.items[GAME_KEY + behind.table.key] = old[GAME_KEY + behind.table.key]
    undone.tap("undo")
    later = json.loads(ahead.host.items[GAME_KEY + undone.table.key])
    later["app"]["saved"] += 1
    ahead.host.items[GAME_KEY + undone.table.key] = json.dumps(later)
    expected = sorted([ahead.table.moves, behind.table.moves, undone.table.moves, in_backup])
    for _ in range(2):
        assert saved_moves(restored(file, ahead.host).host) == expected


@pytest.mark.parametrize("game", GAMES)
def test_odd_names_stay_text_on_every_screen_and_in_every_file(game):
    names = NAMES[: GAMES[game].most_players]
    options = (
        {"target": 12} if game in ("three-or-more", "run-for-it", "north-pole", "farkle") else {}
    )
    sitting = Sitting.at(
        game,
        players=names,
        options=options | {"draft": False} if game == "snowflakes" else options,
        seed="n",
    )
    pages = [sitting.page for _ in sitting.taps_at_random(0)]
    table = sitting.table
    for actions in (
        ["menu"],
        ["close", "share"],
        ["close", "paper"],
        [f"go review {game} x {table.key}"],
        ["go stats"],
        ["go gallery"],
    ):
        for action in actions:
            sitting.app.act(action)
        pages.append(sitting.redrawn().wait().page)
    assert not any(bad in "".join(page) for page in pages for bad in ("<b>Jo", "</script>", "\"'&"))
    assert [
        p.name
        for p in opened(
            copied(Sitting(sitting.host, Place("table", game, save=table.key)), "share")
        ).table.players
    ] == names
    for look in (action for action in sitting.actions() if action.startswith("look")):
        name, svg = sitting.tap(look, "download svg", "close").host.downloads[-1]
        assert not set(name) & set("<>/\"'& \x07")
        assert ElementTree.fromstring(svg).findtext("{*}title").rpartition("’")[0] in [
            n.strip("\x07") for n in names
        ]


def test_sound_is_off_until_it_is_switched_on():
    sitting = Sitting.at("mouse", seed="s").tap("roll")
    assert sitting.host.requests == []
    sitting.tap("menu", "switch sound", "close").play_at_random(0)
    assert sitting.host.requests[-2:] == [("sound", "dice"), ("sound", "win")]


def test_the_live_region_tells_rolls_results_and_turns():
    sitting = Sitting.at("north-pole", players=["Ana", "Ben"]).roll(6, 5, 1)
    assert sitting.page.spoken.startswith("Ana rolled 6, 5, 1.")
    assert sitting.tap("tap stop").page.spoken.startswith(
        "Ana: Whoosh! 12 along the track. Total 12. Ben’s turn."
    )
