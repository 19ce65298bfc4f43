"""The first game of each kind teaches itself."""

import re

import pytest

from snowday.games import GAMES
from tests.player import Sitting, unescaped

PLAYING = "tap-", "roll", "ready", "undo", "hint"
QUICK = {"farkle": 1500, "three-or-more": 15, "run-for-it": 40, "north-pole": 40}


def first_game(game, players=1, host=None, seed="first", taught=True):
    options = {"target": QUICK[game]} if game in QUICK else {}
    if game == "flutter-by":
        options = {"card": "Holly Blue"}
    return Sitting.at(game, (), players, options, seed, host, taught)


def lesson(sitting):
    found = re.search(r'<span class="lesson">(.*?)</span></p>', sitting.markup)
    return found and found[1]


def pointed_at(sitting):
    found = re.search(r'<i class="pointer"(?: data-at="([^"]*)")?', sitting.markup)
    return found and (unescaped(found[1] or "") or sitting.main_action)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_the_hand_points_at_a_tap_that_works_and_each_idea_comes_once(game, players):
    sitting, lines = first_game(game, players), []
    taps = sitting.taps_at_random(0)
    while not sitting.position.over:
        if line := lesson(sitting):
            lines.append(line)
            sitting.tap(pointed_at(sitting))
            sitting.tap(*sitting.starting_with("close"))
            assert "refusal" not in sitting.markup, line
        else:
            assert not pointed_at(sitting)
            next(taps, None)
    lines = [line for line in lines if "another die" not in line]  # a keep may take several
    assert len(set(lines)) == len(lines) > 1, "a game teaches at least one idea of its own"
    assert not pointed_at(sitting)
    assert not lesson(first_game(game, players, sitting.host))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_lessons_block_no_tap_and_change_no_dice(game):
    taught, untaught = first_game(game, 2), first_game(game, 2, taught=False)
    for _ in zip(taught.taps_at_random(3), untaught.taps_at_random(3), strict=True):
        assert taught.starting_with(PLAYING) == untaught.starting_with(PLAYING)
    assert taught.moves == untaught.moves


def test_lessons_can_be_skipped_and_asked_for_again():
    sitting = first_game("snowflakes")
    first = lesson(sitting)
    assert lesson(sitting.tap("roll").reloaded()) not in (first, None)
    sitting.tap("skip-lessons")
    assert not lesson(sitting.reloaded())
    assert lesson(first_game("farkle", host=sitting.host))

    later = first_game("snowflakes", host=sitting.play_at_random(0).host, seed="later")
    assert not lesson(later)
    assert lesson(later.from_menu("teach")) == first


def test_a_refused_tap_does_not_use_a_lesson_up():
    sitting = first_game("snowflakes")
    first = lesson(sitting)
    assert "Roll the dice first" in sitting.tap("tap-section 4.1").text
    assert lesson(sitting.reloaded()) == first


def test_who_has_finished_a_game_before_there_were_lessons_is_not_taught():
    played = first_game("north-pole", taught=False).play_at_random(0)
    del played.host.items["preferences"]
    assert not lesson(first_game("north-pole", host=played.host))
