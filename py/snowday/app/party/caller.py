"""Calling a party's own dice, so that players on paper can join in."""

from snowday.app.context import Context
from snowday.app.party.garland import garland
from snowday.app.screens.caller import CallerScreen
from snowday.core.dice import Dice
from snowday.core.words import series
from snowday.draw.markup import Child, h
from snowday.games import Game
from snowday.games.caller import Call
from snowday.store import parties
from snowday.store.preferences import Calling
from snowday.table.party import codes


class PartyCaller(CallerScreen):
    def __init__(self, context: Context, game: Game, name: str) -> None:
        self._party = parties.named(context.store, name)
        super().__init__(context, game, name)

    def _stored_state(self) -> Calling:
        state, (way, _) = super()._stored_state(), self._caller.of_a_party(self._party.start)
        fresh = Calling(
            self._party.seed, way, marks=self._caller.sheet.of_a_party(self._party.start)
        )
        return state if state[:2] == fresh[:2] else fresh

    def _under_the_dice(self) -> Child:
        party = self._party
        parts = party.code and codes.spaced(party.code), party.contest
        return h("p.matching", garland(party.name), series([part for part in parts if part]))

    def _opening_faces(self, call: Call) -> Dice:
        return self._caller.of_a_party(self._party.start)[1]
