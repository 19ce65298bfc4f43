"""Every way in which a game can change, and the one function that changes it."""

from collections.abc import Sequence

from snowday.core import dice
from snowday.core.errors import require
from snowday.core.notation import is_roll, write
from snowday.core.position import with_item
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.ink import Ink, without_last_stroke
from snowday.table import correcting, redo, steps
from snowday.table.record import Reseating
from snowday.table.seats import Seat
from snowday.table.table import Hand, Table
from snowday.table.versions import merged

_CHOICES_REMEMBERED = 50


class Roll(Action):
    """Rolls the app's dice."""


class TypeDie(Action):
    """Enters one die of a real roll."""

    face: int


class Ready(Action):
    """Says that the next player has the device."""


class Undo(Action):
    """Takes back a die that was typed, a stroke, a step of the choice, or a whole decision."""


class Redo(Action):
    pass


class GoBack(Action):
    """Goes back to this step of a game with real dice."""

    step: int


class Correct(Action):
    """Corrects the entry at this step, in a game where only the score is kept."""

    step: int
    points: int


class Reseat(Action):
    change: Reseating


class Tap(Action):
    """Passes on one of the view's own taps."""

    tap: Action


class SeeHint(Action):
    """Marks the seat as having seen a hint."""


class SwitchHelper(Action):
    """Begins a decision afresh, as helped, when the helper comes or goes in the middle of it."""


class FollowHint(Action):
    moves: tuple[str, ...]


class ComputerMove(Action):
    """Plays the computer's moves. With no moves, it rolls."""

    moves: tuple[str, ...]


class HandOver(Action):
    """Hands a seat to a computer of this skill, or with none back to the seat's person."""

    seat: int
    computer: str


class TakeOver(Action):
    """Makes a computer's own seat a person's."""

    seat: int
    by: Seat


class Name(Action):
    """Gives a seat this person and name, in this game alone."""

    seat: int
    person: Seat


class Recolour(Action):
    picture: int
    colourway: str


class Greet(Action):
    picture: int
    greeting: str


class Redraw(Action):
    """Replaces what has been drawn on a seat's picture. No result depends on it."""

    picture: int
    ink: Ink


class Join(Action):
    """Puts the game in a party that has its dice, or with "" in none."""

    party: str


class CountForItsDay(Action):
    """Lets a second try at a day take the place of a first that was deleted unfinished."""


class Post(Action):
    """Marks the game as about to be sent to the other players."""


class Merge(Action):
    """Merges in an earlier or later version, from a link, a backup or another tab."""

    other: Table


class SaveAsIs(Action):
    """Changes nothing, but saves a game that is new here."""


#: The changes that are controls as they stand.
Control = Roll | TypeDie | Ready | Undo | Redo
control = Actions(Control)

#: Each of these is meant for one position, and is dropped if the game has moved on.
Play = (
    Control | GoBack | Correct | Reseat | Tap | SeeHint | SwitchHelper | FollowHint | ComputerMove
)
Change = (
    Play
    | HandOver
    | TakeOver
    | Name
    | Recolour
    | Greet
    | Redraw
    | Join
    | CountForItsDay
    | Post
    | Merge
    | SaveAsIs
)


def changed(table: Table, change: Change) -> Table:
    """Gives the table after a change, or raises IllegalMove to say why not."""
    _check_whose_turn(table, change)
    if isinstance(change, Play):
        return _with_help_noted(_changed(_with_help_noted(table), change))
    return _changed(table, change)


