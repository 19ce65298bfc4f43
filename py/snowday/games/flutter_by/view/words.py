"""What the game says: what to do now, what a turn commits to, and why it ended."""

from collections.abc import Sequence

from snowday.draw.controls import listed, plural
from snowday.draw.markup import Child
from snowday.draw.players import Player, name_of, names_of
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Situation, Use
from snowday.games.flutter_by.view import reasons
from snowday.games.flutter_by.view.building import Building, TurnSoFar
from snowday.games.flutter_by.view.reasons import a

_TIPS = (
    "Squares that look alike are twins. Twins must all get the same number.",
    "See the faint numbers? Those twins now wait for the number that you marked.",
    "Give each kind of twin a different number, so that more rolls will fit later.",
    "Save squares with few twins for last: they rescue the rolls that fit nowhere else.",
)


def tip(position: FlutterBy, draft: Draft | None) -> str:
    """The guide to the first two rounds; there is no `draft` before the roll."""
    level = position.level
    if position.round == 1 and draft is None:
        return "Fill every square of the butterfly with the numbers that you roll."
    if position.round == 1 and draft:
        if position.is_taking:
            return "A die that is passed to you goes beside a marked square."
        if draft.situation.passing and draft.marks[1:]:
            return "You mark two dice, and pass the other on to the player before you."
        return _TIPS[len(draft.marks)]
    if position.round > 2 or position.is_taking:
        return ""
    if draft is None:
        return "Careful: if no die fits beside a marked square, you are stuck and out!"
    if draft.marks and level.tokens:
        return "Each petal costs a token, and its number then wilts: such dice are skipped."
    if draft.marks and level.wilting:
        return "When you use a petal, its number wilts: dice that show it are skipped."
    return "A die that fits nowhere costs a petal of your flower, and you have only a few."


def what_now(position: FlutterBy, so_far: TurnSoFar, choice: Building) -> str:
    draft, picked = so_far.draft, so_far.picked(choice)
    situation = draft.situation
    if choice.square is not None:
        return _about_square(so_far, choice, choice.square)
    if so_far.is_whole:
        return _commitments(draft) + _cost(position, draft)
    if not any(so_far.lit(choice)):
        if picked is None:
            return "No other die has a square. Tap the one to pass on."
        face = situation.dice[picked]
        return (
            f"The {face} is wilted."
            if face == situation.wilted
            else f"The {face} has no square now."
        )
    if not so_far.lit(choice)[0]:
        return "Tap a dashed square. This turn cannot do without petals."
    what = "a die" if picked is None else f"the {situation.dice[picked]}"
    if picked is not None and situation.dice[picked] == situation.wild:
        what = f"the wild {situation.wild}"
    if not draft.marks:
        if not situation.butterfly.marked:
            return (
                "Tap a die, then any square." if picked is None else f"Mark {what} on any square."
            )
        return f"Mark {what} beside a marked square: tap a lit one."
    if len(draft.marks) == 1 and not draft.skips:
        further = " Further off costs a petal." if so_far.lit(choice)[1] else ""
        return f"Now mark {what} beside your first mark.{further}"
    return f"Now mark {what} on any lit square."


def turn_in_words(situation: Situation, uses: Sequence[Use]) -> str:
    def face_of(use: Use) -> str:
        face = situation.dice[use.die]
        return f"the wild {face} as {a(use.value)}" if use.value not in (0, face) else f"the {face}"

    def faces(fate: str) -> str:
        return listed([face_of(use) for use in uses if use.fate == fate])

    verbs = {MARK: "mark", PETAL: "use a petal on", WILT: "skip", PASS: "pass"}
    deeds = [f"{verb} {faces(fate)}" for fate, verb in verbs.items() if faces(fate)]
    return "; ".join(deeds).capitalize() or f"Out. {reasons.why_stuck(situation)[:-1]}"


def verdict(position: FlutterBy, players: Sequence[Player]) -> Child:
    winners, contenders = position.winners, position.contenders
    if position.level.teamwork:
        if winners:
            return "Every butterfly is finished, so the whole team wins!"
        stuck = players[position.out_in.index(position.round)]
        return name_of(stuck), " got stuck, so the whole team is out. Try again together!"
    if position.players == 1:
        if winners:
            return f"You filled it, and used {plural(position.flowers[0].crossed, 'petal')}!"
        left = position.butterflies[0].empty.bit_count()
        return f"Stuck, with {plural(left, 'square')} to go. Every try teaches you something!"
    who = names_of([players[seat] for seat in contenders])
    if len(contenders) == 1:
        return (
            who,
            " filled a butterfly first." if position.finished else " is the last one left in.",
        )
    how = " filled a butterfly" if position.finished else " went out last,"
    petals = [str(position.flowers[seat].crossed) for seat in contenders]
    if len(winners) == len(contenders):
        return who, how, " in the same round, and used the same number of petals."
    return who, how, f" in the same round. Fewest petals used wins: they used {listed(petals)}."


def _about_square(so_far: TurnSoFar, choice: Building, square: int) -> str:
    draft, candidates = so_far.draft, so_far.candidates(choice)
    if len(candidates) > 1:
        return "Which die goes there? Tap it."
    if candidates:
        return f"The {draft.situation.wild} is wild! Which number shall these twins get?"
    return reasons.why_not_there(draft, square)


def _commitments(draft: Draft) -> str:
    before, after = draft.situation.butterfly, draft.butterfly
    if after.is_finished:
        return "That fills your butterfly!"
    promised = [
        f"{count} more {value}{'s' * (count > 1)}"
        for value, held in enumerate(after.holding)
        if value and (count := (held & before.holding[0] & after.empty).bit_count())
    ]
    if promised:
        return f"Their twins will need {listed(promised)}."
    if draft.marks:
        return "Happy with that?"
    if draft.situation.is_take and draft.skips and draft.skips[0].fate == WILT:
        return "It is wilted, so it is skipped."
    if draft.situation.is_take and not Draft.start(draft.situation).squares_for(0):
        return "It fits beside no marked square."
    return "Nothing is marked this time."


def _cost(position: FlutterBy, draft: Draft) -> str:
    petals, level = draft.situation.petals - draft.petals, position.level
    if not petals:
        return ""
    cost = "a petal" if petals == 1 else "two petals"
    if level.tokens:
        cost += " and a token" if petals == 1 else " and two tokens"
    wilts = position.flowers[position.waiting[0]].crossed + petals
    return f" It costs {cost}{f'; {wilts}s will wilt' if level.wilting else ''}."
