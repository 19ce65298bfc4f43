"""Reading what a player hands in: a file or pasted text, holding a link, a record or a backup."""

import json
import re

from snowday.core.errors import BadRecord
from snowday.core.words import say
from snowday.store import backup, links, safe_json
from snowday.store.fields import Fields
from snowday.store.save import table_of
from snowday.table.table import Table

LARGEST = 20_000_000


def text_of(file: bytes) -> str:
    check_size(file)
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise BadRecord(
            say(
                "It is not text in the UTF-8 or UTF-16 encoding. A picture holds no game; "
                "a Snowday file that was saved in another encoding must be saved again as UTF-8."
            )
        ) from None


def check_size(file: bytes) -> None:
    if len(file) > LARGEST:
        raise BadRecord(say("It is too large: a file may have {most} MB.", most=LARGEST // 10**6))


def read(text: str) -> Table | backup.Backup | links.Address:
    """Raises BadRecord or IllegalMove."""
    if not _is_json(text) and (address := links.address_in(text)):
        return address
    data = data_in(text)
    return backup.read(Fields(data)) if backup.MARK in Fields(data) else table_of(data)


def data_in(text: str) -> object:
    text = text.strip().rstrip("\x1a").strip()  # the end-of-file mark of DOS
    if not text:
        raise BadRecord(say("There is nothing in it."))
    if _is_json(text):
        return safe_json.parse(text)
    if links.MARK in text:
        return links.read(text)
    raise BadRecord(say("It is neither a Snowday link nor a Snowday file."))


def file_name(*parts: str, kind: str) -> str:
    """Letters and digits alone, whatever players have called themselves."""
    words = re.findall(r"\w+", " ".join(parts))
    return f"{'-'.join(words)}.{kind}"


def _is_json(text: str) -> bool:
    """As against a link in brackets."""
    return bool(re.match(r"\s*(\{|\[(?!.*://))", text[:2_000], re.DOTALL))
