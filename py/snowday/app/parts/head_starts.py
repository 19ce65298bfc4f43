"""The part of set-up where someone is given points to begin with."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.parts.bars import fold
from snowday.app.parts.numbers import RememberedNumbers, mistake_in, number_in, number_row
from snowday.core.words import isolated, say
from snowday.draw.actions import Action, Actions
from snowday.draw.markup import Child, h
from snowday.draw.players import face_of, name_of, names_of
from snowday.store.roster import head_start_of
from snowday.table.seats import Seat


class FoldHeadStarts(Action):
    pass


class TypeHeadStart(Action):
    character: str
    text: str = ""


HeadStartAction = FoldHeadStarts | TypeHeadStart
do = Actions(HeadStartAction)


class HeadStartsForm:
    """Asks for head starts, and remembers them by game and character.

    A character stays with its chair when others leave.
    """

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game = context, game
        self._numbers = RememberedNumbers(context, game)
        self._is_unfolded = False
        self._seats: Sequence[Seat] = ()
        self._span = range(0)

    def refresh(self, seats: Sequence[Seat], span: range) -> None:
        if [seat.character for seat in seats] != [seat.character for seat in self._seats]:
            self._numbers = RememberedNumbers(self._context, self._game)  # they may have swapped
        self._seats, self._span = seats if span and len(seats) > 1 else (), span

    def chosen(self) -> dict[str, list[int]]:
        start = [number_in(self._text(seat), self._span) or 0 for seat in self._seats]
        return {"start": start} if any(start) else {}

    def mistake(self) -> str:
        """Says what is wrong with the first bad number, if any, and unfolds the form to show it."""
        mistakes = (mistake_in(self._text(seat), self._span, _title(seat)) for seat in self._seats)
        mistake = next(filter(None, mistakes), "")
        self._is_unfolded |= bool(mistake)
        return mistake

    def update(self, action: HeadStartAction) -> None:
        match action:
            case FoldHeadStarts():
                self._is_unfolded = not self._is_unfolded
            case TypeHeadStart(character, text):
                self._numbers.type(
                    head_start_of(character), text, self._span, self._stored(character)
                )

    def render(self) -> Child:
        if not self._seats:
            return None
        ahead = [seat.player for seat in self._seats if self._stored(seat.character)]
        rows = (
            number_row(
                do(TypeHeadStart(seat.character)),
                self._text(seat),
                self._span,
                _title(seat),
                face_of(seat.player),
                h("span", name_of(seat.player)),
            )
            for seat in self._seats
        )
        about = say("Points to begin with, such as for a small child.")
        return (
            fold(
                do(FoldHeadStarts()),
                say("Head start"),
                bool(ahead) and names_of(ahead),
                self._is_unfolded,
            ),
            self._is_unfolded
            and h("div.settings", h("p.hint", about), rows, data_key="head-starts"),
        )

    def _stored(self, character: str) -> int:
        points = self._context.preferences.options.get(self._game, {}).get(head_start_of(character))
        return points if type(points) is int else 0

    def _text(self, seat: Seat) -> str:
        text = self._numbers.text(head_start_of(seat.character), self._stored(seat.character))
        return "" if text == "0" else text


def _title(seat: Seat) -> str:
    return say("Head start of {name}", name=isolated(seat.player.name))
