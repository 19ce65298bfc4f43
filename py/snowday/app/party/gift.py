"""One result from a party's wall, or a dare, as its link opens."""

from snowday.app.actions import Go, common
from snowday.app.dialogs.dialog import Next
from snowday.app.party.joining import JoinPartyDialog
from snowday.app.places import ScreenName
from snowday.app.screens.gift import Gift, GiftAction, SameDice
from snowday.core.words import say
from snowday.draw.controls import icon, main_button, pill
from snowday.draw.markup import Child
from snowday.store import parties
from snowday.table.party import Party


class PartyGift(Gift):
    def update(self, action: GiftAction) -> Next:
        if isinstance(action, SameDice):
            return JoinPartyDialog(self.context, Party.of(self.save.table.record))
        return super().update(action)

    def refresh(self) -> None:
        saves, party = self.context.saves, self.save.table.record.party
        self._has_a_go = parties.has_a_go(saves, party)
        self._hides_moves = parties.hides_moves(saves, party)

    @property
    def _shows_scores(self) -> bool:
        return self.context.shows_ranks(self.save.table.game)

    def _news(self) -> Child:
        if not self._has_a_go:
            return super()._news()
        return self._hides_moves and say("The moves stay hidden until you have finished.")

    def _ways_on(self) -> Child:
        go = common(Go(ScreenName.PARTY, party=self.save.table.record.party))
        wall = go, icon("wall"), say("The wall")
        return main_button(*wall) if self._has_a_go else (pill(*wall), super()._ways_on())
