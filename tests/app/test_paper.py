from snowday.app.places import Place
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
    paper = (
        Sitting.at("snowflakes", seed="s")
        .play_at_random(0)
        .tap("keep-picture 0")
        .tap_first("go paper")
    )
    assert "Greeting card To colour in To draw by hand" in paper.text
    assert paper.tap("choose-page own-3").markup.count("section ticked") > 5
    assert paper.tap("print").host.requests == [("print", "")]
