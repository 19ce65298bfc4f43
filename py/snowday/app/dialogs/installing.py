"""How to install the app, where the browser will not do it at a tap."""

from snowday.app.actions import BackUp, common
from snowday.app.dialogs.dialog import CLOSE, dialog
from snowday.app.host import Device
from snowday.core.words import say
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.words import rich


def install_steps(device: Device, has_games: bool) -> Markup:
    steps: list[Child] = [
        rich("Open your browser’s menu."),
        # Translators: use the browsers' own words for these.
        rich("Choose *Install*, *Add to Home screen* or *Add to Dock*."),
    ]
    note = say("If it has none of those, bookmark this page: it works offline in a tab too.")
    if device.is_safari:
        steps = _in_safari(device.is_apple, has_games)
        note = say("The installed app does not share Safari’s saved games, and keeps its own.")
    body = h("ol.steps", [h("li", step) for step in steps]), h("p.hint", note)
    return dialog(say("Install Snowday"), body, buttons=button("pill.main", CLOSE, say("Got it")))


def _in_safari(is_handheld: bool, has_games: bool) -> list[Child]:
    steps: list[Child] = [
        *(_on_a_handheld() if is_handheld else _on_a_mac()),
        rich("Open Snowday from there once while you are online. After that it works offline."),
    ]
    if not has_games:
        return steps
    return [
        button("link", common(BackUp()), say("Back up everything")),
        *steps,
        rich(
            "In the app, choose *Restore a backup*, and pick the file. Your games are then there."
        ),
    ]


def _on_a_handheld() -> list[Child]:
    return [
        # Translators: use Safari's own words for its menus, here and below.
        rich(
            "In Safari, tap *Share* {icon}. If you do not see it, tap {more} first.",
            icon=icon("share"),
            more=h("b", "•••"),
        ),
        rich("Choose *Add to Home Screen*. It may be under *View More*."),
    ]


def _on_a_mac() -> list[Child]:
    return [
        rich("In Safari, tap the Share button {icon}", icon=icon("share")),
        rich("Choose *Add to Dock*. It needs macOS 14 or later."),
    ]
