"""How to install the app, where the browser will not do it at a tap."""

from snowday.app.dialogs.dialog import CLOSE, dialog
from snowday.app.host import Device
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h


def install_steps(device: Device) -> Markup:
    if device.is_apple:
        steps = [
            h("li", "In Safari, tap the Share button ", icon("share")),
            h("li", "Choose ", h("b", "Add to Home Screen"), "."),
            h(
                "li",
                "Open Snowday from there once while you are online. After that it works offline.",
            ),
        ]
        note = (
            "The installed app does not share Safari’s saved games. To bring one over, share it as "
            "a link or file, and use “Open a link or file” in the app."
        )
    else:
        steps = [
            h("li", "Open your browser’s menu."),
            h(
                "li",
                "Choose ",
                h("b", "Install"),
                ", ",
                h("b", "Add to Home screen"),
                " or ",
                h("b", "Add to Dock"),
                ".",
            ),
        ]
        note = "If it has none of those, bookmark this page: it works offline in a tab too."
    body = h("ol.steps", steps), h("p.hint", note)
    return dialog("Install Snowday", body, buttons=button("pill.main", CLOSE, "Got it"))
