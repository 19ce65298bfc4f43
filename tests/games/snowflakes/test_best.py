import random
from contextlib import suppress

import pytest

from snowday import IllegalMove
from snowday.games.snowflakes.rules.best import best_drawing
from snowday.games.snowflakes.rules.score import score
from snowday.games.snowflakes.rules.sections import RINGS, SECTIONS
from snowday.games.snowflakes.rules.sheet import Sheet, Symbol


def every_drawing(sheet, rings):
    if not rings:
        yield sheet
        return
    yield from every_drawing(sheet, rings[1:])
    for column in RINGS:
        for row in range(1, min(3, sheet.dice_in(column) - sheet.dice_drawn(column)) + 1):
            with suppress(IllegalMove):
                yield from every_drawing(sheet.draw(rings[0], Symbol(column, row)), rings[1:])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_no_drawing_beats_the_best(seed):
    chance = random.Random(seed)
    sheet = Sheet(frozenset(chance.sample(SECTIONS, chance.randint(0, 31))))
    for column in chance.choices(range(1, 7), [1, 8, 4, 1, 0.5, 0.5], k=chance.randint(0, 10)):
        sheet = sheet.add_dice(column)
    if seed % 3 == 0:
        sheet = chance.choice(list(every_drawing(sheet, [4])))
    scores = {frozenset(s.drawing): score(s).total for s in every_drawing(sheet, RINGS)}
    assert scores[frozenset(best_drawing(sheet).drawing)] == max(scores.values())
