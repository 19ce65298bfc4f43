"""Snowflakes with a helper."""

import re

import pytest

from snowday.games.snowflakes.rules.sheet import Symbol
from snowday.games.snowflakes.taps import TapWay
from snowday.games.view import Sound
from snowday.table.changes import Tap
from tests.player import Sitting

CENTRE_TICKED = ["roll 1 2 3", "place 1 2 3"]


def solo(*moves):
    return Sitting.helped("snowflakes", moves)


def after_seven_rounds(*symbols):
    """Rings 2-4 full and 5.1 and 5.4 ticked, with these seven Symbol dice."""
    rounds = [(ring, 6, range(1, 7)) for ring in (2, 3, 4)] + [(5, 2, (1, 4))] * 4
    moves = []
    for (ring, pattern, segments), symbol in zip(rounds, symbols, strict=True):
        dice = f"{ring} {pattern} {symbol}"
        moves += [
            f"roll {dice}",
            f"place {dice}",
            "tick " + " ".join(f"{ring}.{s}" for s in segments),
        ]
    return solo(*moves)


def place(sitting, ring, segment):
    """Picks the way with these Ring and Segment dice, which a helper may have chosen already."""
    sitting.app.run(lambda: sitting.app.screen.save.change(Tap(TapWay(ring, segment))))


def sections(sitting, state):
    found = re.findall(rf'class="section [^"]*{state}[^>]*"tap-section ([^"]*)"', sitting.markup)
    return set(found)


def shown_score(sitting):
    return int(re.search(r"Points (−?\d+)", sitting.text)[1].replace("−", "-"))


def ticked(sitting):
    return {str(section) for section in sitting.position.sheet.ticked}


def test_the_fullest_pattern_is_offered_and_nothing_is_played_until_it_is_confirmed():
    sitting = solo("roll 4 5 2", "place 4 5 2", "tick 4.1 4.3", "roll 4 3 6")
    assert sections(sitting.tap("tap-way 0 1"), "picked") == {"4.2", "4.4", "4.6"}
    assert len(sitting.moves) == 4
    assert sitting.tap("tap-confirm").moves[4:] == ["place 4 3 6", "tick 4.2 4.4 4.6"]


@pytest.mark.parametrize(
    ("before", "dice", "taps", "moves"),
    [
        ([], "1 4 5", [], []),
        ([], "1 1 1", ["ones 0"], ["upgrade", "upgrade"]),
        ([], "1 1 1", ["ones 1", "section 3.3"], ["upgrade", "tick 3.3"]),
        ([], "1 1 1", ["ones 2", "section 3.3", "section 6.1"], ["tick 3.3", "tick 6.1"]),
        ([], "4 1 5", ["section c"], ["tick c"]),
        ([], "4 2 1", ["ones 0"], ["tick 4.1 4.4", "upgrade"]),
        ([], "4 2 1", ["ones 1", "section 2.2", "section 4.3"], ["tick 4.3 4.6", "tick 2.2"]),
        ([], "4 2 1", ["ones 1", "section 4.2"], ["tick 4.1 4.4", "tick 4.2"]),
        (CENTRE_TICKED, "1 4 5", ["section 2.2", "section 5.5"], ["tick 5.5"]),
        (CENTRE_TICKED, "1 1 5", ["section 2.2", "section 5.5"], ["tick 2.2", "tick 5.5"]),
    ],
)
def test_every_use_of_a_one(before, dice, taps, moves):
    sitting = solo(*before, f"roll {dice}")
    place(sitting, 0, 1)
    for tap in taps:
        while f"tap-{tap}" not in sitting.actions():  # the star goes through the uses of 1s
            sitting.tap_first("tap-ones")
        sitting.tap(f"tap-{tap}")
    sitting.tap("tap-confirm")
    assert sitting.moves[len(before) + 1 :] == [f"place {dice}", *moves]


