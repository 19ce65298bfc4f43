"""The home screen. The build renders it too, so it must not import any game."""

from snowday.app.actions import (
    BackUp,
    ChooseLanguage,
    Delete,
    EmptyBin,
    Go,
    Install,
    Undelete,
    Update,
    common,
)
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next
from snowday.app.host import Download
from snowday.app.parts import game_list, notices
from snowday.app.parts.bars import menu_item, way_out_item
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.words import figure, nsay, own_name, psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import portrait
from snowday.games import CALENDAR_GAME, GAMES, GARDEN_GAME, PAD_GAME, Game
from snowday.store.daily.results import runs_in
from snowday.store.preferences import Switch

_AT_A_TIME = 5
_TOGETHER = say("Play together")
_ALL_GAMES = common(Go(ScreenName.GAMES))


class Daily(Action):
    """Opens today's snowflake."""


class KeepScore(Action):
    """Opens the score pad that is in use, or else the set-up for a new one."""


class MoreDeleted(Action):
    pass


class Open(Action):
    """Asks for a link or a file to open."""


class Restore(Action):
    """Asks for a backup to restore."""


class Embed(Action):
    pass


class Rescue(Action):
    """Downloads a save that has been set aside."""

    save: str


class DeleteForGood(Action):
    name: str  # in the bin


HomeAction = Daily | KeepScore | MoreDeleted | Open | Restore | Embed | Rescue | DeleteForGood
do = Actions(HomeAction)


class Home(Screen[HomeAction]):
    actions = do

    def __init__(self, context: Context) -> None:
        super().__init__(context, Place())
        self._most_deleted = _AT_A_TIME

    def update(self, action: HomeAction) -> Next:
        """Answers an action. Dialogs are imported when asked for, to keep start-up short."""
        context = self.context
        match action:
            case Daily():
                return Place(ScreenName.TABLE, CALENDAR_GAME, context.host.today())
            case KeepScore():
                return self._score_pad()
            case MoreDeleted():
                self._most_deleted += _AT_A_TIME
            case Open() | Restore():
                from snowday.app.dialogs.opening import OpenDialog

                is_a_backup = isinstance(action, Restore)
                return OpenDialog(
                    say("Restore a backup") if is_a_backup else say("Open a link or file"),
                    can_scan=not is_a_backup,
                )
            case Embed():
                from snowday.app.dialogs.embedding import EmbedDialog

                return EmbedDialog(context)
            case Rescue(save):
                from snowday.app.dialogs.saving import download

                text = context.saves.text(save) or ""
                return download(context, Download("snowday-set-aside.json", text))
            case DeleteForGood(name):
                if deleted := context.saves.bin.items().get(name):
                    context.store.delete_for_good({name: deleted})
        return None

    def refresh(self) -> None:
        context, saves = self.context, self.context.saves
        self._rows = game_list.rows(saves, game_list.items(saves), _AT_A_TIME)
        entries = saves.newest_first()  # without those that have just proved damaged
        self._has_only_embeds = not self._rows and any(context.host.embeds.names(""))
        self._latest = {entry.game: key for key, entry in reversed(entries) if not entry.over}
        self._pictures = sum([entry.pictures for _, entry in entries])
        days, today, self._now = context.store.days(), context.host.today(), context.host.now()
        self._today, self._run = days.get(today), runs_in(days, today, context.host.zone()).current
        self._deleted = [
            (
                name,
                saves.record_in(deleted),
                deleted.days_left(self._now) if notices.is_kept(context, name) else None,
            )
            for name, deleted in [*saves.bin.items().items()][: self._most_deleted + 1]
        ]

    def render(self) -> Markup:
        count = self._pictures > 0 and h("b.count", figure(self._pictures))
        hosts = (portrait("fox", "teal"), portrait("penguin", "red"), portrait("bear", "purple"))
        run = nsay("{count} day in a row", "{count} days in a row", self._run)
        side_links = {
            CALENDAR_GAME: _side_link(
                ScreenName.CALENDAR, "calendar", run if self._run > 1 else say("Calendar")
            ),
            GARDEN_GAME: _side_link(ScreenName.GARDEN, "butterfly", say("Garden")),
        }
        cards = [
            _card(game, self._latest.get(id), side_links.get(id)) for id, game in GAMES.items()
        ]
        language = h("span.unseen", say("Language"), " "), h("span", own_name())
        return h(
            "main.home",
            h(
                "header.masthead",
                h("div.hosts", hosts),
                h("h1", "Snowday", translate="no"),
                h("p", say("Dice games for the whole family")),
                button("tool.language", common(ChooseLanguage()), icon("globe"), language),
            ),
            h(
                "nav.buttons",
                self._daily(),
                button("pill", do(KeepScore()), icon("pad"), say("Keep score")),
                button("pill.together", common(Go(ScreenName.TOGETHER)), icon("phones"), _TOGETHER),
                button(
                    "pill", common(Go(ScreenName.GALLERY)), icon("picture"), say("Gallery"), count
                ),
                button("pill", common(Go(ScreenName.STATS)), icon("chart"), say("Stats")),
            ),
            h("ul.games", cards),
            h(
                "div.shelves",
                self._games(),
                not self.context.device.is_embedded and (self._anywhere(), self._keeping()),
                self._bin(),
            ),
            data_key="home",
        )

    def _score_pad(self) -> Place:
        saves = self.context.saves
        for key in saves.unfinished(PAD_GAME):
            if (record := saves.record(key)) and record.options.get("pad"):
                return Place(ScreenName.TABLE, PAD_GAME, save=key)
        return Place(ScreenName.SETUP, PAD_GAME, is_for_a_pad=True)

    def _daily(self) -> Markup:
        done: Child = None
        if self._today and self._today.points is not None:
            done = h("b.count", nsay("{count} point", "{count} points", self._today.points))
            if not self.context.preferences.is_on(Switch.SHOW_SCORES):
                done = h("b.count.done", icon("check"), h("span.unseen", psay("daily", "done")))
        return button("pill", do(Daily()), icon("flake"), say("Today’s snowflake"), done)

    def _games(self) -> Child:
        def row_of(row: game_list.Row) -> Markup:
            label = say("Delete {game}", game=GAMES[row.record.game].title)
            delete = game_list.bin_button(common(Delete(row.item.keys[0])), label)
            resume = game_list.resume_button(row, self._now)
            return h("div.row", resume, not row.item.is_a_wall and delete)

        return bool(self._rows) and h(
            "section.card.unfinished",
            h("h2", say("Your games")),
            map(row_of, self._rows),
            menu_item(_ALL_GAMES, "pad", say("All your games")),
            data_key="games",
        )

    def _anywhere(self) -> Markup:
        device, first = self.context.device, next(iter(GAMES))
        items = (
            menu_item(common(Go(ScreenName.PAPER, first)), "printer", say("Print and play")),
            menu_item(do(Open()), "folder", say("Open a link or file")),
            menu_item(do(Embed()), "code", say("Embed in a blog")),
            way_out_item(self.context)
            if device.is_framed or device.is_in_an_app  # where nothing can be installed
            else not device.is_installed
            and menu_item(common(Install()), "download", say("Install the app")),
            device.has_update and menu_item(common(Update()), "sparkle", say("Update")),
        )
        offline = device.is_ready_offline and (icon("check"), say("Ready offline"))
        return h(
            "section.card",
            h("h2", say("Take it anywhere")),
            h("div.menu", items),
            h("p.hint.ready", offline, role="status"),
            data_key="more",
        )

    def _keeping(self) -> Markup:
        items = (
            menu_item(common(BackUp()), "download", say("Back up everything")),
            menu_item(do(Restore()), "folder", say("Restore a backup")),
            self._has_only_embeds and menu_item(_ALL_GAMES, "bin", say("Make room")),
        )
        set_aside = [
            h(
                "div.row",
                # Translators: said of a saved game that cannot be opened.
                h("p", h("b", say("Set aside.")), " ", cause),
                button(
                    "bare", do(Rescue(key)), icon("download"), aria_label=say("Save it as a file")
                ),
                game_list.bin_button(common(Delete(key)), say("Delete it")),
            )
            for key, (_, cause) in self.context.saves.index.damaged.items()
        ]
        return h(
            "section.card",
            h("h2", say("Keep it safe")),
            h("p.hint", notices.how_long_saves_last(self.context.device)),
            h("div.menu", items),
            set_aside,
            data_key="keeping",
        )

    def _bin(self) -> Child:
        rows = [
            h(
                "div.row",
                game_list.deleted_button(common(Undelete(name)), record, days_left),
                game_list.bin_button(do(DeleteForGood(name)), say("Delete for good")),
            )
            for name, record, days_left in self._deleted[: self._most_deleted]
        ]
        about = say("Tap one to bring it back.")
        if self.context.store.problem:
            about = say("Deleting these for good makes room for what could not be saved.")
        return bool(rows) and h(
            "section.card.unfinished",
            h("h2", say("Recently deleted")),
            h("p.hint", about),
            rows,
            len(self._deleted) > len(rows) and button("link", do(MoreDeleted()), say("Show more")),
            menu_item(common(EmptyBin()), "bin", say("Empty the bin")),
            data_key="deleted",
        )


