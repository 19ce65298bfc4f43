"""A result goes to whoever earned it."""

import re
from functools import cache
from itertools import count

import pytest

from snowday.app.places import Place, ScreenName
from tests.party import dared
from tests.player import Sitting
from tools.bench import strength

TODAY = "2026-12-25"
HOLLY = {"card": "Holly Blue", "level": 1}


@cache
def a_won_butterfly():
    """Its moves and options."""
    tables = (strength.play("flutter-by", HOLLY, ["santa"], seed)[0] for seed in count())
    table = next(table for table in tables if table.position.winners)
    return table.moves, table.record.options


def take_hints(sitting):
    while not sitting.wait().position.over:
        sitting.tap("roll") if sitting.position.awaits else sitting.tap("hint").wait().tap(
            "take-hint"
        )
    return sitting


def levels_won(sitting):
    return Sitting(sitting.host).tap("go setup flutter-by").text.count("Won")


def stats(sitting):
    return Sitting(sitting.host).go("stats").text


def badge(sitting):
    found = re.search(r"Today’s snowflake (\d+) points", Sitting(sitting.host).text)
    return found and int(found[1])


def test_losing_to_santa_wins_no_level():
    for seed in "abcdef":
        sitting = Sitting(place=Place(ScreenName.SETUP, "flutter-by", seed))
        sitting.tap("add gentle", "skill 1 santa", "start").finish(0)
        assert levels_won(sitting) == (0 in sitting.position.winners)
        if sitting.position.winners == (1,):
            return
    pytest.fail("Santa never won")


def test_a_win_that_is_undone_wins_no_level_and_one_that_is_deleted_stays_won():
    moves, options = a_won_butterfly()
    sitting = Sitting.at("flutter-by", moves, options=options)
    assert levels_won(sitting) == 1
    assert levels_won(sitting.tap("undo")) == 0
    take_hints(sitting).from_menu("delete")
    assert levels_won(sitting) == levels_won(sitting.tap_first("delete-for-good")) == 1


def test_a_level_that_a_relative_won_by_link_is_not_won_here():
    moves, options = a_won_butterfly()
    nearly = Sitting.at("flutter-by", moves[:-1], options=options).link()
    here = take_hints(Sitting().open_link(nearly))
    assert (here.position.winners, levels_won(here)) == ((0,), 0)


def test_a_person_plays_todays_snowflake_whoever_has_the_first_chair():
    setup = Sitting().tap("go setup mouse", "add", "dress 0", "be santa", "close")
    daily = setup.type("type-name 1", "Nora").tap("go home", "daily")
    assert [(p.name, p.computer) for p in daily.table.players] == [("Nora", "")]
    assert Sitting(setup.host, Place.addressed("farkle", "")).names == ["Nora"]


def test_a_seat_handed_to_santa_is_its_persons_again_in_the_rematch():
    sitting = Sitting.at("north-pole", players=["Ana"], options={"target": 40}, seed="s")
    assert sitting.tap("roll").seat("santa").wait().position.winners == (0,)
    assert "Ana" not in stats(sitting)
    assert "roll" in sitting.tap("rematch").wait().actions()
    assert sitting.moves == []


def test_a_few_moves_by_a_stand_in_count_as_help():
    sitting = Sitting.at("north-pole", ["roll 6 6 5", "stop"] * 5, ["Ana"], seed="s")
    assert "Ana 1 game" in stats(sitting.seat("santa").wait())
    assert "with hints" in stats(sitting)


def test_whoever_takes_over_from_elf_plays_for_themselves():
    setup = Sitting().tap("go setup mouse", "add gentle", "skill 1 sensible", "remove 0")
    sitting = setup.tap("start").wait(most_ticks=1).tap("menu", "seats", "give 0")
    assert "Who takes over from Elf ?" in sitting.text
    sitting.type("type-name", "Nora").tap("sit-down", "close").finish(0)
    assert ("Nora 1 game" in stats(sitting), "Elf" in stats(sitting)) == (True, False)
    assert ("with hints" in stats(sitting), "begun by a computer" in stats(sitting)) == (
        False,
        True,
    )
    assert sitting.tap("rematch").names == ["Nora"]


def test_the_review_keeps_a_stand_ins_moves_apart():
    sitting = Sitting.at("run-for-it", players=["Ana", "Ben"], seed="review").tap("roll")
    sitting.tap("hint").wait().tap("take-hint").seat("gentle")
    review = take_hints(sitting).tap_first("go review").wait()
    assert re.search(r"Ana \S+ 0\.0% Their stand-in −[\d.]+% Ben", review.text)
    assert "None at all" in review.text


def test_todays_snowflake_is_my_own_first_try():
    pair = Sitting(place=Place.addressed("snowflakes", TODAY)).tap("invite", "start", "roll")
    friends = Sitting().tap("daily", "roll").link()
    Sitting(pair.host).open_link(friends)

    mine = Sitting(pair.host).tap("daily")
    assert (mine.moves, len(mine.names), "Today’s snowflake" in mine.text) == ([], 1, True)
    points, key = mine.finish(0).position.scores[0], mine.key
    assert "Today’s snowflake, 25 December, again" in mine.tap("menu", "more", "retry", "roll").text
    assert (Sitting(pair.host).tap("daily").key, badge(pair)) == (key, points)
    assert "Today" not in pair.reloaded().text


