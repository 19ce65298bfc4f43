"""One huge roll for a whole room that is playing on paper."""

from collections.abc import Sequence
from enum import StrEnum

from snowday.app.context import Context
from snowday.app.parts.bars import party_tool, title_bar, tool
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.dice import Dice, face_counts, seeded
from snowday.core.errors import BadRecord
from snowday.core.words import figure, psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.charts import face_bars
from snowday.draw.controls import button, roll_button, switch
from snowday.draw.dice import dice, die, typed_dice
from snowday.draw.markup import Child, Markup, h
from snowday.games import Game
from snowday.games.caller import Call, MarkSheet, mark
from snowday.store.preferences import Calling
from snowday.table.record import fresh_token

_MOST_CALLS = 200
_MORE_ROLLS = 10, 100, 1_000
_MOST_COUNTED = 1_000_000


class Aside(StrEnum):
    KEY = "key"
    SHEET = "sheet"
    TALLY = "tally"


class Show(Action):
    aside: Aside


class RollMore(Action):
    """Rolls dice that are only counted in the tally."""

    count: int


class Roll(Action):
    pass


class Way(Action):
    way: int


class Restart(Action):
    pass


class UndoRestart(Action):
    pass


Own = Roll | Way | Restart | UndoRestart | Show | RollMore
CallerAction = Own | MarkSheet
do = Actions(Own)


