"""Drawing a snowflake by hand, and all the places to which the drawing then goes."""

import json
import random
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from snowday.app.parts import qr_code
from snowday.draw import ink
from snowday.draw.ink import MOST_POINTS, Stroke
from snowday.games.snowflakes.art import by_hand, flake
from snowday.games.snowflakes.art.freezing import frozen
from snowday.games.snowflakes.rules.sections import RINGS, SECTIONS
from snowday.games.snowflakes.rules.sheet import Sheet, Symbol
from snowday.store import links
from tests import party
from tests.player import Sitting, json_of, unescaped
from tools.hands import HANDS

BRANCH, TWIG = [50, 60, 90, 20], [70, 40, 72, 10]


def finished(seed="ice", name="Mia"):
    return Sitting.at("snowflakes", players=[name], seed=seed).play_at_random(0)


def part_in_hand(sitting):
    return int(re.search(r'data-part="(\d)"', sitting.markup)[1])


def drawn_on(sitting, *lines):
    sitting.tap("draw-picture 0")
    return sitting.draw(part_in_hand(sitting), *lines or [BRANCH]).tap("close")


def ink_of(sitting):
    return sitting.table.record.seats[0].ink


def lines_in(sitting):
    return [ink.numbers_of(stroke)[1:] for stroke in ink_of(sitting) if stroke.points]


def shapes_in(markup):
    return set(re.findall(r"drawn[0-9a-f]{5,}", unquote(unescaped(str(markup)))))


def test_a_ring_is_drawn_before_the_finish_and_the_moves_are_the_same():
    def to_the_finish():
        sitting = Sitting.helped("snowflakes", seed="ice")
        while sitting.main_action != "tap-finish":
            sitting.tap(sitting.main_action)
        return sitting

    drawn, stamped = drawn_on(to_the_finish()).reloaded(), to_the_finish().tap("tap-finish")
    assert len(shapes_in(drawn.markup)) == 1
    assert len(shapes_in(drawn.tap("tap-finish").markup)) == 1
    assert (drawn.moves, drawn.position.scores) == (stamped.moves, stamped.position.scores)


def test_a_stroke_is_echoed_on_both_sides_of_each_ticked_section():
    sitting = finished().tap("draw-picture 0")
    sheet = sitting.position.sheets[0]
    for ring in sheet.symbols:
        preview = sitting.tap(f"pick-part {ring}").markup.partition("drawing-room")[0]
        assert preview.count('class="echo"') == (12 if ring == 1 else 2 * sheet.ticks_in(ring))


def test_undo_start_again_and_stamp():
    sitting = finished().tap("draw-picture 0")
    ring = part_in_hand(sitting)
    assert lines_in(sitting.draw(ring, BRANCH, TWIG).tap("undo-stroke")) == [BRANCH]
    assert lines_in(sitting.tap("start-again")) == []
    assert lines_in(sitting.tap("undo-stroke")) == [BRANCH]
    assert lines_in(sitting.tap("stamp")) == []
    assert part_in_hand(sitting) != ring
    assert lines_in(sitting.tap("undo-stroke")) == [BRANCH]
    assert part_in_hand(sitting) == ring

    later = sitting.draw(ring, TWIG).reloaded().tap("draw-picture 0", f"pick-part {ring}")
    assert lines_in(later.tap("undo-stroke")) == [BRANCH]


def test_a_flake_is_drawn_over_in_the_gallery_and_its_day_stands():
    sitting = Sitting().tap("daily").play_at_random(0).wait()
    assert "draw-picture 0" in sitting.actions()
    days, before = sitting.app.context.store.days(), json_of(sitting.table)
    key = sitting.key
    sitting.go("gallery").tap_first("look").tap("draw")
    sitting.draw(part_in_hand(sitting), BRANCH)
    while "next-part" in sitting.actions():
        sitting.tap("next-part")
    assert "send-picture" in sitting.actions()
    assert shapes_in(sitting.markup)
    assert sitting.app.context.store.days() == days
    after = json.loads(sitting.host.items[f"game:{key}"])
    assert (after["moves"], after["app"]["saved"]) == (before["moves"], before["app"]["saved"])


def test_the_drawing_shows_wherever_the_picture_does():
    sitting = drawn_on(Sitting().tap("daily").play_at_random(0).wait())
    (shape,), key = shapes_in(sitting.markup), sitting.key
    link, backup = sitting.link(), sitting.backup()
    sitting.go("table", "snowflakes", key).tap("keep-picture 0")
    sitting.tap("export svg", "export png", "send-picture")
    places = {
        **{f"file {n}": file.content for n, file in enumerate(sitting.host.downloads[-3:])},
        "card": sitting.tap_first("go paper").markup,
        "gallery": sitting.go("gallery").markup,
        "calendar": sitting.go("calendar").markup,
        "gift": Sitting().paste(link).markup,
        "backup": Sitting().open_file(backup).wait().go("gallery").markup,
    }
    assert [name for name, markup in places.items() if shape not in shapes_in(markup)] == []


