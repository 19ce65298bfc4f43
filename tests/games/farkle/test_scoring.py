import csv
import json
from itertools import product
from pathlib import Path

import pytest

import snowday
from snowday.games.farkle.rules.scoring import Scoring

OUTSIDE = Path(__file__).parents[4] / "shared/outside/farkle-ii-scores.csv"


@pytest.mark.slow
@pytest.mark.parametrize(("scoring", "farkles"), [("santa", 1080), ("classic", 1440)])
def test_how_many_rolls_of_six_dice_farkle(scoring, farkles):
    record = {"format": 1, "game": "farkle", "players": ["A"], "options": {"scoring": scoring}}
    start = snowday.replay(record)
    rolls = ("roll " + " ".join(dice) for dice in product("123456", repeat=6))
    assert sum(start.play(roll).awaits is not None for roll in rolls) == farkles


@pytest.mark.skipif(not OUTSIDE.exists(), reason="another project's data, which is not kept here")
def test_best_keeps_agree_with_farkle_ii():
    scoring = Scoring(four_and_pair=True)
    rows = list(csv.DictReader(OUTSIDE.read_text("utf-8-sig").splitlines()))
    assert len(rows) > 100
    for row in rows:
        roll = tuple(sorted(json.loads(row["Dice_Roll"])))
        assert scoring.worth(scoring.best_keep(roll)) == int(row["Score"]), roll
