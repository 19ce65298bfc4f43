"""A turn being put together, die by die, and what each tap does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from snowday.core.errors import IllegalMove, require
from snowday.games.flutter_by.rules.cards import Squares
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Terms, Use


@dataclass(frozen=True)
class Building:
    uses: tuple[Use, ...] = ()  # the player's own; a `Plan` adds those that are forced
    die: int | None = None  # picked
    square: int | None = None  # touched, and perhaps waiting for a die or a wild value


class Plan:
    """The turn so far, and what may come next."""

    def __init__(self, terms: Terms, uses: tuple[Use, ...]) -> None:
        draft = Draft.start(terms)
        wilted = [die for die in draft.left if terms.dice[die] == terms.wilted]
        for use in (*(Use(die, WILT) for die in wilted if not terms.passing), *uses):
            draft = draft.then(use)
        by_face = {terms.dice[die]: die for die in draft.left}
        squares = {face: draft.squares_for(die) for face, die in by_face.items()}
        self.is_whole = False
        if not any(squares.values()):
            endings = list(draft.endings())
            if len({terms.write(ending) for ending in map(self._by_fate, endings)}) == 1:
                self.is_whole = True
                for use in endings[0]:
                    draft = draft.then(use)
        self.draft = draft
        self.left = () if self.is_whole else draft.left
        self.squares = {die: squares[terms.dice[die]] for die in self.left}
        thrifty = draft._replace(petals=0, terms=terms._replace(petals=terms.petals - draft.petals))
        free = {face: squares[face] and thrifty.squares_for(die) for face, die in by_face.items()}
        #: Those of `squares` from which no further petal is needed.
        self.free = {die: free[terms.dice[die]] for die in self.left}

    def picked(self, choice: Building) -> int | None:
        """Among dice that are all alike there is nothing to pick."""
        if choice.die in self.left:
            return choice.die
        faces = {self.draft.terms.dice[die] for die in self.left}
        return self.left[0] if len(faces) == 1 else None

    def lit(self, choice: Building) -> tuple[Squares, Squares]:
        """The squares that can be marked next: for free, and at the cost of a petal."""
        picked = self.picked(choice)
        free = squares = 0
        for die in self.left if picked is None else [picked]:
            free, squares = free | self.free[die], squares | self.squares[die]
        return free, squares & ~free

    def candidates(self, choice: Building) -> list[int]:
        """The different dice that a tap on the touched square may mean."""
        if choice.square is None:
            return []
        terms, square = self.draft.terms, choice.square
        fitting = [die for die in self.left if self.squares[die] >> square & 1]
        if choice.die in fitting:
            return [choice.die]
        fitting = [die for die in fitting if self.free[die] >> square & 1] or fitting
        by_face = {terms.dice[die]: die for die in reversed(fitting)}
        wanted = self.draft.butterfly.value_at(square)
        return [by_face[wanted]] if wanted in by_face else sorted(by_face.values())

    def values(self, die: int, square: int) -> list[int]:
        values = self.draft.values_for(die, square)
        has_twins = self.draft.butterfly.card.twins[square].bit_count() > 1
        return values if has_twins else values[:1]

    @staticmethod
    def _by_fate(ending: tuple[Use, ...]) -> list[Use]:
        return sorted(ending, key=lambda use: use.fate)


@lru_cache(maxsize=8)
def plan_of(terms: Terms, uses: tuple[Use, ...]) -> Plan:
    return Plan(terms, uses)


def answer(terms: Terms, choice: Building, words: Sequence[str]) -> Building:
    plan = plan_of(terms, choice.uses)
    match words:
        case ["die", place] if int(place) in plan.left:
            die = int(place)
            if len(plan.candidates(choice)) > 1 and plan.squares[die] >> (choice.square or 0) & 1:
                return _marked(plan, replace(choice, die=die))
            return Building(choice.uses, None if die == choice.die else die)
        case ["die", place]:
            return _taken_back(plan, choice, int(place))
        case ["square", square]:
            if choice.uses and choice.uses[-1].square == int(square):
                return Building(choice.uses[:-1])
            return _marked(plan, replace(choice, square=int(square)))
        case ["value", value] if choice.square is not None:
            die = plan.candidates(choice)[0]
            return Building((*choice.uses, Use(die, MARK, choice.square, int(value))))
        case ["fate", fate]:
            return Building((*choice.uses, _set_aside(plan, choice, fate)))
    raise IllegalMove("First find a place for every die.")


def _marked(plan: Plan, choice: Building) -> Building:
    """The mark is made as soon as its die, square and value are all plain."""
    match plan.candidates(choice), choice.square:
        case [die], int(square) if len(values := plan.values(die, square)) == 1:
            return Building((*choice.uses, Use(die, MARK, square, values[0])))
        case [die], _:
            return replace(choice, die=die)
        case [_, _, *_], _:
            return replace(choice, die=None)
    return choice


def _taken_back(plan: Plan, choice: Building, die: int) -> Building:
    """Later marks lean on earlier ones, and so go too."""
    terms = plan.draft.terms
    place = next((n for n, use in enumerate(choice.uses) if use.die == die), None)
    if place is None:
        require(terms.dice[die] != terms.wilted, f"The {terms.wilted} is wilted, so it is skipped.")
        raise IllegalMove("That die has no other place. Tap another one to take it back.")
    return Building(choice.uses[:place])


def _set_aside(plan: Plan, choice: Building, fate: str) -> Use:
    draft, die = plan.draft, plan.picked(choice)
    require(plan.left, "Every die has its place. Tap one to take it back.")
    require(fate != PETAL or draft.petals, "You have no petal to use just now.")
    if die is None:
        raise IllegalMove("First tap the die that you want to be rid of.")
    why_not = "the other dice would have nowhere to go" if fate == PASS else "no mark would be made"
    require(fate != PETAL or draft.terms.dice[die] != draft.terms.wilted, "It is wilted already.")
    require(draft.allows(die, fate), f"Not this die: {why_not}.")
    return Use(die, fate)