def test_a_drawing_made_after_the_first_result_reaches_the_wall():
    mia = party.finished("Mia")
    wall = party.pasted(party.at_the_wall("Leo"), party.result_of(mia))
    assert not shapes_in(wall.markup)
    party.pasted(wall, party.result_of(drawn_on(mia)))
    assert shapes_in(wall.markup) == shapes_in(mia.markup)
    assert sorted(party.hung(wall)) == ["Leo", "Mia"]


def test_someone_elses_picture_is_not_drawn_on():
    gift = Sitting().paste(drawn_on(finished()).link()).tap("open-picture 0")
    assert "draw" not in gift.actions()


def test_an_older_backup_brings_back_nothing_that_was_rubbed_out():
    sitting = drawn_on(finished())
    (ring,), key = ink.parts_in(ink_of(sitting)), sitting.key
    backup = sitting.backup()
    sitting.go("table", "snowflakes", key).tap("draw-picture 0", f"pick-part {ring}", "stamp")
    assert lines_in(sitting.open_file(backup).wait().go("table", "snowflakes", key)) == []


def test_two_tabs_draw_on_two_rings():
    one = finished().tap("draw-picture 0")
    other = one.reloaded().tap("draw-picture 0", "next-part")
    one.draw(part_in_hand(one), BRANCH)
    other.draw(part_in_hand(other), TWIG)
    assert lines_in(one.reloaded()) == [BRANCH, TWIG]


def test_a_new_game_starts_with_no_ink():
    assert ink_of(drawn_on(finished()).tap("rematch")) == ()


def test_the_wildest_drawing_keeps_its_link_short_and_its_qr_code():
    chance = random.Random(0)
    sitting = party.finished("".join(chr(0x1F600 + 3 * n) for n in range(20)))
    sitting.tap("keep-picture 0").type(
        "type-greeting", "".join(chr(0x4E00 + 97 * n) for n in range(60))
    )
    sitting.tap("draw")
    for ring in by_hand.AREAS:
        sitting.draw(ring, [chance.randint(0, 100) for _ in range(400)])
    sitting.tap("close")
    assert MOST_POINTS - 6 <= ink.size(ink_of(sitting)) <= MOST_POINTS
    link, scanned = sitting.link().split()[-1], party.result_of(sitting)
    assert len(link) < 2_000
    assert len(scanned) <= qr_code.LONGEST
    for text in (link, scanned):
        seat = Sitting().paste(text).table.record.seats[0]
        assert (ink.parts_in(seat.ink), len(seat.greeting)) == (set(by_hand.AREAS), 60)


def test_two_drawn_flakes_share_one_short_link():
    chance, sitting = random.Random(0), Sitting.at("snowflakes", players=2, seed="ice")
    sitting.play_at_random(0)
    for seat in (0, 1):
        sitting.tap(
            *sitting.starting_with("tap-next"), f"tap-admire {seat}", f"draw-picture {seat}"
        )
        for ring in by_hand.AREAS:
            sitting.draw(ring, [chance.randint(0, 64) for _ in range(200)])
        sitting.tap("close")
    link = sitting.link().split()[-1]
    assert len(link) < 2_000
    assert all(seat.ink for seat in Sitting().paste(link).table.record.seats)


def with_stored_ink(stored):
    record = json_of(finished().table)
    record["app"]["seats"][0]["ink"] = stored
    return Sitting().open_link(links.to_game("", json.dumps(record)))


@pytest.mark.parametrize(
    "stored",
    [
        '"/><script>',
        [["2", "1", "1"]],
        [[2, 1.5, 1]],
        [[2, True, 1]],
        [[9, 1, 1]],
        [[2, 1]],
        {"2": []},
    ],
)
def test_ink_that_is_not_numbers_is_never_drawn_and_the_game_opens(stored):
    sitting = with_stored_ink(stored)
    assert sitting.position.over
    assert ink_of(sitting) == ()


def test_too_much_ink_is_refused_by_its_limit():
    sitting = with_stored_ink([[2, 1, 1]] * MOST_POINTS)
    assert f"A drawing may have {MOST_POINTS} points at most." in sitting.text


@pytest.mark.parametrize("hand", HANDS)
def test_any_lines_freeze(hand):
    chance = random.Random(1)
    sheet = Sheet(frozenset(SECTIONS), drawing=tuple((ring, Symbol(2, 1)) for ring in RINGS))
    awkward = [(50 + 50j,), (0j, 0j), (0j, 90 + 0j, 0j), (9j, 9j, 30 + 9j, 30 + 9j), (50, 50 + 64j)]
    for _ in range(10):
        strokes = [
            Stroke(ring, tuple(complex(round(p.real), round(p.imag)) for p in line))
            for ring in by_hand.AREAS
            for line in (*hand(chance, 100 + 64j), chance.choice(awkward))
        ]
        drawn = flake.picture(sheet, "gold", "", ink.fitted(tuple(strokes)))
        assert ElementTree.fromstring(drawn).tag.endswith("svg")
        assert len(shapes_in(drawn)) == len(by_hand.AREAS)


def test_a_line_that_floats_is_joined_to_the_arm():
    pieces = frozen([(300 + 90j, 340 + 100j)], room=40_000)
    assert min(abs(point.imag) for piece in pieces for point in piece.outline) < 1
