"""A snowflake a day: the calendar, runs of days, par, and the result that is shared."""

import json
import re

import pytest

from snowday.app.memory_host import MemoryHost
from snowday.app.places import Place
from snowday.core.jobs import finish
from snowday.table.daily import par
from tests.party import hung
from tests.player import Sitting
from tests.released.test_first_release import device
from tools.bench.main_button import santa


def on(host, date, zone=0):
    host.date, host.minutes_east = date, zone
    return Sitting(host)


def played(*days):
    """Each is a date, or a date and its time zone."""
    host = MemoryHost()
    for day in days:
        on(host, *([day] if isinstance(day, str) else day)).tap("daily").finish(0)
    return host


def calendar(host):
    return Sitting(host).tap_first("go calendar").wait()


def counts(host):
    """Days in a row, the longest run, and days played."""
    return [int(n) for n in re.findall(r"<dd>(\d+)", calendar(host).markup)]


def cell(sitting, date):
    return re.search(rf'<(\w+)[^>]* data-key="{date}".*?</\1>', sitting.markup)[0]


def test_each_day_played_shows_its_own_flake_and_stars():
    month = calendar(played("2026-12-01", "2026-12-24", "2026-12-25"))
    flakes = re.findall(r'<img src="([^"]*)"', month.markup)
    assert len(flakes) == len(set(flakes)) == month.markup.count('class="stars"') == 3
    assert re.search(r'"24 December, \d+ points, \d stars?"', cell(month, "2026-12-24"))
    assert "not played" in cell(month, "2026-12-23")
    assert "data-do" not in cell(month, "2026-12-26")
    assert month.markup.count("<i></i>", 0, month.markup.index('data-key="2026-12-01"')) == 1
    assert "turn 2027-01" not in month.actions()
    assert "November 2026" in month.tap("turn 2026-11").reloaded().text


def test_a_missed_day_is_played_late_is_marked_so_and_mends_the_run():
    host = played("2026-12-21", "2026-12-22", "2026-12-23", "2026-12-25")
    assert counts(host) == [1, 3, 4]
    late = calendar(host).tap("open-day 2026-12-24").play_at_random(0).wait()
    assert "played late" in late.text
    assert "(played late)" in late.copied("share")
    assert "played late" in cell(calendar(host), "2026-12-24")
    assert calendar(host).markup.count("played late") == 1
    assert counts(host) == [5, 5, 5]
    assert "5 days in a row" in Sitting(host).text
    assert "Longest run 5" in Sitting(host).go("stats").text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("days", "now", "expected"),
    [
        (["2026-12-30", "2026-12-31"], ["2027-01-01"], [2, 2, 2]),
        (["2026-12-30", "2026-12-31"], ["2027-01-02"], [0, 2, 2]),
        (["2028-02-28", "2028-02-29", "2028-03-01"], ["2028-03-01"], [3, 3, 3]),
        # Summer time begins, and ends.
        ([("2027-03-27", 0), ("2027-03-28", 60)], ("2027-03-29", 60), [2, 2, 2]),
        ([("2027-03-27", 0), ("2027-03-29", 60)], ("2027-03-29", 60), [1, 1, 2]),
        ([("2027-10-30", 60), ("2027-10-31", 0)], ("2027-10-31", 0), [2, 2, 2]),
        # From Los Angeles to Auckland a date is lost, and on the way back one comes again.
        ([("2026-12-23", -480), ("2026-12-24", -480)], ("2026-12-26", 780), [2, 2, 2]),
        ([("2026-12-24", -480), ("2026-12-26", 780)], ("2026-12-26", 780), [2, 2, 2]),
        (
            [("2026-12-25", 780), ("2026-12-26", 780), ("2026-12-25", -480)],
            ("2026-12-25", -480),
            [2, 2, 2],
        ),
    ],
)
def test_runs_outlast_months_summer_time_and_travel(days, now, expected):
    assert counts(on(played(*days), *now).host) == expected


def test_a_game_begun_before_midnight_counts_for_the_day_it_began():
    sitting = Sitting().tap("daily", "roll")
    sitting.host.date = "2026-12-26"
    sitting.app.follow_the_date()
    assert "The snowflake of 25 December" in sitting.text
    sitting.play_at_random(0)
    assert "late" not in cell(calendar(sitting.host), "2026-12-25")
    assert "not played" in cell(calendar(sitting.host), "2026-12-26")


