"""The list of all games, and storage that fills up over the years."""

import json
from functools import cache

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.store import embeds
from snowday.store.migrations.embeds import migrate
from tests.app.test_walls import result
from tests.party import CODE, at_the_wall, hung, invited, pasted
from tests.player import Sitting
from tests.released.test_first_release import device

A_WIN = ["roll 6 6 6", "stop"]


@cache
def _results(count):
    wall = pasted(invited(), result("Ana"))
    (text,) = (text for key, text in wall.host.items.items() if key.startswith("game:"))
    record = json.loads(text)
    return {
        f"game:r{n:011}": json.dumps(
            record | {"app": record["app"] | {"id": f"r{n:011}"}}, separators=",:"
        )
        for n in range(count)
    }


def with_results(count, spare=None):
    """A device with so many of others' results, and so many characters of room."""
    host = MemoryHost()
    host.items = dict(_results(count))
    Sitting(host)
    host.room = None if spare is None else host.used + spare
    return host


@pytest.fixture
def replays(monkeypatch):
    from snowday.store import save

    seen, describe = [], save.describe
    monkeypatch.setattr(save, "describe", lambda text: seen.append(text) or describe(text))
    return seen


@pytest.mark.parametrize("is_embedded", [False, True])
def test_a_finished_race_is_found_again_to_correct_or_to_delete(is_embedded):
    host = MemoryHost()
    host.device.is_embedded = is_embedded
    key = Sitting.at("farkle", options={"pad": True, "target": 500}, host=host).score(500).key
    for _ in range(5):
        Sitting.at("mouse", ["roll 6"], host=host)
    games = Sitting(host).tap("go games").type("filter", "farkle")
    assert games.starting_with("go table") == [f"go table farkle {key}"]
    assert "open-turn 0" in games.reloaded().tap(f"go table farkle {key}", "show-pad").actions()
    assert len(games.tap(f"select {key}", "delete-selected").saved_moves()) == 5


def test_others_results_are_one_row_a_party_and_my_own_is_another():
    games = pasted(at_the_wall("Ana"), f"{result('Ben')} {result('Cy')}").go("games")
    assert ("2 results from others" in games.text, len(games.starting_with("select "))) == (True, 2)
    games.type("filter", "walls").tap("select-all", "delete-selected")
    assert hung(invited(host=games.host)) == ["Ana"]
    assert len(hung(games.tap_first("undelete").tap_first("go party"))) == 3


def test_old_games_can_be_picked_out():
    old = Sitting.at("north-pole", A_WIN, options={"target": 9})
    old.host.time += 31 * 86_400
    games = Sitting.at("mouse", ["roll 6"], host=old.host).go("games").type("filter", "old")
    assert games.tap("select-all", "delete-selected").saved_moves() == [["roll 6"]]


def test_every_result_that_is_not_saved_is_warned_of_and_stays_marked():
    wall = at_the_wall("Ana")
    wall.host.room = wall.host.used
    for count, name in enumerate(["Ben", "Nora"], 1):
        notice = pasted(wall, result(name)).page.notice
        assert ('role="alert"' in notice, "no room left" in notice) == (True, True)
        assert wall.tap("dismiss").text.count("Not saved") == count
    for room in ("home", "gallery", "stats", "calendar", "garden", "together", "games"):
        assert "2 games are not saved" in wall.go(room).text, room
    assert "2 games are not saved" in wall.go("table", "mouse").text


def test_the_room_that_is_left_shows_before_it_runs_out():
    assert "little room" not in Sitting(with_results(3, 300_000)).text
    home = Sitting(with_results(3, 120_500))
    assert "little room left" in home.text
    assert "Room for about 120 more games" in home.tap("go games").text
    assert "Room for over 1,000" in Sitting(with_results(3)).go("games").text


def test_a_few_taps_make_room_in_full_storage():
    game = Sitting(with_results(300, 0), Place.addressed("mouse", "s")).tap("roll")
    game.tap("go games").type("filter", "walls").tap("select-all", "delete-selected")
    assert "300 deleted games will be gone for good" in game.tap("empty-bin").text
    assert (game.tap("yes").saved_moves(), "not saved" in game.text) == ([["roll 2"]], False)
    assert game.host.used < 2_000