@pytest.mark.parametrize("dice", ["2 4 6", "1 3 5", "1 1 6", "5 5 2"])
def test_every_way_grows_what_it_shows_and_scores_what_it_says(dice):
    start = solo(*CENTRE_TICKED, f"roll {dice}")
    outcomes = set()
    for way in start.starting_with("tap-way"):
        sitting = solo(*start.moves).tap(way)
        grows, before = sections(sitting, "picked"), shown_score(sitting)
        gain = int(re.search(r"Grow it (\S+)", sitting.text)[1])
        sitting.tap("tap-confirm")
        assert sections(sitting, "fresh") == grows == ticked(sitting) - {"c"}
        assert shown_score(sitting) == before + gain == sitting.position.standings[0]
        outcomes.add(sitting.position.sheet)
    assert len(outcomes) == len(start.starting_with("tap-way")) > 1


def test_a_full_ring_is_an_event():
    sitting = solo("roll 4 2 3").tap("tap-way 0 1", "tap-confirm")
    assert "halo" not in sitting.markup
    sitting.tap("toggle sound").roll(5, 6, 2).tap("tap-way 0 1", "tap-confirm")
    assert "halo" in sitting.markup
    assert "A whole ring!" in sitting.host.said[-1]
    assert sitting.host.heard[-1] == Sound.CHIME


def test_three_wilds_go_where_they_are_tapped():
    sitting = solo(*CENTRE_TICKED, "roll 1 1 1")
    sitting.tap(*sitting.starting_with("tap-ones 1"))
    sitting.tap("tap-section 6.1", "tap-section 5.2", "tap-section 3.3", "tap-confirm")
    assert ticked(sitting) == {"c", "6.1", "5.2", "3.3"}


def test_a_refused_tap_says_why():
    assert "Roll the dice first" in solo().tap("tap-section 4.1").text
    sitting = solo("roll 4 2 3")
    place(sitting, 0, 1)
    assert "grows only in ring 4" in sitting.tap("tap-section 5.1").text


def test_the_last_alike_dice_of_a_draft_take_themselves_and_undo_with_the_tap():
    sitting = Sitting.helped("snowflakes", ["roll 2 3 6 6 6 6"], players=2, seed="s")
    sitting.tap("tap-take 2", "tap-take 3")
    assert sitting.position.hands == ((2, 6, 6), (3, 6, 6))
    assert sitting.tap("undo").moves == ["roll 2 3 6 6 6 6", "take 2"]


@pytest.mark.parametrize(
    ("taps", "effect", "move"),
    [
        (["use ring", "section 5.6"], "+3", "spend 5 ring 5.3 5.2 5.6"),
        (["use segment"], "+2", "spend 5 segment 6.5 5.5"),
        (["use symbol"], "+6", "spend 5 symbol"),
    ],
)
def test_an_extra_die_shows_the_effect_that_it_has(taps, effect, move):
    sitting = after_seven_rounds(2, 2, 3, 4, 5, 6, 6).tap("tap-extra").roll(5)
    worth = sitting.position.standings[0]
    sitting.tap(*(f"tap-{tap}" for tap in taps))
    assert f"Grow it {effect}" in sitting.text
    sitting.tap("tap-confirm")
    assert sitting.moves[-1] == move
    assert sitting.position.standings[0] == worth + int(effect)


def test_only_the_deepest_symbols_can_be_traded():
    sitting = after_seven_rounds(2, 2, 2, 2, 3, 3, 4)
    assert "richest symbols first" in sitting.tap("tap-column 3").text
    sitting.tap("tap-column 2", "tap-section 6.6")
    assert "Trade −2" in sitting.text  # that die would have drawn ring 5
    assert sitting.main_action == "tap-cancel"
    assert sitting.tap("tap-confirm").moves[-1] == "trade 2 6.6"


def test_the_main_button_buys_dice_that_pay_and_draws_the_best_flake():
    sitting = after_seven_rounds(2, 2, 3, 4, 5, 6, 6)
    without = sitting.position.standings[0]
    while not sitting.position.over:
        best = sitting.position.standings[0]
        sitting.roll(6) if sitting.position.awaits else sitting.tap(sitting.main_action)
    assert sitting.moves.count("extra") == 3
    assert sitting.position.scores[0] == best > without


