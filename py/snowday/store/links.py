"""Games as links. docs/record.md gives the format."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode

from snowday.core.errors import BadRecord
from snowday.core.words import say
from snowday.games import GAMES
from snowday.store import link_data, safe_json
from snowday.store.budget import MOST_UNPACKED, Budget

MARK = "#record="
MOST_IN_A_TEXT = 200

# Mail programs break long links and quote each line, and browsers write breaks in their own way.
_BREAK = r"[\s\u200b\xad]|=\r?\n|<wbr ?/?>|%(?:20|0A|0D|09|C2%A0|E2%80%8B|C2%AD)"
_SPACE = re.compile(rf"(?i)\n[>| ]+|{_BREAK}")
# A mail program may also wrap a link in one of its own, which quotes it.
_WRAPPED = re.compile(r"(?i)(?<=[?&;])(?!seed=)\w+=https?[:%][^\s\"<>&]+")
_QUOTED_SIGN = re.compile(r"(?i)%(?:25)*3D")
_MOST_WRAPPINGS = 3
# The mark may be quoted, broken anywhere, or cut short by a preview.
_GAP = f"(?:[>|]|{_BREAK})*"
_WHOLE_MARK = _GAP.join([f"(?:#|{_GAP.join('%23')})", *"record", f"(?:=|{_GAP.join('%3D')})"])
_CUT_MARK = r"(?:/|\.html)#reco?r?d?(?:…|\.\.\.)"
_MARK = re.compile(f"(?i){_WHOLE_MARK}|{_CUT_MARK}")
# The next link may follow with no space.
_QUERY = re.compile(r"\?[^\s\"<>#?]*\b(?:game|party)=(?:(?![,;|(]https?://)[^\s\"<>#])+")
_BREAK_IN_A_QUERY = re.compile(r"(?<=[?&])\r?\n[>| ]*(?=(?:game|seed|party|print|daily)=)")
# None of our own links ends in a hyphen, which is where mail programs like to break a line.
_BREAK_IN_A_SEED = re.compile(r"(?<=[?&])(seed=[^\s?&#]*-)\r?\n[>| ]*(?!https?:)(?=\w)")
_DATA = re.compile(r"[A-Za-z0-9_+/-]*")
_CUT_SHORT = say("The link is cut short or damaged. Ask for it again, and copy all of it.")
# What stands after a link in a sentence. None of our own links ends in one.
_PUNCTUATION = ".,;:!?*)]}>'’”»…"


class Address(NamedTuple):
    """What a link with no record in it names."""

    game: str
    seed: str
    page: str  # to print
    party: str
    daily: str = ""

    @property
    def is_ours(self) -> bool:
        """Whether it names a party or one of our games. Other sites use `game` too."""
        return bool(self.party) or self.game.lower().startswith(tuple(GAMES))


def to_game(address: str, record: str) -> str:
    """Makes the link to a game. `record` is the game's JSON."""
    return address + MARK + link_data.written(record, after=address + MARK)


def to_table(address: str, **query: str) -> str:
    quoted = urlencode({k: v for k, v in query.items() if v}, errors="replace", quote_via=quote)
    # A messenger would drop such an ending.
    quoted = re.sub(r"[-_.]$", lambda last: f"%{ord(last[0]):02X}", quoted)
    return f"{address}?{quoted}".removesuffix("?")


def unwrapped(text: str) -> str:
    """Unquotes the links that stand inside a mail program's own, and joins broken addresses."""

    def unquoted(link: re.Match[str]) -> str:
        return unquote(link[0]) if _QUOTED_SIGN.search(link[0]) else link[0]

    for _ in range(_MOST_WRAPPINGS):
        text = _WRAPPED.sub(unquoted, text)
    return _BREAK_IN_A_SEED.sub(r"\1", _BREAK_IN_A_QUERY.sub("", text))


def is_in(text: str) -> bool:
    return bool(_MARK.search(text))


def each_in(text: str) -> list[str]:
    """Lists the links to games, each with whatever text follows it."""
    pieces = _MARK.split(text, maxsplit=MOST_IN_A_TEXT + 1)[1:]
    if len(pieces) > MOST_IN_A_TEXT:
        raise BadRecord(
            say("It has over {most} links. Paste a part of it at a time.", most=MOST_IN_A_TEXT)
        )
    return [MARK + piece for piece in pieces]


def read(link: str, budget: Budget | None = None) -> object:
    """Gives the record in a link, whatever text stands around it."""
    data = _MARK.split(link, maxsplit=1)[-1][: 2 * MOST_UNPACKED]
    found = _DATA.match(_SPACE.sub("", data))
    text = link_data.read(found[0] if found else "", budget or Budget())
    if text is None:
        raise BadRecord(_CUT_SHORT)
    return safe_json.parse(text.decode(errors="replace"))


def addresses_in(text: str) -> list[Address]:
    """Lists the links that hold no record, each once. Those that name one of our games lead."""
    queries = (found[0] for found in _QUERY.finditer(text) if not _is_of_a_record(text, found))
    addresses = dict.fromkeys(map(_address_of, dict.fromkeys(queries)))
    return sorted(addresses, key=lambda address: not address.is_ours)


def is_local(address: str) -> bool:
    """Whether only this computer can reach the address."""
    return bool(
        re.match(r"\w+://([^/]*\.)?(localhost|127(\.\d+){3}|\[::1]|0\.0\.0\.0)[:/]", address)
    )


def _is_of_a_record(text: str, query: re.Match[str]) -> bool:
    return bool(_MARK.match(text, query.end()) or is_in(query[0]))


def _address_of(query: str) -> Address:
    # Copied from a page's source, a link has &amp; between its parameters.
    pairs = dict(parse_qsl(query[1:].rstrip(_PUNCTUATION).replace("&amp;", "&")))
    return Address(*(pairs.get(name, "") for name in ("game", "seed", "print", "party", "daily")))
