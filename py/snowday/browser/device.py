"""What the browser tells of where the page is running."""

from pyscript import window

from snowday.app.host import Device
from snowday.browser.storage import LocalStorage
from snowday.store import embeds
from snowday.store.migrations.embeds import migrate

EMBEDS = "snowday-embed:"
#: What the user agents of browsers inside apps have in them. The first is any Android WebView.
_APPS = "; wv)", "FBAN", "FBAV", "Instagram", "MicroMessenger"


def parameter(name: str) -> str:
    return window.URLSearchParams.new(window.location.search).get(name) or ""


def is_embedded() -> bool:
    return parameter("embed") == "1"


def storage() -> LocalStorage:
    """Opens this page's storage. An embed has saves of its own, by its game, seed and slot."""
    if not is_embedded():
        return LocalStorage("snowday:")
    migrate(LocalStorage(EMBEDS), *map(parameter, ("game", "seed", "slot", "was")))
    return LocalStorage(EMBEDS + _embed_name())


def _embed_name() -> str:
    return embeds.name_of(*map(parameter, ("game", "seed", "slot"))) if is_embedded() else ""


def detect(can_save: bool) -> Device:
    navigator, device = window.navigator, Device()
    agent = navigator.userAgent
    is_ipad = "Macintosh" in agent and navigator.maxTouchPoints > 1
    is_standalone = window.matchMedia("(display-mode: standalone)").matches
    # With index.html if it has that: some hosts, such as itch.io, serve no folder.
    device.address = window.location.href.partition("#")[0].partition("?")[0]
    device.language, device.languages = window.language.tag, window.language.names.to_py()
    device.is_embedded, device.embed_name = is_embedded(), _embed_name()
    device.has_a_parent = window.hasParent
    ancestors = getattr(window.location, "ancestorOrigins", ())
    device.is_in_another_site = any(origin != window.origin for origin in ancestors)
    device.is_in_an_app = any(mark in agent for mark in _APPS)
    device.is_sandboxed = window.origin == "null"
    device.can_save, device.can_share = can_save, hasattr(navigator, "share")
    device.is_apple = is_ipad or "iPhone" in agent or "iPad" in agent
    device.is_safari = device.is_apple or ("Safari" in agent and "Chrom" not in agent)
    device.asks_about_storage = "Firefox" in agent
    device.is_installed = is_standalone or getattr(navigator, "standalone", False) is True
    return device


def today() -> str:
    now = window.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"
