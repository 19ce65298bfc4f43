"""From moves back to the choices that make them."""

from collections.abc import Sequence
from functools import reduce

from snowday.core.words import nsay, say
from snowday.draw.controls import icon
from snowday.draw.dice import dice
from snowday.draw.markup import Child, h
from snowday.draw.words import rich
from snowday.games.snowflakes.art.crystal import likeness
from snowday.games.snowflakes.art.icons import symbol_icon
from snowday.games.snowflakes.rules.position import Snowflakes
from snowday.games.snowflakes.rules.sections import PATTERNS, Section, in_ring, section_named
from snowday.games.snowflakes.view import sketching
from snowday.games.snowflakes.view.choices import Choice, Group, Placing, Trading
from snowday.games.snowflakes.view.deals import TRADE
from snowday.games.snowflakes.view.parts import symbols_won
from snowday.games.view import Preview


def preview(position: Snowflakes, moves: Sequence[str]) -> Preview[Choice]:
    match moves[0].lower().split():
        case ["take", face]:
            # Translators: {die} is a small picture of a die.
            return Preview(None, rich("Take a {die}", die=dice(int(face))))
        case ["extra"]:
            return Preview(None, say("Take an extra die"))
        case ["spend", face, use, *names]:
            deal = Trading(use, int(face), tuple(map(section_named, names)))
            die = dice(int(face))
            words = {
                "ring": rich("Use {die} as a Ring", die=die),
                "segment": rich("Use {die} as a Segment", die=die),
                "symbol": rich("Use {die} as a Symbol", die=die),
            }
            return Preview(deal, words[use])
        case ["trade", face, name]:
            deal = Trading(TRADE, int(face), (section_named(name),))
            return Preview(deal, rich("Trade a {die} for a section", die=dice(int(face))))
        case ["mark", mark]:
            return Preview(None, say("Give {mark} out of 10", mark=mark))
        case ["draw" | "finish", *_]:
            drawn = reduce(Snowflakes.play, moves, position).sheets[position.turn]
            return Preview(
                sketching.start(drawn),
                nsay("Draw {count} ring", "Draw {count} rings", len(drawn.drawing)),
            )
        case _:
            return _placement(position, moves)


def illustration(position: Snowflakes, moves: Sequence[str]) -> Child:
    """Draws the flake as the decision leaves it, with what it grew and won in gold."""
    before, after = position.sheet, reduce(Snowflakes.play, moves, position).sheets[position.turn]
    won = [symbol_icon(symbol) for symbol in symbols_won(before, after)]
    won += [icon("plus-die")] * (after.extra_dice - before.extra_dice)
    flake = likeness(after, picked=after.ticked - before.ticked)
    return h("div.sky-picture", flake, h("span.wins", won))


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
    choice = Placing(tuple(order), tuple(groups), tuple(dict.fromkeys(wilds)), wild_ones, True)
    if not order:
        return Preview(choice, say("Tick these sections"))
    ring, segment, symbol = (dice(hand[place]) for place in order)
    return Preview(
        choice,
        rich(
            "Ring {ring}, Segment {segment}, Symbol {symbol}",
            ring=ring,
            segment=segment,
            symbol=symbol,
        ),
    )
