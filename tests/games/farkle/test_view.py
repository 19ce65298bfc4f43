import re

from tests.player import Sitting


def solo(*moves, **options):
    return Sitting.helped("farkle", moves, options=options)


def lit(sitting, state):
    return re.findall(rf'<li class="{state}" data-key="([^"]*)"', sitting.markup)


def test_six_taps_enter_a_roll_and_the_buttons_say_what_will_happen():
    sitting = solo("roll 5 5 5 2 3 4", "keep 5 5 5", "again", opening=0).roll(1, 5, 3)
    assert "Bank 650 Keep and roll 1" in sitting.text
    assert sitting.tap("tap-stop").moves[-2:] == ["keep 1 5", "bank"]
    assert sitting.tap("undo").moves[-1] == "roll 1 5 3"
    assert solo().roll(1, 5, 2, 3, 3, 6).moves == ["roll 1 5 2 3 3 6"]


def test_the_table_lights_what_was_rolled_and_what_is_kept():
    sitting = solo("roll 1 2 2 2 4 6")
    assert lit(sitting, "held kept") == ["a 1", "three 2s"]
    sitting.tap("tap-die 2")
    assert (lit(sitting, "held kept"), lit(sitting, "held")) == (["a 1"], ["three 2s"])
    assert "Keep and roll 5" in sitting.text


def test_a_choice_that_is_not_allowed_says_why():
    sitting = solo("roll 1 2 3 3 4 6")
    assert "only dice that score" in sitting.tap("tap-die 1").text
    assert "You need 500 in one turn" in sitting.tap("tap-stop").text
    assert "First tap a die with a star" in sitting.tap("tap-die 0", "tap-again").text
    assert len(sitting.moves) == 1


def test_each_big_moment_is_shown():
    table = Sitting.helped("farkle", players=2)
    assert "Who starts?" in table.text
    assert "A tie!" in table.roll(4, 4).text
    assert "We have a starter!" in table.roll(2, 6).text
    assert "The sack is open!" in table.roll(5, 5, 5, 2, 3, 4).tap("tap-stop").text
    assert "Farkle!" in table.roll(2, 2, 3, 3, 4, 6).text
    assert "Hot dice!" in table.roll(1, 2, 3, 4, 5, 6).text
    assert "Hot dice!" in table.tap("tap-again").text
    assert "1,500 lost" in table.roll(2, 2, 3, 3, 4, 6).text


def test_the_rules_follow_the_options():
    usual = Sitting.helped("farkle", players=2).tap("menu", "rules").text
    options = {"scoring": "classic", "opening": 0, "last_round": False, "four_and_pair": True}
    changed = (
        Sitting.helped("farkle", players=2, options=options | {"target": 777})
        .tap("menu", "rules")
        .text
    )
    for words in ("Three pairs", "500 in one turn", "one last turn", "10,000"):
        assert (words in usual, words in changed) == (True, False)
    for words in ("Four and a pair", "777 wins at once"):
        assert (words in usual, words in changed) == (False, True)
