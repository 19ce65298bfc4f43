"""The cards below the games: unfinished ones, ways to take Snowday along, and backups."""

import time
from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.host import Device
from snowday.app.saves import Saves
from snowday.app.screens.screen import menu_item
from snowday.core.notation import write
from snowday.draw.controls import button, icon, plural
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, names_of
from snowday.games import GAMES


def unfinished(saves: Saves, games: Sequence[tuple[str, str]], has_more: bool) -> Markup:
    rows = [
        h("div.row", resume_button(saves, save, game), _bin(f"delete {save}", GAMES[game].title))
        for save, game in games
    ]
    more = has_more and button("link", "more", "Show more")
    return h("section.card.unfinished", h("h2", "Unfinished games"), rows, more)


def resume_button(saves: Saves, save: str, game: str) -> Markup:
    players, saved = saves.outline(save) or ((), 0)
    return button(
        "resume",
        write("resume", game, save),
        h("span.faces", map(face_of, players[:3])),
        h("span.text", h("b", GAMES[game].title), h("small", names_of(players))),
        h("small", _ago(time.time() - saved) if saved else ""),
    )


def anywhere(device: Device) -> Markup:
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


def keeping(context: Context) -> Markup:
    items = (
        menu_item("backup", "download", "Back up everything"),
        menu_item("open backup", "folder", "Restore a backup"),
        bool(context.deleted) and menu_item("undelete", "undo", "Undo the last delete"),
    )
    set_aside = [
        h(
            "div.row",
            h("p", h("b", "Set aside. "), cause),
            button("bare", f"rescue {n}", icon("download"), aria_label="Save it as a file"),
            _bin(f"discard {n}", "it"),
        )
        for n, cause in enumerate(context.saves.set_aside.values())
    ]
    return h(
        "section.card",
        h("h2", "Keep it safe"),
        h("p.hint", "Games live in this browser alone, and browsers sometimes tidy up."),
        h("div.menu", items),
        set_aside,
        data_key="keeping",
    )


def _bin(action: str, what: str) -> Markup:
    return button("bare", action, icon("bin"), aria_label=f"Delete {what}", data_once=True)


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(int(seconds // length), unit)} ago"
    return "just now"
