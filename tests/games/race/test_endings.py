import re

import pytest

from tests.player import Sitting

THREE, FOUR, NONE = ([f"roll {dice}", "stop"] for dice in ("2 2 2 4 5", "3 3 3 3 5", "1 2 3 4 5"))


def pile_of(sitting, seat):
    return sitting.markup.partition(f'data-key="pile-{seat}"')[2].partition("<!---->")[0]


def test_presents_pile_up_beside_whoever_won_them_and_open_at_the_end():
    sitting = Sitting.at("three-or-more", THREE + NONE + FOUR + THREE, 2, {"target": 12})
    presents = [re.findall(r"#present-(\d)", pile_of(sitting, seat)) for seat in (0, 1)]
    assert presents == [["3", "4"], ["3"]]
    sitting.roll(2, 2, 2, 4, 5).tap("tap-stop")
    assert "#present-" not in sitting.markup
    assert [pile_of(sitting, seat).count("#toy-") for seat in (0, 1)] == [3, 1]


@pytest.mark.parametrize("players", [1, 8])
@pytest.mark.parametrize("game", ["three-or-more", "run-for-it", "north-pole", "farkle"])
def test_each_race_has_a_last_picture_with_everyone_in_it(game, players):
    sitting = Sitting.at(game, players=players, options={"target": 30}, seed="end")
    assert "cheers" not in sitting.markup
    scenery = sitting.finish(0).markup.partition('class="scenery"')[2].partition("</svg>")[0]
    assert "cheers" in scenery
    assert all(f'href="#{player.character}"' in scenery for player in sitting.table.players)
