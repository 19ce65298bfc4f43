from snowday.app.places import Place
from tests.player import Sitting

DAY = 86_400


def deleted():
    sitting = Sitting(place=Place.addressed("snowflakes", "snow")).tap("roll", "tap-die 0")
    return sitting.table, sitting.from_menu("delete").host


def test_a_game_comes_back_as_it_was_for_30_days():
    table, host = deleted()
    assert Sitting(host).saved_moves() == []
    host.time += 29.9 * DAY
    assert "1 day left" in Sitting(host).text
    assert Sitting(host).tap_first("undelete").tap_first("go table").table == table


def test_after_30_days_nothing_is_left_of_it():
    table, host = deleted()
    host.time += 30.1 * DAY
    assert "Recently deleted" not in Sitting(host).text
    assert table.record.id not in str(host.items)


def test_deleting_in_two_tabs_and_undoing_in_both_gives_the_one_game():
    game = Sitting.at("mouse", ["roll 6"])
    one, two = Sitting(game.host), Sitting(game.host)
    one.tap_first("delete")
    assert "deleted already" in two.tap_first("delete").text
    for tab in (one, two):
        assert tab.tap_first("undelete").saved_moves() == [["roll 6"]]


def test_a_tab_at_the_table_of_a_deleted_game_is_told():
    table = Sitting.at("mouse", ["roll 6"], seed="s")
    Sitting(table.host).tap_first("delete")
    assert "deleted in another tab" in table.tap("roll").text
    assert table.saved_moves() == []


def test_deleting_under_one_flake_says_that_everyones_go():
    sitting = Sitting.at("snowflakes", players=3, options={"draft": False}, seed="s")
    gallery = sitting.finish(0).go("gallery").tap_first("look")
    assert "with everyone’s pictures" in gallery.text
    assert "Nothing here yet" in gallery.tap_first("delete").text
    assert len(gallery.tap_first("undelete").wait().starting_with("look")) == 3


def test_with_no_room_for_it_in_the_bin_no_30_days_are_promised():
    home = Sitting(Sitting.at("mouse", ["roll 6"]).host)
    home.host.room = 0
    assert "days" not in home.tap_first("delete").text
    assert "Only until you close the page" in home.text
