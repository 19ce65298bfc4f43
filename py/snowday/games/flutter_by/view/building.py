"""A turn being put together, die by die, and what each tap does to it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from snowday.core.errors import IllegalMove, require
from snowday.core.jobs import Job
from snowday.core.words import say
from snowday.games.flutter_by.rules.cards import Squares
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Situation, Use
from snowday.games.flutter_by.taps import (
    BuildingTap,
    TapAfresh,
    TapConfirm,
    TapDie,
    TapFate,
    TapSquare,
    TapValue,
)
from snowday.games.flutter_by.view import reasons


@dataclass(frozen=True)
class Building:
    uses: tuple[Use, ...] = ()  # the player's own; a `TurnSoFar` adds those that are forced
    die: int | None = None  # picked
    square: int | None = None  # touched, and perhaps waiting for a die or a wild value
    is_queried: bool = False  # a turn that is certain to lose has been confirmed once


class TurnSoFar:
    """The turn so far, and what may come next. Only a helper steers it towards saving petals."""

    def __init__(self, situation: Situation, uses: tuple[Use, ...], has_helper: bool) -> None:
        self.has_helper = has_helper
        draft = _drafted(situation, uses)
        by_face = _by_face(draft)
        self._thrifty = thrifty = draft.thrifty()
        free = {face: _squares_for(thrifty, die) for face, die in by_face.items()}
        squares = {face: draft.squares_for(die, free[face]) for face, die in by_face.items()}
        self.is_whole = False
        if not any(squares.values()):
            endings = list(draft.endings())
            if len({situation.write(ending) for ending in map(self._by_fate, endings)}) == 1:
                self.is_whole = True
                for use in endings[0]:
                    draft = draft.then(use)
        self.draft = draft
        self.left = () if self.is_whole else draft.left
        self.squares = {die: squares[situation.dice[die]] for die in self.left}
        #: The part of `squares` that costs no petal which could be saved.
        self.free = {die: free[situation.dice[die]] for die in self.left}

    @property
    def wastes_a_petal(self) -> bool:
        """Whether another turn would cost fewer petals. Finishing the butterfly is worth any."""
        draft = self.draft
        is_dear = draft.spent > 0 and not draft.butterfly.is_finished
        return is_dear and draft.spent > Draft.start(draft.situation).fewest_petals

    def picked(self, choice: Building) -> int | None:
        """Gives the picked die, if any. Where the dice left are all alike, it is the first."""
        if choice.die in self.left:
            return choice.die
        faces = {self.draft.situation.dice[die] for die in self.left}
        return self.left[0] if len(faces) == 1 else None

    def lit(self, choice: Building) -> tuple[Squares, Squares]:
        """Gives the squares that can be marked next: thriftily, and for one more petal."""
        picked = self.picked(choice)
        free = squares = 0
        for die in self.left if picked is None else [picked]:
            free, squares = free | self.free[die], squares | self.squares[die]
        return free, squares & ~free

    def candidates(self, choice: Building) -> list[int]:
        """Lists the different dice that a tap on the touched square may mean."""
        if choice.square is None:
            return []
        situation, square = self.draft.situation, choice.square
        fitting = [die for die in self.left if self.squares[die] >> square & 1]
        if choice.die in fitting:
            return [choice.die]
        if self.has_helper:
            fitting = [die for die in fitting if self.free[die] >> square & 1] or fitting
        by_face = {situation.dice[die]: die for die in reversed(fitting)}
        wanted = self.draft.butterfly.value_at(square)
        return [by_face[wanted]] if wanted in by_face else sorted(by_face.values())

    def values(self, die: int, square: int) -> list[int]:
        values = self.draft.values_for(die, square)
        has_twins = self.draft.butterfly.card.twins[square].bit_count() > 1
        return values if has_twins else values[:1]

    def free_values(self, die: int, square: int) -> list[int]:
        """Lists the values for a mark that waste no petal, or all of them if every one does."""
        return self._thrifty.values_for(die, square) or self.values(die, square)

    def suggested_fate(self, die: int) -> str | None:
        """Gives the thrifty fate for a die, once no die has a free square."""
        fates = () if any(self.free.values()) else (PASS, WILT, PETAL)
        return next((fate for fate in fates if self._thrifty.allows(die, fate)), None)

    def wanted_dice(self, choice: Building) -> list[int]:
        """Lists the dice to tap next, if no square or button will do."""
        if len(asked := self.candidates(choice)) > 1:
            return asked
        picked = self.picked(choice)
        if asked or self.lit(choice)[0] or (picked is not None and self.suggested_fate(picked)):
            return []
        return [die for die in self.left if not self.has_helper or self.is_thrifty(die)]

    def is_thrifty(self, die: int) -> bool:
        return bool(self.free[die] or self.suggested_fate(die))

    @staticmethod
    def _by_fate(ending: tuple[Use, ...]) -> list[Use]:
        return sorted(ending, key=lambda use: use.fate)


@lru_cache(maxsize=8)
def turn_so_far(situation: Situation, uses: tuple[Use, ...], has_helper: bool) -> TurnSoFar:
    return TurnSoFar(situation, uses, has_helper)


def search_die_by_die(situation: Situation) -> Job[None]:
    """Does most of a turn's first `turn_so_far` in steps, since it is slow on a bare butterfly."""
    thrifty = _drafted(situation, ()).thrifty()
    for die in _by_face(thrifty).values():
        _squares_for(thrifty, die)
        yield


