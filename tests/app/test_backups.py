"""Restoring onto a device that has a life of its own."""

import json

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from tests.app.test_links import MOVES, record
from tests.app.test_people import family
from tests.player import Sitting


def backup_of(*records):
    return json.dumps({"snowday_backup": 1, "games": list(map(json.dumps, records))}).encode()


def test_names_switches_and_options_come_back_beside_those_set_here():
    old = family("Ana", "Ben", "nora", game="farkle").tap("set target 1", "start")
    backup = old.tap("toggle sound", "menu", "more", "keys", "toggle shortcuts").backup()
    here = family("Nora").tap("real-dice").open_file(backup).wait()
    table = here.go("setup", "farkle").tap("add", "add", "add", "start").table
    assert [player.name for player in table.players][:3] == ["Nora", "Ana", "Ben"]
    assert len({player.character for player in table.players}) == 4
    assert (table.record.options["target"], table.has_real_dice) == (3000, True)
    assert "Switch on the letters" in here.tap("keys").text
    assert here.app.context.preferences.is_on("sound")


def test_both_versions_of_a_game_come_back_once():
    backup = backup_of(record(MOVES[:2]), record(MOVES))
    for here in (Sitting(), Sitting().open_file(backup_of(record(MOVES))).wait()):
        for _ in range(2):
            assert here.open_file(backup).wait().saved_moves() == [MOVES[:2], MOVES]


def test_my_own_game_is_mine_again_though_its_link_came_first():
    mine = Sitting().tap("daily").play_at_random(0)
    here = Sitting().open_link(mine.link())
    assert "Finish a game" in here.go("stats").text
    here.open_file(mine.backup()).wait()
    assert "Penguin 1 game" in here.go("stats").text
    assert here.go("home").text == mine.text


def test_a_restore_goes_on_when_its_dialog_is_closed_and_says_when_it_is_done():
    games = [record(MOVES, app={"id": f"game{n}"}) for n in range(3)]
    sitting = Sitting().open_file(backup_of(*games)).tap("close", "go setup mouse").wait()
    assert ("3 games brought back" in sitting.text, len(sitting.saved_moves())) == (True, 3)


@pytest.mark.parametrize("reload", ["choose-language", "update"])
def test_nothing_reloads_the_page_during_a_restore(reload):
    sitting = Sitting()
    sitting.host.device.has_update = True
    sitting.open_file(backup_of(record(MOVES))).tap("close", "dismiss", reload)
    assert ("The restore goes on" in sitting.text, sitting.host.requests) == (True, [])


def test_a_restore_reads_and_writes_in_proportion_to_the_games(monkeypatch):
    """Counted in characters, with every step a slice of its own."""
    monkeypatch.setattr("snowday.app.work.perf_counter", iter(range(10**9)).__next__)
    monkeypatch.setattr("snowday.app.work._SLICE", 1.5)

    class CountingHost(MemoryHost):
        traffic = 0

        def get(self, key):
            self.traffic += len(self.items.get(key, ""))
            return super().get(key)

        def put(self, key, value):
            self.traffic += len(value)
            super().put(key, value)

        def names(self, prefix):
            self.traffic += sum(map(len, self.items))
            return super().names(prefix)

    def traffic(games):
        host = CountingHost()
        for n in range(games):
            host.items[f"game:g{n:05}"] = json.dumps(record(MOVES[:2], app={"id": f"g{n:05}"}))
        backup = [record(MOVES, app={"id": f"g{n:05}"}) for n in range(games // 2, 3 * games // 2)]
        sitting = Sitting(host)
        host.traffic = 0
        assert f"{games} games brought back" in sitting.open_file(backup_of(*backup)).wait().text
        return host.traffic

    assert traffic(400) < 11 * traffic(40)


def test_a_wrong_line_that_the_first_release_left_in_the_index_is_mended_on_opening():
    sitting = Sitting.at("snowflakes", seed="s").play_at_random(0)
    sitting.host.items["index"] = json.dumps({sitting.key: "snowflakes open 0"})
    assert "Gallery 1" in Sitting(sitting.host, Place.addressed("snowflakes", "")).go("home").text


def test_an_old_link_that_came_first_leaves_no_stale_copy():
    mine = Sitting.at("mouse", seed="s").tap("roll")
    link = mine.link()
    moves, backup = mine.tap("roll", "roll").moves, mine.backup()
    here = Sitting()
    here.host.time += 1_000
    assert here.open_link(link).open_file(backup).wait().saved_moves() == [moves]
