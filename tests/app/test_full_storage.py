"""Storage that fills, and has room again."""

import json

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.core.record import MOST_MOVES
from snowday.store import reload_state
from tests.party import invited
from tests.player import Sitting


def begun(host=None):
    return Sitting(host, Place.addressed("north-pole", "s"))


def filled(sitting):
    sitting.host.room = sitting.host.used
    return sitting


def test_a_refused_save_is_never_called_saved_and_is_tried_again():
    sitting = filled(begun().tap("roll")).tap("tap-stop", "dismiss", "menu")
    assert ("Not saved" in sitting.text, "saved for later" in sitting.text) == (True, False)
    assert "Not saved" in sitting.tap("go home").text
    sitting.host.room = None
    assert sitting.tap("go stats").saved_moves() == [begun(sitting.host).moves]
    assert len(sitting.saved_moves()[0]) == 2


def test_a_change_of_language_carries_along_a_deleted_game_that_had_no_room():
    sitting = Sitting()
    sitting.host.room, sitting.host.device.languages = 0, {"en": "English", "pl": "Polski"}
    moves = (sitting := begun(sitting.host).tap("roll")).moves
    sitting.from_menu("delete").tap("choose-language", "speak pl")
    reloaded = Sitting(sitting.host)
    reload_state.unpack(reloaded.app.context.store, sitting.host.reload_state)
    (deleted,) = reloaded.app.context.saves.bin.items().values()
    assert json.loads(deleted.text)["moves"] == moves


def test_an_update_waits_for_a_game_that_is_not_saved():
    sitting = filled(begun().tap("roll"))
    sitting.host.device.has_update = True
    assert "will be kept" not in sitting.tap("tap-stop", "dismiss").text
    assert "lose what could not be saved" in sitting.go("home").tap("update").text
    assert sitting.host.requests == []
    sitting.host.room = None
    assert "will be kept" in sitting.tap("dismiss").text


def test_a_tab_with_a_refused_move_overwrites_nobody():
    one = begun().tap("roll")
    two = one.reloaded()
    mine = filled(one).tap("tap-again").moves
    one.host.room = None
    theirs = two.tap("tap-stop", "roll", "tap-stop", "roll").moves
    assert one.tap("menu").saved_moves() == sorted([mine, theirs])
    assert (one.reloaded().moves, two.reloaded().moves) == (mine, theirs)


def test_a_preference_that_was_refused_is_stored_beside_another_tabs():
    one = filled(begun().tap("roll")).tap("toggle sound")
    one.host.room = None
    Sitting(one.host).tap("go setup mouse", "real-dice")
    stored = json.loads(one.tap("menu").host.items["preferences"])
    assert (stored["sound"], stored["real_dice"]) == (True, True)


def test_a_second_restore_does_not_say_that_i_had_what_was_never_stored():
    backup = begun().tap("roll").backup()
    sitting = filled(Sitting())
    for _ in range(2):
        assert "had already" not in sitting.open_file(backup).wait().text
        assert "1 game could not be stored" in sitting.text
    sitting.host.room = None
    assert "Restored 1 game brought back. Done" in sitting.open_file(backup).wait().text
    assert len(sitting.saved_moves()) == 1


@pytest.mark.parametrize("writes", range(8))
def test_a_restore_cut_short_at_any_write_leaves_the_lists_right(writes):
    class Killed(Exception):
        pass

    class DyingHost(MemoryHost):
        left = writes

        def put(self, key, value):
            if (left := self.left) == 0:
                raise Killed
            self.left = left - 1
            super().put(key, value)

    sitting = Sitting.at("snowflakes", seed="s").tap("roll")
    dying, after = DyingHost(), MemoryHost()
    dying.items = after.items = dict(sitting.host.items)
    backup = sitting.finish(0).backup()
    try:
        Sitting(dying).open_file(backup).wait()
    except Killed:
        assert writes < 7
    is_finished = "finish" in Sitting(after).saved_moves()[0]
    assert ("Gallery 1" in Sitting(after).text, "Continue" in Sitting(after).text) == (
        is_finished,
        not is_finished,
    )


def test_deleting_for_good_makes_room():
    old = Sitting.at("snowflakes", seed="s").finish(0)
    sitting = filled(begun(old.host).tap("roll")).tap("tap-stop", "dismiss").go("gallery")
    sitting.tap_first("look").tap_first("delete").go("home").tap_first("delete-for-good")
    assert [len(moves) for moves in sitting.saved_moves()] == [2]


@pytest.mark.slow
def test_the_move_after_the_last_that_fits_is_refused_and_the_game_still_opens():
    sitting = Sitting.at("mouse", ["roll 1"] * (MOST_MOVES - 1), seed="s").tap("roll", "roll")
    assert "at most 50,000 moves" in sitting.text
    assert len(sitting.seat("santa").wait().reloaded().moves) == MOST_MOVES


def test_a_mended_name_that_was_refused_is_reported_too():
    sitting = filled(Sitting.at("mouse", ["roll 6"], ["Ana"])).tap("menu", "seats", "mend 0")
    assert "no room left" in sitting.type("type-name", "Anastasia").tap("rename").text
    sitting.host.room = None
    assert sitting.tap("close").reloaded().names == ["Anastasia"]


def test_the_file_of_a_game_that_could_not_be_saved_comes_back_as_my_own():
    daily = filled(Sitting()).tap("daily").finish(0).tap("share", "save-file")
    again = Sitting().open_file(daily.host.downloads[-1].content.encode()).wait().tap("close")
    assert f"Today’s snowflake {daily.position.scores[0]} points" in again.text


@pytest.mark.parametrize("count", [1, 6])
def test_days_stand_though_the_bin_has_no_room_for_their_games(count):
    host = MemoryHost()
    for number in range(count):
        host.date = f"2026-12-2{number}"
        Sitting(host).tap("daily").finish(number)
    days = (sitting := Sitting(host)).app.context.store.days()
    filled(sitting).go("games").tap("select-all", "delete-selected")
    assert sitting.app.context.saves.bin.unstored
    assert (Sitting(host).app.context.store.days(), len(days)) == (days, count)

    assert len(sitting.tap_first("undelete").saved_moves()) == count
    assert (Sitting(host).app.context.store.days(), sitting.app.context.saves.bin.items()) == (
        days,
        {},
    )


def test_a_party_that_could_not_be_remembered_is_marked_as_unsaved():
    sitting = invited(host=filled(Sitting()).host)
    assert "Not saved" in sitting.text
    sitting.host.room = None
    assert "Not saved" not in sitting.go("home").text
