"""Which of three dice lies in which place: Ring, Segment or Symbol."""

from snowday.core.errors import IllegalMove
from snowday.core.position import with_item
from snowday.core.words import say
from snowday.games.snowflakes.rules.position import HAND, Snowflakes
from snowday.games.snowflakes.rules.sections import CENTRE
from snowday.games.snowflakes.view.choices import EMPTY, Placing

#: Holds, for each place, the number in the hand of the die that lies there, or EMPTY.
Order = tuple[int, ...]


def order_of(choice: Placing) -> Order:
    return (*choice.order, *[EMPTY] * HAND)[:HAND]


def next_place(choice: Placing) -> int:
    """Gives the place that a tapped die would go to, or EMPTY if all are taken."""
    free = [role for role, die in enumerate(order_of(choice)) if die == EMPTY]
    return choice.aim if choice.aim in free else next(iter(free), EMPTY)


def ticks_the_centre(position: Snowflakes, order: Order) -> bool:
    """Whether the Ring die ticks the centre, which makes a symbol of the Segment die too."""
    is_a_one = order[0] != EMPTY and position.hands[position.turn][order[0]] == 1
    return is_a_one and CENTRE not in position.sheet.ticked


def settled(position: Snowflakes, order: Order = (EMPTY,) * HAND) -> Placing:
    """Puts the loose dice in the remaining places, if their order makes no difference."""
    hand = position.hands[position.turn]
    loose = [die for die in range(HAND) if die not in order]
    if ticks_the_centre(position, order) or len({hand[die] for die in loose}) == 1:
        order = tuple(loose.pop(0) if die == EMPTY else die for die in order)
    return Placing(order)


def tapped(position: Snowflakes, choice: Placing, die: int) -> Placing:
    """Moves a loose die to the next place, or takes a placed one back."""
    order = order_of(choice)
    if die not in order:
        return settled(position, with_item(order, next_place(choice), die))
    # One loose die would go straight back, so others may have to come with it.
    without = with_item(order, order.index(die), EMPTY)
    for fewer in (without, (without[0], EMPTY, EMPTY), (EMPTY,) * HAND):
        if EMPTY in (freed := settled(position, fewer)).order:
            return freed
    raise IllegalMove(say("All three dice are alike, so they can stay."))


def dropped(position: Snowflakes, choice: Placing, die: int, role: int) -> Placing:
    """Puts a die in a place. The die that lay there goes to where this one came from."""
    order = order_of(choice)
    swapped = tuple(order[role] if other == die else other for other in order)
    return choice if order[role] == die else settled(position, with_item(swapped, role, die))
