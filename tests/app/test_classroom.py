"""A lesson with a projector and a printer: the caller, the plans, and a wall of children."""

import re

import pytest

from snowday.app.places import Place
from snowday.games.snowflakes.paper import worked_round
from tests.party import at_the_wall, dared, finished, hung, invited, pasted, result_of
from tests.player import Sitting


def caller(game):
    return Sitting(place=Place("caller", game))


def printed(game, page):
    return Sitting(place=Place.addressed(game, "", page)).text


def tally(sitting):
    bars = sitting.markup.partition('class="face-bars"')[2]
    return [int(count.replace(",", "")) for count in re.findall(r"<b>([\d,]+)</b>", bars)]


def test_the_room_is_asked_about_an_extra_die_before_it_is_rolled():
    room = caller("snowflakes").tap(*["roll"] * 6)
    assert "Who wants" not in room.text
    assert "Who wants an extra die? It costs 2 points. Roll: Extra die 1" in room.tap("roll").text
    assert "Who wants" not in room.tap(*["roll"] * 3).text


def test_the_tally_counts_the_called_dice_and_any_more():
    room = caller("snowflakes").tap("roll", "roll", "show tally")
    faces = [face for _, roll in room.app.screen._rolls() for face in roll]
    assert tally(room) == [faces.count(face) for face in range(1, 7)]
    counts = tally(room.tap("roll-more 10", "roll-more 100", "roll-more 1000"))
    assert (sum(counts), min(counts) > 140) == (1116, True)
    assert tally(room.reloaded().tap("show tally")) == counts
    assert tally(room.tap("restart")) == [0] * 6


def test_eight_sided_dice_are_tallied_without_the_flowers_die():
    counts = tally(caller("flutter-by").tap("way 1", "roll", "roll", "show tally"))
    assert (len(counts), sum(counts)) == (8, 3)


def test_the_teacher_ticks_a_large_sheet_and_rubs_out():
    room = caller("snowflakes").tap("roll", "show sheet", "mark-sheet 5.1", "mark-sheet column-3-2")
    room = room.tap("show key").reloaded().tap("show sheet")
    assert (room.markup.count('class="ticked"'), room.markup.count("tile earned")) == (1, 3)
    room.tap("mark-sheet 5.1", "mark-sheet column-3-2")
    assert (room.markup.count('class="ticked"'), room.markup.count("tile earned")) == (0, 2)


def test_restart_clears_a_sheet_that_was_marked_before_any_roll():
    room = caller("snowflakes").tap("show sheet", "mark-sheet 5.1", "restart")
    assert 'class="ticked"' not in room.markup


def test_on_a_large_butterfly_a_twin_takes_its_twins_number():
    room = caller("flutter-by").tap("roll", "roll", "show sheet", "mark-sheet 0", "mark-sheet 3")
    face = room.app.screen._rolls()[-1][1][0]
    assert re.findall(r"It is marked (\d)", room.markup) == [str(face)] * 2


@pytest.mark.parametrize(
    ("game", "page", "figures"),
    [
        (
            "snowflakes",
            "4",
            ["3 mirror lines", "120°", "ring? 6", "sections? 2", "? 60°", "pairs? 3"],
        ),
        (
            "snowflakes",
            "5",
            ["21 dice", "expect 10 of", "1 in 6", "rolls? 100", "6 in 216", "91 in 216"],
        ),
        (
            "flutter-by",
            "15",
            ["must be 56465", "it? 25152", "make? 6", "digits? 36", "17 squares", "choose? 6"],
        ),
    ],
)
def test_a_lesson_plans_figures(game, page, figures):
    text = printed(game, page)
    assert [figure for figure in [*figures, "45 minutes"] if figure not in text] == []


def test_the_worked_round_is_what_the_sheet_says():
    sheet = worked_round()
    assert (sorted(map(str, sheet.ticked)), sheet.depth(3)) == (["5.1", "5.4"], 1)
    assert "opposite sections of ring 5, and the top symbol under the 3" in printed(
        "snowflakes", "1"
    )


def test_the_list_begins_with_the_easiest_card_and_pages_keep_their_addresses():
    assert "Flutter By: Small Copper" in Sitting(place=Place("paper", "flutter-by")).text
    assert "Flutter By: Monarch" in printed("flutter-by", "1")


def test_a_game_of_three_lists_one_players_pages_at_a_time():
    game = Sitting.at("snowflakes", players=["Ana", "Ben", "Cy"], seed="s").finish(0)
    text = game.go("paper", "snowflakes", game.key).text.replace("Pages: ", "")
    assert "Ana Ben Cy Sheets For teachers Greeting card To colour in To draw by hand Print" in text


def test_children_who_type_no_name_are_told_apart():
    goes = [finished("") for _ in range(12)]
    assert len({go.table.players[0][1:3] for go in goes}) > 6
    wall = pasted(invited(), " ".join(map(result_of, goes)))
    assert len(set(hung(wall))) == 12


def test_a_dared_newcomer_does_not_look_like_the_darer():
    penguin = Sitting.at("mouse", players=["Penguin"], seed="s").finish(0)
    mine, theirs = dared(penguin.copied("dare")).table.players[0], penguin.table.players[0]
    assert (mine.character != theirs.character, mine.colour != theirs.colour) == (True, True)


def test_the_scanner_stays_open_and_counts_and_my_own_tile_is_marked():
    wall = at_the_wall("Ana").tap("scan-results")
    for count, name in enumerate(["Ben", "Cy"], 2):
        assert f"On the wall: {count}" in wall.type("scanned", result_of(finished(name))).text
    assert "cannot be opened" in wall.type("scanned", "a bus ticket").text
    assert wall.app.signals.has_camera
    assert wall.tap("close").text.count("This phone") == 1
