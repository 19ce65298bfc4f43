from itertools import combinations, product

import pytest

from snowday.app.party.garland import garland
from snowday.core.errors import BadRecord
from snowday.games import GAMES
from snowday.games.flutter_by.rules.cards import CARDS
from snowday.table.party import Party, codes
from tests.party import BUTTERFLY_CODE, CODE, OTHER_CODE, invited, playing
from tests.player import Sitting


def test_a_released_code_keeps_its_game_its_dice_and_its_picture():
    assert playing("Ana").tap("roll").moves == ["roll 2 3 3"]
    assert Party.coded(BUTTERFLY_CODE) == (
        "flutter-by",
        {"card": "Holly Blue", "level": 1, "flowers": [2]},
        BUTTERFLY_CODE,
    )
    assert "tree, heart and star" in garland(CODE)
    assert "stocking, bell and present" in garland(BUTTERFLY_CODE)


def test_the_first_character_of_a_code_keeps_its_meaning():
    kinds = [
        (kind, ways[0].get("card")) for game in GAMES.values() for kind, ways in game.party.items()
    ]
    assert len(dict(kinds)) == len(kinds)
    assert kinds[:13] == list(zip("CFHJKMPRTVWXY", [None, *CARDS], strict=False))


@pytest.mark.parametrize(
    ("game", "ways"), [(game.id, ways) for game in GAMES.values() for ways in game.party.values()]
)
def test_a_fresh_code_holds_its_options(game, ways):
    for options in ways:
        party = Party.fresh(game, options)
        assert party == Party.coded(party.code)
        assert (party.game, party.options.items() >= options.items()) == (game, True)
        assert len({Party.fresh(game, options).code for _ in range(3)}) > 1


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" cf4p jccp\n", CODE),
        ("c-f-4-p. j,c,c,p", CODE),
        ("\uff23\uff26\uff14\uff30\u00a0\u200bJCCP", CODE),  # a wide keyboard's letters
        ("\u0441f4\u0440 j\u0441\u0441\u0440", CODE),  # Cyrillic twins
        ("hpwz 4sbj", BUTTERFLY_CODE),
        ("c8l9 phrh", "C819PHRH"),
        ("CBI9PHRH", "C819PHRH"),
        ("cx6o fwyj", "CX60FWYJ"),
    ],
)
def test_a_code_forgives_case_spaces_and_look_alikes(typed, code):
    assert invited(typed).app.screen.place.party == code
    assert Sitting().paste(typed).app.screen.place.party == code


@pytest.mark.parametrize("code", [CODE, OTHER_CODE, BUTTERFLY_CODE])
def test_no_slip_or_pair_of_slips_makes_another_code(code):
    for (first, second), (a, b) in product(
        combinations(range(codes.LENGTH), 2), product(codes.ALPHABET, repeat=2)
    ):
        typed = code[:first] + a + code[first + 1 : second] + b + code[second + 1 :]
        assert codes.is_one(typed) == (typed == code)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "has 8 letters and numbers, and that has 0"),
        (CODE[:-1], "and that has 7"),
        (CODE + "C", "and that has 9"),
        ("CF4PJCPC", "has a mistake"),
        ("CF4PJCCA", "has a mistake"),
    ],
)
def test_a_mistyped_code_is_refused_and_stays_to_be_mended(typed, cause):
    sitting = invited(typed)
    assert cause in sitting.text
    assert f'value="{typed}"' in sitting.markup
    assert sitting.saved_moves() == []


def test_a_code_for_a_game_that_is_not_here_yet_says_so():
    with pytest.raises(BadRecord, match="newer version"):
        Party.coded(codes.fresh("9"))


@pytest.mark.parametrize("form", ["{}", "Come! <{}>.", "({})", "{}&fbclid=x", "{}, and bring cake"])
def test_an_invitation_opens_however_it_is_forwarded(form):
    host = Sitting().go("together").tap("start")
    message = host.tap("copy-invitation").host.requests[-1][1]
    assert message.endswith(host.host.qr_texts[-1])
    for guest in (Sitting().paste(form.format(message)), invited(form.format(message))):
        assert guest.app.screen.place == host.app.screen.place


def test_an_invitation_that_is_cut_short_starts_nothing():
    sitting = Sitting().paste(f"https://example.org/?party={CODE[:-2]}")
    assert "and that has 6" in sitting.text
    assert sitting.saved_moves() == []
