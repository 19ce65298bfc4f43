"""One huge roll for a whole room that is playing on paper."""

from snowday.app.context import Context
from snowday.app.parts.bars import party_tool, title_bar, tool
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.dice import Dice, seeded
from snowday.core.errors import BadRecord
from snowday.core.words import psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, roll_button, switch
from snowday.draw.dice import dice, die, typed_dice
from snowday.draw.markup import Child, Markup, h
from snowday.games import Game
from snowday.games.caller import Call
from snowday.store.preferences import Calling
from snowday.table.record import fresh_token

_MOST_CALLS = 200


class Roll(Action):
    pass


class Way(Action):
    way: int


class Restart(Action):
    pass


class UndoRestart(Action):
    pass


CallerAction = Roll | Way | Restart | UndoRestart
do = Actions(CallerAction)


class CallerScreen(Screen[CallerAction]):
    actions = do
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
        self._before_restart = self._state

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
                state = state._replace(way=way)
            case Restart():
                self._before_restart, state = state, Calling(fresh_token(), state.way)
                self.context.tell(say("A new game has begun."), (say("Undo"), do(UndoRestart())))
            case UndoRestart():
                state = self._before_restart
        self.context.store.preferences.edit(
            lambda now: now._replace(calls={**now.calls, key: state})
        )

    def render(self) -> Markup:
        state, coming, rolls = self._state, self._coming(), self._rolls()
        earlier = [
            h("li", h("b", call.title), dice(*faces, sides=call.sides))
            for call, faces in reversed(rolls[:-1])
        ]
        party = self._place.party
        return h(
            "main.caller",
            title_bar(
                self._game.title,
                party and party_tool(party),
                tool(do(Restart()) if rolls else None, "undo", say("Restart")),
            ),
            h(
                "section.call.tumbling",
                h("div", _huge(*rolls[-1], len(rolls)) if rolls else _READY, role="status"),
                self._under_the_dice(),
                # Translators: a button. {what} is such as Round 2.
                roll_button(do(Roll()), say("Roll: {what}", what=coming.title))
                if coming
                else button("pill", do(Restart()), say("That was the last. Start again")),
            ),
            h(
                "aside",
                bool(earlier)
                and h("section.card", h("h2", say("Earlier rolls")), h("ol.earlier", earlier)),
                h("section.card", h("h2", psay("legend", "Key")), self._caller.key(state.way)),
            ),
            data_key="caller",
            data_game=self._game.id,
        )

    def _is_to_open(self) -> bool:
        return bool(self._caller.opening) and not (self._state.has_opened or self._state.called)

    def _coming(self) -> Call | None:
        _, way, called, _ = self._state
        if self._is_to_open():
            return self._caller.opening
        return self._caller.call(way, called + 1) if called < _MOST_CALLS else None

    def _rolls(self) -> list[tuple[Call, Dice]]:
        (seed, way, called, has_opened), opening = self._state, self._caller.opening
        calls = enumerate(self._caller.call(way, n + 1) for n in range(called))
        rolls = [(call, seeded(seed, n, call.dice, call.sides)) for n, call in calls if call]
        return (
            [(opening, self._opening_faces(opening)), *rolls] if opening and has_opened else rolls
        )


_READY = h("div", h("h2", say("Sheets and pencils ready?")), typed_dice((), 3))


def _huge(call: Call, faces: Dice, number: int) -> Markup:
    roll = [h("span", die(face, True, call.sides)) for face in faces]
    pool = h("div.pool", roll, data_key=f"call-{number}")
    return h("div", h("h2", call.title), pool, h("div.besides", call.picture))
