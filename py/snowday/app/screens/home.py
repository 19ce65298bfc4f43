"""The home screen. The build renders it too, so it must not import any game."""

import time
from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.host import Device, Download
from snowday.app.saves import Saves
from snowday.app.screens.screen import Screen, menu_item
from snowday.core.notation import write
from snowday.draw.controls import button, icon, plural
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, names_of, portrait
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
                bool(unfinished) and self._unfinished(unfinished),
                _more(device),
                self._keeping(),
            ),
            data_key="home",
        )

    def _daily(self) -> Markup:
        points = self.context.preferences.part("dailies").get(self.context.host.today())
        done = isinstance(points, int) and h("b.count", points, h("span.unseen", " points"))
        return button("pill", "daily", icon("flake"), "Today’s snowflake", done)

    def _unfinished(self, games: list[tuple[str, str]]) -> Markup:
        return h(
            "section.card.unfinished",
            h("h2", "Unfinished games"),
            [
                h(
                    "div.row",
                    resume_button(self.context.saves, save, game),
                    _bin(f"delete {save}", GAMES[game].title),
                )
                for save, game in games[: self._listed]
            ],
            len(games) > self._listed and button("link", "more", "Show more"),
        )

    def _keeping(self) -> Markup:
        items = (
            menu_item("backup", "download", "Back up everything"),
            menu_item("open backup", "folder", "Restore a backup"),
            bool(self.context.deleted) and menu_item("undelete", "undo", "Undo the last delete"),
        )
        set_aside = [
            h(
                "div.row",
                h("p", h("b", "Set aside. "), cause),
                button("bare", f"rescue {n}", icon("download"), aria_label="Save it as a file"),
                _bin(f"discard {n}", "it"),
            )
            for n, cause in enumerate(self.context.saves.set_aside.values())
        ]
        return h(
            "section.card",
            h("h2", "Keep it safe"),
            h("p.hint", "Games live in this browser alone, and browsers sometimes tidy up."),
            h("div.menu", items),
            set_aside[:_AT_A_TIME],
            data_key="keeping",
        )


def _bin(action: str, what: str) -> Markup:
    return button("bare", action, icon("bin"), aria_label=f"Delete {what}", data_once=True)


def resume_button(saves: Saves, save: str, game: str) -> Markup:
    players, saved = saves.outline(save) or ((), 0)
    return button(
        "resume",
        write("resume", game, save),
        h("span.faces", map(face_of, players[:3])),
        h("span.text", h("b", GAMES[game].title), h("small", names_of(players))),
        h("small", _ago(time.time() - saved) if saved else ""),
    )


def _more(device: Device) -> Markup:
    items = (
        menu_item("go paper snowflakes", "printer", "Print and play"),
        menu_item("open", "folder", "Open a link or file"),
        menu_item("embed", "code", "Embed in a blog"),
        not device.is_installed and menu_item("install", "download", "Install the app"),
        device.has_update and menu_item("update", "sparkle", "Update"),
    )
    offline = device.is_ready_offline and (icon("check"), "Ready offline")
    return h(
        "section.card",
        h("h2", "Take it anywhere"),
        h("div.menu", items),
        h("p.hint.ready", offline, role="status"),
        data_key="more",
    )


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


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(int(seconds // length), unit)} ago"
    return "just now"