_squares_for = lru_cache(maxsize=8)(Draft.squares_for)


def _drafted(situation: Situation, uses: tuple[Use, ...]) -> Draft:
    draft = Draft.start(situation)
    wilted = [die for die in draft.left if situation.dice[die] == situation.wilted]
    for use in (*(Use(die, WILT) for die in wilted if not situation.passing), *uses):
        draft = draft.then(use)
    return draft


def _by_face(draft: Draft) -> dict[int, int]:
    return {draft.situation.dice[die]: die for die in draft.left}


def answer(so_far: TurnSoFar, choice: Building, tapped: BuildingTap) -> Building:
    """Gives the choice after a tap. The tap must not be the one that confirms a whole turn."""
    match tapped:
        case TapDie(die) if die in so_far.left:
            is_asked = len(so_far.candidates(choice)) > 1
            if is_asked and so_far.squares[die] >> (choice.square or 0) & 1:
                return _marked(so_far, replace(choice, die=die))
            return Building(choice.uses, None if die == choice.die else die)
        case TapDie(die):
            return _taken_back(so_far, choice, die)
        case TapSquare(square) if choice.uses and choice.uses[-1].square == square:
            return Building(choice.uses[:-1])
        case TapSquare(square):
            return _marked(so_far, replace(choice, square=square))
        case TapValue(value) if choice.square is not None:
            die = so_far.candidates(choice)[0]
            return Building((*choice.uses, Use(die, MARK, choice.square, value)))
        case TapFate(fate):
            return Building((*choice.uses, _set_aside(so_far, choice, fate)))
        case TapAfresh():
            return Building(_thrifty_steps(so_far.draft.situation, choice.uses))
        case TapValue() | TapConfirm():
            is_a_die = so_far.wanted_dice(choice)
            raise IllegalMove(
                say("First tap a die.") if is_a_die else say("First tap a lit square.")
            )


def _marked(so_far: TurnSoFar, choice: Building) -> Building:
    """Makes the mark as soon as its die, square and value are all plain."""
    match so_far.candidates(choice), choice.square:
        case [die], int(square) if len(values := so_far.values(die, square)) == 1:
            return Building((*choice.uses, Use(die, MARK, square, values[0])))
        case [die], _:
            return replace(choice, die=die)
        case [_, _, *_], _:
            return replace(choice, die=None)
        case _:
            return choice


def _thrifty_steps(situation: Situation, uses: tuple[Use, ...]) -> tuple[Use, ...]:
    fewest = Draft.start(situation).fewest_petals
    while uses and _drafted(situation, uses).fewest_petals > fewest:
        uses = uses[:-1]
    return uses


def _taken_back(so_far: TurnSoFar, choice: Building, die: int) -> Building:
    """Takes back a die's use, and the later ones too, since later marks lean on earlier ones."""
    situation = so_far.draft.situation
    place = next((n for n, use in enumerate(choice.uses) if use.die == die), None)
    if place is None:
        require(
            situation.dice[die] != situation.wilted,
            say("The {face} is wilted, so it is skipped.", face=situation.wilted),
        )
        raise IllegalMove(say("That die has no other place."))
    return Building(choice.uses[:place])


def _set_aside(so_far: TurnSoFar, choice: Building, fate: str) -> Use:
    draft, die = so_far.draft, so_far.picked(choice)
    require(so_far.left, say("Every die has its place already."))
    require(fate != PETAL or draft.petals, reasons.shortage_in_words(draft.situation, 0))
    if die is None:
        raise IllegalMove(say("First tap a die."))
    require(
        fate != PETAL or draft.situation.dice[die] != draft.situation.wilted,
        say("It is wilted already."),
    )
    require(draft.allows(die, fate), say("The other dice would have nowhere to go."))
    return Use(die, fate)
