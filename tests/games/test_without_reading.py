"""What every game's table promises a child who cannot read."""

import random
import re
from itertools import islice

import pytest
from bs4 import BeautifulSoup

from snowday.games import GAMES
from tests.games.test_contract import random_options
from tests.player import Sitting

DRAWING = re.compile(r"<svg(?:(?!<text|<svg).)*?</svg>")


def docks(game, players, seed, has_helper):
    """Each different prompt and row of buttons of a game played at random, with its hints."""
    options = random_options(game, players, random.Random(seed))
    at = Sitting.helped if has_helper else Sitting.at
    sitting = at(game, (), players, options, seed if players > 1 else None, taught=True)
    seen = set()
    for taps, _ in enumerate(islice(sitting.taps_at_random(seed), 250)):
        if taps % 9 == 0 and "hint" in sitting.actions():
            yield dock_of(sitting.tap("hint").wait())
            sitting.tap("drop-hint")
        dock = sitting.markup.partition('<section class="dock">')[2]
        if dock not in seen:
            seen.add(dock)
            yield dock_of(sitting)


def dock_of(sitting):
    """Each drawing is cut down to a digest, since its shapes take long to parse."""
    dock = sitting.markup.partition('<section class="dock">')[2]
    brief = DRAWING.sub(lambda drawing: f'<svg id="{hash(drawing[0])}"></svg>', dock)
    return BeautifulSoup(brief, "html.parser")


def picture_of(button):
    return str(button.select("svg, .die, span[style]"))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "has_helper"), [(1, False), (3, True)])
@pytest.mark.parametrize("game", GAMES)
def test_prompts_are_short_hints_are_plain_and_buttons_are_told_by_their_pictures(
    game, players, has_helper
):
    for dock in docks(game, players, f"{game} {players}", has_helper):
        words = dock.select_one(".prompt").get_text()
        if dock.select_one(".advice"):
            assert not any(figure in words for figure in ("%", "average", "expected")), words
        elif not dock.select_one(".refusal"):
            assert len(words.split()) <= 10 + words.count("Player "), words
        pictures = [
            picture_of(button) for button in dock.select(".buttons button:not([data-drags])")
        ]
        assert "[]" not in pictures, dock.select(".buttons")
        assert len(set(pictures)) == len(pictures), dock.select(".buttons")
