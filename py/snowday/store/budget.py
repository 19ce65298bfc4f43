"""How much one link, paste or file may bring. It is checked before any move is played."""

from collections.abc import Iterable

from snowday.core.errors import BadRecord
from snowday.core.record import MOST_MOVES
from snowday.core.words import say
from snowday.table.record import FullRecord

MOST_GAMES = MOST_PEOPLE = 500
MOST_CHARACTERS = 1_000_000  # as they would be stored
LONGEST_TEXT = 1_000  # of a move, a seed or an id
#: A chat may hold the same wall many times over, which is unpacked each time and stored once.
MOST_UNPACKED = 4 * MOST_CHARACTERS


class OverBudget(BadRecord):
    """Refuses all that was handed in, and not only the link that went over the budget."""


class Budget:
    def __init__(self) -> None:
        self._games = self._moves = self._characters = self._unpacked = 0
        self._people: set[str] = set()

    def unpack(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > MOST_UNPACKED:
            raise _too_large()

    def spend(self, record: FullRecord, size: int) -> None:
        """Counts one game, whose stored text has this size. Raises OverBudget."""
        self._games += 1
        self._moves += record.move_count + len(record.unreached)
        people = {seat.person or seat.name for seat in record.seats_of_all_legs} - self._people
        self._people |= people
        self._characters += size + 2 * sum(map(len, people))  # the list of people has each id twice
        if self._games > MOST_GAMES:
            raise OverBudget(
                say("It has over {most} games, the most that can come at once.", most=MOST_GAMES)
            )
        if len(self._people) > MOST_PEOPLE:
            raise OverBudget(
                say("It has over {most} players, the most that can come at once.", most=MOST_PEOPLE)
            )
        if self._moves > MOST_MOVES:
            raise OverBudget(
                say("It has over {most} moves, the most that can come at once.", most=MOST_MOVES)
            )
        if self._characters > MOST_CHARACTERS:
            raise _too_large()
        check_texts([record.id, record.seed or "", record.line_up])
        for leg in (*(record.at(number) for number in range(len(record.earlier))), record):
            check_texts(leg.moves)
            check_texts(text for seat in leg.seats for text in (seat.person, seat.colourway))


def check_texts(texts: Iterable[str]) -> None:
    if max(map(len, texts), default=0) > LONGEST_TEXT:
        raise BadRecord(
            say("A move, a seed or an id may have {most} characters at most.", most=LONGEST_TEXT)
        )


def _too_large() -> OverBudget:
    return OverBudget(
        say(
            "It is too large: games of {most} characters are the most that can come at once.",
            most=MOST_CHARACTERS,
        )
    )