def _side_link(screen: ScreenName, picture: str, label: str) -> Markup:
    return button("door", common(Go(screen)), h("span", icon(picture), label))


def _card(game: Game, save: str | None, side_link: Child) -> Markup:
    new_game = common(Go(ScreenName.SETUP, game.id))
    first = common(Go(ScreenName.TABLE, game.id, save)) if save else new_game
    title, (least, most) = game.title, game.minutes
    facts = (
        h(
            "span",
            icon("players"),
            nsay("1–{count} player", "1–{count} players", game.most_players),
        ),
        h(
            "span",
            icon("clock"),
            nsay("{least}–{count} minute", "{least}–{count} minutes", most, least=least),
        ),
    )
    buttons: Child = button(
        "pill.main", first, say("Play"), aria_label=say("Play {game}", game=title)
    )
    if save:
        anew, resume = say("New game of {game}", game=title), say("Continue {game}", game=title)
        buttons = (
            button("pill.anew", new_game, icon("plus"), psay("game", "New"), aria_label=anew),
            button("pill.main", first, say("Continue"), aria_label=resume),
        )
    return h(
        "li.card.game",
        h(
            "img",
            src=f"covers/{game.id}.svg",
            alt="",
            width=500,
            height=300,
            loading="lazy",
            data_do=first,
        ),
        h("h2", title),
        side_link,
        h("p", game.pitch),
        # Translators: for children of this many years and older.
        h("b.age", say("Age {years}+", years=game.age)),
        h("footer", h("div.facts", facts), h("div.buttons", buttons)),
        data_game=game.id,
    )
