"""One huge roll for a whole room that is playing on paper."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.safe_json import as_object
from snowday.app.screens.screen import Screen, title_bar, tool
from snowday.app.table import fresh_token
from snowday.core.dice import seeded
from snowday.core.errors import BadRecord
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.dice import dice, die, typed_dice
from snowday.draw.markup import Markup, h
from snowday.games import GAMES
from snowday.games.paper import Call

_MOST_CALLS = 200


class Caller(Screen):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        self._game = GAMES[place.game]
        self._paper = self._game.paper
        if not self._paper.calling:
            raise BadRecord(f"{self._game.title} has no caller.")
        self.title = f"Calling {self._game.title} · Snowday"
        stored = as_object(context.preferences.part("calls").get(place.game))
        self._seed = str(stored.get("seed") or fresh_token())
        self._way = next((n for n in range(len(self._paper.calling)) if n == stored.get("way")), 0)
        self._called = next((n for n in range(_MOST_CALLS + 1) if n == stored.get("called")), 0)
        self._before_restart: tuple[str, int] | None = None

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["roll"] if self._call(self._called + 1):
                self._called += 1
            case ["way", way]:
                self._way = int(way)
            case ["restart"]:
                self._before_restart = self._seed, self._called
                self._seed, self._called = fresh_token(), 0
                self.context.tell("A new game has begun.", ("Undo", "unrestart"))
            case ["unrestart"] if self._before_restart:
                self._seed, self._called = self._before_restart
        preferences = self.context.preferences
        preferences.part("calls")[self._game.id] = {
            "seed": self._seed,
            "way": self._way,
            "called": self._called,
        }
        preferences.store()

    def render(self) -> Markup:
        called, coming = self._called, self._call(self._called + 1)
        now = self._call(called) if called else None
        ways = [
            switch(f"way {n}", n == self._way, way) for n, way in enumerate(self._paper.calling)
        ]
        earlier = [
            h("li", h("b", call.title), dice(*self._faces(call, n), sides=call.sides))
            for n in reversed(range(1, called))
            if (call := self._call(n))
        ]
        return h(
            "main.caller",
            title_bar(self._game.title, tool("restart", "undo", "Restart", disabled=not called)),
            h(
                "section.call.tumbling",
                h("div", self._huge(now), role="status"),
                not called and len(ways) > 1 and h("div.choices", ways),
                main_button("roll", icon("dice"), f"Roll: {coming.title}")
                if coming
                else button("pill", "restart", "That was the last. Start again"),
            ),
            h(
                "aside",
                bool(earlier)
                and h("section.card", h("h2", "Earlier rolls"), h("ol.earlier", earlier)),
                h("section.card", h("h2", "Key"), self._paper.callers_key(self._way)),
            ),
            data_key="caller",
            data_game=self._game.id,
        )

    def _huge(self, call: Call | None) -> Markup:
        if call is None:
            return h("div", h("h2", "Sheets and pencils ready?"), typed_dice((), 3))
        faces = [die(face, True, call.sides) for face in self._faces(call, self._called)]
        roll = h("div.pool", [h("span", face) for face in faces], data_key=f"call-{self._called}")
        return h("div", h("h2", call.title), roll, h("div.besides", call.picture))

    def _call(self, number: int) -> Call | None:
        return self._paper.call(self._way, number) if number <= _MOST_CALLS else None

    def _faces(self, call: Call, number: int) -> Sequence[int]:
        return seeded(self._seed, number - 1, call.dice, call.sides)
