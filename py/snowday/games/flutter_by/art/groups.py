"""A group's colour and symbol. The symbols alone tell the groups apart, as in greyscale."""

from typing import NamedTuple

from snowday.core.words import psay


class Look(NamedTuple):
    name: str
    deep: str
    pale: str
    symbol: str  # path data in a box from -10 to 10


LOOKS = {
    "A": Look(psay("symbol", "Heart"), "#c62847", "#ffd9de", "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9z"),
    "B": Look(
        psay("symbol", "Star"),
        "#1d5fc4",
        "#d3e5ff",
        "M0-10 2.9-3.5 10-2.7 4.7 2.1 6.2 9 0 5.5-6.2 9-4.7 2.1-10-2.7-2.9-3.5z",
    ),
    "C": Look(psay("symbol", "Leaf"), "#23792f", "#d5f3cf", "M-9 9C-11-4-3-10 9-9 10 3 4 11-9 9z"),
    "D": Look(
        psay("symbol", "Moon"), "#6c35c2", "#e6d8ff", "M2-9.5A9.5 9.5 0 1 0 9 4 8 8 0 0 1 2-9.5z"
    ),
    "E": Look(
        psay("symbol", "Drop"),
        "#067481",
        "#c6f2f2",
        "M0-10C3-5 7-1 7 3A7 7 0 0 1-7 3C-7-1-3-5 0-10z",
    ),
    "F": Look(psay("symbol", "Triangle"), "#b24a00", "#ffe0bd", "M0-9 10 8H-10z"),
    "G": Look(psay("symbol", "Diamond"), "#b01f8a", "#ffd6f3", "M0-10 8 0 0 10-8 0z"),
    "H": Look(psay("symbol", "Lightning"), "#7a6500", "#fff3a6", "M4-11-8 2h6L-4 11 8-2H2z"),
    "I": Look(
        psay("symbol", "Ring"),
        "#39456b",
        "#e0e4ef",
        "M-9 0A9 9 0 0 0 9 0 9 9 0 0 0-9 0M-4.5 0A4.5 4.5 0 0 1 4.5 0 4.5 4.5 0 0 1-4.5 0",
    ),
    "J": Look(psay("symbol", "Plus"), "#4f7500", "#e8f8b4", "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z"),
    "K": Look(psay("symbol", "House"), "#7b4526", "#f0ddcc", "M0-10 10 0H7v9H-7V0h-3z"),
    "L": Look(psay("symbol", "Crown"), "#3434b8", "#dcdcff", "M-8 8-10-6-4 0 0-9 4 0 10-6 8 8z"),
    "M": Look(
        psay("symbol", "Fish"),
        "#00795a",
        "#c4f5de",
        "M10 0C5-9-2-7-5-2L-10-6V6L-5 2C-2 7 5 9 10 0z",
    ),
    "N": Look(psay("symbol", "Bow"), "#9c2a1c", "#ffd2c2", "M-10-8 0-2 10-8V8L0 2-10 8z"),
}
