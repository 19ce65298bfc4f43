import pytest
from playwright.sync_api import expect

import snowday


def play_a_step(visitor):
    page = visitor.page
    for control in (
        ".hand-over",
        ".dock .main:not(.waiting)",
        ".value",
        ".die-button.asked",
        ".square.free",
    ):
        if visitor.sees(control):
            return visitor.tap(page.locator(control).first)
    raise AssertionError(f"No way on: {page.locator('.dock').inner_text()}")


@pytest.mark.parametrize(
    ("names", "choices", "level"),
    [([""], [], 1), (["Ana", "Ben"], ["Flower tokens"], 6)],
)
def test_a_game_is_played_to_its_end(visitor, names, choices, level):
    page = visitor.page
    visitor.start("Flutter By", names, choices)
    for step in range(600):
        if visitor.sees('[data-do="rematch"]'):
            break
        if step == 2:
            for part in (".board", ".flower", ".hand", ".dock .buttons"):
                expect(page.locator(part)).to_be_in_viewport(ratio=1)
            assert page.locator(".square").first.bounding_box()["width"] >= 24
        play_a_step(visitor)

    (record,) = visitor.records()
    assert snowday.replay(record).over
    assert record["options"]["level"] == level
    assert len(set(record["options"]["flowers"])) == len(names)
    assert any(move.startswith("take") for move in record["moves"]) == (level == 6)
