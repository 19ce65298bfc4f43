"""All that the shared screens know of parties and dailies."""

from typing import TYPE_CHECKING

from snowday.app.context import Context
from snowday.app.places import Place, ScreenName
from snowday.app.work import Tick
from snowday.core.words import say
from snowday.draw.markup import Child
from snowday.games.view import Scene
from snowday.store.save import Save
from snowday.table import credit

if TYPE_CHECKING:
    from snowday.app.parts.messages import Message


class Occasion:
    """What a game is played for. This is an ordinary game: `PartyGo` and `DailyGame` extend it."""

    #: Whether it is one person's one try, which nobody may join, take over or start again.
    is_single_go = False
    #: The seed that set-up keeps when players are added, if the dice are everyone's.
    shared_seed = ""

    def __init__(self, context: Context, save: Save) -> None:
        self.context, self.save = context, save
        self._party = save.table.record.party

    def is_out_of_date(self) -> bool:
        """Whether another tab has since put the game on a wall, or taken it off."""
        return self._party != self.save.table.record.party

    def name(self) -> Child:
        """Gives the name of this one game, if it has one."""
        return None

    def ribbon(self) -> Child:
        """Gives what stands on the ribbon above the table."""
        return None

    def menu_note(self) -> str:
        return ""

    def menu_item(self) -> Child:
        return None

    def ending(self, scene: Scene) -> Scene:
        """Adapts the scene of a game that has ended."""
        return scene

    def next_tick(self) -> Tick | None:
        """Gives the next slice of any work that the ending waits for."""
        return None

    def offers_a_dare(self) -> bool:
        return credit.is_own_solo_result(self.save.table)

    def share_title(self) -> str:
        return say("Share")

    def messages(self) -> list["Message"]:
        """Lists the ways to share the game, the likeliest first."""
        from snowday.app.parts import messages  # most tables never need it

        return [messages.of_a_game(self.context, self.save.table)]

    def redirect(self, screen: ScreenName) -> Place | None:
        """Gives another place to go to, and tells why, if the game must not be on that screen."""
        return None

    def place_after_deletion(self) -> Place:
        return Place()
