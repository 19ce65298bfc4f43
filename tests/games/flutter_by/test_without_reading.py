"""A child follows what is lit, and the hand that points."""

import re
from itertools import islice
from random import Random

import pytest

from snowday.core.jobs import finish
from snowday.draw.markup import plain
from snowday.games.flutter_by.bot import BOT
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.view import VIEW
from snowday.games.view import Sound
from tests.games.flutter_by.test_view import FINISHED, before_the_last_move, holly, square
from tests.player import Sitting
from tools.bench import strength

TABLES = [(1, 1), (2, 1), (3, 2), (4, 3), (5, 2), (6, 1), (6, 3)]
_LIT = re.compile(r'class="(?:square free|die-button[^"]* (?:asked|value))[^>]* data-do="([^"]*)"')


def table_at(level, players, seed, **more):
    options = {"card": "Holly Blue", "level": level}
    return Sitting.helped(
        "flutter-by", (), ["Ana", "Ben", "Cy"][:players], options, str(seed), **more
    )


def scene_of(sitting):
    return sitting.table.view.scene(sitting.table.moment(), sitting.table.hand.choice)


def obvious_taps(sitting):
    if button := sitting.starting_with("ready") or [sitting.main_action] * bool(
        sitting.main_action
    ):
        return button
    lit = _LIT.findall(sitting.markup)
    return [tap for tap in lit if not tap.startswith("tap-square")] or lit


def count_words(words):
    return len(re.findall(r"[\w’]+", plain(words)))


@pytest.mark.slow
@pytest.mark.parametrize(("level", "players"), TABLES)
def test_the_obvious_taps_end_the_game_and_waste_no_petal(level, players):
    for seed in range(2):
        sitting, chance = table_at(level, players, seed), Random(seed)
        for _ in range(1000):
            if sitting.position.over:
                break
            dice = sitting.starting_with("tap-die")
            is_idle = dice and not sitting.main_action and chance.random() < 0.2
            unused = re.findall(
                r'class="die-button(?![^"]*used)[^>]*"(tap-die \d)"', sitting.markup
            )
            is_idle = is_idle and sitting.table.hand.choice is None
            sitting.tap(chance.choice(unused if is_idle else obvious_taps(sitting)))
        assert sitting.position.over
        table = sitting.table
        for before, move, after in zip(table.history, table.moves, table.history[1:], strict=False):
            if "petal" in move and after.finishers == before.finishers:
                assert move.count("petal") == Draft.start(before.situation).fewest_petals


@pytest.mark.slow
@pytest.mark.parametrize(("level", "players"), TABLES)
def test_every_prompt_and_lesson_is_short_and_the_hand_points_at_a_good_tap(level, players):
    for seed in range(2):
        sitting = table_at(level, players, seed)
        for _ in islice(sitting.taps_at_random(seed), 400):
            scene = scene_of(sitting)
            assert count_words(scene.prompt) <= 10, scene.prompt
            for lesson in scene.lessons:
                assert count_words(lesson.line) <= 10, lesson
                assert lesson.idea != "passing" or sitting.position.situation.passing
                good_taps = [*_LIT.findall(sitting.markup), sitting.main_action]
                assert (lesson.at or sitting.main_action or "?") in good_taps


def test_following_the_hand_teaches_every_idea():
    host = None
    for level, players, seed in ((1, 1, 0), (6, 2, 0), (6, 2, 1), (6, 2, 2)):
        sitting = table_at(level, players, seed, taught=True, host=host)
        host = sitting.host
        if level == 1:
            assert "Start anywhere" in sitting.tap("roll").text
        while not sitting.position.over:
            hand = re.search(r'class="pointer" data-at="([^"]+)"', sitting.markup)
            sitting.tap(hand[1] if hand else obvious_taps(sitting)[0])
    assert sitting.app.context.preferences.lesson_progress["flutter-by"].learnt >= {
        *("start", "which-die", "beside-first", "anywhere", "confirm", "beside-marked", "twins"),
        *("wild", "petal", "stuck", "wilting", "passing", "taking", "flight", "teamwork", "tokens"),
    }


def test_each_player_sees_a_flight_until_they_roll():
    table = strength.play("flutter-by", {"card": "Holly Blue", "level": 4}, ["santa"] * 3, 1)[0]
    for moves, journeys in ((6, "Ana Ben Cy"), (8, "Ben Cy Ana"), (10, "Cy Ana Ben")):
        sitting = Sitting.helped(
            "flutter-by", table.moves[:moves], ["Ana", "Ben", "Cy"], table.record.options
        )
        assert "ready" not in sitting.actions()  # no card lies over it
        sitting = sitting.roll(1, 2).reloaded()
        giver, name, heir = journeys.split()
        label = f"{name} gets the butterfly of {giver}, and sends the old one to {heir}."
        assert label in sitting.markup
        assert f"{giver}’s butterfly has flown to {name}." in plain(scene_of(sitting).recap)
        assert label not in sitting.roll(3).markup


def test_colour_spreads_from_each_mark_and_a_finished_butterfly_has_no_squares():
    def blots(sitting):
        clip = re.search('<clipPath id="board">.*?</clipPath>', sitting.markup)[0]
        return clip.count("M") + clip.count("<circle")

    sitting = holly("roll 2 2 2")
    assert [blots(sitting), *(blots(sitting.tap(square(at))) for at in ("a1", "a2"))] == [0, 1, 2]
    won = next(
        case
        for case in FINISHED
        if case["expect"]["winners"] == [0] and len(case["record"]["players"]) == 1
    )
    sitting = before_the_last_move(won, won["record"]["moves"][-1])
    assert ("flier flying" in sitting.markup, sitting.starting_with("tap-square")) == (True, [])


def test_alone_the_dice_stay_with_their_fates_until_the_next_roll():
    sitting = table_at(1, 1, 0).tap("roll")
    rolled = sitting.position.dice
    while not sitting.position.awaits:
        sitting.tap(obvious_taps(sitting)[0])
    hand = re.search('<div class="hand">.*?</div>', sitting.markup)[0]
    assert hand.count('class="signed') == len(rolled)
    assert "last-turn" not in sitting.tap("roll").markup


def test_finishing_a_butterfly_chimes():
    won = next(case for case in FINISHED if case["expect"]["winners"])
    history = before_the_last_move(won, won["record"]["moves"][-1]).table.history
    assert list(map(VIEW.sound, history, history[1:])).count(Sound.CHIME) == len(
        history[-1].finished
    )


def test_the_cause_of_being_stuck_is_heard_and_moves_have_their_sounds():
    table = strength.play("flutter-by", {"card": "Monarch", "level": 2}, ["gentle"], 3)[0]
    sitting = Sitting.helped("flutter-by", table.moves[:-2], 1, table.record.options)
    sitting.roll(*table.moves[-2].split()[1:])
    assert "No square is left for the number 8. The petals are all gone." in plain(
        sitting.page.spoken
    )
    sounds = list(map(VIEW.sound, table.history, table.history[1:]))
    assert sounds[:2] + sounds[-2:] == [None, Sound.SCORE, Sound.MISS, Sound.MISS]


@pytest.mark.parametrize(("level", "players"), [(1, 1), (6, 2)])
def test_a_hint_is_short_and_plain(level, players):
    table = strength.play("flutter-by", {"level": level}, ["santa"] * players, 2)[0]
    for position in table.history:
        if position.dice:
            options = finish(BOT.options(position))
            reason = BOT.reason(position, options)
            assert count_words(reason) <= 10
            assert not re.search(r"[\d%]", reason)
            assert count_words(VIEW.preview(position, options[0].moves).words) <= 8
