"""A party: its invitation, and its wall as the results come in."""

from collections.abc import Callable

from snowday.app.actions import Go, Toggle, Undelete, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next, to_copy
from snowday.app.dialogs.opening import OpenDialog
from snowday.app.dialogs.saving import download
from snowday.app.dialogs.sharing import ShareDialog, copy_and_send, if_local
from snowday.app.host import Download
from snowday.app.parts.bars import menu_item, progress, title_bar
from snowday.app.parts.names import greeting_field
from snowday.app.parts.occasion import Occasion
from snowday.app.parts.qr_code import QrCode
from snowday.app.party import messages, wall
from snowday.app.party.garland import garland
from snowday.app.party.joining import JoinPartyDialog
from snowday.app.party.wall import WALL_PAGE, WallResult
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button, pill
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, name_of
from snowday.draw.words import rich
from snowday.games import GAMES
from snowday.store import parties
from snowday.store.files import file_name
from snowday.store.preferences import Switch
from snowday.store.save import Save
from snowday.table import credit
from snowday.table.party import codes
from snowday.table.seats import LONGEST_GREETING

_AT_ONCE = 8  # games are opened between two frames
_MOST_OF_MINE = 3  # to choose from; any result can be sent from its own picture


class HaveAGo(Action):
    pass


class SendMine(Action):
    pass


class ScanResults(Action):
    pass


class PasteResults(Action):
    pass


class CopyInvitation(Action):
    pass


class SendInvitation(Action):
    pass


class WallLink(Action):
    pass


class TypeGreeting(Action):
    text: str = ""


class SendPicture(Action):
    pass


class SavePicture(Action):
    pass


class DeleteParty(Action):
    pass


PartyAction = (
    HaveAGo
    | SendMine
    | ScanResults
    | PasteResults
    | CopyInvitation
    | SendInvitation
    | WallLink
    | TypeGreeting
    | SendPicture
    | SavePicture
    | DeleteParty
)
do = Actions(PartyAction)

_HOW_TO_JOIN = say("Scan this, open the link, or type the code under Play together.")
_ADDING = (
    pill(do(ScanResults()), icon("scan"), say("Scan"), cls="stacked"),
    pill(do(PasteResults()), icon("copy"), say("Paste"), cls="stacked"),
)
# Translators: a button: hand this device to the next player.
_PASS_ON = pill(do(HaveAGo()), icon("players"), say("Pass on"), cls="stacked")


