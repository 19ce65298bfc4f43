"""A finished game as its link opens: the picture grows, and then there is a choice."""

from snowday.app.actions import Go, Share, common
from snowday.app.dialogs.dialog import Next
from snowday.app.dialogs.picture import PictureDialog
from snowday.app.parts import results
from snowday.app.parts.bars import title_bar, tool
from snowday.app.parts.occasion import Occasion
from snowday.app.parts.pictures import SavedPicture, pictures_to_show
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.words import psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button, pill
from snowday.draw.markup import Child, Markup, h, steady
from snowday.draw.players import name_of, victory
from snowday.draw.words import rich
from snowday.store import starting
from snowday.store.save import Save


class OpenPicture(Action):
    picture: int


class SameDice(Action):
    pass


GiftAction = OpenPicture | SameDice
do = Actions(GiftAction)


class Gift(Screen[GiftAction]):
    actions = do
    save: Save
    _hides_moves = False

    def __init__(self, occasion: Occasion) -> None:
        context, save, self._occasion = occasion.context, occasion.save, occasion
        super().__init__(context, Place(ScreenName.GIFT, save.table.game.id), save)
        self.title = say("{page} · Snowday", page=save.table.game.title)
        self._pictures = pictures_to_show(save)

    def update(self, action: GiftAction) -> Next:
        context, record = self.context, self.save.table.record
        match action:
            case OpenPicture(picture):
                return PictureDialog(context, self._pictures[picture])
            case SameDice() if len(record.seats) > 1:
                return Place(ScreenName.SETUP, record.game, record.seed or "")
            case SameDice():
                return Place(
                    ScreenName.TABLE, record.game, save=starting.retry(context.store, record).key
                )

    def is_overtaken(self) -> bool:
        return self._occasion.is_out_of_date()

    def render(self) -> Markup:
        table = self.save.table
        replay = (
            None
            if self._hides_moves
            else common(Go(ScreenName.REPLAY, table.game.id, self.save.key))
        )
        cards = [
            self._card(number, saved_picture) for number, saved_picture in enumerate(self._pictures)
        ]
        player, name = table.players[0], self._occasion.name()
        return h(
            "main.gift",
            title_bar(
                table.game.title,
                tool(replay, "play", say("Replay")),
                tool(common(Share()), "share", say("Share")),
            ),
            name and h("p.news", name),
            h(
                "div.cards",
                cards
                or h("div.entry", results.likeness(player), self._caption(0, name_of(player))),
                cls=len(cards) > 1 and "exhibition",
            ),
            h("p.news", self._news()),
            h("footer.buttons", self._keep_button(), self._ways_on()),
            data_key=f"gift-{self.save.key}",
            data_game=table.game.id,
        )

    @property
    def _shows_scores(self) -> bool:
        return self.context.shows_scores(self.save.table.game)

    def _card(self, number: int, saved_picture: SavedPicture) -> Markup:
        title = saved_picture.keepsake.title(name_of(saved_picture.maker))
        card = button(
            "entry",
            do(OpenPicture(number)),
            h("span.unseen", psay("picture", "Open"), " "),
            saved_picture.growing(),
            self._caption(saved_picture.picture.holder, title, saved_picture.greeting),
            data_key=f"card-{number}",
        )
        return steady(card)

    def _caption(self, seat: int, title: Child, greeting: str = "") -> Child:
        table, keepsake = self.save.table, self.save.table.game.keepsake
        is_scored = len(table.players) == 1 or not keepsake or keepsake.is_scored
        return (
            h("span.heading", title),
            is_scored and self._shows_scores and h("b.brief", results.brief(table, seat)),
            results.badges(table, seat),
            greeting and h("q", greeting, dir="auto", translate="no"),
        )

    def _news(self) -> Child:
        table = self.save.table
        winners = [table.players[seat] for seat in table.position.winners]
        if len(table.players) > 1:
            has_winners = self._shows_scores and bool(winners)
            tip = len(self._pictures) > 1 and say("Tap a picture to keep it.")
            return has_winners and (victory(winners), " "), tip
        if table.has_real_dice:
            return None
        name = name_of(table.players[0])
        if self._shows_scores:
            return rich("Can you beat {name}, with the same dice?", name=name)
        return say("What would you make of the same dice?")

    def _keep_button(self) -> Child:
        # Translators: save the picture.
        label = icon("download"), say("Keep it")
        return len(self._pictures) == 1 and pill(do(OpenPicture(0)), *label)

    def _ways_on(self) -> Child:
        play = main_button(do(SameDice()), icon("dice"), say("Play the same dice"))
        return not self.save.table.has_real_dice and play
