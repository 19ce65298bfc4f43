"""The garden: every species, those that have been won in flight, and the next one to try."""

from functools import cache

from snowday.app.context import Context
from snowday.app.parts.bars import title_bar
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.dates import number_of
from snowday.core.words import psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.stars import MOST, stars
from snowday.draw.svg import data_url
from snowday.games import GAMES, GARDEN_GAME
from snowday.games.collection import Specimen
from snowday.store import starting
from snowday.store.daily import tries
from snowday.store.garden import Catch
from snowday.store.migrations.garden import note_earlier_wins
from snowday.store.save import entry_of

_GAME = GAMES[GARDEN_GAME]
_WORDS = _GAME.collection.words


class Try(Action):
    specimen: int


class Today(Action):
    pass


GardenAction = Try | Today
do = Actions(GardenAction)


class Garden(Screen[GardenAction]):
    title = say("{page} · Snowday", page=_WORDS.title)
    actions = do

    def __init__(self, context: Context) -> None:
        super().__init__(context, Place(ScreenName.GARDEN))
        self._work = context.start(note_earlier_wins(context.saves))
        self._work.advance()

    def update(self, action: GardenAction) -> Place:
        match action:
            case Try(specimen):
                card = {_GAME.collection.option: _GAME.collection.specimens[specimen].value}
                save = starting.alone(self.context.store, _GAME.id, card)
                return Place(ScreenName.TABLE, _GAME.id, save=save.key)
            case Today():
                return Place(ScreenName.TABLE, _GAME.id, _GAME.seed_of(self.context.host.today()))

    def refresh(self) -> None:
        self._won, specimens = self.context.store.garden(), _GAME.collection.specimens
        self._todays = _GAME.collection.of_a_day(number_of(self.context.host.today()))
        self._result = self._todays_result()
        earned = [max((c.stars for c in self._catches(s)), default=0) for s in specimens]
        self._count = len(earned) - earned.count(0)
        self._next = earned.index(min(earned)) if min(earned) < MOST else None

    def next_tick(self) -> Tick | None:
        return self._work.next_tick()

    def render(self) -> Markup:
        specimens = _GAME.collection.specimens
        news = _WORDS.progress(self._count, len(specimens)) if self._count else _WORDS.when_empty
        todays = h("img", src=self._todays.file, alt=""), _WORDS.today, self._result
        onward = self._next is not None and main_button(
            do(Try(self._next)), _WORDS.next(specimens[self._next].title)
        )
        return h(
            "main.setup.collection",
            title_bar(_WORDS.title),
            h("p.news", news),
            h("div.beds", [self._bed(*numbered) for numbered in enumerate(specimens)]),
            h("footer.buttons", button("pill.todays", do(Today()), todays), onward),
            data_key="garden",
            data_game=_GAME.id,
        )

    def _catches(self, specimen: Specimen) -> list[Catch]:
        """Lists a specimen's best win without a helper, and its best with one."""
        catches = (catch for catch in self._won.values() if catch.specimen == specimen.id)
        return sorted(catches, key=lambda catch: catch.had_helper)

    def _todays_result(self) -> Child:
        table = tries.first_finished(self.context.store, _GAME.id, self.context.host.today())
        if table is None:
            return None
        if catch := entry_of(table).catch:
            return stars(catch.stars, catch.had_helper)
        result = _GAME.guide.result(table.history, 0)
        return h("b.count", result.brief or result.text)

    def _bed(self, number: int, specimen: Specimen) -> Markup:
        catches, is_next = self._catches(specimen), number == self._next
        catch = catches[0] if catches else None
        bed = button(
            "entry",
            do(Try(number)),
            h(
                "span.bed",
                catch and h("img", src=_backdrop(catch.colourway), alt=""),
                h("img.species", src=specimen.file, alt="", style=f"--beat:{number * 7 % 12}"),
            ),
            h("span.heading", specimen.title),
            [stars(won.stars, won.had_helper) for won in catches]
            or (is_next and h("b.offer", icon("play"), _NEXT)),
            cls=classes(won=catch, winner=is_next),
            data_key=specimen.id,
        )
        return steady(bed)


_NEXT = psay("level", "Next")


@cache
def _backdrop(colourway: str) -> str:
    return data_url(_GAME.collection.backdrop(colourway))