class PartyScreen(Screen[PartyAction]):
    actions = do

    def __init__(
        self, context: Context, name: str, occasion_of: Callable[[Context, Save], Occasion]
    ) -> None:
        party = self._party = parties.named(context.store, name)
        super().__init__(context, Place(ScreenName.PARTY, party.game, party.code, party=party.name))
        self.title = say("{page} · Snowday", page=wall.title_of(party))
        self._game = GAMES[party.game]
        self._contest, self._occasion_of = party.contest, occasion_of
        self._opened: dict[str, WallResult | None] = {}
        link = party.code and messages.invitation(context, party)
        self._qr_code = QrCode(context.host, link) if link else None
        if party.code:
            parties.remember(context.store, party.code)
        parties.gather(context.store, party)
        self.refresh()
        self._open_more()

    def update(self, action: PartyAction) -> Next:
        context, party, game = self.context, self._party, self._game
        self.refresh()
        match action:
            case HaveAGo():
                return JoinPartyDialog(context, party)
            case SendMine() if self._mine:
                mine = [
                    self._occasion_of(context, result.save).messages()[0] for result in self._mine
                ]
                return ShareDialog(context, say("Send mine"), game.id, mine)
            case ScanResults() | PasteResults():
                lead = say("Paste a result’s link here, or a whole chat with several:")
                is_scanning = isinstance(action, ScanResults)
                return OpenDialog(
                    say("Add results"), lead, is_scanning=is_scanning, count=self._count
                )
            case CopyInvitation():
                context.copy(messages.words_to_invite(context, party, game.title))
            case SendInvitation():
                context.share(messages.words_to_invite(context, party, game.title))
            case WallLink() if self._results:
                tables = [result.table for result, _ in self._results]
                whole = messages.of_a_wall(context, tables, self._greeting)
                return ShareDialog(context, say("Send the wall"), f"{game.id}-wall", [whole])
            case TypeGreeting(text):
                parties.greet(context.store, party.name, text[:LONGEST_GREETING])
            case SendPicture() | SavePicture() if self._results:
                picture = wall.picture(party, self._results, self._has_ranks, self._greeting)
                file = Download(file_name(game.id, "wall", party.code, kind="png"), str(picture))
                return download(context, file, is_to_send=isinstance(action, SendPicture))
            case DeleteParty():
                return self._delete()
            case SendMine() | WallLink() | SendPicture() | SavePicture():
                pass  # another tab has deleted them
        return None

    def refresh(self) -> None:
        saves, keys = self.context.saves, parties.keys_of(self.context.saves, self._party.name)
        self._opened = {
            key: result
            for key, result in self._opened.items()
            if key in keys and not (result and result.is_out_of_date(saves))
        }
        self._waiting = [key for key in keys if key not in self._opened]
        if len(self._waiting) == 1:  # as after a scan, when the open scanner holds the ticks up
            self._open_more()
            self._waiting = []
        games = [result for key in keys if (result := self._opened.get(key))]
        finished = [result for result in games if result.table.position.over]
        self._under_way = [result for result in games if not result.table.position.over]
        mine = [result for result in finished if credit.is_played_here(result.table.record)]
        self._mine = mine[:_MOST_OF_MINE]
        self._results = wall.ranked(finished, self._has_ranks)

    def _count(self) -> int:
        return len(self._results) + len(self._waiting)

    def next_tick(self) -> Tick | None:
        return Tick(self._open_more) if self._waiting else None

    def _open_more(self) -> None:
        for key in self._waiting[:_AT_ONCE]:
            save = parties.opened(self.context.saves, key)
            self._opened[key] = WallResult(self.context.saves, save) if save else None

    def render(self) -> Markup:
        has_a_wall = bool(self._results or self._waiting)
        buttons = has_a_wall and _ADDING, bool(self._mine or self._under_way) and _PASS_ON
        return h(
            "main.setup.party",
            title_bar(wall.title_of(self._party)),
            has_a_wall and self._wall(),
            h(
                "div.forms",
                bool(self._results) and self._sending(),
                self._invitation(self._qr_code) if self._qr_code else None,
                self._more(has_a_wall),
            ),
            h("footer.buttons", buttons, self._main_button(), data_key="footer"),
            data_key=f"party-{self._party.name}",
            data_game=self._game.id,
        )

    @property
    def _has_ranks(self) -> bool:
        return self.context.shows_ranks(self._game)

    @property
    def _greeting(self) -> str:
        return self.context.preferences.greetings.get(self._party.name, "")

    def _wall(self) -> Markup:
        if self._waiting:
            done = len(self._opened)
            return progress(say("Hanging the pictures…"), done, done + len(self._waiting))
        return h(
            "section.hanging",
            h("div.banner", garland(self._party.name), wall.podiums(self._results)),
            wall.exhibition(self._results, self._has_ranks),
            aria_label=say("The wall"),
            data_key="hanging",
        )

    def _invitation(self, qr_code: QrCode) -> Markup:
        context, party = self.context, self._party
        code = h(
            "p.code", h("small", say("Code")), h("b", codes.spaced(party.code), translate="no")
        )
        return h(
            "section.card.invitation",
            h("div.matching", garland(party.name), code),
            qr_code.render(),
            h("p.hint", self._contest and (h("b", self._contest), h("br")), _HOW_TO_JOIN),
            to_copy(say("Link"), messages.invitation(context, party), 1),
            if_local(context.device),
            h(
                "div.buttons",
                copy_and_send(context.device, do(CopyInvitation()), do(SendInvitation()), ""),
            ),
            data_key="invitation",
        )

    def _sending(self) -> Markup:
        printing = Go(ScreenName.PAPER, self._game.id, page=WALL_PAGE, party=self._party.name)
        return h(
            "section.card",
            h("h2", say("Send the wall")),
            greeting_field(do(TypeGreeting()), self._greeting),
            h(
                "div.menu",
                menu_item(do(SendPicture()), "share", say("Send the picture")),
                menu_item(do(WallLink()), "copy", say("Send a link")),
                menu_item(do(SavePicture()), "download", say("Save the picture")),
                menu_item(common(printing), "printer", say("Print")),
            ),
            data_key="sending",
        )

    def _more(self, has_a_wall: bool) -> Markup:
        game, name = self._game, self._party.name
        scores = say("Hide scores") if self._has_ranks else say("Show scores")
        goes = [
            button(
                "resume",
                common(Go(ScreenName.TABLE, game.id, result.save.key)),
                face_of(result.player),
                h("span.text", h("b", rich("Continue as {name}", name=name_of(result.player)))),
            )
            for result in self._under_way[1:]
        ]
        items = (
            not has_a_wall and menu_item(do(ScanResults()), "scan", say("Scan results")),
            not has_a_wall and menu_item(do(PasteResults()), "wall", say("Add results")),
            game.has("caller")
            and menu_item(
                common(Go(ScreenName.CALLER, game.id, party=name)),
                "dice",
                say("Call the dice for paper"),
            ),
            has_a_wall
            and game.has("keepsake")
            and menu_item(common(Toggle(Switch.SHOW_SCORES)), "eye", scores),
        )
        limit = say("A wall holds up to {most} results.", most=parties.MOST_ON_A_WALL)
        delete = h("p.last", button("link", do(DeleteParty()), say("Delete the party")))
        return h(
            "section.card.more",
            goes,
            h("div.menu", items),
            h("p.hint", limit),
            delete,
            data_key="more",
        )

    def _main_button(self) -> Markup:
        if self._under_way:
            table = Go(ScreenName.TABLE, self._game.id, self._under_way[0].save.key)
            return main_button(common(table), icon("dice"), say("Continue"))
        if self._mine:
            return main_button(do(SendMine()), icon("share"), say("Send mine"))
        return main_button(do(HaveAGo()), icon("dice"), say("Play"))

    def _delete(self) -> Place:
        deleted = parties.leave(self.context.store, self._party.name)
        names, code = " ".join(item.name for item in deleted), self._party.code
        undo = say("Undo"), common(Undelete(names) if deleted else Go(ScreenName.PARTY, party=code))
        news = say("The party is deleted. Games that were played on this device are kept.")
        self.context.tell(news, undo if deleted or code else None)
        return Place(ScreenName.TOGETHER)