def _changed(table: Table, change: Change) -> Table:
    record, hand, played = table.record, table.hand, len(table.moves)
    match change:
        case Roll():
            require(
                table.position.awaits and not table.has_real_dice, say("It is not time to roll.")
            )
            return _played(table, (), then_roll=True)
        case TypeDie(face):
            return _typed(table, face)
        case Ready():
            return table._replace(hand=hand._replace(is_new_turn=False))
        case Undo():
            return _undone(table)
        case Redo():
            return _arrived(table, _with_forced(redo.redone(table)))
        case GoBack(step):
            is_open = table.has_real_dice and table.settled <= step < len(record.steps)
            require(is_open, say("That turn cannot be played again."))
            return _arrived(table, redo.put_aside(table, step)._replace(corrections=()))
        case Correct(step, points):
            return _amended(table, correcting.corrected(table, step, points))
        case Reseat(reseating):
            return _amended(table, steps.reseated(table, reseating))
        case Tap(tap):
            return _tapped(table, tap)
        case SeeHint():
            seat = table.position.seat or 0
            table = table._replace(hand=hand._replace(is_new_turn=False))
            return _seated(table, seat, record.seats[seat]._replace(hinted=True))
        case SwitchHelper():
            earlier = (*hand.earlier, hand.choice) if hand.choice else hand.earlier
            return _helped(table._replace(hand=Hand(None, earlier)))
        case FollowHint(moves) | ComputerMove(moves):
            return _played(table, moves, then_roll=not moves)
        case HandOver(seat, computer):
            require(table.has_bot or not computer, say("No computer can play this game."))
            handed = record.seats[seat].handed_to(computer, played)
            require(computer or not handed.own_computer, say("Say who takes over."))
            is_helped = handed.hinted or handed.own_computer not in ("", computer)  # by another
            return _seated(table, seat, handed._replace(hinted=is_helped))
        case TakeOver(seat, by):
            require(record.seats[seat].own_computer, say("That seat is someone’s already."))
            taken = record.seats[seat].handed_to("", played)._replace(own_computer="", hinted=False)
            return _seated(
                table,
                seat,
                taken._replace(
                    name=by.name, character=by.character, person=by.person, has_helper=by.has_helper
                ),
            )
        case Name(seat, person):
            return _named(table, record.seats[seat], person)
        case Recolour(picture, colourway):
            return _seated(table, picture, record.seats[picture]._replace(colourway=colourway))
        case Greet(picture, greeting):
            return _seated(table, picture, record.seats[picture]._replace(greeting=greeting))
        case Redraw(picture, ink):
            return _redrawn(table, picture, ink)
        case Join(party):
            return table.with_record(record._replace(party=party))
        case CountForItsDay():
            return table.with_record(record._replace(is_restart=True))
        case Post():
            return table.with_record(record._replace(is_posted=True))
        case Merge(other):
            further = other if len(other.record.steps) > len(record.steps) else table
            return further.with_record(merged(record, other.record))
        case SaveAsIs():
            return table


def _check_whose_turn(table: Table, change: Change) -> None:
    if isinstance(change, ComputerMove):
        require(table.computer_to_move, say("It is not the computer’s turn."))
    elif isinstance(change, SeeHint | SwitchHelper | FollowHint):
        require(table.person_decides, say("There is nothing to decide just now."))
    elif isinstance(change, Roll | TypeDie | Tap):
        require(not table.computer_to_move, say("It is the computer’s turn."))


def _with_help_noted(table: Table) -> Table:
    """Marks a seat that decides with a helper. Seeing its choice is help, as seeing a hint is."""
    return _helped(table) if table.has_helper and table.person_decides else table


def _helped(table: Table) -> Table:
    place = table.position.seat or 0
    seat = table.record.seats[place]
    return table if seat.had_helper else _seated(table, place, seat._replace(had_helper=True))


def _tapped(table: Table, tap: Action) -> Table:
    view, hand = table.view, table.hand
    choice, moves, then_roll = view.tap(table.position, hand.choice, tap)
    if moves:
        return _played(table, moves, then_roll, choice_after_roll=choice)
    if hand.is_admiring and choice == hand.choice:
        return table
    earlier, step = hand.earlier, view.undo_step(hand.choice)
    if view.undo_step(choice) != step:
        earlier = (*earlier, step)[-_CHOICES_REMEMBERED:]
    is_new_turn = hand.is_new_turn and hand.is_admiring
    return table._replace(hand=Hand(choice, earlier, hand.typed, is_new_turn=is_new_turn))


