import pytest

from snowday.games.flutter_by.art.groups import LOOKS
from snowday.games.flutter_by.rules.cards import CARDS


@pytest.mark.parametrize("card", CARDS.values(), ids=list(CARDS))
def test_every_row_and_column_is_a_palindrome(card):
    columns = ["".join(column) for column in zip(*card.rows, strict=True)]
    for line in (*card.rows, *columns):
        groups = line.replace(".", "")
        assert groups == groups[::-1]


def test_no_two_groups_share_a_colour_or_a_symbol():
    assert {spot.group for card in CARDS.values() for spot in card.spots} == set(LOOKS)
    for part in zip(*LOOKS.values(), strict=True):
        assert len(set(part)) == len(LOOKS)
