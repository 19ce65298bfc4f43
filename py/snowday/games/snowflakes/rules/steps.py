"""What three placed dice do: some of it at once, the rest as steps that the player answers."""

from collections.abc import Sequence
from typing import NamedTuple

from snowday.core.errors import require
from snowday.core.notation import nothing_more
from snowday.core.words import say
from snowday.games.snowflakes.rules.sections import CENTRE, PATTERNS, sections_named
from snowday.games.snowflakes.rules.sheet import Sheet


class Step(NamedTuple):
    """A pattern to tick in `ring`; with no ring, any one section."""

    ring: int = 0
    pattern: int = 0
    may_upgrade: bool = False


WILD = Step()
SYMBOL_ONE = Step(may_upgrade=True)


def place(sheet: Sheet, ring: int, segment: int, symbol: int) -> tuple[Sheet, tuple[Step, ...]]:
    symbols = [symbol]
    if ring != 1:
        steps = [WILD if segment == 1 else Step(ring, segment)]
    elif CENTRE in sheet.ticked:
        steps = [WILD, WILD] if segment == 1 else [WILD]
    else:
        sheet, steps, symbols = sheet.tick([CENTRE]), [], [segment, symbol]
    for die in symbols:
        if die == 1:
            steps.append(SYMBOL_ONE)
        else:
            sheet = sheet.add_dice(die)
    return sheet, tuple(steps)


def answer(sheet: Sheet, step: Step, verb: str, words: Sequence[str]) -> Sheet:
    if step.may_upgrade and verb == "upgrade":
        nothing_more(words)
        return sheet.add_dice(1)
    if step.ring:
        pattern = PATTERNS[step.pattern]
        wanted = say(
            "Tick the pattern of a Segment {face} in ring {ring}.",
            face=step.pattern,
            ring=step.ring,
        )
        require(verb == "tick", wanted)
        sections = sections_named(words)
        require(all(section.ring == step.ring for section in sections), wanted)
        require(pattern.fits({section.segment for section in sections}), wanted)
        return sheet.tick(sections)
    either = say("Tick any one section, or upgrade the centre.")
    wanted = either if step.may_upgrade else say("Tick any one section.")
    require(verb == "tick" and len(words) == 1, wanted)
    return sheet.tick(sections_named(words))
