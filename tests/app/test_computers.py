import re

import pytest

from snowday.app.places import Place
from snowday.core.jobs import finish
from snowday.games import GAMES
from snowday.table.analysis import Analysis
from tests.player import Sitting


@pytest.mark.slow
@pytest.mark.parametrize("game", [id for id, game in GAMES.items() if game.has("bot")])
def test_computers_play_every_game_to_its_end_and_it_can_be_reviewed(game):
    options = {"farkle": {"target": 1500}, "flutter-by": {"level": 6, "card": "Holly Blue"}}.get(
        game, {}
    )
    options |= {"snowflakes": {"admire": True}, "three-or-more": {"target": 20}}.get(game, {})
    sitting = Sitting.at(game, players=3, options=options, seed=game).seat(
        "gentle", "sensible", "santa"
    )
    assert sitting.wait().position.over
    assert bool(sitting.starting_with("go review")) == (game != "mouse")
    if game != "mouse":
        review = sitting.tap_first("go review").wait()
        assert 'class="chart"' in review.markup
        assert ("Given away" in review.text, "are exact" in review.text) == (True, False)


def test_a_seat_goes_to_the_computer_and_back_in_mid_game():
    sitting = Sitting.at("north-pole", players=2, seed="swap").tap("roll", "tap-stop")
    sitting.seat("", "santa")
    assert not {"roll", "hint"} & set(sitting.actions())
    sitting.app.act("roll")  # as a tap that was already on its way would
    assert len(sitting.moves) == 2
    assert sitting.wait().position.seat == 0
    assert "undo" not in sitting.actions()
    sitting.reloaded().seat("", "")
    assert sitting.reloaded().tap("roll", "tap-stop").wait().position.seat == 1


def test_the_computer_shows_its_move_first_and_can_go_faster():
    sitting = Sitting.at("north-pole", ["roll 1 1 6"], seed="s").seat("santa")
    while "Keep" not in sitting.text:
        sitting.wait(most_ticks=1)
    assert "Santa : Keep and roll 2" in sitting.text
    slow = sitting.app.pause()
    assert sitting.tap("toggle faster").app.pause() < slow / 2


def test_with_real_dice_people_roll_for_the_computer():
    sitting = Sitting.at("north-pole").seat("santa").wait().roll(1, 1, 6).wait()
    assert sitting.moves == ["roll 1 1 6", "keep 6"]


def test_set_up_adds_a_computer():
    table = Sitting().tap("go setup farkle", "add gentle", "skill 1 santa", "start").table
    assert [(p.name, p.computer) for p in table.players] == [("Penguin", ""), ("Santa", "santa")]


def test_a_hint_gives_its_reason_and_marks_the_best():
    sitting = Sitting.at("farkle", ["roll 1 1 1 1 2 3"], options={"opening": 0, "target": 2000})
    assert "bank 1,000. A bad roll loses it all." in sitting.tap("hint").wait().text
    sitting.tap("take-hint").roll(6, 6, 6, 6, 3, 4).tap("tap-die 2", "tap-die 5", "tap-stop")
    stats = Sitting(sitting.host).tap("go stats").wait()
    assert "Player 0 1 game Farkle, to 2,000 : 2,000 points in 2 turns with hints" in stats.text


def test_luck_and_skill_add_up_to_the_result():
    table = Sitting.at("run-for-it", players=2, seed="sum").play_at_random(0).table
    analysis = finish(Analysis(table, table.game.bot).fill())
    (start, _), (end, _) = analysis.outlooks[0], analysis.outlooks[-1]
    first, second = (
        luck - lost for luck, lost in zip(analysis.luck, analysis.given_away, strict=True)
    )
    assert start + first - second == pytest.approx(end, abs=1e-3)


def test_the_costliest_decisions_are_shown_on_the_sheet():
    review = Sitting.at("snowflakes", seed="slips").play_at_random(0).tap_first("go review").wait()
    assert review.starting_with("show-better") == [f"show-better {n}" for n in range(3)]
    better = review.tap("show-better 0").markup
    assert review.tap("show-played 0").markup != better
    assert "estimates" in review.tap("show-report").text


def test_the_dice_of_people_and_computers_are_counted_apart():
    sitting = Sitting.at("mouse", players=2, seed="fair").tap("roll", "roll")
    sitting.seat("", "gentle").tap("roll", "tap-done").wait()
    stats = Sitting(sitting.host, Place("stats")).wait()
    assert "People: 3 dice" in stats.text
    assert "Computer players: 1 d" in stats.text


def test_a_teams_luck_and_slips_add_up_to_its_fate():
    table = (
        Sitting.at("flutter-by", players=2, options={"level": 5}, seed="team")
        .play_at_random(0)
        .table
    )
    analysis = finish(Analysis(table, table.game.bot).fill())
    start, end = analysis.outlooks[0][0], analysis.outlooks[-1][0]
    assert start + sum(analysis.luck) - sum(analysis.given_away) == pytest.approx(end)


def test_a_hinted_snowflake_says_so_when_it_is_shared():
    sitting = Sitting().tap("daily", "roll", "hint").wait().tap("take-hint").play_at_random(0)
    assert sitting.tap("share").text.count(", with hints") == 2


def test_a_long_review_shows_its_progress_and_can_be_left(monkeypatch):
    monkeypatch.setattr("snowday.app.work.perf_counter", iter(range(10**9)).__next__)
    monkeypatch.setattr("snowday.app.work._SLICE", 5)
    review = (
        Sitting.at("north-pole", players=8, seed="long").play_at_random(0).tap_first("go review")
    )
    done = [int(re.search(r"(\d+) of", review.wait(most_ticks=10).text)[1]) for _ in range(2)]
    assert done[0] < done[1]
    assert (review.tap_first("go table").app.pause(), "Play again" in review.text) == (None, True)
