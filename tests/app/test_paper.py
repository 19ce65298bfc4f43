import pytest

from snowday.app.places import Place
from tests.app.test_credit import a_won_butterfly
from tests.player import Sitting


def test_the_caller_rolls_seven_rounds_and_three_extra_dice_and_survives_a_reload():
    caller = Sitting(place=Place("paper", "snowflakes")).tap("go caller snowflakes", *["roll"] * 3)
    assert "Round 3 of 7" in caller.text
    assert caller.text.index("Round 2 of 7") > caller.text.index("Earlier rolls")
    assert "The Segment die ticks" in caller.text
    assert caller.reloaded().markup == caller.markup
    assert "roll" not in caller.tap(*["roll"] * 7).actions()
    before = caller.markup
    assert caller.tap("restart", "undo-restart").markup == before


def test_the_caller_of_level_6_has_eight_sided_dice_and_hands_out_tokens():
    caller = Sitting(place=Place("caller", "flutter-by")).tap("way 2", "roll", "roll")
    assert (caller.markup.count("die d8"), "takes a token" in caller.text) == (3, True)
    assert "No token" in caller.tap("roll").text


def test_a_finished_flake_can_be_printed_three_ways():
    paper = Sitting.at("snowflakes", seed="s").finish(0).tap("keep-picture 0").tap_first("go paper")
    assert "Greeting card To colour in To draw by hand" in paper.text
    assert paper.tap("choose-page own-3").markup.count('class="ticked"') > 5
    assert paper.tap("print").host.requests == [("print", "")]


def test_the_caller_begins_flutter_by_with_the_flower_die():
    caller = Sitting(place=Place("caller", "flutter-by"))
    assert "Roll: Flower die" in caller.text
    assert "middle of their flower" in caller.tap("roll").text
    assert (caller.markup.count('class="die '), caller.reloaded().markup) == (1, caller.markup)
    assert "Earlier rolls Flower die" in caller.tap("roll").text


def test_the_printed_rules_of_snowflakes_tell_the_callers_way_too():
    rules = Sitting(place=Place("paper", "snowflakes")).tap("choose-page 2").text
    assert ("take turns to pick" in rules, "a caller roll three dice" in rules) == (True, True)


def test_back_and_reload_show_the_sheet_that_was_chosen():
    paper = (
        Sitting().tap("go paper snowflakes").type("choose-game", "flutter-by").tap("choose-page 2")
    )
    chosen = paper.markup
    assert Sitting(paper.host, paper.host.history[-1]).markup == chosen
    paper.tap("go caller flutter-by").app.arrive(paper.host.history[-2])
    assert paper.markup == chosen


def test_an_embeds_own_tab_opens_the_page_to_print():
    paper = Sitting.at("snowflakes", seed="s").finish(0)
    paper.host.device.is_embedded = True
    paper.tap("keep-picture 0").tap_first("go paper").tap("choose-page own-2", "print", "own-tab")
    query, _, data = paper.host.requests[-1][1].partition("#")
    assert query.endswith("?game=snowflakes&print=own-2")
    tab = Sitting()
    tab.app.open_link(f"#{data}", "own-2")
    assert tab.text == paper.text


@pytest.mark.parametrize("game", ["snowflakes", "mouse", "flutter-by"])
def test_a_printed_card_has_its_greeting(game):
    moves, options = a_won_butterfly() if game == "flutter-by" else ((), {})
    picture = Sitting.at(game, moves, options=options).finish(0).go("gallery")
    card = picture.tap_first("look").type("type-greeting", "For <Gran>").tap_first("go paper")
    assert ("For <Gran>" in card.text, "Warm winter wishes" in card.text) == (True, False)
