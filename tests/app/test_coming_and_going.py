"""Head starts, and players who join or leave."""

import json

import pytest

import snowday
from snowday.core.dice import seeded
from snowday.draw.markup import plain
from tests.player import Sitting, json_of

NAMES = ["Ana", "Ben", "Cy"]
TURNS = ["roll 6 5 4", "stop", "roll 1 2 3", "stop"]


def join(sitting, name, total, after=None):
    sitting.tap("menu", "seats", "come").type("type-name", name).type("type-total", str(total))
    if after is not None:
        sitting.type("play-after", str(after))
    return sitting.tap("arrive", "close")


def leave(sitting, seat):
    return sitting.tap("menu", "seats", f"leave {seat}", "close")


def test_a_head_start_is_remembered_and_follows_its_player_into_a_rematch():
    sitting = Sitting().go("setup", "north-pole").tap("add", "add", "set target 1")
    sitting.tap("fold-head-starts").type("type-head-start fox", "50").tap("start")
    assert "“Head start of Fox” must be a whole number from 0 to 49." in plain(sitting.page.notice)
    sitting = sitting.type("type-head-start fox", "45").reloaded().tap("start")
    assert sitting.position.scores == (0, 45, 0)
    sitting.play_at_random(0).tap("rematch")
    assert (sitting.names[0], sitting.position.scores) == ("Fox", (45, 0, 0))
    assert "Head start" not in sitting.go("setup", "mouse").text


@pytest.mark.parametrize("place", range(3))
def test_the_others_keep_their_totals_order_and_turn(place):
    sitting = join(Sitting.at("north-pole", TURNS, NAMES), "Dee", 20, place)
    expected = [("Ana", 15), ("Ben", 6), ("Cy", 0)]
    expected.insert(place + 1, ("Dee", 20))
    assert [*zip(sitting.names, sitting.position.scores, strict=True)] == expected
    assert sitting.names[sitting.position.seat] == "Cy"
    assert snowday.replay(json_of(sitting.table)) == sitting.reloaded().position
    assert len({(p.character, p.colour) for p in sitting.table.players}) == 4

    sitting = leave(Sitting.at("north-pole", TURNS, NAMES), place)
    assert sitting.names == NAMES[:place] + NAMES[place + 1 :]
    assert sitting.names[sitting.position.seat] == ("Ana" if place == 2 else "Cy")


def test_it_is_one_game_on_the_pad_in_the_lists_and_in_stats():
    sitting = join(leave(Sitting.at("north-pole", TURNS, NAMES, {"target": 25}), 1), "Dee", 20)
    sitting.roll(1, 1, 2).tap("tap-stop").roll(6, 6, 6).roll(1, 1, 2).tap("tap-stop")
    key = sitting.roll(1, 1, 2).tap("tap-stop").key
    assert (
        "Ana Ben Cy Dee 1 15 6 Ben left with 6. Dee joined with 20. 1 4 18 2 4 4 Total 19 6 8 38"
    ) in sitting.tap("show-pad").text
    assert len(sitting.saved_moves()) == 1
    assert "Wins Games Dee 1 1 Ana 0 1 Cy 0 1 Ben 0 1" in sitting.go("stats").text
    assert "points in" not in sitting.text  # no best
    assert "Ben" in sitting.go("review", "north-pole", key).text
    assert "Ben" in sitting.go("replay", "north-pole", key).type("scrub", "2").text
    sitting.go("table", "north-pole", key).tap("rematch")
    assert (sitting.names, sitting.position.scores) == (["Cy", "Dee", "Ana"], (0, 0, 0))


@pytest.mark.parametrize("is_typed", [False, True])
def test_someone_comes_back_to_their_own_column_and_total(is_typed):
    sitting = leave(Sitting.at("north-pole", TURNS, NAMES), 0).tap("menu", "seats", "come")
    sitting.type("type-name", "ana ") if is_typed else sitting.tap("pick 0")
    sitting.tap("arrive", "close", "show-pad")
    assert "Score pad Ana Ben Cy 1" in sitting.text
    assert "Total 15 6 0" in sitting.text


@pytest.mark.parametrize(
    ("game", "moves", "options", "why"),
    [
        ("north-pole", TURNS[:1], {}, "Finish this turn"),
        ("north-pole", TURNS, {"target": 15}, "in the last round"),
        ("farkle", ["roll 3"], {}, "who starts"),
        ("mouse", [], {}, "Who plays"),
    ],
)
def test_only_between_turns_and_until_the_last_round(game, moves, options, why):
    sitting = Sitting.at(game, moves, 3, options).tap("menu", "seats")
    assert why in sitting.text
    assert not sitting.starting_with(("come", "leave"))


def test_a_wrong_total_is_named_and_changes_nothing():
    sitting = Sitting.at("north-pole", TURNS, NAMES).tap("menu", "seats", "come")
    sitting.type("type-total", "100").tap("arrive")
    assert "“Starting total” must be a whole number from 0 to 99." in sitting.text
    assert sitting.names == NAMES


def test_the_dice_go_on_from_the_same_seed():
    sitting = leave(Sitting.at("north-pole", (), NAMES, seed="s").tap("roll", "tap-stop"), 2)
    assert sitting.tap("roll").moves == ["roll {} {} {}".format(*seeded("s", 1, 3, 6))]