def _typed(table: Table, face: int) -> Table:
    count, sides = table.position.awaits or (0, 0)
    require(table.has_real_dice and 1 <= face <= sides, say("It is not time to tap in that die."))
    typed = (*table.hand.typed, face)
    if len(typed) == count:
        return _played(table, [write("roll", *typed)])
    return table._replace(hand=table.hand._replace(typed=typed, is_new_turn=False))


def _played(
    table: Table, moves: Sequence[str], then_roll: bool = False, choice_after_roll: object = None
) -> Table:
    after = _with_forced(steps.with_moves(table, moves))
    seed, awaited = table.record.seed, after.position.awaits
    if then_roll and awaited and seed is not None:
        roll = write("roll", *dice.seeded(seed, after.rolls, *awaited))
        after = _with_forced(steps.with_moves(after, [roll]))
    hand = _next_hand(table, after)
    if choice_after_roll is None and not table.record.seats[table.position.seat or 0].computer:
        choice_after_roll = table.view.choice_after_roll(after.position)
    return after._replace(
        hand=hand
        if choice_after_roll is None
        else hand._replace(choice=choice_after_roll, is_admiring=True),
        ahead=redo.overtaken(table.ahead, after.history[len(table.moves) : -1]),
    )


def _with_forced(table: Table) -> Table:
    forced = table.position.forced_move
    return _with_forced(steps.with_moves(table, [forced])) if forced else table


def _undone(table: Table) -> Table:
    hand, kept = table.hand, table.undo_target()
    if hand.typed:
        return table._replace(hand=hand._replace(typed=hand.typed[:-1]))
    if table.can_undo_a_stroke and (drawing := table.drawing):
        ink = table.record.seats[drawing.seat].ink
        return _redrawn(table, drawing.seat, without_last_stroke(ink, drawing.part))
    if hand.earlier:
        return table._replace(hand=Hand(hand.earlier[-1], hand.earlier[:-1]))
    if table.is_just_corrected:
        return _amended(table, correcting.undone(table))
    require(kept is not None, say("There is nothing to undo."))
    after, undone = redo.put_aside(table, kept or 0), table.record.steps[kept or 0]
    if len(after.pasts) < len(table.pasts):
        return _amended(table, after)
    # So that one slip does not mean tapping in every die again.
    typed = tuple(map(int, undone.split()[1:-1])) if is_roll(undone) else ()
    return after._replace(hand=_next_hand(table, after)._replace(typed=typed))


def _arrived(table: Table, after: Table) -> Table:
    return after._replace(hand=_next_hand(table, after))


def _amended(table: Table, after: Table) -> Table:
    """Gives the table after a correction or a change of players.

    Points that were being tapped in stay, if it is still the same player's turn.
    """
    was, now = (t.record.seats[t.position.seat or 0] for t in (table, after))
    if after.is_score_pad and not after.position.over and was.player == now.player:
        return after._replace(hand=table.hand._replace(earlier=()))
    return _arrived(table, after)


def _next_hand(table: Table, after: Table) -> Hand:
    choice = table.game.view.carried_choice(table.hand.choice, table.position, after.position)
    return Hand(choice, is_new_turn=after.position.seat != table.position.seat)


def _named(table: Table, before: Seat, person: Seat) -> Table:
    def named(seat: Seat) -> Seat:
        if seat.person != before.person:
            return seat
        return seat._replace(
            name=person.name,
            person=person.person,
            renamed=person.renamed,
            renamed_elsewhere=person.renamed_elsewhere,
        )

    return table.with_record(table.record.with_each_seat(named))


def _redrawn(table: Table, place: int, ink: Ink) -> Table:
    seat = table.record.seats[place]
    return _seated(table, place, seat._replace(ink=ink, redrawn=seat.redrawn + 1))


def _seated(table: Table, place: int, seat: Seat) -> Table:
    return table.with_record(
        table.record._replace(seats=with_item(table.record.seats, place, seat))
    )
