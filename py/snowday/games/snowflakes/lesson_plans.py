"""Lesson plans for symmetry and for chance. The rules work out every figure on them."""

from collections.abc import Callable, Collection
from math import comb

from snowday.core.dice import Dice, face_counts, seeded, throws
from snowday.core.words import say
from snowday.draw.charts import face_bars
from snowday.games.lesson_plans import LessonPlan, page_of
from snowday.games.snowflakes.art import form
from snowday.games.snowflakes.rules.position import HAND, ROUNDS
from snowday.games.snowflakes.rules.sections import PATTERNS, SEGMENTS, in_ring

_SIDES = 6
_EXAMPLE_ROLLS = 60


def ticked_by(face: int) -> set[int]:
    """Gives the segments of one way to tick a Segment die's pattern."""
    pattern = PATTERNS[face]
    return {segment for group in pattern.groups[: pattern.picks] for segment in group}


def mirror_lines(segments: Collection[int]) -> int:
    """Counts the lines through the centre that mirror these segments onto themselves."""
    spokes = {segment % len(SEGMENTS) for segment in segments}
    return sum({(axis - s) % len(SEGMENTS) for s in spokes} == spokes for axis in SEGMENTS)


def smallest_turn(segments: Collection[int]) -> int:
    """Gives the fewest degrees by which these segments turn onto themselves."""
    spokes = {segment % len(SEGMENTS) for segment in segments}
    steps = next(n for n in SEGMENTS if {(s + n) % len(SEGMENTS) for s in spokes} == spokes)
    return 360 * steps // len(SEGMENTS)


def rolls_with(is_wanted: Callable[[Dice], bool]) -> int:
    """Counts the ways for a round's three dice to fall so."""
    return round(sum(chance for dice, chance in throws(HAND) if is_wanted(dice)) * 6.0**HAND)


def _symmetry() -> LessonPlan:
    three, pairs = ticked_by(3), PATTERNS[4]
    return LessonPlan(
        ages=(7, 11),
        to_print=say("Print a Sheet and a Drawing grid for each pupil."),
        steps=(
            (5, say("Fold a Drawing grid in half. Find other folds that make the halves match.")),
            (5, say("Show the worked example, and play the first round together.")),
            (15, say("Call the other rounds. Ask which dice keep a ring symmetrical.")),
            (15, say("Pupils draw their snowflakes, with one symbol for each ring.")),
            (5, say("Swap snowflakes. Mark the mirror lines, and try the questions.")),
        ),
        words=(
            (say("Mirror line"), say("a fold that lays one half exactly on the other")),
            (say("Turning symmetry"), say("looking the same after less than a whole turn")),
        ),
        example=(
            form.rings(in_ring(5, three)),
            say(
                "A Segment 3 ticks every other section. That ring then has {lines} mirror lines, "
                "and looks the same after a turn of {degrees}°.",
                lines=mirror_lines(three),
                degrees=smallest_turn(three),
            ),
        ),
        questions=(
            (say("How many mirror lines has a full ring?"), str(mirror_lines(ticked_by(6)))),
            (say("And a ring with two opposite sections?"), str(mirror_lines(ticked_by(2)))),
            (
                say("What is the smallest turn that leaves a full ring the same?"),
                f"{smallest_turn(ticked_by(6))}°",
            ),
            (
                say("In how many ways can a Segment 4 tick two opposite pairs?"),
                str(comb(len(pairs.groups), pairs.picks)),
            ),
        ),
    )


def _chance() -> LessonPlan:
    def out_of(ways: int, total: int) -> str:
        return say("{ways} in {total}", ways=ways, total=total)

    counts = face_counts(seeded("lesson", 0, _EXAMPLE_ROLLS, _SIDES), _SIDES)
    return LessonPlan(
        ages=(8, 12),
        to_print=say("Print a Sheet and a Tally sheet for each pupil."),
        steps=(
            (
                5,
                say(
                    "Ask: is a 6 harder to roll than a 1? Pupils guess for {count} dice.",
                    count=ROUNDS * HAND,
                ),
            ),
            (
                20,
                say("Call {rounds} rounds. Pupils play them, and tally every die.", rounds=ROUNDS),
            ),
            (5, say("Open Tally on the projector, and compare it with the guesses.")),
            (10, say("Roll 10, 100 and 1,000 more. Before each, ask what the bars will do.")),
            (5, say("Try the questions.")),
        ),
        words=(
            (say("Equally likely"), say("no face has a better chance than another")),
            (say("Expected"), say("what equal shares would give; real counts only come near it")),
        ),
        example=(
            face_bars(counts),
            say(
                "In {count} rolls we expect {expected} of each face. These fair dice gave from "
                "{least} to {most}. With many more rolls, the shares come closer together.",
                count=_EXAMPLE_ROLLS,
                expected=_EXAMPLE_ROLLS // _SIDES,
                least=min(counts),
                most=max(counts),
            ),
        ),
        questions=(
            (say("No 6 has come for ten rolls. What is its chance now?"), out_of(1, _SIDES)),
            (say("How many sixes do you expect in {count} rolls?", count=600), str(600 // _SIDES)),
            (
                say("What is the chance that three dice all match?"),
                out_of(rolls_with(lambda dice: len(set(dice)) == 1), _SIDES**HAND),
            ),
            (
                say("And that at least one of them is a 1?"),
                out_of(rolls_with(lambda dice: 1 in dice), _SIDES**HAND),
            ),
        ),
    )


SYMMETRY = page_of(say("Symmetry"), "flake", _symmetry)
CHANCE = page_of(say("Chance"), "chart", _chance)