class CallerScreen(Screen[CallerAction]):
    keeps_awake = True

    def __init__(self, context: Context, game: Game, party: str = "") -> None:
        super().__init__(context, Place(ScreenName.CALLER, game.id, party=party))
        if game.caller is None:
            # Translators: a caller rolls aloud for a room that plays on paper.
            raise BadRecord(say("{game} has no caller.", game=game.title))
        self._game, self._caller = game, game.caller
        # Translators: rolling aloud for a room that plays on paper, as in bingo.
        page = say("Calling {game}", game=game.title)
        self.title = say("{page} · Snowday", page=page)
        self._key = f"{game.id}:party" if party else game.id  # among the callers' places
        self._before_restart, self._aside = self._state, Aside.KEY

    def read(self, action_text: str) -> CallerAction | None:
        return do.read(action_text) or mark.read(action_text)

    def _stored_state(self) -> Calling:
        return self.context.preferences.calls.get(self._key, Calling(""))

    def _under_the_dice(self) -> Child:
        state, ways = self._state, self._caller.ways
        switches = [switch(do(Way(n)), n == state.way, way) for n, way in enumerate(ways)]
        return not state.called and len(ways) > 1 and h("div.choices", switches)

    def _opening_faces(self, call: Call) -> Dice:
        return seeded(f"{self._state.seed}:opening", 0, call.dice, call.sides)

    @property
    def _state(self) -> Calling:
        state = self._stored_state()
        way = state.way if state.way < len(self._caller.ways) else 0
        return state._replace(way=way, called=min(state.called, _MOST_CALLS))

    def update(self, action: CallerAction) -> None:
        state, key = self._state._replace(seed=self._state.seed or fresh_token()), self._key
        match action:
            case Roll() if self._is_to_open():
                state = state._replace(has_opened=True)
            case Roll():
                state = state._replace(called=state.called + bool(self._coming()))
            case Way(way):
                state = state._replace(way=way, more_rolls=())
            case Show(aside):
                self._aside = aside
            case MarkSheet(place):
                faces = self._rolls()[-1][1] if state.called else ()
                marks = self._caller.sheet.tapped(state.marks, place, faces, self._sides)
                state = state._replace(marks=marks)
            case RollMore(count):
                more = _counted(
                    seeded(fresh_token(), 0, count, self._sides), self._sides, state.more_rolls
                )
                state = state._replace(more_rolls=more)
            case Restart():
                self._before_restart, state = state, Calling(fresh_token(), state.way)
                self.context.tell(say("A new game has begun."), (say("Undo"), do(UndoRestart())))
            case UndoRestart():
                state = self._before_restart
        self.context.store.preferences.edit(
            lambda now: now._replace(calls={**now.calls, key: state})
        )

    def render(self) -> Markup:
        coming, rolls = self._coming(), self._rolls()
        earlier = [
            h("li", h("b", call.title), dice(*faces, sides=call.sides))
            for call, faces in rolls[-2::-1]
        ]
        party = self._place.party
        return h(
            "main.caller",
            title_bar(
                self._game.title,
                party and party_tool(party),
                tool(
                    do(Restart()) if rolls or self._state.more_rolls or self._state.marks else None,
                    "undo",
                    say("Restart"),
                ),
            ),
            h(
                "section.call.tumbling",
                h("div", _huge(*rolls[-1], len(rolls)) if rolls else _READY, role="status"),
                self._under_the_dice(),
                coming and coming.question and h("p.question", coming.question, role="status"),
                # Translators: a button. {what} is such as Round 2.
                roll_button(do(Roll()), say("Roll: {what}", what=coming.title))
                if coming
                else button("pill", do(Restart()), say("That was the last. Start again")),
                bool(earlier)
                and h("div", h("h2.unseen", say("Earlier rolls")), h("ol.earlier", earlier)),
            ),
            self._beside_the_dice(),
            data_key="caller",
            data_game=self._game.id,
        )

    def _beside_the_dice(self) -> Markup:
        state = self._state
        # Translators: the last is a count of how often each face has come.
        names = {
            Aside.KEY: psay("legend", "Key"),
            Aside.SHEET: say("Sheet"),
            Aside.TALLY: say("Tally"),
        }
        tabs = [
            switch(do(Show(aside)), aside is self._aside, name) for aside, name in names.items()
        ]
        match self._aside:
            case Aside.KEY:
                card = h("section.card", self._caller.key(state.way, state.called))
            case Aside.SHEET:
                card = h("section.card.play-along", self._caller.sheet.draw(state.marks))
            case Aside.TALLY:
                card = h("section.card", self._tally())
        return h("aside", h("div.choices.tabs", tabs), card)

    def _tally(self) -> Child:
        state, sides = self._state, self._sides
        faces = [face for call, roll in self._rolls() if call.sides == sides for face in roll]
        counts = _counted(faces, sides, state.more_rolls)
        total = sum(counts)
        more = [
            button(
                "pill", do(RollMore(count)) if total < _MOST_COUNTED else None, f"+{figure(count)}"
            )
            for count in _MORE_ROLLS
        ]
        told = say(
            "Dice rolled: {count}. The dashed line is what we expect: 1 in {sides}.",
            count=total,
            sides=sides,
        )
        return (
            h("p", told, role="status"),
            face_bars(counts),
            h("div.buttons", more, role="group", aria_label=say("More dice, only to count")),
        )

    @property
    def _sides(self) -> int:
        first = self._caller.call(self._state.way, 1)
        return first.sides if first else 6

    def _is_to_open(self) -> bool:
        return bool(self._caller.opening) and not (self._state.has_opened or self._state.called)

    def _coming(self) -> Call | None:
        way, called = self._state.way, self._state.called
        if self._is_to_open():
            return self._caller.opening
        return self._caller.call(way, called + 1) if called < _MOST_CALLS else None

    def _rolls(self) -> list[tuple[Call, Dice]]:
        (seed, way, called, has_opened, *_), opening = self._state, self._caller.opening
        calls = enumerate(self._caller.call(way, n + 1) for n in range(called))
        rolls = [(call, seeded(seed, n, call.dice, call.sides)) for n, call in calls if call]
        return (
            [(opening, self._opening_faces(opening)), *rolls] if opening and has_opened else rolls
        )


_READY = h("div", h("h2", say("Sheets and pencils ready?")), typed_dice((), 3))


def _counted(faces: Sequence[int], sides: int, before: Sequence[int]) -> tuple[int, ...]:
    """Counts how often each face fell, on top of any counts `before`."""
    earlier = dict(enumerate(before, 1))
    counts = enumerate(face_counts(tuple(faces), sides), 1)
    return tuple([count + earlier.get(face, 0) for face, count in counts])


def _huge(call: Call, faces: Dice, number: int) -> Markup:
    roll = [h("span", die(face, True, call.sides)) for face in faces]
    pool = h("div.pool", roll, data_key=f"call-{number}")
    return h("div", h("h2", call.title), pool, h("div.besides", call.picture))