def test_a_ring_that_is_best_left_bare_says_why():
    sitting = after_seven_rounds(2, 2, 2, 3, 3, 3, 4).tap("tap-sketch", "tap-best")
    assert "Ring 5 stays bare: richer symbols elsewhere score more" in sitting.text


def test_a_column_is_split_and_symbols_change_places():
    sitting = after_seven_rounds(6, 6, 6, 2, 2, 2, 2).tap("tap-sketch")
    sitting.tap("tap-symbol 6 2", "tap-symbol 6 1", "tap-symbol 2 3")
    assert shown_score(sitting) == 28
    sitting.tap("tap-ring 2", "tap-symbol 2 3", "tap-finish")
    assert "Ring 5 is still bare" in sitting.text
    sitting.tap("tap-finish")
    assert dict(sitting.position.sheet.drawing) == {
        2: Symbol(2, 3),
        3: Symbol(6, 1),
        4: Symbol(6, 2),
    }
    assert sitting.position.scores == (28,)


def test_undoing_a_finish_brings_the_drawing_back():
    sitting = after_seven_rounds(2, 2, 3, 4, 5, 6, 6).tap("tap-sketch", "tap-best", "tap-finish")
    finished = sitting.position
    assert sitting.tap("undo").position.sheet.drawing == ()
    assert sitting.tap("tap-finish").position == finished


def test_scores_can_be_hidden_and_stay_hidden():
    sitting = after_seven_rounds(2, 2, 3, 4, 5, 6, 6).tap("tap-sketch", "tap-best", "tap-finish")
    assert "Sections with a symbol 20 × 1 +20 Fancy symbols 2 × 3 +6 Score 26" in sitting.text
    assert "25–30 is average" in sitting.text
    assert "26" not in sitting.tap("toggle-scores").reloaded().text


def test_every_players_drawing_outlasts_a_reload():
    moves = Sitting.helped("snowflakes", players=3, seed="s").play_at_random(0).moves
    placed = next(
        n
        for n, move in enumerate(moves)
        if move.split()[0] not in ("roll", "take", "place", "tick", "upgrade")
    )
    sitting = Sitting.helped("snowflakes", moves[:placed], 3)
    for _ in range(3):
        sitting.tap("tap-sketch", "tap-best")
        assert sitting.reloaded().markup == sitting.markup
        assert "Send or save" in sitting.tap("tap-finish").reloaded().text
        assert sitting.reloaded().tap("undo").reloaded().table.hand.choice.drawing
        sitting = sitting.reloaded().tap("tap-finish", "tap-next")


def test_a_drawing_outlasts_the_back_arrow_and_further_trades():
    sitting = after_seven_rounds(6, 6, 6, 2, 2, 2, 2).tap(
        "tap-sketch", "tap-symbol 6 2", "tap-symbol 2 1"
    )
    drawing = sitting.table.hand.choice.drawing
    sitting.tap("tap-cancel", "tap-column 2", "tap-confirm", "tap-extra").roll(5).tap("tap-confirm")
    assert sitting.reloaded().tap("tap-sketch").table.hand.choice.drawing == drawing


@pytest.mark.parametrize("seed", "abcdxy")
def test_following_the_hand_costs_no_points(seed):
    sitting = Sitting.helped("snowflakes", seed=seed, taught=True)
    while not sitting.position.over:
        pointed = re.search(r'class="pointer" data-at="([^"]+)"', sitting.markup)
        if pointed and pointed[1].startswith("tap-way"):
            gain = re.search(r"Grow it \S+", sitting.text)[0]
            assert gain in sitting.tap(pointed[1]).text
        elif pointed or sitting.main_action != "tap-confirm" or "Drawing" in sitting.text:
            sitting.tap(pointed[1] if pointed else sitting.main_action)
        else:
            unled = Sitting.helped("snowflakes", sitting.moves).tap("tap-confirm")
            assert sitting.tap("tap-confirm").position.standings == unled.position.standings
