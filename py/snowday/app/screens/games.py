"""All the games on this device in one list, and the ways to make room."""

from collections.abc import Callable

from snowday.app.actions import BackUp, EmptyBin, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next, Question
from snowday.app.parts import game_list, notices
from snowday.app.parts.bars import menu_item, title_bar
from snowday.app.parts.game_list import Item
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.words import figure, nsay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button
from snowday.draw.markup import Child, Markup, h
from snowday.games import GAMES
from snowday.store import embeds, free_space

_AT_A_TIME = 20
_A_MONTH = 30 * 86_400
_FILTERS = {
    "": say("All your games"),
    "unfinished": say("Unfinished games"),
    "walls": say("Results from others"),
    "old": say("Older than a month"),
} | {game.id: game.title for game in GAMES.values()}


class Filter(Action):
    name: str = ""


class Select(Action):
    key: str


class SelectAll(Action):
    pass


class DeleteSelected(Action):
    pass


class DeleteEmbeds(Action):
    pass


class More(Action):
    pass


GamesAction = Filter | Select | SelectAll | DeleteSelected | DeleteEmbeds | More
do = Actions(GamesAction)


class Games(Screen[GamesAction]):
    title = say("{page} · Snowday", page=say("Your games"))
    actions = do

    def __init__(self, context: Context) -> None:
        super().__init__(context, Place(ScreenName.GAMES))
        self._filter, self._most = "", _AT_A_TIME
        self._selected: set[str] = set()  # the first key of each item
        self._listed: object = None  # what the items and the room were worked out from

    def update(self, action: GamesAction) -> Next:
        context = self.context
        match action:
            case Filter(name):
                self._filter, self._most = name if name in _FILTERS else "", _AT_A_TIME
            case Select(key):
                self._selected ^= {key}
            case SelectAll():
                is_all = len(self._selected) == len(self._items)
                self._selected = set() if is_all else {item.keys[0] for item in self._items}
            case DeleteSelected():
                notices.report_deleted(context, context.store.delete(self._selected_keys()))
            case DeleteEmbeds():
                return self._ask_about_embeds()
            case More():
                self._most += _AT_A_TIME
        return None

    def refresh(self) -> None:
        context, saves, host = self.context, self.context.saves, self.context.host
        self._now, self._binned = host.now(), len(saves.bin.items())
        self._embedded = embeds.games_of_others(host.embeds, context.device.embed_name)
        listed = saves.newest_first(), self._filter, self._binned, self._embedded
        if listed != self._listed:  # both are too slow for every tap
            self._listed, self._games_left = listed, free_space.games_left(host.storage)
            self._items = [*filter(self._chosen_filter(), game_list.items(saves))]
        self._selected &= {item.keys[0] for item in self._items}
        self._rows = game_list.rows(saves, self._items, self._most)

    def render(self) -> Markup:
        count = len(self._selected_keys())
        label = nsay("Delete {count} game", "Delete {count} games", count)
        return h(
            "main.setup",
            title_bar(say("Your games")),
            h("div.forms", self._making_room(), self._list()),
            count > 0 and h("footer.buttons", main_button(do(DeleteSelected()), label)),
            data_key="games",
        )

    def _chosen_filter(self) -> Callable[[Item], bool]:
        index = self.context.saves.index
        tests: dict[str, Callable[[Item], bool]] = {
            "": lambda item: True,
            "unfinished": lambda item: not item.entry.over,
            "walls": lambda item: item.is_a_wall,
            "old": lambda item: 0 < index.saved_at(item.keys[0]) < self._now - _A_MONTH,
        }
        return tests.get(self._filter, lambda item: item.entry.game == self._filter)

    def _selected_keys(self) -> list[str]:
        return [key for item in self._items if item.keys[0] in self._selected for key in item.keys]

    def _ask_about_embeds(self) -> Question:
        context = self.context
        text = nsay(
            "{count} game that was played in a blog post will be gone for good.",
            "{count} games that were played in blog posts will be gone for good.",
            self._embedded,
        )
        return Question(
            say("Delete games in posts"),
            text,
            say("Delete for good"),
            lambda: embeds.delete_others(context.host.embeds, context.device.embed_name),
        )

    def _making_room(self) -> Markup:
        left = nsay(
            "Room for about {count} more game",
            "Room for about {count} more games",
            self._games_left,
        )
        if self._games_left == free_space.PLENTY:
            left = say("Room for over {most} more games", most=free_space.PLENTY)

        def counted(label: str, count: int) -> Child:
            return label, " ", h("b.count", figure(count))

        items = (
            menu_item(common(BackUp()), "download", say("Back up everything")),
            self._binned > 0
            and menu_item(common(EmptyBin()), "bin", counted(say("Empty the bin"), self._binned)),
            self._embedded > 0
            and menu_item(
                do(DeleteEmbeds()), "code", counted(say("Delete games in posts"), self._embedded)
            ),
        )
        return h("section.card", h("h2", left), h("div.menu", items))

    def _list(self) -> Markup:
        filters = [h("option", t, value=v, selected=v == self._filter) for v, t in _FILTERS.items()]
        is_all = 0 < len(self._items) == len(self._selected)
        everything = button(
            "tick",
            do(SelectAll()) if self._items else None,
            icon("check"),
            aria_pressed=is_all,
            aria_label=say("Select all"),
        )
        choice = h("select", filters, data_field=do(Filter()), aria_label=say("Which games"))
        return h(
            "section.card.unfinished",
            h("div.row.ticked", everything, choice),
            [self._row(row) for row in self._rows] or h("p.hint", say("Nothing here yet")),
            len(self._items) > self._most and button("link", do(More()), say("Show more")),
        )

    def _row(self, row: game_list.Row) -> Markup:
        key = row.item.keys[0]
        tick = button(
            "tick",
            do(Select(key)),
            icon("check"),
            aria_pressed=key in self._selected,
            aria_label=say("Select {game}", game=GAMES[row.record.game].title),
        )
        return h("div.row.ticked", tick, game_list.resume_button(row, self._now), data_key=key)