def test_undo_and_redo_go_through_a_change():
    sitting = join(Sitting.at("north-pole", TURNS, NAMES), "Dee", 20).roll(6, 6, 6)
    sitting.tap("show-pad", "open-turn 2").roll(3, 3, 3).tap("tap-stop")
    assert sitting.names == NAMES
    sitting = sitting.reloaded().tap("redo")
    assert (sitting.names[3], sitting.position.scores) == ("Dee", (15, 9, 18, 20))
    assert leave(sitting, 0).tap("undo").position.scores == (15, 9, 18, 20)


def test_links_and_backups_from_before_a_change_are_the_same_game():
    mine = Sitting.at("north-pole", TURNS, NAMES)
    key, early, backup = mine.key, mine.link(), mine.backup()
    theirs = Sitting().open_link(early)
    late = join(mine.go("table", "north-pole", key), "Dee", 20).link()
    assert theirs.open_link(late).names == [*NAMES, "Dee"]
    assert mine.open_link(early).names == [*NAMES, "Dee"]
    assert len(mine.open_file(backup).wait().saved_moves()) == len(theirs.saved_moves()) == 1


@pytest.mark.parametrize(
    "flaw", [{"place": 9}, {"place": 0}, {"moves": ["stop"]}, {"players": 7}, {"players": ["A"]}]
)
def test_earlier_legs_that_do_not_fit_are_refused(flaw):
    record = json_of(leave(Sitting.at("north-pole", TURNS, NAMES), 1).table)
    record["app"]["earlier"][0] |= flaw
    assert "That file cannot be opened." in Sitting().open_file(json.dumps(record).encode()).text


def test_a_season_has_a_table_for_each_circle_and_year():
    host = Sitting().host
    for names in (["Ana", "Ben"], ["Ben", "Ana"], ["Ben", "Cy"], ["Eli", "Flo"], ["Gus"]):
        moves = TURNS[: 2 * len(names)]
        sitting = Sitting.at("north-pole", moves, names, {"target": 15}, host=host)
    text = sitting.go("stats").text
    assert "Games Eli 1 1 Flo 0 1 Going" in text
    assert "Games Ben 2 3 Ana 1 2 Cy 0 1 Players" in text
    host.time += 366 * 86_400
    sitting = Sitting.at("north-pole", TURNS, ["Cy", "Ana"], {"target": 15}, host=host)
    assert "Games Cy 1 1 Ana 0 1 Players" in sitting.go("stats").text
    assert "Games Ben 2 3" in sitting.tap_first("show-year").text


def test_a_game_that_someone_finishes_alone_is_in_no_season():
    sitting = leave(leave(Sitting.at("north-pole", TURNS, NAMES, {"target": 30}), 1), 1)
    text = sitting.roll(6, 6, 6).go("stats").text
    assert ("Ana 1 game" in text, "season" in text) == (True, False)


def test_stats_open_on_this_year_though_the_clock_was_once_wrong():
    host = Sitting().host
    for years in (*range(9, 15), 0):
        host.time = 1_798_200_000 + years * 365 * 86_400
        sitting = Sitting.at("north-pole", TURNS, NAMES[:2], {"target": 15}, host=host)
    assert "The 2026 season" in sitting.go("stats").text


def test_a_change_says_first_that_redo_would_lose_its_turns():
    sitting = Sitting.at("north-pole", TURNS, NAMES).tap("show-pad", "open-turn 0")
    assert "can no longer put back 2 turns" in sitting.tap("menu", "seats").text


def test_a_seat_that_is_taken_over_after_a_change_stays_so_and_earns_no_earlier_moves():
    sitting = Sitting().go("setup", "north-pole")
    sitting.tap("add gentle", "real-dice", "set target 1", "start")
    for _ in range(2):
        sitting.roll(1, 2, 3).tap("tap-stop").roll(6, 6, 6).wait()
    join(sitting, "Dee", 0).tap("menu", "seats", "give 1").type("type-name", "Gran")
    sitting.tap("sit-down", "close").roll(1, 2, 3).tap("tap-stop")
    players = sitting.table.players
    assert sitting.tap("show-pad", "open-turn 0").tap("redo").table.players == players
    sitting.roll(6, 6, 6).roll(1, 2, 3).tap("tap-stop").roll(1, 2, 3).tap("tap-stop")
    assert sitting.position.winners == (1,)
    assert "Gran" not in sitting.go("stats").text


def test_a_leaver_who_comes_by_link_joins_their_namesake():
    here = Sitting.at("north-pole", TURNS + TURNS[:2], NAMES, {"target": 15})
    here.open_link(leave(Sitting.at("north-pole", TURNS, NAMES, {"target": 25}), 1).link())
    here.play_at_random(0)
    assert len(here.go("stats").starting_with("mend")) == 3


def test_a_head_start_stays_with_someone_who_swaps_characters():
    sitting = Sitting().go("setup", "north-pole").tap("add", "fold-head-starts")
    sitting.type("type-head-start fox", "40").tap("dress 1", "wear-character penguin", "close")
    assert sitting.tap("start").position.scores == (0, 40)


def test_undoing_a_leaving_keeps_the_points_that_are_being_tapped_in():
    sitting = Sitting.at("farkle", (), NAMES, {"pad": True}).score(550, 600)
    leave(sitting.tap("tap-digit 7", "tap-digit 5", "tap-digit 0"), 0).tap("undo")
    assert (sitting.names, sitting.tap("tap-bank").position.scores) == (NAMES, (550, 600, 750))
