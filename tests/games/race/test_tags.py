import re

import pytest

from tests.player import Sitting

OPEN = {"opening": 0}


def tags_of(sitting):
    return re.findall(r'class="tag [^>]*>([^<]*)|<p><b>([^<]*)</b> <small>([^<]*)', sitting.markup)


@pytest.mark.parametrize(
    ("game", "moves", "options", "words"),
    [
        ("three-or-more", [], {}, ["3", "6", "12"]),
        ("north-pole", [], {"target": 70}, ["70"]),
        ("north-pole", ["roll 6 2 1"], {"target": 70}, ["70", "+9"]),
        ("run-for-it", ["roll 3 4 4 4 4 4", "keep 3 4"], {}, ["7", "+2", "+5"]),
        ("run-for-it", ["roll 5 6 6 6 6 6", "keep 5 6"], {}, ["11", "+4"]),
        ("farkle", ["roll 1 2 3 3 4 6", "keep 1"], {}, ["100 at risk", "500 to open"]),
        ("farkle", ["roll 1 2 3 3 4 6", "keep 1", "bank"], OPEN, ["0 at risk", "100 saved"]),
        (
            "farkle",
            ["roll 1 2 3 3 4 6", "keep 1", "again", "roll 2 3 3 4 6"],
            OPEN,
            ["100 lost", "0 saved"],
        ),
    ],
)
def test_a_scenes_figures_are_text_that_can_grow_and_not_lettering(game, moves, options, words):
    sitting = Sitting.at(game, moves, options=options)
    assert [" ".join(parts).strip() for parts in tags_of(sitting)] == words
    assert "<text" not in sitting.markup
