"""The rules' causes in words. They suit whoever is playing, and whoever is looking on."""

from snowday.draw.controls import listed
from snowday.games.flutter_by.art.groups import LOOKS
from snowday.games.flutter_by.rules import causes
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.causes import Bar, Block
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.turn import Shortage, Situation


def a(value: int) -> str:
    return "an 8" if value == 8 else f"a {value}"


def about_twins(butterfly: Butterfly, square: int) -> str:
    card, value = butterfly.card, butterfly.value_at(square)
    name, count = LOOKS[card.spots[square].group].name, card.twins[square].bit_count()
    if count == 1:
        return f"The {name} has no twin, so any number suits it."
    if value:
        return f"All {count} {name} squares take {a(value)}."
    return f"All {count} {name} squares will take the same number."


def why_not_there(draft: Draft, square: int) -> str:
    situation = draft.situation
    match causes.bar_on(draft, square):
        case Bar.OTHER_NUMBER:
            return about_twins(draft.butterfly, square)
        case Bar.WILD:
            return f"Your {situation.wild} is wild, so it must become another number."
        case Bar.WILTED:
            return f"Your {situation.wilted} is wilted, so it cannot be marked."
        case Bar.AWAY_FROM_MARKED:
            return "Not yet: your first mark must touch a marked square."
        case Bar.AWAY_FROM_FIRST:
            return "Not yet: your second mark must touch your first."
        case Bar.COSTS_A_PETAL:
            return f"That square would cost a petal, and {lack(situation, draft.petals)}."
        case Bar.STRANDS_THE_OTHERS:
            return "Not there: your other dice would have nowhere to go."


def why_stuck(situation: Situation) -> str:
    stuck = causes.why_stuck(situation)
    cause = _block(situation, stuck)
    if stuck.needs_petals:
        return f"{cause}, and {lack(situation, situation.petals)}."
    if stuck.block is Block.NO_FIRST_MARK:
        return f"{cause}, and every turn needs one mark there."
    return f"{cause}. No other die fits beside a marked square."


def lack(situation: Situation, petals: int) -> str:
    """Why no more than these petals, none or one, can still be crossed out."""
    match situation.shortage:
        case Shortage.PETALS:
            return "only one petal is left" if petals else "the petals are all gone"
        case Shortage.TOKENS:
            return "one token buys only one petal" if petals else "no token is left to buy a petal"
        case Shortage.ROUND:
            return "two petals a round is the most"


def _block(situation: Situation, stuck: causes.Stuck) -> str:
    face = stuck.faces[0]
    match stuck.block:
        case Block.WILD:
            return f"The {face} is wild, so it cannot stay {a(face)}"
        case Block.WILTED:
            return f"The {face} is wilted, so it cannot be marked"
        case Block.NO_FIRST_MARK if situation.is_take:
            return f"The {face} fits no square beside a marked one"
        case Block.NO_FIRST_MARK:
            return "No die fits beside a marked square"
        case Block.NO_SQUARE:
            return f"No square is left for {listed([f'the {n}' for n in stuck.faces], 'or')}"
        case Block.NO_PAIR:
            return "No two of these dice fit side by side"
        case Block.TOO_FEW_SQUARES:
            return "There are too few squares for these numbers"
