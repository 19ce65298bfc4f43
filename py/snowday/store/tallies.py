"""Counting up the saved games: who won, their bests, and how the dice fell."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from snowday.core.dates import year_of
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.jobs import Job
from snowday.core.words import say
from snowday.games.guide import Result
from snowday.store.people import People
from snowday.store.saves import Saves
from snowday.store.seasons import Match, Season, seasons_of
from snowday.store.store import Clock
from snowday.table import credit
from snowday.table.record import FullRecord, digest
from snowday.table.seats import Seat
from snowday.table.table import Table

#: Chi-squared that fair dice exceed one time in twenty, and in a thousand, by their sides.
_UNUSUAL = {6: (11.07, 20.52), 8: (14.07, 24.32)}
_ENOUGH_A_FACE = 5


class Outcome(NamedTuple):
    """How one seat did in one game."""

    game: str
    match: str  # the same for every version of it
    played: float  # when
    seat: Seat
    has_won: bool | None  # None in a game for one
    result: Result | None  # None where it can set no best


class Unaided(NamedTuple):
    """A seat whose every decision was its person's own."""

    save: str
    seat: int
    digest: str  # of the seat and the moves


class Career:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat  # the latest
        self.games: set[str] = set()
        self.wins: set[str] = set()
        self.has_had_rivals = False
        #: The bests by game, contest, house rules and helper, each with any help that it came with.
        self.bests: dict[tuple[str, str, str, bool], tuple[Result, str]] = {}

    def add(self, outcome: Outcome) -> None:
        game, match, _, seat, has_won, result = outcome
        self.games.add(match)
        self.has_had_rivals |= has_won is not None
        if has_won:
            self.wins.add(match)
        if result and result.merit:
            kind = game, result.contest, result.house_rules, seat.had_helper
            best, note = self.bests.get(kind), credit.help_in_words(seat)
            if best is None or (result.merit, not note) > (best[0].merit, not best[1]):
                self.bests[kind] = result, note


class Tallies:
    """The counts over all saved games, which `fill` works out bit by bit."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.keys = [key for key, _ in saves.newest_first()]
        self.counted = 0
        self._outcomes: list[Outcome] = []
        #: The games played unaided, latest first, by person, game, and whether they had company.
        self.unaided = defaultdict[tuple[str, str, bool], list[Unaided]](list)
        self._pads: set[str] = set()  # the matches that have been counted
        #: How often each face fell, by whether a computer rolled the dice, and their sides.
        self.faces: dict[tuple[bool, int], list[int]] = {}
        #: How many dice have been counted, by seed, number of the roll, and sides.
        self._seen: dict[tuple[str | None, int, int], int] = {}

    def fill(self) -> Job["Tallies"]:
        pads_from_links = []
        for key in self.keys:
            self.counted += 1
            try:
                table = self._saves.open(key).table
            except (BadRecord, IllegalMove):
                continue
            yield
            if credit.is_pad_from_a_link(table):
                pads_from_links.append(table)  # they must not hide what was entered here
            else:
                self._count(table)
                self._note_unaided(key, table)
        for table in pads_from_links:
            self._count(table)
        return self

    def careers(self, people: People) -> list[Career]:
        """Lists everyone's career: people before computers, and those who played most first."""
        careers: dict[str, Career] = {}
        for outcome in self._outcomes:
            seat = outcome.seat
            owner = people.id_of(seat.person) or f"{seat.own_computer} {seat.character}"
            if owner not in careers:
                careers[owner] = Career(*people.recognise([seat._replace(renamed_elsewhere=False)]))
            careers[owner].add(outcome)
        return sorted(careers.values(), key=lambda c: (bool(c.seat.own_computer), -len(c.games)))

    def seasons(self, people: People, clock: Clock) -> list[Season]:
        """Lists the seasons, the latest first. A game that has no date counts as this year's."""
        matches: dict[str, Match] = {}
        finished_alone = {outcome.match for outcome in self._outcomes if outcome.has_won is None}
        for game, match, played, seat, has_won, _ in self._outcomes:
            if match not in finished_alone and (person := people.id_of(seat.person)):
                year = year_of(played or clock.now(), clock.zone())
                others = matches.get(match, Match(game, year, {})).has_won
                matches[match] = Match(
                    game, year, {**others, person: has_won or others.get(person, False)}
                )
        return seasons_of(matches.values())

    def _count(self, table: Table) -> None:
        if table.is_score_pad:  # of which the latest version corrects the others
            if _match_of(table.record) in self._pads:
                return
            self._pads.add(_match_of(table.record))
        for leg in table.legs:
            self._count_faces(leg)
        self._outcomes += (_outcome(table, place) for place in credit.counted_seats(table))
        self._outcomes += (_taking_part(table.record, s) for s in credit.left_early(table))

    def _note_unaided(self, key: str, table: Table) -> None:
        for place in credit.unaided_seats(table):
            person = self._saves.people.id_of(table.record.seats[place].person)
            name = digest(" ".join([table.record.id, str(place), *table.moves]))[:12]
            games = self.unaided[person, table.game.id, len(table.players) > 1]
            games.append(Unaided(key, place, name))

    def _count_faces(self, table: Table) -> None:
        """Counts the faces rolled.

        Games with one seed have the same dice, as at a party, so each die counts only once.
        """
        record = table.record
        if table.has_real_dice or record.is_guest:
            return
        rolls = [(move, p, p.awaits[1]) for move, p in enumerate(table.history[:-1]) if p.awaits]
        for number, (move, position, sides) in enumerate(rolls, table.rolls - len(rolls)):
            faces, roll = table.moves[move].split()[1:], (record.seed, number, sides)
            kind = record.seats[position.seat or 0].was_computer(move), sides
            seen = self._seen.get(roll, 0)
            for face in faces[seen:]:
                self.faces.setdefault(kind, [0] * sides)[int(face) - 1] += 1
            self._seen[roll] = max(seen, len(faces))


def _outcome(table: Table, place: int) -> Outcome:
    record, has_won = table.record, credit.has_won(table, place)
    may_be_best = credit.may_set_a_best(record, place)
    result = table.game.guide.result(table.history, place) if may_be_best else None
    return _taking_part(record, record.seats[place])._replace(has_won=has_won, result=result)


def _taking_part(record: FullRecord, seat: Seat) -> Outcome:
    return Outcome(record.game, _match_of(record), record.played or record.saved, seat, False, None)


def _match_of(record: FullRecord) -> str:
    return f"{record.game} {record.id} {record.line_up} {record.seed}"


def fairness(counts: Sequence[int]) -> str:
    expected = sum(counts) / len(counts)
    if expected < _ENOUGH_A_FACE:
        return say("Too few rolls to tell yet.")
    unevenness = sum((count - expected) ** 2 for count in counts) / expected
    unusual, rare = _UNUSUAL[len(counts)]
    if unevenness < unusual:
        return say("About as even as fair dice fall.")
    if unevenness > rare:
        return say("Uneven: fair dice do that less than one time in a thousand.")
    return say("Uneven: fair dice do that less than one time in twenty.")