def test_many_games_come_back_from_the_bin_without_a_replay(replays):
    games = Sitting(with_results(300)).go("games")
    before, replays[:] = games.saved_moves(), []
    games.tap("select-all", "delete-selected").tap_first("undelete")
    assert (Sitting(games.host).saved_moves(), replays) == (before, [])


@pytest.mark.slow
@pytest.mark.parametrize("source", [lambda: with_results(300), device])
@pytest.mark.parametrize("has_an_index", [True, False])
def test_a_backup_fits_a_device_like_the_one_that_made_it(source, has_an_index):
    full, empty = Sitting(source()), MemoryHost()
    backup = full.backup()
    empty.room = full.host.used - (not has_an_index) * len(full.host.items["index"])
    empty.room += 700 * (source is device)  # chairs have had ids since the first release
    restored = Sitting(empty).open_file(backup).wait()
    assert (restored.saved_moves(), "Not all" in restored.text) == (full.saved_moves(), False)


def test_nearly_full_storage_that_has_only_notes_replays_nothing(replays):
    host = with_results(300)
    notes = json.loads(host.items.pop("index"))
    host.items |= {f"entry:{key}": line for key, line in notes.items()}
    host.room, replays[:] = host.used + 100, []
    for _ in range(2):
        assert f"go party    {CODE}" in Sitting(host).actions()
    assert (replays, json.loads(host.items["index"])) == ([], notes)


def embed(host, game="mouse", seed="", slot="", poster=""):
    """Opens an embed on a device of its own, which `leave` copies back."""
    migrate(host.embeds, game, seed, slot, poster)
    own, name = MemoryHost(), embeds.name_of(game, seed, slot)
    own.device.is_embedded = True
    own.items = {key: host.embeds.get(name + key) for key in host.embeds.names(name)}
    return Sitting(own, Place.addressed(game, seed))


def stored_by_place(host, place, rolls=1):
    game = Sitting.at("mouse", ["roll 1"] * rolls)
    for key, text in game.host.items.items():
        host.embeds.put(embeds.name_of("mouse", "", place) + key, text)


def test_an_embed_with_no_slot_finds_what_it_kept_at_any_place():
    host = MemoryHost()
    for rolls, place in enumerate(["0", "2", "a-slot"], 1):
        stored_by_place(host, place, rolls)
    assert [len(moves) for moves in embed(host).saved_moves()] == [1, 2]
    assert embed(host, slot="2").moves == ["roll 1"] * 2
    assert embed(host, slot="new").moves == embed(host, "farkle").moves == []

    for key in host.embeds.names(own := embeds.name_of("mouse", "", "") + "game:"):
        host.embeds.remove(own + key)
    assert embed(host).saved_moves() == []  # what was deleted there stays deleted


@pytest.mark.parametrize("slot", ["", "new"])
def test_a_poster_moves_what_it_kept_by_its_place(slot):
    host = MemoryHost()
    stored_by_place(host, "/post 0")
    assert embed(host, slot=slot, poster="/post 0").moves == ["roll 1"]
    assert embeds.games_of_others(host.embeds, "") == 1


def test_the_saves_of_embeds_are_cleared_in_a_few_taps():
    host = MemoryHost()
    stored_by_place(host, "one")
    stored_by_place(host, "two")
    host.device.embed_name = embeds.name_of("mouse", "", "two")
    assert (
        "1 game that was played in a blog post"
        in Sitting(host).tap("go games", "delete-embeds").text
    )
    host.device.embed_name = ""
    Sitting(host).tap("go games", "delete-embeds", "yes")
    assert host.items == {}


@pytest.mark.parametrize("seed", ["fixed", "2026-12-25"])
def test_an_embed_with_fixed_dice_opens_the_game_in_progress(seed):
    first = embed(MemoryHost(), "snowflakes", seed).finish(0)
    address = Place.addressed("snowflakes", seed)
    assert Sitting(first.host, address).position.over
    again = (
        first.tap("rematch") if seed == "fixed" else first.go("setup", "snowflakes").tap("start")
    )
    assert Sitting(first.host, address).key == again.tap("roll").key
    if seed != "fixed":
        assert Sitting(first.host, Place.addressed("snowflakes", "2026-12-26")).moves == []
