"""From moves back to the choices that make them."""

from collections.abc import Sequence
from functools import reduce

from snowday.draw.controls import plural
from snowday.draw.dice import dice
from snowday.draw.markup import Child
from snowday.games.snowflakes.rules.position import Snowflakes
from snowday.games.snowflakes.rules.sections import PATTERNS, Section, in_ring, section_named
from snowday.games.snowflakes.view import sketching
from snowday.games.snowflakes.view.choices import Choice, Group, Placing, Trading
from snowday.games.snowflakes.view.deals import TRADE
from snowday.games.snowflakes.view.parts import SLOTS
from snowday.games.view import Preview


def preview(position: Snowflakes, moves: Sequence[str]) -> Preview[Choice]:
    match moves[0].lower().split():
        case ["take", face]:
            return Preview(None, ("Take a ", dice(int(face))))
        case ["extra"]:
            return Preview(None, "Take an extra die")
        case ["spend", face, use, *names]:
            deal = Trading(use, int(face), tuple(map(section_named, names)))
            return Preview(deal, ("Use the ", dice(int(face)), f" as a {use.capitalize()}"))
        case ["trade", face, name]:
            deal = Trading(TRADE, int(face), (section_named(name),))
            return Preview(deal, ("Trade a ", dice(int(face)), " for a section"))
        case ["mark", mark]:
            return Preview(None, f"Give {mark} out of 10")
        case ["draw" | "finish", *_]:
            drawn = reduce(Snowflakes.play, moves, position).sheets[position.turn]
            return Preview(sketching.start(drawn), f"Draw {plural(len(drawn.drawing), 'ring')}")
        case _:
            return _placement(position, moves)


def _placement(position: Snowflakes, moves: Sequence[str]) -> Preview[Choice]:
    order: list[int] = []
    groups: list[Group] = []
    wilds: list[Section] = []
    hand, wild_ones = position.hands[position.turn], 0
    for move in moves:
        verb, *words = move.lower().split()
        if verb == "place":
            for face in words:
                order.append(
                    next(n for n, held in enumerate(hand) if held == int(face) and n not in order)
                )
        elif verb == "tick" and (step := position.pending[0]).ring:
            patterns = (in_ring(step.ring, group) for group in PATTERNS[step.pattern].groups)
            groups = [group for group in patterns if str(group[0]) in words]
        elif verb == "tick":
            wilds.append(section_named(words[0]))
            wild_ones += position.pending[0].may_upgrade
        position = position.play(move)
    slots: list[Child] = [
        (n > 0 and ", ", SLOTS[n], " ", dice(hand[p])) for n, p in enumerate(order)
    ]
    choice = Placing(tuple(order), tuple(groups), tuple(dict.fromkeys(wilds)), wild_ones)
    return Preview(choice, slots or "Tick these sections")
