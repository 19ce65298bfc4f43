"""A game of the day, as the shared screens meet it."""

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.daily import messages
from snowday.app.parts.messages import Message
from snowday.app.parts.occasion import Occasion
from snowday.app.party import duel
from snowday.app.party.go import PICTURE, SEND_MINE, PartyGo, wall_button
from snowday.app.places import ScreenName
from snowday.app.work import Tick, Work
from snowday.core.formats import DateStyle
from snowday.core.words import dated, say
from snowday.draw.controls import icon, pill
from snowday.draw.markup import Child, h
from snowday.draw.stars import stars
from snowday.games.view import Scene
from snowday.store.save import Save
from snowday.table import daily
from snowday.table.daily import par
from snowday.table.party import Party
from snowday.table.table import Table


class DailyGame(Occasion):
    """Any daily has its date on the ribbon. The calendar's is also played against Santa's par."""

    def __init__(self, context: Context, save: Save) -> None:
        super().__init__(context, save)
        record = save.table.record
        self.shared_seed, self._date = record.seed or "", daily.date_of(record)
        self._is_in_the_calendar = bool(daily.calendar_date(record))
        # Both are looked for when the game ends.
        self._santa: Work[Table] | None = None
        self._rival: Table | None = None

    def name(self) -> Child:
        record, words = self.save.table.record, self.save.table.game.daily
        assert words
        date, today = self._date, self.context.host.today()
        style: DateStyle = "day" if date[:4] == today[:4] else "whole"
        name = (words.name_today if date == today else words.name_on_other_days)(dated(date, style))
        if record.is_repeat:
            name = say("{game}, again", game=name)
        elif record.is_late:
            name = say("{game}, played late", game=name)
        return icon(words.icon), h("span", name)

    def ribbon(self) -> Child:
        return self.name(), not self.save.table.position.over and super().ribbon()

    def menu_note(self) -> str:
        table = self.save.table
        is_second_try = table.record.is_repeat and daily.own_calendar_date(table.record)
        return table.game.calendar.first_try_counts if is_second_try else ""

    def ending(self, scene: Scene) -> Scene:
        if not self._is_in_the_calendar:
            return super().ending(scene)
        context, table = self.context, self.save.table
        if not self._santa:
            self._santa = context.start(par.santas_game(self._date), par.needs())
            self._rival = duel.rival_of(context.saves, table)
        santa, earned, prompt = self._santa.result, None, table.game.calendar.ending
        if santa and context.shows_ranks(table.game):
            count = par.stars(table.position.scores[0], santa.position.scores[0])
            earned = stars(count, table.record.seats[0].had_helper)
            prompt = _against_par(count, santa.position.scores[0])
        scene = scene._replace(prompt=prompt, buttons=self._buttons())
        return duel.compared(context, scene, table, self._rival, santa, earned)

    def next_tick(self) -> Tick | None:
        return self._santa.next_tick() if self._santa else None

    def offers_a_dare(self) -> bool:
        return not self._is_in_the_calendar and super().offers_a_dare()

    def messages(self) -> list[Message]:
        own = messages.of_a_result(self.context, self.save.table)
        return own if own and self.is_single_go else own + super().messages()

    def _buttons(self) -> Child:
        month = common(Go(ScreenName.CALENDAR, month=self._date[:7]))
        calendar = pill(month, icon("calendar"), say("Calendar"), cls="stacked")
        wall = self._rival and wall_button(Party.of(self.save.table.record).name)
        return PICTURE, wall, calendar, SEND_MINE


class DailyPartyGo(DailyGame, PartyGo):
    """A daily that is on a wall too, since friends have sent their results for that day."""


def _against_par(count: int, points: int) -> str:
    return (
        say("One star! Santa’s par on these dice is {par}.", par=points),
        say("Two stars! You came near Santa’s par of {par}.", par=points),
        say("Three stars! You made Santa’s par of {par}.", par=points),
    )[count - 1]
