"""Snowflakes without a helper: the player places every die, and picks every section."""

import re
from itertools import combinations, permutations

import pytest

from snowday.games.snowflakes.rules.sections import PATTERNS
from snowday.games.snowflakes.rules.sheet import Symbol
from tests.games.snowflakes.test_view import CENTRE_TICKED, after_seven_rounds, sections, ticked
from tests.player import Sitting


def solo(*moves):
    return Sitting.at("snowflakes", moves)


def trading(*symbols):
    return solo(*after_seven_rounds(*symbols).moves)


def placed(sitting):
    """The faces in Ring, Segment and Symbol, with 0 for an empty place."""
    found = {job: int(face) for face, job in re.findall(r'"Die (\d): (\w+)"', sitting.markup)}
    return tuple(found.get(job, 0) for job in ("Ring", "Segment", "Symbol"))


def put_in_order(sitting, *dice):
    for die in dice:
        if 0 in placed(sitting):
            sitting.tap(f"tap-die {die}")
    return sitting


def shapes(sitting):
    """What each ticked section of a ring is drawn with."""
    found = r'class="section ticked[^>]*"tap-section (\d\.\d)".*?href="#(\w+)"'
    return dict(re.findall(found, sitting.markup))


@pytest.mark.parametrize("segment", PATTERNS)
def test_every_order_and_pattern_can_be_picked_and_a_usual_round_takes_five_taps(segment):
    pattern = PATTERNS[segment]
    wanted = [
        {f"4.{s}" for group in groups for s in group}
        for groups in combinations(pattern.groups, pattern.picks)
    ]
    # Only "any two" needs a second section tapped, and "all six" needs none.
    picks = list(combinations(range(1, 7), {5: 2, 6: 0}.get(segment, 1)))
    grown = []
    for segments, order in zip(picks, [*permutations(range(3))] * 3, strict=False):
        dice = [0, 0, 0]
        dice[order[0]], dice[order[1]], dice[order[2]] = 4, segment, 2
        sitting = put_in_order(solo().roll(*dice), *order[:2])
        sitting.tap(*(f"tap-section 4.{s}" for s in segments))
        shown = sections(sitting, "picked")
        assert ticked(sitting.tap("tap-confirm")) == shown
        grown.append(shown)
    assert all(way in grown for way in wanted)
    assert all(way in wanted for way in grown)


def test_the_places_are_empty_and_nothing_is_picked_until_the_player_does_it():
    sitting = solo("roll 5 3 2")
    assert (placed(sitting), sections(sitting, "picked"), sitting.main_action) == (
        (0, 0, 0),
        set(),
        None,
    )
    assert placed(sitting.tap("tap-die 0", "tap-die 1")) == (5, 3, 2)
    assert (sections(sitting, "picked"), sitting.main_action) == (set(), None)
    assert "Tap the dotted places" in sitting.tap("tap-confirm").text
    assert len(sitting.moves) == 1


def test_dice_go_to_the_place_that_is_tapped_or_dragged_to_and_come_back():
    sitting = solo("roll 5 3 2")
    assert placed(sitting.tap("tap-place 2", "tap-die 0")) == (0, 0, 5)
    assert placed(sitting.type("tap-drop 2", "1")) == (3, 2, 5)
    assert placed(sitting.type("tap-drop 0", "0").reloaded()) == (5, 2, 3)
    assert placed(sitting.tap("tap-die 1")) == (5, 0, 0)
    assert placed(sitting.tap("tap-die 0")) == (0, 0, 0)


def test_a_question_with_one_answer_is_not_asked():
    assert sections(solo("roll 6 6 6"), "picked") == {f"6.{s}" for s in range(1, 7)}
    assert placed(solo("roll 3 4 4").tap("tap-die 0")) == (3, 4, 4)
    half = solo("roll 4 3 2", "place 4 3 2", "tick 4.1 4.3 4.5", "roll 4 3 6")
    assert sections(put_in_order(half, 0, 1), "picked") == {"4.2", "4.4", "4.6"}


