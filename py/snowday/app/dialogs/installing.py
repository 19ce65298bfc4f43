"""How to install the app, where the browser will not do it at a tap."""

from snowday.app.dialogs.dialog import CLOSE, dialog
from snowday.app.host import Device
from snowday.core.words import say
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h
from snowday.draw.words import rich


def install_steps(device: Device) -> Markup:
    if device.is_apple:
        steps = [
            rich("In Safari, tap the Share button {icon}", icon=icon("share")),
            rich("Choose *Add to Home Screen*."),
            rich("Open Snowday from there once while you are online. After that it works offline."),
        ]
        note = say(
            "The installed app does not share Safari’s saved games. To bring one over, share it as "
            "a link or file, and use “Open a link or file” in the app."
        )
    else:
        steps = [
            rich("Open your browser’s menu."),
            rich("Choose *Install*, *Add to Home screen* or *Add to Dock*."),
        ]
        note = say("If it has none of those, bookmark this page: it works offline in a tab too.")
    body = h("ol.steps", [h("li", step) for step in steps]), h("p.hint", note)
    return dialog(say("Install Snowday"), body, buttons=button("pill.main", CLOSE, say("Got it")))