def test_a_day_has_one_result_after_finish_undo_and_a_better_finish():
    daily = Sitting().tap("daily")
    for _ in daily.taps_at_random(0):
        if "tap-sketch" in daily.actions():
            break
    worse = daily.tap("tap-sketch", "tap-finish", "tap-finish").position.scores[0]
    assert (badge(daily), badge(daily.tap("undo"))) == (worse, None)
    better = daily.tap("tap-symbol 3 3", "tap-finish", "tap-finish").position.scores[0]
    assert badge(daily) == better > worse
    assert f"best first try so far is {better}." in daily.tap("share").text


def test_deleting_a_day_keeps_its_result_and_gives_no_second_first_try():
    daily = Sitting().tap("daily").finish(0)
    points = badge(daily)
    again = daily.from_menu("delete").tap("daily", "roll")
    assert Sitting(daily.host).tap("daily").key == again.key
    again.finish(4).host.time += 31 * 86_400
    assert badge(again) == points != again.position.scores[0]


def test_of_two_games_as_quick_the_higher_score_is_the_best():
    full, short = ["roll 1 2 3 4 5 6", "stop"], ["roll 2 3 4 5 6 6", "stop"]
    first = Sitting.at("run-for-it", full * 2, options={"target": 50})
    Sitting.at("run-for-it", full + short, options={"target": 50}, host=first.host)
    assert "60 points in 2 turns" in stats(first)


def test_a_friends_dice_are_played_under_my_own_name():
    theirs = Sitting.at("flutter-by", players=["Ben"], options={"level": 2}, seed="dare")
    theirs.finish(0)
    assert Sitting().open_link(theirs.link()).tap("same-dice").names == ["Penguin"]
    newcomer = dared(theirs.copied("dare"))
    assert newcomer.names == [newcomer.table.players[0].character.capitalize()]


def test_print_shows_the_flake_that_was_open_in_its_colour():
    sitting = Sitting.at("snowflakes", players=["Ana", "Ben"], options={"draft": False}, seed="s")
    gallery = sitting.finish(0).go("gallery")
    paper = gallery.tap(gallery.starting_with("look")[1], "colourway gold").tap_first("go paper")
    assert ("grown by Ben" in paper.text, "sky-gold" in paper.markup) == (True, True)
    assert paper.reloaded().markup == paper.markup


def test_hidden_scores_are_hidden_everywhere():
    daily = Sitting().tap("daily").finish(0)
    points, key = f"{daily.position.scores[0]} points", daily.key
    assert "go review" not in daily.tap("toggle-scores").markup
    assert points not in daily.tap("share").text
    assert "Score" not in daily.go("replay", "snowflakes", key).text
    assert "Worth" not in daily.type("scrub", str(len(daily.table.decision_starts()) - 2)).text
    assert (points in stats(daily), badge(daily)) == (False, None)
    assert "Today’s snowflake done" in daily.go("home").text


def test_two_friends_who_take_one_dare_have_a_game_each():
    mine = Sitting.at("flutter-by", options={"level": 2}, seed="dare").finish(0)
    dare = mine.copied("dare")
    ben, cy = dared(dare).finish(0), dared(dare).tap("roll")
    assert "Finish a game" in stats(cy.open_link(ben.link()))
    assert len(cy.go("home").paste(dare).wait().tap_first("go table").moves) == 1


def test_todays_snowflake_open_in_two_tabs_is_one_try():
    one = Sitting().tap("daily")
    two = Sitting(one.host).tap("daily")
    one.tap("roll")
    assert (two.tap("roll").key, len(two.saved_moves())) == (one.key, 1)


def test_robin_gets_no_win_that_santa_played_for():
    sitting = Sitting().tap("go setup mouse", "add gentle", "remove 0", "start")
    sitting.seat("santa").wait(most_ticks=3).seat("gentle").wait()
    assert (sitting.position.winners, "Robin" in stats(sitting)) == ((0,), False)


def test_a_game_alone_is_no_win():
    alone = Sitting.at("north-pole", ["roll 6 6 6", "stop"], ["Ana"], {"target": 9})
    assert "win" not in stats(alone)
    moves = ["roll 6 6 6", "stop", "roll 1 1 2", "stop"]
    Sitting.at("north-pole", moves, ["Ana", "Ben"], {"target": 9}, host=alone.host)
    assert "Ana 2 games, 1 win" in stats(alone)


@pytest.mark.parametrize("is_for_good", [False, True])
def test_a_day_that_was_begun_and_deleted_counts_once_it_is_played_to_its_end(is_for_good):
    home = Sitting().tap("daily", "roll").from_menu("delete")
    if is_for_good:
        home.tap_first("delete-for-good")
    key = home.tap("daily", "roll").key
    again = Sitting(home.host).tap("daily").finish(0)
    assert (again.key, badge(again)) == (key, again.position.scores[0])
    assert "Day in a row 1" in stats(again)
    assert "<img" in Sitting(again.host).go("calendar").markup
    assert "not my first try" in again.copied("share")
