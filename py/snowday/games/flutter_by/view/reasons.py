"""The rules' causes in words. They suit whoever is playing, and whoever is looking on."""

from snowday.core.words import listed, nsay, say, sentences
from snowday.games.flutter_by.rules import causes
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.causes import Stuck, WhyStuck, WhyUnmarkable
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.turn import Shortage, Situation


def about_twins(butterfly: Butterfly, square: int) -> str:
    count, value = butterfly.card.twins[square].bit_count(), butterfly.value_at(square)
    if count == 1:
        return say("This square has no twin, so any number suits it.")
    if value:
        return say("These twins all take the number {face}.", face=value)
    return say("These twins will all take the same number.")


def why_not_there(draft: Draft, square: int) -> str:
    situation = draft.situation
    match causes.why_unmarkable(draft, square):
        case WhyUnmarkable.OTHER_NUMBER:
            return about_twins(draft.butterfly, square)
        case WhyUnmarkable.WILD:
            return _is_wild(situation.wild)
        case WhyUnmarkable.WILTED:
            return _is_wilted(situation.wilted)
        case WhyUnmarkable.AWAY_FROM_MARKED:
            return say("Your first mark must touch a marked square.")
        case WhyUnmarkable.AWAY_FROM_FIRST:
            return say("Your second mark must touch your first.")
        case WhyUnmarkable.COSTS_A_PETAL:
            return sentences(say("That costs petals."), shortage_in_words(situation, draft.petals))
        case WhyUnmarkable.STRANDS_THE_OTHERS:
            return say("The other dice would have nowhere to go.")


def why_stuck(situation: Situation) -> str:
    """Says what is in the way, and why petals are no help."""
    stuck = causes.why_stuck(situation)
    if stuck.needs_petals:
        besides = shortage_in_words(situation, situation.petals)
    elif stuck.cause is WhyStuck.NO_FIRST_MARK:
        besides = say("Every turn needs one mark there.")
    else:
        besides = say("No other die fits beside a marked square.")
    return sentences(_block(situation, stuck), besides)


def shortage_in_words(situation: Situation, petals: int) -> str:
    """Says why no more than this many petals can still be crossed out. `petals` must be 0 or 1."""
    match situation.shortage:
        case Shortage.PETALS:
            return say("Only one petal is left.") if petals else say("The petals are all gone.")
        case Shortage.TOKENS if petals:
            return say("One token buys only one petal.")
        case Shortage.TOKENS:
            return say("No token is left for a petal.")
        case Shortage.ROUND:
            return say("Two petals a round is the most.")


def _is_wild(face: int) -> str:
    return say("The {face} is wild: it must become another number.", face=face)


def _is_wilted(face: int) -> str:
    return say("The {face} is wilted, so it cannot be marked.", face=face)


def _block(situation: Situation, stuck: Stuck) -> str:
    face = stuck.faces[0]
    match stuck.cause:
        case WhyStuck.WILD:
            return _is_wild(face)
        case WhyStuck.WILTED:
            return _is_wilted(face)
        case WhyStuck.NO_FIRST_MARK if situation.is_take:
            return say("The {face} fits no square beside a marked one.", face=face)
        case WhyStuck.NO_FIRST_MARK:
            return say("No die fits beside a marked square.")
        case WhyStuck.NO_SQUARE:
            return nsay(
                "No square is left for the number {faces}.",
                "No square is left for the numbers {faces}.",
                len(stuck.faces),
                faces=listed([str(face) for face in stuck.faces]),
            )
        case WhyStuck.NO_PAIR:
            return say("No two of these dice fit side by side.")
        case WhyStuck.TOO_FEW_SQUARES:
            return say("There are too few squares for these numbers.")
