"""The cards. A square is a number, and a set of squares is an int with one bit for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Squares = int


class Spot(NamedTuple):
    column: int
    row: int
    group: str

    def __str__(self) -> str:
        return f"{'abcdefghij'[self.column]}{self.row + 1}"


@dataclass(frozen=True)
class Card:
    name: str  # as a record has it; players see the species' title
    petals: int
    rows: tuple[str, ...]  # a letter is a square of that group

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(
            Spot(column, row, group)
            for row, groups in enumerate(self.rows)
            for column, group in enumerate(groups)
            if group != "."
        )

    @cached_property
    def everywhere(self) -> Squares:
        return (1 << len(self.spots)) - 1

    @cached_property
    def by_name(self) -> dict[str, int]:
        return {str(spot): square for square, spot in enumerate(self.spots)}

    @cached_property
    def neighbours(self) -> tuple[Squares, ...]:
        def touch(a: Spot, b: Spot) -> bool:
            return abs(a.column - b.column) + abs(a.row - b.row) == 1

        return tuple(
            sum(1 << n for n, other in enumerate(self.spots) if touch(spot, other))
            for spot in self.spots
        )

    @cached_property
    def lines(self) -> tuple[tuple[int, ...], ...]:
        """Lists the rows and then the columns of two or more squares. Each is a palindrome."""
        numbered = list(enumerate(self.spots))
        rows = [[n for n, s in numbered if s.row == row] for row in range(len(self.rows))]
        columns = [[n for n, s in numbered if s.column == x] for x in range(len(self.rows[0]))]
        return tuple([tuple(line) for line in rows + columns if line[1:]])

    @cached_property
    def twins(self) -> tuple[Squares, ...]:
        """Gives each square's whole group, itself included."""
        return tuple(
            sum(1 << n for n, other in enumerate(self.spots) if other.group == spot.group)
            for spot in self.spots
        )


def each(squares: Squares) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def _card(name: str, petals: int, picture: str) -> Card:
    return Card(name, petals, tuple(picture.split()))


MONARCH = _card(
    "Monarch",
    5,
    """
    AB.....BA
    CDEF.FEDC
    ADGHIHGDA
    .BJKLKJB.
    ...KLK...
    ..GHIHG..
    ..EF.FE..
    """,
)
HOLLY_BLUE = _card(
    "Holly Blue",
    8,
    """
    AB...BA
    ACD.DCA
    .EFGFE.
    ..HIH..
    .CFGFC.
    .BD.DB.
    """,
)
TIGER_SWALLOWTAIL = _card(
    "Tiger Swallowtail",
    4,
    """
    AB......BA
    CDE....EDC
    CFGH..HGFC
    AIJKLLKJIA
    ...MNNM...
    .IJMNNMJI.
    .FGKLLKGF.
    .DEH..HED.
    .B......B.
    """,
)
SMALL_COPPER = _card(
    "Small Copper",
    8,
    """
    AB.BA
    CDEDC
    .DFD.
    ABEBA
    """,
)
ORANGE_TIP = _card(
    "Orange Tip",
    8,
    """
    AB...BA
    ACD.DCA
    .CEFEC.
    ..EGE..
    .BDFDB.
    """,
)
BRIMSTONE = _card(
    "Brimstone",
    8,
    """
    A......A
    ABC..CBA
    .DEFFED.
    ..GHHG..
    .DEFFED.
    .BC..CB.
    """,
)
PEACOCK = _card(
    "Peacock",
    4,
    """
    ABC...CBA
    ADEF.FEDA
    .BGHIHGB.
    ...JKJ...
    ..EHIHE..
    ..CF.FC..
    """,
)
ZEBRA_LONGWING = _card(
    "Zebra Longwing",
    7,
    """
    ABC....CBA
    ADEFGGFEDA
    .BEHIIHEB.
    ...HIIH...
    ..CFGGFC..
    """,
)
RED_ADMIRAL = _card(
    "Red Admiral",
    4,
    """
    AB.....BA
    ACDE.EDCA
    .CFGHGFC.
    ..IJKJI..
    ..IJKJI..
    .BFGHGFB.
    ..DE.ED..
    """,
)
PURPLE_EMPEROR = _card(
    "Purple Emperor",
    3,
    """
    AB.....BA
    ACD...DCA
    .EFG.GFE.
    .EHIJIHE.
    ..JKLKJ..
    .CHIJIHC.
    .BFG.GFB.
    ..D...D..
    """,
)
BLUE_MORPHO = _card(
    "Blue Morpho",
    3,
    """
    ABC....CBA
    DEFG..GFED
    AHIJKKJIHA
    ..LMNNML..
    .EIMKKMIE.
    .BFJ..JFB.
    ..CG..GC..
    """,
)
CAIRNS_BIRDWING = _card(
    "Cairns Birdwing",
    2,
    """
    AB......BA
    CDEF..FEDC
    ADGHIIHGDA
    .BJKLLKJB.
    ....CC....
    ..JKLLKJ..
    ..GHIIHG..
    ..EF..FE..
    """,
)
#: The cards from the easiest to the hardest, by how often Santa fills them.
LADDER = (
    SMALL_COPPER,
    HOLLY_BLUE,
    ORANGE_TIP,
    PEACOCK,
    BRIMSTONE,
    MONARCH,
    ZEBRA_LONGWING,
    RED_ADMIRAL,
    PURPLE_EMPEROR,
    BLUE_MORPHO,
    TIGER_SWALLOWTAIL,
    CAIRNS_BIRDWING,
)
#: The first card is the default. Printed pages, parties and days rely on this order.
CARDS = {
    card.name: card
    for card in (
        MONARCH,
        HOLLY_BLUE,
        TIGER_SWALLOWTAIL,
        SMALL_COPPER,
        ORANGE_TIP,
        BRIMSTONE,
        PEACOCK,
        ZEBRA_LONGWING,
        RED_ADMIRAL,
        PURPLE_EMPEROR,
        BLUE_MORPHO,
        CAIRNS_BIRDWING,
    )
}
