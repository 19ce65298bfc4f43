import pytest

from snowday.store.entry import Entry, read_entry
from snowday.store.garden import Catch


@pytest.mark.parametrize(
    "entry",
    [
        Entry("farkle", False, 0),
        Entry("mouse", True, 2),
        Entry("snowflakes", True, 1, "2026-12-24", 0, True, True, had_helper=True),
        Entry("snowflakes", False, 0, "2026-12-24", zone=-480, party="0123456789"),
        Entry("flutter-by", True, 1, level_won=3, catch=Catch("orange-tip", 2, "sunset")),
        # A link may give a party any name, even one of the line's own words.
        *(Entry("farkle", True, 0, party=name) for name in ("helper", "late", "caught", "level")),
    ],
    ids=str,
)
def test_a_line_reads_as_it_was_written(entry):
    assert read_entry(str(entry)) == entry


@pytest.mark.parametrize(
    "line",
    ["", "farkle", "chess over 0", "farkle done 0", "farkle over x", "flutter-by over 1 caught x"],
)
def test_a_damaged_line_reads_as_none(line):
    assert read_entry(line) is None
