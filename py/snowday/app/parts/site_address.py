"""The address at which a blog's readers can reach the site."""

import re

from snowday.core.words import say
from snowday.store import links

LONGEST = 200

_ADDRESS = re.compile(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)+(?::\d+)?)(/[^?#\s]*)?(?:[?#]\S*)?")
_HOME_NETWORK = re.compile(
    r"\w+://((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^/]*\.local|[^/.]*)[:/]"
)
_DASHBOARD = re.compile(r"\w+://(www\.)?(github\.com|app\.netlify\.com)/")
_ITCH = re.compile(r"\w+://[^/]*\bitch\.(io|zone)[:/]")


def read(typed: str) -> str:
    """Gives a typed address without its query, or "" if it is no address."""
    if not (found := len(typed) <= LONGEST and _ADDRESS.fullmatch(typed.strip())):
        return ""
    scheme, host, path = found.groups("")
    path = re.sub(r"/(?!index\.html$)[^/]*\.html$", "", path)  # the example post is beside the page
    if not path.endswith(("/", "/index.html")):
        path += "/"
    return f"{(scheme or 'https://').lower()}{host.lower()}{path}"


def obstacle_to(address: str) -> str:
    """Says why a post cannot embed the site at this address, or gives "" if it can."""
    if not address:
        return say("That is no web address. It may have up to {most} characters.", most=LONGEST)
    if _DASHBOARD.match(address):
        return say("That is a page about your site. Open the site itself, and copy its address.")
    if _ITCH.match(address):
        return say("itch.io does not let other sites embed or link to a game’s files.")
    if links.is_local(address) or _HOME_NETWORK.match(address):
        return say("Readers cannot reach this computer.")
    return ""
