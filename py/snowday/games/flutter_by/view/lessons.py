"""What a first game teaches. Each line is an idea, and then the tap that the hand points at."""

from collections.abc import Iterable, Iterator

from snowday.core.words import say, sentences
from snowday.draw.actions import Do
from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import PASS, PETAL, WILT
from snowday.games.flutter_by.taps import TapDie, TapFate, TapSquare, TapValue, tap
from snowday.games.flutter_by.view.building import Building, TurnSoFar
from snowday.games.view import Lesson

_BASICS = {
    "palindrome": say("Make palindromes, like 242: same both ways."),
    "start": say("Fill the butterfly! Start anywhere."),
    "which-die": say("Choose a die for that square."),
    "which-other-die": say("Choose one of the other dice."),
    "beside-first": say("The second goes beside the first."),
    "anywhere": say("The last die can go anywhere."),
    "confirm": say("Every die has its place!"),
    "beside-marked": say("Begin beside a marked square."),
    "twins": say("Twins look alike, and share a number."),
    "wild": say("A wild die becomes another number."),
    "wild-number": say("Choose the wild die’s new number."),
    "petal": say("A die without a square costs petals."),
    "stuck": say("No way to play? You are out."),
}
_OF_LEVELS = {
    "wilting": say("A brown die is wilted, and skipped."),
    "passing": say("One die goes to your neighbour."),
    "taking": say("Your neighbour passed you a die."),
    "flight": say("Every round, the butterflies change players."),
    "teamwork": say("Fill every butterfly to win together."),
    "tokens": say("Each petal costs one flower token."),
}
_OF_FATES = {PETAL: "petal", WILT: "wilting", PASS: "passing"}
_PRESS = say("Tap the button.")


def before_a_roll(position: FlutterBy) -> list[Lesson]:
    return _lessons(["palindrome", *_of_the_level(position)], say("Now roll!"))


def when_stuck() -> list[Lesson]:
    return _lessons(["stuck"], _PRESS)


def in_a_turn(position: FlutterBy, so_far: TurnSoFar, choice: Building) -> list[Lesson]:
    draft, dice, asked = so_far.draft, so_far.wanted_dice(choice), so_far.candidates(choice)
    if choice.square is not None and len(asked) == 1:
        value = so_far.free_values(asked[0], choice.square)[0]
        return _lessons(["wild-number"], say("Tap one."), tap(TapValue(value)))
    if asked:
        dice = sorted(dice, key=lambda die: not so_far.free[die] >> (choice.square or 0) & 1)
        return _lessons(
            ["which-other-die" if draft.marks else "which-die"],
            say("Tap one."),
            tap(TapDie(dice[0])),
        )
    if choice.square is not None or so_far.wastes_a_petal:
        return []  # the prompt has something to explain
    is_wilted = draft.situation.wilted in position.dice
    if so_far.is_whole:
        ideas = {
            "petal": draft.spent,
            "wilting": is_wilted,
            "passing": draft.passed,
            "confirm": not draft.left,
        }
        return _lessons(filter(ideas.get, ideas), _PRESS)
    if dice and not any(so_far.free.values()):
        return _lessons(["passing"], say("Tap one."), tap(TapDie(max(dice, key=so_far.is_thrifty))))
    free, order = so_far.lit(choice)[0], say("Tap this square.")
    if not free:
        picked = so_far.picked(choice)
        fate = None if picked is None else so_far.suggested_fate(picked)
        return _lessons([_OF_FATES[fate]], _PRESS, tap(TapFate(fate))) if fate else []
    first, marks = next(each(free)), len(draft.marks)
    is_beside = marks == 1 and not free & ~draft.butterfly.card.neighbours[draft.marks[0].square]
    ideas = {
        "palindrome": not draft.butterfly.marked,
        "start": not draft.butterfly.marked,
        "taking": position.is_taking,
        "beside-marked": draft.butterfly.marked and not marks,
        "beside-first": is_beside,
        "anywhere": marks == 2,
        "wilting": is_wilted,
    }
    # With real dice there is no lesson before the roll, so the level's are offered again.
    lessons = _lessons(
        [*filter(ideas.get, ideas), *_of_the_level(position)], order, tap(TapSquare(first))
    )
    for die in so_far.left:
        if position.dice[die] == draft.situation.wild and (places := free & so_far.free[die]):
            lessons += _lessons(["wild"], order, tap(TapSquare(next(each(places)))))
    if twins := free & ~draft.butterfly.holding[0]:
        lessons += _lessons(["twins"], order, tap(TapSquare(next(each(twins)))))
    return lessons


def _of_the_level(position: FlutterBy) -> Iterator[str]:
    level = position.level
    ideas = {
        "flight": level.flight and position.round > 1,
        "teamwork": level.teamwork,
        "tokens": level.tokens,
    }
    return filter(ideas.get, ideas)


def _lessons(ideas: Iterable[str], order: str, at: Do | None = None) -> list[Lesson]:
    return [
        Lesson(
            idea, sentences(_BASICS.get(idea) or _OF_LEVELS[idea], order), at, idea in _OF_LEVELS
        )
        for idea in ideas
    ]