@pytest.mark.parametrize(
    ("before", "dice", "taps", "moves"),
    [
        ([], "1 4 5", [], []),
        ([], "1 1 1", ["ones 0"], ["upgrade", "upgrade"]),
        ([], "1 1 1", ["section 3.3", "ones 1"], ["upgrade", "tick 3.3"]),
        ([], "1 1 1", ["section 3.3", "section 6.1"], ["tick 3.3", "tick 6.1"]),
        ([], "4 1 5", ["section c"], ["tick c"]),
        ([], "4 2 1", ["section 4.2", "ones 0"], ["tick 4.2 4.5", "upgrade"]),
        ([], "4 2 1", ["section 4.3", "section 4.1"], ["tick 4.3 4.6", "tick 4.1"]),
        (CENTRE_TICKED, "1 4 5", ["section 5.5"], ["tick 5.5"]),
        (CENTRE_TICKED, "1 1 5", ["section 2.2", "section 5.5"], ["tick 2.2", "tick 5.5"]),
    ],
)
def test_every_use_of_a_one_is_the_players(before, dice, taps, moves):
    sitting = put_in_order(solo(*before, f"roll {dice}"), 0, 1)
    for tap in taps:
        assert sitting.main_action is None
        sitting.tap(f"tap-{tap}")
    assert sitting.tap(sitting.main_action).moves[len(before) + 1 :] == [f"place {dice}", *moves]


@pytest.mark.parametrize(("at", "seed"), [(Sitting.at, "a"), (Sitting.helped, "b")])
def test_what_has_grown_keeps_its_shape_until_it_is_drawn(at, seed):
    sitting, seen = at("snowflakes", seed=seed), {}
    for _ in sitting.taps_at_random(seed):
        for section, shape in shapes(sitting).items():
            assert seen.setdefault(section, shape) == shape
    assert len(seen) > 6


def test_an_extra_die_is_placed_and_its_sections_picked_by_the_player():
    sitting = trading(2, 2, 3, 4, 5, 6, 6)
    assert sitting.main_action is None
    assert "≈" not in sitting.text
    sitting.tap("tap-extra").roll(6)
    assert (sitting.main_action, sections(sitting, "picked")) == (None, set())
    sitting.tap("tap-use ring", "tap-section 6.2", "tap-section 6.3")
    assert (sitting.main_action, sections(sitting, "picked")) == (None, {"6.2", "6.3"})
    assert sitting.tap("tap-section 6.5", "tap-confirm").moves[-1] == "spend 6 ring 6.2 6.3 6.5"
    sitting.tap("tap-column 2")
    assert (sitting.main_action, sections(sitting, "picked")) == (None, set())
    assert sitting.tap("tap-section c", "tap-confirm").moves[-1] == "trade 2 c"


def test_each_ring_gets_the_symbol_that_the_player_gives_it():
    sitting = trading(6, 6, 6, 2, 2, 2, 3).tap("tap-sketch")
    assert (sitting.main_action, "grown" in "".join(shapes(sitting).values())) == (None, False)
    assert not {"tap-best", "tap-confirm"} & {*sitting.actions()}
    sitting.tap("tap-ring 5", "tap-symbol 6 3", "tap-symbol 3 1", "tap-finish")
    assert "Ring 3 is still bare" in sitting.text
    sitting.tap("tap-symbol 2 3")
    drawing = dict(sitting.tap(sitting.main_action).position.sheet.drawing)
    assert drawing == {5: Symbol(6, 3), 2: Symbol(3, 1), 3: Symbol(2, 3)}


def test_the_draft_is_one_screen_with_every_hand_on_it_and_no_card_over_it():
    sitting = Sitting.at("snowflakes", ["roll 1 2 3 4 5 6"], ["Ana", "Ben"])
    for face in (6, 1, 5, 2):
        assert ("hand-over" in sitting.markup, sitting.main_action) == (False, None)
        sitting.tap(f"tap-take {face}")
    hands = re.findall(r'<div class="holder">.*?</div></div>', sitting.markup)
    assert [re.findall(r'>(Ana|Ben)<|aria-label="(\d)"', hand) for hand in hands] == [
        [("Ana", ""), ("", "6"), ("", "5")],
        [("Ben", ""), ("", "1"), ("", "2")],
    ]


@pytest.mark.parametrize("at", [Sitting.at, Sitting.helped])
def test_with_5_6_1_the_hand_leads_to_a_whole_ring(at):
    sitting = at("snowflakes", ["roll 5 6 1"], taught=True)
    while len(sitting.moves) == 1:
        pointed = re.search(r'class="pointer" data-at="([^"]+)"', sitting.markup)
        tap = pointed[1] if pointed else sitting.main_action
        sitting.tap("tap-place 0" if tap == "toggle-helper" else tap)
    assert ticked(sitting) >= {f"5.{s}" for s in range(1, 7)}
