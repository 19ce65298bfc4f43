"""The home screen. The build renders it too, so it must not import any game."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.host import Download
from snowday.app.screens import shelves
from snowday.app.screens.screen import Screen
from snowday.core.notation import write
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h
from snowday.draw.players import portrait
from snowday.games import GAMES, Game

_AT_A_TIME = 5


class Home(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._listed = _AT_A_TIME

    def act(self, words: Sequence[str]) -> None:
        """Dialogs are imported when they are asked for, to keep start-up short."""
        context = self.context
        match words:
            case ["more"]:
                self._listed += _AT_A_TIME
            case ["open", *is_backup]:
                from snowday.app.dialogs.opening import Opening

                self.dialog = Opening("Restore a backup" if is_backup else "Open a link or file")
            case ["backup"]:
                from snowday.app.backup import backup

                context.download(backup(context))
            case ["rescue", place]:
                key = list(context.saves.set_aside)[int(place)]
                context.download(Download("snowday-set-aside.json", context.saves.text(key) or ""))
            case ["discard", place]:
                context.delete(list(context.saves.set_aside)[int(place)])
            case ["embed"]:
                from snowday.app.dialogs.embedding import Embedding

                self.dialog = Embedding(context)
            case ["install"] if context.device.can_install:
                context.host.install()
            case ["install"]:
                from snowday.app.dialogs.installing import install_steps

                self.dialog = lambda: install_steps(context.device)

    def render(self) -> Markup:
        saves = self.context.saves
        while True:  # until every save that is about to be shown has proved readable
            entries = saves.newest_first()
            unfinished = [(save, entry.game) for save, entry in entries if not entry.over]
            latest = {game: save for save, game in reversed(unfinished)}
            if all(saves.outline(save) for save, _ in unfinished[: self._listed]):
                break
        kept = sum([entry.keepsakes for _, entry in entries])
        device = self.context.device
        gallery = button(
            "pill", "go gallery", icon("picture"), "Gallery", kept > 0 and h("b.count", kept)
        )
        hosts = (portrait("fox", "teal"), portrait("penguin", "red"), portrait("bear", "purple"))
        return h(
            "main.home",
            h(
                "header.masthead",
                h("div.hosts", hosts),
                h("h1", "Snowday"),
                h("p", "Dice games for the whole family"),
            ),
            h(
                "nav.buttons",
                self._daily(),
                gallery,
                button("pill", "go stats", icon("chart"), "Stats"),
            ),
            h("ul.games", [_card(game, latest.get(game.id)) for game in GAMES.values()]),
            not device.is_embedded
            and h(
                "div.shelves",
                bool(unfinished)
                and shelves.unfinished(
                    saves, unfinished[: self._listed], len(unfinished) > self._listed
                ),
                shelves.anywhere(device),
                shelves.keeping(self.context),
            ),
            data_key="home",
        )

    def _daily(self) -> Markup:
        points = self.context.preferences.part("dailies").get(self.context.host.today())
        done = isinstance(points, int) and h("b.count", points, h("span.unseen", " points"))
        return button("pill", "daily", icon("flake"), "Today’s snowflake", done)


def _card(game: Game, save: str | None) -> Markup:
    new_game = write("go", "setup", game.id)
    first = write("resume", game.id, save) if save else new_game
    verb = "Continue" if save else "Play"
    facts = (
        h("span", icon("players"), f"1–{game.most_players} players"),
        h("span", icon("clock"), f"{game.minutes} minutes"),
    )
    buttons = (
        save and button("pill", new_game, "New", aria_label=f"New game of {game.title}"),
        button("pill.main", first, verb, aria_label=f"{verb} {game.title}"),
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
        h("h2", game.title),
        h("p", game.pitch),
        h("footer", h("div.facts", facts), h("div.buttons", buttons)),
        data_game=game.id,
    )
