from itertools import product
from xml.etree import ElementTree

import pytest

from snowday.games.snowflakes.art import symbols
from snowday.games.snowflakes.art.flake import RING_CELLS, picture
from snowday.games.snowflakes.art.ice import layers
from snowday.games.snowflakes.rules.sections import in_ring
from snowday.games.snowflakes.rules.sheet import Sheet, Symbol

SYMBOLS = [Symbol(*place) for place in product(range(2, 7), (1, 2, 3))]


def test_all_18_symbols_differ():
    shapes = [symbols.ring(symbol, 80, 120) for symbol in SYMBOLS]
    shapes += [symbols.centre(row, 70) for row in (1, 2, 3)]
    assert len({layers(shape) for shape in shapes}) == 18


@pytest.mark.parametrize("symbol", SYMBOLS, ids=symbols.NAMES.get)
def test_a_symbol_is_mirrored_about_its_arm_and_stays_in_the_picture(symbol):
    for start, end, reach in RING_CELLS.values():
        points = [p for piece in symbols.ring(symbol, end - start, reach) for p in piece.outline]
        assert all(min(abs(p.conjugate() - q) for q in points) < 1e-6 for p in points)
        assert max(abs(start + point) for point in points) < 505


def test_a_symbol_shows_in_ticked_sections_only():
    sheet = Sheet(frozenset(in_ring(4, (1, 2, 5))), drawing=((4, Symbol(3, 2)),))
    uses = ElementTree.fromstring(picture(sheet, "night", "A")).findall(".//{*}use")
    turns = {use.get("transform") for use in uses if use.get("href").startswith("#ice432")}
    assert turns == {"rotate(0)", "rotate(60)", "rotate(240)"}
    assert not [use for use in uses if "centre" in use.get("href")]