def test_the_day_turns_on_a_page_that_is_left_open():
    host = played("2026-12-25")
    home, untouched = Sitting(host), Sitting().tap("daily")
    assert "snowflake Keep score" not in home.text
    for sitting in (home, untouched):
        sitting.host.date = "2026-12-26"
        sitting.app.follow_the_date()
    assert "snowflake Keep score" in home.text
    assert untouched.table.record.seed == "2026-12-26"


def test_the_first_releases_days_are_in_the_calendar():
    month = calendar(on(device(), "2026-12-25").host)
    for date, points in (("2026-12-23", 26), ("2026-12-24", 25)):
        assert f"{points} points" in cell(month, date)
        assert "<img" in cell(month, date)
    assert counts(month.host) == [2, 2, 2]


def test_a_backup_carries_the_calendar_also_of_games_that_were_deleted():
    host = played(("2026-12-22", -480), ("2026-12-24", 780), ("2026-12-25", 780))
    calendar(host).tap("open-day 2026-12-21").play_at_random(0)
    for date in ("2026-12-21", "2026-12-22"):
        calendar(host).tap(f"open-day {date}").from_menu("delete")
    new = Sitting().open_file(Sitting(host).backup()).wait().host
    assert counts(new) == counts(host) == [4, 4, 4]
    assert calendar(new).markup == calendar(host).markup
    assert "played late" in cell(calendar(new), "2026-12-21")


def test_par_is_what_santa_scores_with_each_roll_as_it_comes():
    sitting = Sitting().tap("daily")
    while not sitting.position.over:
        if sitting.position.awaits:
            sitting.tap("roll")
        else:
            sitting.app.run(lambda: sitting.app.screen.save.change(santa(sitting.table)))
    assert sitting.moves == list(finish(par.santas_game("2026-12-25")).moves)
    assert (
        f"Three stars! You made Santa’s par of {sitting.position.scores[0]}" in sitting.wait().text
    )
    assert 'alt="Santa’s snowflake"' in sitting.markup
    assert "average" not in sitting.text
    assert [par.stars(points, 40) for points in (0, 33, 34, 39, 40)] == [1, 1, 2, 2, 3]


def test_with_scores_hidden_there_are_no_stars():
    end = Sitting().tap("daily").play_at_random(0).wait().tap("toggle-scores")
    assert ('class="stars"' in end.markup, "Santa" in end.text) == (False, True)
    assert not re.search("★|points", end.copied("share") + calendar(end.host).markup)


def test_the_shared_result_shows_shape_and_stars_and_no_move():
    end = Sitting().tap("daily").play_at_random(0).wait()
    head, *shape, stars, link = end.copied("share").split("\n")
    assert head.startswith(f"Snowflake of 25 December 2026: {end.position.scores[0]} points")
    assert [len(row) for row in shape] == [5] * 5
    assert len(set("".join(shape))) > 1
    assert re.fullmatch(r"★[★☆]{2} Par is \d+\.", stars)
    assert not Sitting().open_link(link).starting_with("go replay")


@pytest.mark.parametrize("has_played", [True, False])
def test_a_friends_result_for_the_same_day_joins_a_wall(has_played):
    friend = Sitting.at("snowflakes", players=["Ben"], seed="2026-12-25").play_at_random(1)
    host = played("2026-12-25") if has_played else MemoryHost()
    Sitting(host).paste(friend.copied("share"))
    end = Sitting(host).tap("daily").play_at_random(0).wait()
    assert end.markup.count('class="entry') == 3
    assert sorted(hung(end.tap_first("go party").wait())) == ["Ben", "Penguin"]
    assert counts(host) == [1, 1, 1]


def test_a_seed_that_only_looks_like_a_date_harms_no_calendar():
    host = MemoryHost()
    host.items["preferences"] = json.dumps({"dailies": {"2026-13-45": 9, "7": 7, "9999-12-31": 1}})
    assert counts(host)[:2] == [0, 0]
    assert "December 2026" in Sitting(host, Place("calendar", month="2026-99")).text


@pytest.mark.parametrize(
    ("dice", "query"), [("fresh", "slot="), ("fixed", "seed="), ("daily", "daily=1")]
)
def test_an_embed_can_have_fixed_dice_or_each_days(dice, query):
    dialog = Sitting().tap("embed").type("choose-game", "snowflakes").tap(f"choose-dice {dice}")
    assert f"?game=snowflakes&amp;{query}" in dialog.copied()
    link = dialog.copied("way picture")
    seeds = {Sitting().paste(link).table.record.seed for _ in range(2)}
    assert len(seeds) == (2 if dice == "fresh" else 1)
    assert (seeds == {"2026-12-25"}) == (dice == "daily")
    assert "daily" not in dialog.type("choose-game", "mouse").copied()
