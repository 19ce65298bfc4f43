"""One player's go at a party, or at a dare, as the shared screens meet it."""

from functools import cached_property

from snowday.app.actions import Go, Share, common
from snowday.app.parts.bars import menu_item
from snowday.app.parts.messages import Message
from snowday.app.parts.occasion import Occasion
from snowday.app.parts.results import brief
from snowday.app.party import duel, messages
from snowday.app.party.garland import garland
from snowday.app.places import Place, ScreenName
from snowday.core.words import say
from snowday.draw.controls import icon, main_button, pill
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import face_of, name_of
from snowday.draw.words import rich
from snowday.games.view import KeepPicture, Scene, request
from snowday.store import parties
from snowday.table.party import codes
from snowday.table.table import Table

PICTURE = pill(request(KeepPicture(0)), icon("picture"), say("Picture"), cls="stacked")
SEND_MINE = main_button(common(Share()), icon("share"), say("Send mine"))


def wall_button(party: str) -> Markup:
    wall = common(Go(ScreenName.PARTY, party=party))
    return pill(wall, icon("wall"), say("The wall"), cls="stacked")


class PartyGo(Occasion):
    is_single_go = True

    def ribbon(self) -> Child:
        return self._ribbons[self.context.shows_ranks(self.save.table.game)]

    def menu_item(self) -> Child:
        return menu_item(common(Go(ScreenName.PARTY, party=self._party)), "wall", say("The party"))

    def ending(self, scene: Scene) -> Scene:
        table = self.save.table
        if table.position.winners and not table.game.view.scores_are_optional:
            scene = scene._replace(tray=None)  # only the wall can say who has won
        buttons = table.game.has("keepsake") and PICTURE, wall_button(self._party), SEND_MINE
        return duel.compared(self.context, scene._replace(buttons=buttons), table, self._last_rival)

    def offers_a_dare(self) -> bool:
        return False

    def share_title(self) -> str:
        is_own_result = self.save.table.position.over and not self.save.table.record.is_guest
        # Translators: my result.
        return say("Send mine") if is_own_result else super().share_title()

    def messages(self) -> list[Message]:
        if not self.save.table.position.over:
            return super().messages()
        return [messages.of_a_result(self.context, self.save.table)]

    def redirect(self, screen: ScreenName) -> Place | None:
        table = self.save.table
        is_own_table = screen is ScreenName.TABLE and not table.record.is_guest
        would_show_moves = table.position.over and not (is_own_table or screen is ScreenName.GIFT)
        if not (would_show_moves and parties.hides_moves(self.context.saves, self._party)):
            return None
        self.context.tell(say("Everyone’s moves stay hidden until you have finished your go."))
        return Place(ScreenName.PARTY, party=self._party)

    def place_after_deletion(self) -> Place:
        has_a_wall = self.context.saves.in_party(self._party)
        return Place(ScreenName.PARTY, party=self._party) if has_a_wall else Place()

    @cached_property
    def _last_rival(self) -> Table | None:
        """Finds the rival at the end, when a better result may have come than the ribbon's."""
        return duel.rival_of(self.context.saves, self.save.table)

    @cached_property
    def _ribbons(self) -> tuple[Markup, Markup]:
        """Draws the ribbon with scores hidden, and with them shown."""
        if (rival := duel.rival_of(self.context.saves, self.save.table)) is None:
            name = self._party
            plain = join(garland(name), codes.is_one(name) and h("span", codes.spaced(name)))
            return plain, plain
        player = duel.rival_as_shown(self.save.table, rival)
        same = rich("The same dice as {name}", name=name_of(player))
        dare = rich("To beat: {name}, {result}", name=name_of(player), result=brief(rival))
        return join(face_of(player), h("span", same)), join(face_of(player), h("span", dare))
