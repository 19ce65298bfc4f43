"""The gallery: every finished picture, newest first, a page at a time."""

from collections.abc import Sequence
from contextlib import suppress

from snowday.app.context import Context
from snowday.app.dialogs.keeping import Keepsake
from snowday.app.places import Place
from snowday.app.screens.screen import Screen, title_bar
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.notation import write
from snowday.draw.controls import button
from snowday.draw.markup import Markup, h, steady
from snowday.draw.players import face_of, name_of, portrait

PAGE = 12


class Gallery(Screen):
    title = "Gallery · Snowday"

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        self._saves = [save for save, entry in context.saves.newest_first() if entry.keepsakes]
        self._shown: list[Keepsake] = []
        self._wanted = PAGE
        if self._saves:
            self.tick()

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["more"]:
                self._wanted += PAGE
            case ["look", place]:
                self.dialog = self._shown[int(place)]

    def pause(self) -> float | None:
        """Pictures come a game at a time, so that the gallery opens at once however full it is."""
        return 0 if self._saves and len(self._shown) < self._wanted else None

    def tick(self) -> None:
        with suppress(BadRecord, IllegalMove):  # a damaged save is reported elsewhere
            table = self.context.saves.open(self._saves.pop(0))
            for seat in table.view.keepsakes(table.position):
                self._shown.append(Keepsake(self.context, table, seat))

    def render(self) -> Markup:
        empty = h(
            "section.card.empty",
            portrait("snowman", "blue"),
            h("h2", "Nothing here yet"),
            h("p", "Every snowflake and butterfly that you finish is kept here."),
            button("pill.main", "go setup snowflakes", "Make a snowflake"),
        )
        frames = [self._frame(place, keepsake) for place, keepsake in enumerate(self._shown)]
        return h(
            "main.gallery",
            title_bar("Gallery"),
            h("div.exhibition", frames) if frames or self._saves else empty,
            bool(self._saves) and self.pause() is None and button("pill", "more", "Show more"),
            data_key="gallery",
        )

    def _frame(self, place: int, keepsake: Keepsake) -> Markup:
        table, seat = keepsake.table, keepsake.seat
        player = table.players[seat]
        score = self.context.preferences.is_on("show_scores") and h(
            "b", table.position.scores[seat]
        )
        frame = button(
            "entry",
            write("look", place),
            h("span.unseen", "Open "),
            keepsake.image(),
            h("span.label", face_of(player), name_of(player), score),
            data_key=f"frame-{place}",
        )
        return steady(frame)
