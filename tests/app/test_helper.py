"""On one's own, or with a helper: whose setting it is, and what it does to a result."""

import json
import re

import pytest

from snowday.app.places import Place
from snowday.core.jobs import finish
from snowday.core.words import figure
from snowday.games import GAMES
from snowday.store import links
from tests.app.test_garden import filled
from tests.party import finished, hung, invited, pasted, result_of
from tests.player import Sitting
from tests.tour import QUICK

COACHED = [id for id, game in GAMES.items() if game.rules.HAS_DECISIONS and game.has("bot")]


def helpers(sitting):
    return [seat.has_helper for seat in sitting.table.record.seats]


def with_the_main_button(sitting):
    while not sitting.position.over:
        sitting.tap(sitting.main_action)
    return sitting


def helped_go(name):
    go = invited().tap("have-a-go").type("type-name", name).tap("toggle-helper", "start")
    return with_the_main_button(go)


@pytest.mark.parametrize("game", COACHED)
def test_everyone_begins_on_their_own_and_the_main_button_decides_nothing(game):
    sitting = Sitting(place=Place.addressed(game, "own"))
    assert ("On my own" in sitting.text, helpers(sitting)) == (True, [False])
    while sitting.main_action:
        position = sitting.position
        if not position.awaits:
            assert len(finish(GAMES[game].bot.options(position))) == 1, sitting.moves
        sitting.tap(sitting.main_action)
    assert sitting.table.person_decides


@pytest.mark.parametrize("game", [game for game in COACHED if game != "flutter-by"])
def test_with_a_helper_the_main_button_plays_and_the_review_blames_none_of_it(game):
    options = {"target": int(QUICK[game])} if game in QUICK else {}
    end = with_the_main_button(Sitting.helped(game, (), 1 + (game in QUICK), options, "helped"))
    assert all(seat.had_helper for seat in end.table.record.seats)
    assert "ith a helper" in end.markup
    review = end.tap_first("go review").wait()
    assert "None at all" in review.text
    assert ("The helper’s way" in review.text) or game not in ("snowflakes", "farkle")


def test_a_parent_and_a_child_differ_and_each_keeps_their_setting():
    setup = Sitting().tap("go setup north-pole", "add", "toggle-helper 1")
    table = setup.type("type-name 0", "Mum").type("type-name 1", "Mia").tap("start", "roll")
    assert (helpers(table), table.main_action) == ([False, True], None)
    assert table.tap("tap-stop", "roll").main_action
    assert [seat.had_helper for seat in table.table.record.seats] == [False, True]

    later = Sitting(table.host).tap("go setup farkle").type("type-name 0", "mia")
    assert helpers(later.type("type-name 1", "Gran").tap("start")) == [True, False]
    assert helpers(Sitting(Sitting().open_file(later.backup()).wait().host).tap("daily")) == [True]


def test_the_first_lesson_points_the_helper_out_once():
    sitting = Sitting(place=Place.addressed("north-pole", "s"))
    assert "Tap the yellow button" in sitting.text  # first, for someone who has come by a link
    assert 'class="pointer" data-at="toggle-helper"' in sitting.tap("roll").markup
    assert helpers(sitting.tap("toggle-helper").reloaded()) == [True]
    assert (
        "Want a helper?" not in sitting.tap("toggle-helper").go("table", "farkle").tap("roll").text
    )
    assert "helper" not in Sitting(place=Place.addressed("mouse", "")).tap("roll").text


def test_a_look_at_the_helpers_choice_marks_the_result_but_a_change_of_mind_does_not():
    sitting = Sitting.at("north-pole", seed="s").tap("toggle-helper", "toggle-helper", "roll")
    assert not sitting.table.record.seats[0].had_helper
    sitting.tap("toggle-helper", "toggle-helper")
    assert sitting.reloaded().table.record.seats[0].had_helper


def test_a_link_carries_the_mark_and_never_the_setting():
    sent = links.read(Sitting.helped("north-pole", players=2, seed="s").tap("roll").link())
    assert [seat.keys() & {"has_helper", "had_helper"} for seat in sent["app"]["seats"]] == [
        {"had_helper"},
        set(),
    ]
    sent["app"]["seats"][0]["has_helper"] = True
    assert helpers(Sitting().open_file(json.dumps(sent).encode())) == [False, False]


def test_a_best_with_a_helper_stands_beside_one_without():
    own = Sitting.at("snowflakes", seed="a").finish(0)
    helped = with_the_main_button(Sitting.helped("snowflakes", seed="b", host=own.host))
    mine, its = (sitting.position.scores[0] for sitting in (own, helped))
    assert mine < its
    bests = re.findall(
        r"Snowflakes : (\S+) points .*? sections( with a helper)?", helped.go("stats").text
    )
    assert bests == [(figure(mine), ""), (figure(its), " with a helper")]


def test_a_wall_gives_places_among_those_who_played_alike():
    goes = [helped_go("Mia"), finished("Ana"), helped_go("Leo"), finished("Ben")]
    wall = pasted(invited(), " ".join(map(result_of, goes)))
    assert {*hung(wall)[:2]} == {"Ana", "Ben"}
    assert re.findall(r'class="medal">(\d)', wall.markup) == ["1", "2", "1", "1"]
    assert wall.markup.count('class="rostrum"') == 2
    assert "with a helper" in goes[0].copied("share")


def test_a_dare_has_no_winner_if_only_one_had_a_helper():
    dare = with_the_main_button(Sitting.helped("snowflakes", (), ["Mia"], seed="d")).copied("dare")
    end = Sitting().paste(dare).tap("same-dice", "start").finish(0).wait()
    assert ("side by side" in end.text, "winner" in end.markup) == (True, False)


def test_a_days_stars_keep_their_helper_even_once_the_game_is_gone():
    day = with_the_main_button(Sitting().tap("daily", "toggle-helper")).wait()
    assert re.search(r'aria-label="\d stars?, with a helper"', day.markup)
    day.from_menu("delete")
    elsewhere = Sitting().open_file(day.backup()).wait()
    assert re.search(r'aria-label="\d stars?, with a helper"', elsewhere.go("calendar").markup)


def test_the_garden_keeps_a_win_with_a_helper_apart():
    sitting = filled(Sitting().go("garden").tap("try 0"))
    assert re.search(r'class="won-with">.*aria-label="\d stars?"', sitting.markup)
    filled(sitting.go("garden").tap("try 0", "toggle-helper"))
    bed = re.search(r'<button class="entry won.*?</button>', sitting.go("garden").markup)[0]
    assert re.findall(r'aria-label="\d stars?([^"]*)"', bed) == ["", ", with a helper"]


@pytest.mark.parametrize("game", GAMES)
def test_the_menu_has_eight_buttons_at_most_and_delete_is_not_among_them(game):
    sitting = Sitting.at(game, options={"target": 50} if game in QUICK else {}, seed="s").tap(
        "roll"
    )
    for _ in range(2):
        assert sitting.tap("menu").markup.count("<button") <= 8
        assert not sitting.starting_with("delete")
        assert sitting.tap("more").starting_with("delete")
        sitting.tap("close").finish(0)
    assert "Beat my score" in sitting.text
    for keep in sitting.starting_with("keep-picture")[:1]:
        assert not sitting.tap(keep).starting_with("delete")
