"""What the browser tells of where the page is running."""

from pyscript import window

from snowday.app.host import Device
from snowday.app.table import digest


def parameter(name: str) -> str:
    return window.URLSearchParams.new(window.location.search).get(name) or ""


def is_embedded() -> bool:
    return parameter("embed") == "1"


def storage_prefix() -> str:
    """An embed has saves of its own, told from its neighbours' by its place in the post."""
    if not is_embedded():
        return "snowday:"
    slot = parameter("slot") or str(window.snowdayFrame)
    return f"snowday-embed:{digest(' '.join([parameter('game'), parameter('seed'), slot]))[:12]}:"


def look_around(can_save: bool) -> Device:
    navigator = window.navigator
    agent = navigator.userAgent
    is_ipad = "Macintosh" in agent and navigator.maxTouchPoints > 1
    is_standalone = window.matchMedia("(display-mode: standalone)").matches
    return Device(
        address=window.URL.new(".", window.location.href).href,
        is_embedded=is_embedded() or window.snowdayFrame >= 0,
        is_sandboxed=window.origin == "null",
        can_save=can_save,
        can_share=hasattr(navigator, "share"),
        is_apple=is_ipad or "iPhone" in agent or "iPad" in agent,
        is_installed=is_standalone or getattr(navigator, "standalone", False) is True,
    )


def today() -> str:
    now = window.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"
