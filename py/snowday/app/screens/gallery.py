"""The gallery: every finished picture, newest first, a page at a time."""

from contextlib import suppress

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next
from snowday.app.dialogs.picture import PictureDialog
from snowday.app.parts.bars import title_bar
from snowday.app.parts.pictures import SavedPicture, pictures_of
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.words import figure, psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button
from snowday.draw.markup import Child, Markup, h, steady
from snowday.draw.players import face_of, name_of, portrait
from snowday.games import CALENDAR_GAME

PAGE = 12


class Look(Action):
    save: str
    picture: int


class More(Action):
    pass


GalleryAction = Look | More
do = Actions(GalleryAction)


class Gallery(Screen[GalleryAction]):
    title = say("{page} · Snowday", page=say("Gallery"))
    actions = do

    def __init__(self, context: Context, below: Child) -> None:
        super().__init__(context, Place(ScreenName.GALLERY))
        self._opened: dict[str, list[SavedPicture]] = {}
        self._wanted, self._below = PAGE, below
        self.refresh()
        if self._waiting:
            self._open_next()

    def update(self, action: GalleryAction) -> Next:
        match action:
            case More():
                self._wanted += PAGE
                return None
            case Look(save, number):
                self.refresh()
                found = (f for f in self._opened.get(save, ()) if f.picture.number == number)
                return next(
                    (PictureDialog(self.context, saved_picture) for saved_picture in found), None
                )

    def refresh(self) -> None:
        """Lists the games to open, and lets go of any deleted, or changed in another tab."""
        keys = [key for key, entry in self.context.saves.newest_first() if entry.pictures]
        self._opened = {key: self._opened[key] for key in keys if self._is_current(key)}
        self._waiting = [key for key in keys if key not in self._opened]
        last = next(reversed(self._opened), None)
        self._has_a_gap = bool(last) and keys.index(last or "") >= len(self._opened)

    def next_tick(self) -> Tick | None:
        """Opens one game a tick, so that the gallery comes up at once however full it is."""
        is_short = sum(map(len, self._opened.values())) < self._wanted
        return Tick(self._open_next) if self._waiting and (is_short or self._has_a_gap) else None

    def _open_next(self) -> None:
        with suppress(BadRecord, IllegalMove):  # a damaged save is reported elsewhere
            self._opened[self._waiting[0]] = pictures_of(self.context.saves.open(self._waiting[0]))

    def render(self) -> Markup:
        empty = h(
            "section.card.empty",
            portrait("snowman", "blue"),
            h("h2", say("Nothing here yet")),
            h("p", say("Every snowflake, butterfly and mouse that you finish is kept here.")),
            button(
                "pill.main", common(Go(ScreenName.SETUP, CALENDAR_GAME)), say("Make a snowflake")
            ),
        )
        frames = [
            self._frame(saved_picture)
            for pictures in self._opened.values()
            for saved_picture in pictures
        ]
        return h(
            "main.gallery",
            title_bar(say("Gallery")),
            h("div.exhibition", frames) if frames or self._waiting else empty,
            bool(self._waiting)
            and not self.next_tick()
            and button("pill", do(More()), say("Show more")),
            self._below,
            data_key="gallery",
        )

    def _is_current(self, key: str) -> bool:
        if not (pictures := self._opened.get(key)):
            return False
        try:
            return self.context.saves.open(key).table.position == pictures[0].position
        except (BadRecord, IllegalMove):
            return False

    def _frame(self, saved_picture: SavedPicture) -> Markup:
        key, picture, maker = saved_picture.save.key, saved_picture.picture, saved_picture.maker
        shows_score = saved_picture.keepsake.is_scored and self.context.shows_scores(
            saved_picture.save.table.game
        )
        score = shows_score and h("b", figure(saved_picture.position.scores[picture.holder]))
        frame = button(
            "entry",
            do(Look(key, picture.number)),
            # Translators: a button. The picture's title is read out after it.
            h("span.unseen", psay("picture", "Open"), " "),
            saved_picture.image(),
            h("span.label", face_of(maker), name_of(maker), score),
            data_key=f"frame-{key}-{picture.number}",
        )
        return steady(frame)
