import pytest
from playwright.sync_api import expect

import snowday
from tests.player import json_of
from tools.bench import strength

TABLES = ("Monarch", 4, 2), ("Holly Blue", 6, 6), ("Tiger Swallowtail", 2, 1)
#: The garden may cut off the wings' tips, but no square.
SPILLS = """() => {
    const box = (part) => part.getBoundingClientRect();
    const garden = box(document.querySelector(".garden"));
    const isCut = ({top, bottom}) => top < garden.top - 1 || bottom > garden.bottom + 1;
    const cut = [...document.querySelectorAll(".square .face")].map(box).some(isCut);
    return cut ? ["a square is cut"] : [];
}"""


@pytest.mark.parametrize(
    ("names", "choices", "dice", "level", "onward"),
    [([""], [], 3, 1, "Level 2"), (["Ana", "Ben"], ["Flower tokens"], 0, 6, "Play again")],
    ids=["won alone", "two players"],
)
@pytest.mark.reuses_tab
def test_a_game_is_played_to_its_end(visitor, names, choices, dice, level, onward):
    page = visitor.page
    visitor.start("Flutter By", names, choices, dice)
    for _ in range(2):
        visitor.tap_main()
    for part in (".board", ".flower", ".hand", ".dock .buttons"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator(".square").first.bounding_box()["width"] >= 24
    visitor.play_until('[data-do="rematch"], [data-do^="play-level"]')

    expect(page.locator(".dock .main")).to_have_text(onward)
    (record,) = visitor.records()
    assert snowday.replay(record).over
    assert record["options"]["level"] == level
    assert len(set(record["options"]["flowers"])) == len(names)
    assert any(move.startswith("take") for move in record["moves"]) == (level == 6)


@pytest.mark.reuses_tab
def test_no_table_scrolls_on_a_small_screen(visitor):
    page, found = visitor.open().page, []
    for card, level, players in TABLES:
        options, names = {"card": card, "level": level}, [name * 20 for name in "ABCDEF"[:players]]
        table, _ = strength.play("flutter-by", options, ["santa"] * players, 1)
        with_real_dice = {**json_of(table), "players": names, "app": {}}
        second_round = next(n for n, position in enumerate(table.history) if position.round == 2)
        for moves in (second_round, second_round + 1, len(table.moves) - 1, len(table.moves)):
            visitor.load({**with_real_dice, "moves": table.moves[:moves]})
            if visitor.sees(".gift"):
                visitor.press("Replay")
            page.locator(".garden").wait_for()
            for size in visitor.at_sizes():
                faults = page.evaluate("misfits()") + page.evaluate(SPILLS)
                found += [(card, moves, size, fault) for fault in faults]
    assert not found, "\n".join(map(str, found))
