import re

import pytest

from snowday.games.flutter_by.rules.cards import CARDS
from tests.player import Sitting


@pytest.mark.parametrize("card", CARDS.values(), ids=list(CARDS))
def test_every_row_and_column_reads_the_same_from_both_ends(card):
    lines = [[card.spots[square].group for square in line] for line in card.lines]
    assert lines == [line[::-1] for line in lines]
    assert len(lines) > len(card.rows)


def test_a_finished_row_is_lit_and_named():
    moves = ["roll 5 6 4", "turn 5@a2 6@b2 4@c2", "roll 6 5 4", "turn 6@d2 5@e2 4@c4"]
    options = {"card": "Small Copper", "flowers": [1]}
    sitting = Sitting.at("flutter-by", moves, options=options, seed="s")
    assert "56465 is a palindrome!" in sitting.text
    assert sitting.markup.count('class="palindrome"') == 1
    assert "".join(re.findall(r">(\d)</text>", sitting.markup.partition("board")[2])[:5]) == "56465"


def test_the_first_lesson_and_the_rules_name_the_idea():
    assert "palindrome" in Sitting.at("flutter-by").tap("menu", "rules").text
    first = Sitting.at("flutter-by", seed="s", taught=True)
    assert "Make palindromes" in first.tap("toggle-helper").text


def test_every_token_is_announced_though_a_butterfly_comes_too():
    options = {"level": 6, "card": "Holly Blue"}
    sitting, told = Sitting.helped("flutter-by", (), 2, options, "tokens"), []
    while not sitting.position.over and sitting.position.round < 5:
        position = sitting.position
        if position.awaits and position.seat in position.given_token:
            told.append(
                (position.round, "token" in re.search(r'class="prompt".*?</p>', sitting.markup)[0])
            )
        sitting.tap(*(["roll"] if position.awaits else ["hint"])).wait()
        sitting.tap(*sitting.starting_with(("take-hint", "tap-out"))[:1])
    assert (4, True) in told
    assert all(is_told for _, is_told in told)
